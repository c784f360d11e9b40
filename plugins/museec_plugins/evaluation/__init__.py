"""`museec evaluate` and `museec train`."""

from typing import Any

from museec import Component, hookimpl, lazy


@hookimpl
def museec_commands() -> list[Component[Any]]:
    return [
        Component("evaluate", "Score methods on a corpus.", lazy(f"{__name__}.evaluate:command")),
        Component("train", "Fit a model on a corpus.", lazy(f"{__name__}.train:command")),
    ]
