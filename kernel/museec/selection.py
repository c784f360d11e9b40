"""Fill the budget from a ranking, and hold the result to the limit."""

from bisect import bisect_right
from collections.abc import Sequence

import numpy as np

from museec.arrays import Ints
from museec.documents import Span
from museec.job import Job
from museec.results import Extract, Ranking


def select(job: Job, ranking: Ranking) -> list[Extract]:
    """Walk the ranking and take each sentence that still fits. If few or none do, cut the best."""
    costs, size = job.budget.costs, job.budget.size
    order = ranking.order[~job.repeated[ranking.order]]
    if ranking.skip is not None:
        skipped = ranking.skip[order]
        if job.budget.unit == "sentences" or job.plan.truncate or skipped.all():
            # These callers asked for a full budget, so skipped sentences only wait their turn.
            order = order[np.argsort(skipped, kind="stable")]
        else:
            order = order[~skipped]
    if job.plan.truncate:
        whole = int(costs[order].cumsum().searchsorted(size, "right"))
        room = size - int(costs[order[:whole]].sum())
        last = cut(job, int(order[whole]), room) if whole < len(order) else []
        return [*map(job.extract, order[:whole].tolist()), *last]
    taken = fill(order, costs, size)
    if not taken:
        return cut(job, int(order[0]), size)
    extracts, room = [*map(job.extract, taken)], size - int(costs[taken].sum())
    if 3 * room > 2 * size and costs[costs > size].sum() >= 0.9 * costs.sum():
        # An unpunctuated transcript is not summed up by the one stray line that fits.
        extracts += cut(job, int(ranking.order[costs[ranking.order] > size][0]), room)
    return extracts


def fill(order: Ints, costs: Ints, size: int) -> list[int]:
    """The sentences of `order` that fit in `size`, each taken if there is still room."""
    taken = []
    for index, cost in zip(order.tolist(), costs[order].tolist(), strict=True):
        if cost <= size:
            taken.append(index)
            size -= cost
    return taken


def cut(job: Job, index: int, room: int) -> list[Extract]:
    """The longest opening of a sentence that costs at most `room`, or nothing if none does."""
    start, end = job.span(index)
    source = job.source(index).text

    def shown(stop: int) -> str:
        return " ".join(source[start:stop].split())

    def cost(stop: int) -> int:
        return job.budget.cost(index, shown(stop))

    # Doubling keeps the work in proportion to the piece, however long the sentence is.
    reach = 64
    while start + reach < end and cost(start + reach) <= room:
        reach *= 2
    stop = start + bisect_right(range(start + 1, min(start + reach, end) + 1), room, key=cost)
    if stop == start or room <= 0:
        return []
    if stop < end and not source[stop].isspace():
        stop = _word_end(job, index, stop)
    stop = start + len(source[start:stop].rstrip())
    return [Extract(index, shown(stop), (Span(start, stop),), cut=stop < end)]


def _word_end(job: Job, index: int, stop: int) -> int:
    """The last word boundary before `stop`; `stop` itself inside an overlong first word."""
    analysis = job.analysis
    start, source = job.span(index).start, job.source(index).text
    if analysis.spaced[index] and analysis.words[index] <= job.text(index).count(" ") + 1:
        # Prefer a space to the point inside "1.5" or "well-known".
        for position in range(stop - 1, start, -1):
            if source[position].isspace():
                return position
    ends = analysis.token_ends[analysis.first_token[index] : analysis.first_token[index + 1]]
    earlier = ends[ends <= stop]
    return int(earlier[-1]) if len(earlier) else stop


def join(job: Job, extracts: Sequence[Extract]) -> str:
    """The summary's text."""
    spaced = job.analysis.spaced
    return "".join(each.text + " " * bool(spaced[each.index]) for each in extracts).rstrip(" ")


def overflows(job: Job, extracts: Sequence[Extract]) -> bool:
    """Whether these sentences, as they now read, are over the limit."""
    budget, unit = job.budget, job.plan.unit
    if unit is not None:
        # A plugin's unit need not add up: tokens can merge or split where sentences meet.
        return bool(extracts) and unit.measure([join(job, extracts)])[0] > budget.size
    return sum(budget.cost(each.index, each.text) for each in extracts) > budget.size
