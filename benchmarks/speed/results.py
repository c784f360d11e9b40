"""What a part of the benchmark measures and reports."""

from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # the process's peak resident memory so far


class Failure(Exception):
    """A call gave no summary."""


class Refusal(Failure):
    """museec said that the input is past a limit."""

    def __init__(self, message: str, cost: Cost) -> None:
        super().__init__(message, cost)
        self.message, self.cost = message, cost


class Target(NamedTuple):
    wanted: str
    measured: str
    met: bool


class Report(NamedTuple):
    table: str
    targets: list[Target]


def milliseconds(seconds: float) -> str:
    return f"{1000 * seconds:,.{2 if seconds < 0.01 else 1 if seconds < 0.1 else 0}f}"


def at_most(wanted: str, values: dict[str, float], bound: float, unit: str) -> Target:
    """Names every case that is over the bound, or else the worst. A failed case is infinite."""
    worst_first = sorted(values, key=values.__getitem__, reverse=True)
    over = [name for name in worst_first if values[name] > bound]

    def shown(name: str) -> str:
        value = values[name]
        figure = f"{value:,.{1 if value < 100 else 0}f}{unit}"
        return f"{'failed' if value == float('inf') else figure} ({name})"

    measured = "; ".join(map(shown, over)) if over else f"at worst {shown(worst_first[0])}"
    return Target(f"{wanted} at most {bound:g}{unit}", measured, not over)
