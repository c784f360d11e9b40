"""`museec models`."""

import click

from museec import SettingError
from museec_plugins.spacy_parser import models


@click.group("models")
def group() -> None:
    """Install the parser's models. They are kept in $MUSEEC_MODELS, if that is set."""


@group.command()
@click.argument("languages", nargs=-1, required=True, metavar="LANGUAGE...")
@click.option("--channel", default=models.CHANNEL, metavar="URL", help="A mirror of conda-forge.")
def install(languages: tuple[str, ...], channel: str) -> None:
    """Download the model of each language that lacks one: en, de."""
    tags = [language.lower() for language in languages]
    if unknown := [tag for tag in tags if tag not in models.MODELS]:
        raise SettingError(
            f"no model to install for {unknown[0]!r}; available: {', '.join(models.MODELS)}. "
            "For other languages, install a pipeline with `python -m spacy download NAME`"
        )
    for tag in tags:
        model = models.MODELS[tag]
        if not model.installed:
            click.echo(f"Downloading {model.package} {model.version}", err=True)
            models.install(model, channel)
        click.echo(f"{tag}: {model.folder}")


def command() -> click.Command:
    return group
