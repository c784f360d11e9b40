"""`museec summarize`."""

import sys
from typing import Any

import click

import museec
from museec_toolkit.command_line import setting_flags, to_settings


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
    settings = to_settings(flags)
    format_offer = engine.registry.find("formatter", format_name)
    # The engine refuses options that it has no use for, so keep back those used here.
    options = dict(settings.get("options") or {})
    own: dict[str, Any] = {}
    for label in list(options):
        if any(o is format_offer or o.kind == "reader" for o, _ in engine.registry.option(label)):
            own[label] = options.pop(label)
    settings["options"] = options
    formatter = engine.registry.create(format_offer, own)
    engine.plan(**settings)  # a bad flag should not wait for standard input
    if not files and sys.stdin.isatty():
        raise click.UsageError("name a file, or - for standard input")

    def read(file: str) -> museec.Document:
        source = sys.stdin.buffer.read(museec.MAX_FILE_BYTES + 1) if file == "-" else file
        return engine.read(source, media_type, options=own)

    summary = engine.summarize(map(read, files or ["-"]), **settings)
    click.echo(formatter.format(summary))


def command() -> click.Command:
    return summarize
