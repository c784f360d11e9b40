"""Mark the names, dates and amounts in a summary."""

from museec import Component, Postprocessor, hookimpl, lazy


@hookimpl
def museec_postprocessors() -> list[Component[Postprocessor]]:
    about = "Mark names, dates and amounts. Needs a parser for the language."
    return [Component("entities", about, lazy(f"{__name__}.tagging:Entities"))]
