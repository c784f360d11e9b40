"""The CBC solver."""

from museec import Component, Solver, hookimpl, lazy


@hookimpl
def museec_solvers() -> list[Component[Solver]]:
    return [Component("cbc", "COIN-OR CBC, through python-mip.", lazy(f"{__name__}.solver:Cbc"))]
