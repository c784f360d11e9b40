"""The flags that every summarizing command shares. They carry the names of `museec.Settings`."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar, cast

import click

import museec

F = TypeVar("F", bound=Callable[..., Any])

_FLAGS = {
    "words": click.option("--words", type=int, metavar="N", help="At most N words. [default: 100]"),
    "characters": click.option("--characters", type=int, metavar="N", help="At most N characters."),
    "sentences": click.option("--sentences", type=int, metavar="N", help="At most N sentences."),
    "ratio": click.option("--ratio", type=float, metavar="R", help="At most this share of words."),
    "tokens": click.option(
        "--tokens", type=int, metavar="N", help="At most N tokens; needs -o tokens.tokenizer=FILE."
    ),
    "limit": click.option("--limit", metavar="UNIT=N", help="A limit in a plugin's unit."),
    "truncate": click.option(
        "--truncate", is_flag=True, help="Fill the limit exactly by cutting the last sentence."
    ),
    "language": click.option("--language", metavar="TAG", help="Detected when left out."),
    "detector": click.option("--detector", metavar="NAME", help="A plugin's language detector."),
    "method": click.option("--method", metavar="NAME", help=f"[default: {museec.DEFAULT_METHOD}]"),
    "objective": click.option(
        "--objective", metavar="NAME", help=f"For poly. [default: {museec.DEFAULT_OBJECTIVE}]"
    ),
    "query": click.option("--query", metavar="TEXT", help="Favour sentences that answer this."),
    "compress": click.option("--compress", is_flag=True, help="Shorten sentences."),
    "compressor": click.option("--compressor", metavar="NAME", help="Compress with this plugin."),
    "postprocess": click.option(
        "--postprocess", metavar="NAME", multiple=True, help="Run a postprocessor. Repeatable."
    ),
    "options": click.option(
        "-o",
        "--option",
        "options",
        metavar="PLUGIN.OPTION=VALUE",
        multiple=True,
        help="Set a plugin's option; `museec plugins` lists them. Repeatable.",
    ),
}


def setting_flags(*, without: Iterable[str] = ()) -> Callable[[F], F]:
    """Add the flags to a command, which passes what it receives to `to_settings`."""

    def decorate(command: F) -> F:
        for name, flag in reversed(_FLAGS.items()):
            if name not in without:
                command = flag(command)
        return command

    return decorate


def to_settings(flags: dict[str, Any]) -> museec.Settings:
    settings = {
        name: value
        for name, value in flags.items()
        if value is not None and value is not False and value != ()
    }
    if "compressor" in settings:
        settings["compress"] = settings.pop("compressor")
    if "postprocess" in settings:
        settings["postprocess"] = ",".join(settings["postprocess"]).split(",")
    if "options" in settings:
        settings["options"] = dict(split_pair(pair, "-o") for pair in settings["options"])
    if "limit" in settings:
        unit, value = split_pair(settings["limit"], "--limit")
        settings["limit"] = museec.Limit(unit, click.FLOAT(value))
    return cast(museec.Settings, settings)


def split_pair(pair: str, flag: str) -> tuple[str, str]:
    name, equals, value = pair.partition("=")
    if not equals:
        raise museec.SettingError(f"{flag} takes NAME=VALUE, not {pair!r}")
    return name, value
