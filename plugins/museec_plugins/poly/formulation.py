"""Write the candidates' program as rows and columns, and find its optimum."""

import time
from typing import NamedTuple

import numpy as np

from museec import Bools, Floats, Ints, LinearProgram, Solver
from museec_plugins.poly.candidates import Candidates
from museec_toolkit.arrays import ranges

_TOLERANCE = 1e-7


class _Rows(NamedTuple):
    """Constraints as (row, column, coefficient) entries, and the variables that they bring."""

    rows: Ints
    columns: Ints
    coefficients: Floats | Ints
    limits: Floats
    objective: Floats


def optimum(
    candidates: Candidates,
    size: int,
    solver: Solver,
    *,
    integer: bool = False,
    seconds: float | None = None,
) -> Floats:
    """Each candidate's share at the optimum.

    Pairs are added lazily: a penalty r_ij matters only once s_i + s_j exceeds 1, and most never do.
    """
    count, overlap = len(candidates), candidates.overlap
    pairs = np.zeros((count, count), bool)
    deadline = None if seconds is None else time.monotonic() + seconds
    while True:
        left = None if deadline is None else max(deadline - time.monotonic(), 1e-3)
        program = _formulate(candidates, size, pairs, integer)
        shares = solver.solve(program, left)[:count].round(0 if integer else 6)
        if overlap is None:
            return shares
        missing = np.triu(overlap > 0, 1) & ~pairs
        if not (missing & (shares[:, None] + shares > 1 + _TOLERANCE)).any():
            return shares
        # Every pair in use, violated yet or not, since that saves rounds.
        used = shares > 0
        pairs |= missing & used[:, None] & used


def _formulate(candidates: Candidates, size: int, pairs: Bools, integer: bool) -> LinearProgram:
    count = len(candidates)
    budget = _Rows(
        np.zeros(count, np.int64),
        np.arange(count),
        candidates.costs,
        np.array([float(size)]),
        candidates.relevance,
    )
    coverage = _coverage_rows(candidates, first_row=1, first_column=count)
    parts = [budget, coverage]
    if candidates.overlap is not None:
        first_row, first_column = 1 + len(coverage.limits), count + len(coverage.objective)
        parts.append(_pair_rows(candidates.overlap, pairs, first_row, first_column))
    rows, columns, coefficients, limits, objective = map(np.concatenate, zip(*parts, strict=True))
    order = rows.argsort(kind="stable")
    return LinearProgram(
        objective=objective,
        upper=np.ones(len(objective)),
        row_starts=rows[order].searchsorted(np.arange(len(limits) + 1)),
        columns=columns[order],
        coefficients=coefficients[order].astype(np.float64),
        limits=limits,
        integers=count if integer else 0,
    )


def _coverage_rows(candidates: Candidates, first_row: int, first_column: int) -> _Rows:
    """Σ_k z_ck − Σ_i count_ic·s_i ≤ 0, with a z only for each level that can be reached."""
    levels = candidates.high - candidates.low
    concepts, places = np.arange(len(levels)).repeat(levels), ranges(candidates.low, levels)
    return _Rows(
        first_row + np.concatenate((candidates.concepts, concepts)),
        np.concatenate((candidates.owners, first_column + np.arange(len(concepts)))),
        np.concatenate((-candidates.counts, np.ones(len(concepts)))),
        np.zeros(len(levels)),
        candidates.ledger.weights[places],
    )


def _pair_rows(overlap: Floats, pairs: Bools, first_row: int, first_column: int) -> _Rows:
    """s_i + s_j − r_ij ≤ 1. The papers' upper bounds on r never bind, as r only costs."""
    left, right = np.nonzero(pairs)
    numbers = np.arange(len(left))
    return _Rows(
        np.tile(first_row + numbers, 3),
        np.concatenate((left, right, first_column + numbers)),
        np.repeat([1.0, 1.0, -1.0], len(left)),
        np.ones(len(left)),
        -overlap[left, right],
    )
