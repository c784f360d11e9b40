"""One kind of work at growing sizes, and the targets for how its cost grows."""

import math
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import median

from benchmarks.speed.calls import Call
from benchmarks.speed.results import Cost, Failure, Target, at_most, milliseconds

LARGE, LARGEST = 100_000, 1_000_000


@dataclass
class Series:
    costs: dict[int, Cost] = field(default_factory=dict)  # by size; a failure ends the series
    warm_megabytes: float = 0
    failed: bool = False

    def time(self, size: int) -> str:
        if size in self.costs:
            return milliseconds(self.costs[size].seconds)
        return "failed" if self.failed else "not run"

    def peak(self) -> float:
        return self.costs[LARGEST].megabytes if LARGEST in self.costs else math.inf

    def time_growth(self) -> float:
        return self._growth(lambda cost: cost.seconds)

    def memory_growth(self) -> float:
        """Of what the work adds to the warm process. A rise under 10 MB is lost in free space."""
        return self._growth(lambda cost: max(cost.megabytes - self.warm_megabytes, 10))

    def _growth(self, amount: Callable[[Cost], float]) -> float:
        if LARGEST not in self.costs:
            return math.inf
        return amount(self.costs[LARGEST]) / amount(self.costs[LARGE])


def run_series(
    name: str, start: Callable, warm_up: Call | None, calls: dict[int, Sequence[Call]]
) -> Series:
    """Start an interface afresh, and take the median of each size's calls, smallest first."""
    series = Series()
    try:
        with start() as interface:
            if warm_up:
                series.warm_megabytes = interface.run(warm_up).megabytes
            for size, group in calls.items():
                costs = [interface.run(group[0])]
                if costs[0].seconds < 1:  # longer work is steady enough, and costly to repeat
                    costs += map(interface.run, group[1:])
                series.costs[size] = Cost(median(c.seconds for c in costs), costs[-1].megabytes)
    except Failure as failure:
        print(f"{name} failed: {failure}", file=sys.stderr)
        series.failed = True
    print(f"{name}:", *map(series.time, calls), f"ms, {series.peak():.0f} MB", file=sys.stderr)
    return series


def figure(value: float, form: str) -> str:
    return form.format(value) if math.isfinite(value) else "–"


GROWTH_HEADING = ["Time growth", "Memory growth"]


def growth_cells(series: Series) -> list[str]:
    return [figure(each, "{:.1f}x") for each in (series.time_growth(), series.memory_growth())]


def growth_targets(in_python: dict[str, Series], others: dict[str, Series]) -> list[Target]:
    """Growth is judged in Python, where no start-up hides it, and the peak everywhere."""
    times = {name: each.time_growth() for name, each in in_python.items()}
    memory = {name: each.memory_growth() for name, each in in_python.items()}
    peaks = {name: each.peak() for name, each in (in_python | others).items()}
    return [
        at_most("Ten times the text: time", times, 12, "x"),
        at_most("Ten times the text: memory", memory, 12, "x"),
        at_most("A million words:", peaks, 500, " MB"),
    ]
