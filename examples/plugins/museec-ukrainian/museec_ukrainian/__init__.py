"""Ukrainian for museec."""

from museec import Component, Language, hookimpl, lazy


@hookimpl
def museec_languages() -> list[Component[Language]]:
    # Every museec command imports this file, so the dictionary waits until it is needed.
    create = lazy("museec_ukrainian.language:Ukrainian")
    return [Component("uk", "Ukrainian, with lemmas.", create, aliases=["ukr"])]
