"""`museec summarize` and `museec plugins`."""

from typing import Any

from museec import Component, hookimpl, lazy


@hookimpl
def museec_commands() -> list[Component[Any]]:
    return [
        Component("summarize", "Summarize files.", lazy(f"{__name__}.summarize:command")),
        Component(
            "plugins", "List plugins and their options.", lazy(f"{__name__}.plugins:command")
        ),
    ]
