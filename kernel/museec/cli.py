"""The `museec` command group. Plugins supply every subcommand."""

import atexit
import gc
import sys
from typing import Any

import click

from museec.engine import default_summarizer
from museec.errors import MuseecError
from museec.version import __version__


class _PluginCommands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return default_summarizer().registry.names("command")

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        command: click.Command = default_summarizer().registry.get("command", cmd_name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        # From the declarations, so that the list imports no command.
        offers = [
            offer for offer in default_summarizer().registry.offers if offer.kind == "command"
        ]
        with formatter.section("Commands"):
            formatter.write_dl(
                sorted((each.component.name, each.component.help) for each in offers)
            )


@click.group(cls=_PluginCommands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="museec")
def commands() -> None:
    """Summarize documents in their own words."""


def main() -> None:
    # A short run would spend a tenth of its time collecting what the imports made.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    # Windows and the C locale would otherwise fail on most of the world's text.
    streams: list[Any] = [sys.stdout, sys.stderr]
    for stream in streams:
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        sys.exit(commands.main(prog_name="museec", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(error.exit_code)
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except (MuseecError, OSError) as error:
        _fail(str(error), 1)
    except click.Abort:
        _fail("interrupted", 130)


def _fail(message: str, status: int) -> None:
    click.echo(f"museec: {' '.join(message.split())}", err=True)
    sys.exit(status)
