"""From the optimum, which may hold parts of sentences, to an order of whole ones."""

from functools import cache

import numpy as np

from museec import Bools, Floats, Ints, fill
from museec_plugins.poly.candidates import Candidates
from museec_toolkit.arrays import best_first

_MOVES = 6


def by_distance(candidates: Candidates, shares: Floats, size: int) -> Ints:
    """Nearest to the optimum first; in a tie, the best gain per cost given those taken so far.

    The tie-break is what removes redundancy: two halves of like sentences escape the penalty.
    """
    taken = np.zeros((1, len(candidates)), bool)
    waiting = np.arange(len(candidates))
    placed: list[Ints] = []
    while True:
        density = candidates.outlook(taken)[1][0] / candidates.costs
        waiting = waiting[np.lexsort((waiting, -density[waiting].round(9), -shares[waiting]))]
        fitting = (candidates.costs[waiting] <= size).nonzero()[0]
        if not len(fitting):
            return np.concatenate((*placed, waiting))
        place = fitting.item(0)
        taken[0, waiting[place]] = True
        size -= candidates.costs.item(waiting[place])
        placed.append(waiting[: place + 1])
        waiting = waiting[place + 1 :]


def refine(candidates: Candidates, shares: Floats, size: int) -> tuple[Bools, Ints]:
    """Round the optimum, then exchange sentences while that raises the objective.

    Rounding leaves part of the budget unused, which costs more than any other error. A move drops
    at most one sentence and adds one or two. Returns the summary, and an order of all candidates:
    the summary's by their own worth, then the others by what they would add per cost.
    """
    count, costs = len(candidates), candidates.costs
    taken = np.zeros(count, bool)
    taken[fill(best_first(shares)[: np.count_nonzero(shares)], costs, size)] = True
    first, second, distinct = _pairs(count)
    pair_costs = costs[first] + costs[second] * distinct
    best, best_value, merits = taken, -np.inf, np.zeros(count)
    for _ in range(_MOVES):
        # The summary, the summary without each of its sentences, and no summary.
        members = taken.nonzero()[0]
        bases = taken[None].repeat(len(members) + 2, axis=0)
        bases[np.arange(1, len(members) + 1), members] = bases[-1] = False
        values, gains = candidates.outlook(bases)
        if values[0] <= best_value + 1e-9:
            break  # the two sentences just added overlap, so their gains did not add up
        best, best_value, merits = taken, values[0], np.where(taken, gains[-1], gains[0] / costs)
        values, gains, rooms = values[:-1], gains[:-1], size - bases[:-1] @ costs
        usable = ((pair_costs <= rooms.max()) & ~(taken[first] | taken[second])).nonzero()[0]
        if not len(usable):
            break
        one, two = first[usable], second[usable]
        totals = values[:, None] + gains.take(one, 1) + gains.take(two, 1) * distinct[usable]
        totals[pair_costs[usable] > rooms[:, None]] = -np.inf
        base, pair = divmod(int(totals.round(9).argmax()), len(usable))
        if totals[base, pair] <= best_value + 1e-9:
            break
        taken = bases[base].copy()
        taken[one[pair]] = taken[two[pair]] = True
    return best, np.lexsort((-merits.round(9), ~best))


@cache  # POLY never has more than a few dozen candidates at once
def _pairs(count: int) -> tuple[Ints, Ints, Bools]:
    """Every way to add two candidates. Adding candidate i alone is written as the pair (i, i)."""
    first, second = np.triu_indices(count)
    return first, second, first != second
