"""POLY: rank sentences by their distance to the optimum of a linear program."""

from museec import Component, Method, Option, hookimpl, lazy


@hookimpl
def museec_methods() -> list[Component[Method]]:
    options = [
        Option("exact", bool, False, "Solve the integer program over all sentences. Far slower."),
        Option("seconds", float, 30.0, "Exact mode fails after this long.", 0.001, 3600),
        Option("solver", str, "cbc", "The solver plugin."),
    ]
    text = "Linear programming over the polytope of all extracts."
    return [
        Component("poly", text, lazy(f"{__name__}.method:Poly"), options, accepts=["objective"])
    ]
