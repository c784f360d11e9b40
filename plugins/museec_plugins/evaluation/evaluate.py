"""`museec evaluate`."""

import json
import shlex
from typing import Any

import click

import museec
from museec_plugins.evaluation.page import page
from museec_toolkit import evaluation
from museec_toolkit.command_line import setting_flags, to_settings
from museec_toolkit.corpora import read_corpus
from museec_toolkit.output_files import check_output, write_whole
from museec_toolkit.scores import Evaluation

FORMAT_VERSION = 1


def _as_text(results: dict[str, Evaluation]) -> str:
    return "\n\n".join(
        f"{corpus}: {len(result.ids):,} records\n\n{result}" for corpus, result in results.items()
    )


def _as_json(results: dict[str, Evaluation]) -> str:
    corpora = [{"corpus": corpus, **result.to_dict()} for corpus, result in results.items()]
    data = {"kind": "evaluation", "version": FORMAT_VERSION, "corpora": corpora}
    return json.dumps(data, ensure_ascii=False, indent=2)


_FORMATS = {"text": _as_text, "json": _as_json, "html": page}


@click.command()
@click.argument("corpora", nargs=-1, required=True, metavar="CORPUS...")
@click.option(
    "--method",
    "methods",
    metavar="NAME",
    multiple=True,
    help="A row for this method or objective. Repeatable. [default: the default summary]",
)
@click.option(
    "--objective", "objectives", metavar="NAME", multiple=True, help="A row for it. Repeatable."
)
@click.option(
    "--row",
    "rows",
    metavar="FLAGS",
    multiple=True,
    help='A row with flags of its own, such as "--objective gillick --compress". Repeatable.',
)
@click.option(
    "--against", default=evaluation.LEAD, metavar="ROW", help="Margins are over it. [default: lead]"
)
@click.option(
    "--combine",
    type=click.Choice(["mean", "best"]),
    default="mean",
    show_default=True,
    help="How the scores against several references become one.",
)
@click.option("--queries/--no-queries", default=True, help="Use the records' queries, or don't.")
@click.option("--seed", default=0, show_default=True, help="For the bootstrap.")
@click.option("--format", "format_name", type=click.Choice(list(_FORMATS)), default="text")
@click.option("--output", metavar="FILE", help="Write here instead of to standard output.")
@click.option("--progress/--quiet", default=None, help="A progress bar. [default: on a terminal]")
@setting_flags(without=("method", "objective"))
def evaluate(
    corpora: tuple[str, ...],
    methods: tuple[str, ...],
    objectives: tuple[str, ...],
    rows: tuple[str, ...],
    format_name: str,
    output: str | None,
    **flags: Any,
) -> None:
    """Score methods beside Lead and an oracle, on JSONL files or corpus folders.

    A limit or language given here wins over the records' own.
    """
    engine = museec.default_summarizer()
    own = {name: flags.pop(name) for name in ("against", "combine", "queries", "seed", "progress")}
    settings = to_settings(flags)
    named = {name: evaluation.settings_for(name, engine) for name in _names(methods)}
    named |= {name: {"objective": name} for name in _names(objectives)}
    named |= {row.strip() or "default": _row_settings(row) for row in rows}
    if output is not None:
        check_output(output, [*corpora, *map(str, (settings.get("options") or {}).values())])
    # All are read first, so that a bad line in the last does not waste the run.
    records = {corpus: read_corpus(corpus) for corpus in corpora}
    results = {
        corpus: evaluation.evaluate(each, named, **own, **settings)
        for corpus, each in records.items()
    }
    text = _FORMATS[format_name](results)
    if output is None:
        click.echo(text)
    else:
        write_whole(output, text + "\n")


def _names(lists: tuple[str, ...]) -> list[str]:
    return [name.strip() for names in lists for name in names.split(",")]


@click.command(add_help_option=False)
@setting_flags()
def _row(**flags: Any) -> None:
    """Never run: it only parses the flags of a --row."""


def _row_settings(flags: str) -> museec.Settings:
    try:
        return to_settings(_row.make_context("--row", shlex.split(flags)).params)
    except (ValueError, click.UsageError) as error:
        raise click.UsageError(f"in --row {flags!r}: {error}") from None


def command() -> click.Command:
    return evaluate
