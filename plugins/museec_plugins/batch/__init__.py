"""`museec batch`."""

from typing import Any

from museec import Component, hookimpl, lazy


@hookimpl
def museec_commands() -> list[Component[Any]]:
    summary = "Summarize each file of a folder, or each line of a JSONL file."
    return [Component("batch", summary, lazy(f"{__name__}.command:command"))]
