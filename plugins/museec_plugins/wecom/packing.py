"""Choose sentences, and a version of each, to fill the budget."""

import heapq
from collections.abc import Sequence

import numpy as np

from museec import Floats, Job
from museec_plugins.wecom.versions import Version, tightened

Versions = Sequence[Version]

_TRADED = 24  # candidates; a longer summary takes the ones before these in order
_STEPS = 400  # a larger room is measured in coarser steps
_REPEAT = 0.3  # what a term is worth each further time, as a share


def pack(job: Job, candidates: Sequence[Versions], weights: Floats | None) -> list[Version]:
    """Candidates come best first. With `weights`, the last of them compete by worth instead."""
    ordered = len(candidates) if weights is None else max(len(candidates) - _TRADED, 0)
    room, taken = job.budget.size, []
    for versions in candidates[:ordered]:
        for level in range(tightened(versions), len(versions)):
            if versions[level].cost <= room:
                taken.append((versions, level))
                room -= versions[level].cost
                break
    if weights is not None:
        said = [versions[level] for versions, level in taken]
        taken += _trade(job, candidates[ordered:], weights, room, said)
    return _restore(taken, job.budget.size)


def _trade(
    job: Job, candidates: Sequence[Versions], weights: Floats, room: int, said: Sequence[Version]
) -> list[tuple[Versions, int]]:
    """A knapsack with at most one version of each sentence, in which repeated terms earn less.

    For each total cost it keeps the best summary so far, and how much each term has left to earn.
    """
    terms = job.analysis.terms
    present = np.unique(np.concatenate([terms[versions[0].tokens] for versions in candidates]))
    counts = np.zeros(len(job.analysis.vocabulary))
    for version in said:
        np.add.at(counts, terms[version.tokens], 1)
    step = max(-(-room // _STEPS), 1)
    size = room // step + 1
    values = np.append(0, np.full(size - 1, -np.inf))
    unspent = np.tile(_REPEAT ** counts[present], (size, 1))
    summaries: list[list[tuple[Versions, int]]] = [[] for _ in range(size)]
    for place, versions in enumerate(candidates):
        before = values.copy(), unspent.copy(), summaries.copy()
        for level, version in enumerate(versions):
            cost = -(-version.cost // step)
            if cost >= size:
                continue
            columns = present.searchsorted(terms[version.tokens])
            times = np.bincount(columns, minlength=len(present))
            mean = np.bincount(columns, weights[version.tokens], len(present)) / np.maximum(
                times, 1
            )
            worth = mean * (1 - _REPEAT**times) / (1 - _REPEAT) * (1 + place) ** -RANKPOW
            totals = (before[0] + before[1] @ worth)[: size - cost].round(9)
            better = np.flatnonzero(totals > values[cost:])
            values[better + cost] = totals[better]
            unspent[better + cost] = before[1][better] * _REPEAT**times
            for spent in better.tolist():
                summaries[spent + cost] = [*before[2][spent], (versions, level)]
    return summaries[int(values.argmax())]


RANKPOW = 0.0


def _restore(taken: Sequence[tuple[Versions, int]], size: int) -> list[Version]:
    """Spend what is left of the budget on putting units back, the densest first."""
    room = size - sum(versions[level].cost for versions, level in taken)
    result = [versions[level] for versions, level in taken]
    queue: list[tuple[float, int, int]] = []

    def offer(place: int, level: int) -> None:
        if level:
            longer, shorter = taken[place][0][level - 1 : level + 1]
            density = (longer.weight - shorter.weight) / (len(longer.tokens) - len(shorter.tokens))
            heapq.heappush(queue, (-density, place, level - 1))

    for place, (_, level) in enumerate(taken):
        offer(place, level)
    while queue:
        _, place, level = heapq.heappop(queue)
        longer = taken[place][0][level]
        if longer.cost - result[place].cost <= room:
            room -= longer.cost - result[place].cost
            result[place] = longer
            offer(place, level)
    return result
