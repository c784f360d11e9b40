"""`museec train`."""

from typing import Any

import click

from museec_toolkit import training
from museec_toolkit.command_line import setting_flags, to_settings

_NOT_TRAINED = ("method", "objective", "query", "compress", "compressor", "postprocess")


@click.command()
@click.argument("corpora", nargs=-1, required=True, metavar="CORPUS...")
@click.option("--output", required=True, metavar="MODEL", help="The model file to write.")
@click.option(
    "--method",
    "--objective",
    metavar="NAME",
    help=f"The method or objective to fit. [default: {training.DEFAULT_TRAINER}]",
)
@click.option(
    "--share",
    default=training.DEFAULT_SHARE,
    show_default=True,
    help="The share of records to train on; the rest are scored.",
)
@click.option("--seed", default=0, show_default=True, help="For the split, and the trainer.")
@click.option("--quiet", is_flag=True, help="Show no progress.")
@setting_flags(without=_NOT_TRAINED)
def train(
    corpora: tuple[str, ...], output: str, share: float, seed: int, quiet: bool, **flags: Any
) -> None:
    """Fit a model on JSONL files, or on folders of documents and references."""
    settings = to_settings(flags)
    result = training.train(corpora, output, share=share, seed=seed, progress=not quiet, **settings)
    name = settings.get("method") or training.DEFAULT_TRAINER
    click.echo(f"Trained on {len(result.trained_on)} records. Use it with -o {name}.model={output}")
    if result.held_out:
        click.echo(f"\nHeld out: {len(result.held_out.ids)} records\n\n{result.held_out}")


def command() -> click.Command:
    return train
