"""The HTML report: a summary shown in its sources."""

from museec import Component, Formatter, hookimpl, lazy


@hookimpl
def museec_formatters() -> list[Component[Formatter]]:
    text = "One page with the summary, its sources highlighted, and every sentence's score."
    return [Component("html", text, lazy(f"{__name__}.page:Report"))]
