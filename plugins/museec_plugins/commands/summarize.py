"""`museec summarize`."""

import sys
from typing import Any

import click

import museec
from museec_toolkit.command_line import setting_flags, to_settings
from museec_toolkit.file_options import split_options


@click.command()
@click.argument("files", nargs=-1, metavar="FILE...")
@click.option("--format", "format_name", default="text", metavar="NAME", help="text, json or html.")
@click.option("--media-type", metavar="TYPE", help="The files' type, if their names don't tell.")
@setting_flags()
def summarize(
    files: tuple[str, ...], format_name: str, media_type: str | None, **flags: Any
) -> None:
    """Summarize a file, or several as one set. - is standard input."""
    engine = museec.default_summarizer()
    format_offer = engine.registry.find("formatter", format_name)
    settings, own = split_options(to_settings(flags), engine.registry, format_offer)
    formatter = engine.registry.create(format_offer, own)
    engine.plan(**settings)  # a bad flag should not wait for standard input
    if not files and (sys.stdin is None or sys.stdin.isatty()):
        raise click.UsageError("name a file, or - for standard input")
    if "-" in files and sys.stdin is None:
        raise click.UsageError("standard input is closed")

    def read(file: str) -> museec.Document:
        source = sys.stdin.buffer.read(museec.MAX_FILE_BYTES + 1) if file == "-" else file
        return engine.read(source, media_type, options=own)

    summary = engine.summarize(map(read, files or ["-"]), **settings)
    print(formatter.format(summary), flush=True)  # click.echo would copy a long report twice


def command() -> click.Command:
    return summarize
