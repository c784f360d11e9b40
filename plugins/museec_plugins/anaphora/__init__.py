"""Replace pronouns whose antecedents the summary left out."""

from museec import Component, Postprocessor, hookimpl, lazy


@hookimpl
def museec_postprocessors() -> list[Component[Postprocessor]]:
    about = "Replace a pronoun with the name that the summary left out. English only."
    return [Component("anaphora", about, lazy(f"{__name__}.substitution:Anaphora"))]
