"""Write the candidates' program as rows and columns, and find its optimum."""

import time
from typing import NamedTuple

import numpy as np

from museec import Bools, Floats, Ints, LinearProgram, Solver
from museec_plugins.poly.candidates import Candidates
from museec_toolkit.arrays import best_first, ranges

_TOLERANCE = 1e-7
_FIRST_PAIRED = 18  # candidates
_LEAN_CONCEPTS = 40
_LEAN_LEVELS = 2  # on each side of the level that a concept is expected to reach


class _Rows(NamedTuple):
    """Constraints as (row, column, coefficient) entries, and the variables that they bring."""

    rows: Ints
    columns: Ints
    coefficients: Floats | Ints
    limits: Floats
    objective: Floats
    upper: Floats


class _Levels(NamedTuple):
    """Each appearance of concept c earns `prices[c]`, less a refund once it is repeated too often.

    Only the concepts in `tracked` get a row. Of their weights in the ledger, the one at `first`
    is the price, and the one at `last` also stands for all after it.
    """

    prices: Floats
    tracked: Ints
    first: Ints
    last: Ints


def optimum(
    candidates: Candidates,
    size: int,
    solver: Solver,
    *,
    integer: bool = False,
    lean: bool = False,
    seconds: float | None = None,
) -> Floats:
    """Each candidate's share at the optimum.

    Pairs are added lazily: a penalty r_ij matters only once s_i + s_j exceeds 1, and most never do.
    A `lean` program is solved several times sooner, and its optimum is only near the true one.
    """
    count = len(candidates)
    deadline = None if seconds is None else time.monotonic() + seconds

    def solve(parts: list[_Rows]) -> Floats:
        left = None if deadline is None else max(deadline - time.monotonic(), 1e-3)
        solution = solver.solve(_formulate(parts, count if integer else 0), left)
        return solution[:count].round(0 if integer else 6)

    coverage = _coverage_parts(candidates, size, lean)
    if candidates.overlap is None:
        return solve(coverage)
    overlapping = np.triu(candidates.overlap > 0, 1)
    # Starting from the likeliest pairs, and adding every pair in use, violated yet or not, saves
    # rounds.
    used = np.zeros(count, bool)
    used[best_first(coverage[0].objective / candidates.costs)[:_FIRST_PAIRED]] = True
    pairs = np.zeros((count, count), bool)
    while True:
        pairs |= overlapping & used[:, None] & used
        shares = solve([*coverage, _pair_rows(candidates.overlap, pairs, coverage)])
        if not (overlapping & ~pairs & (shares[:, None] + shares > 1 + _TOLERANCE)).any():
            return shares
        used = shares > 0


def _formulate(parts: list[_Rows], integers: int) -> LinearProgram:
    joined = _Rows(*map(np.concatenate, zip(*parts, strict=True)))
    order = joined.rows.argsort(kind="stable")
    return LinearProgram(
        objective=joined.objective,
        upper=joined.upper,
        row_starts=joined.rows[order].searchsorted(np.arange(len(joined.limits) + 1)),
        columns=joined.columns[order],
        coefficients=joined.coefficients[order].astype(np.float64),
        limits=joined.limits,
        integers=integers,
    )


def _coverage_parts(candidates: Candidates, size: int, lean: bool) -> list[_Rows]:
    """The budget's row, then those of the concepts that candidates share, if there are any."""
    count = len(candidates)
    budget = _Rows(
        np.zeros(count, np.int64),
        np.arange(count),
        candidates.costs,
        np.array([float(size)]),
        candidates.relevance,
        np.ones(count),
    )
    if not len(candidates.concepts):
        return [budget]
    levels = _lean_levels(candidates, size) if lean else _all_levels(candidates)
    earnings = np.bincount(
        candidates.owners, candidates.counts * levels.prices[candidates.concepts], count
    )
    return [
        budget._replace(objective=candidates.relevance + earnings),
        _coverage_rows(candidates, levels),
    ]


def _all_levels(candidates: Candidates) -> _Levels:
    low, high = candidates.low, candidates.high
    return _Levels(candidates.ledger.worth(low, high), np.arange(len(low)), low, high)


def _lean_levels(candidates: Candidates, size: int) -> _Levels:
    """Track the concepts that lose most by repetition. The rest earn what they would on average."""
    low, high, ledger = candidates.low, candidates.high, candidates.ledger
    expected = (candidates.available - 1) * min(1, size / int(candidates.costs.sum()))
    level = np.minimum(low + expected.astype(np.int64), high)
    worth = ledger.worth(level, high)
    fall = worth - ledger.worth(level + 1, high)
    prices = worth - expected % 1 * fall
    tracked = np.sort(best_first(fall * candidates.available)[:_LEAN_CONCEPTS])
    first = np.maximum(level - _LEAN_LEVELS, low)[tracked]
    prices[tracked] = ledger.worth(first, high[tracked])
    return _Levels(prices, tracked, first, np.minimum(level + _LEAN_LEVELS, high)[tracked])


def _coverage_rows(candidates: Candidates, levels: _Levels) -> _Rows:
    """Σ_i count_ic·s_i − Σ_k y_ck ≤ 1, where y_ck pays back what level k earns less than the first.

    This is `Program`'s Σ_k z_ck ≤ Σ_i count_ic·s_i turned round. Most y stay 0, whereas most z
    would have to be pivoted in.
    """
    prices, tracked, first, last = levels
    row_of = np.zeros(len(prices), np.int64)
    row_of[tracked] = 1 + np.arange(len(tracked))
    rows = row_of[candidates.concepts]
    held = rows.nonzero()[0]
    # No level past what the candidates hold between them can be reached.
    sizes = np.minimum(last, (candidates.low + candidates.available - 1)[tracked]) - first
    concepts, places = tracked.repeat(sizes), ranges(first + 1, sizes)
    worth = candidates.ledger.worth(places, candidates.high[concepts])
    upper = np.where(places < last.repeat(sizes), 1.0, candidates.available[concepts])
    return _Rows(
        np.concatenate((rows[held], row_of[concepts])),
        np.concatenate((candidates.owners[held], len(candidates) + np.arange(len(places)))),
        np.concatenate((candidates.counts[held], -np.ones(len(places)))),
        first - candidates.low[tracked] + 1.0,
        worth - prices[concepts],
        upper,
    )


def _pair_rows(overlap: Floats, pairs: Bools, before: list[_Rows]) -> _Rows:
    """s_i + s_j − r_ij ≤ 1. The papers' upper bounds on r never bind, as r only costs."""
    first_row = sum(len(part.limits) for part in before)
    first_column = sum(len(part.objective) for part in before)
    left, right = np.nonzero(pairs)
    numbers = np.arange(len(left))
    return _Rows(
        np.tile(first_row + numbers, 3),
        np.concatenate((left, right, first_column + numbers)),
        np.repeat([1.0, 1.0, -1.0], len(left)),
        np.ones(len(left)),
        -overlap[left, right],
        np.ones(len(left)),
    )
