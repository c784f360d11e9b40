"""Turn an order of sentences into a ranking whose summary reads well."""

import numpy as np

from museec import Bools, Floats, Ints, Job, Ranking, fill

_SAME = 0.7  # a sentence repeats another that holds this share of its content terms
_FEWEST_TO_COMPARE = 3  # content terms
_COMPARED = 200  # each sentence is checked against this many of the best, to stay linear
_ATTEMPTS = 8


def readable_ranking(
    job: Job,
    order: Ints,
    scores: Floats,
    unwanted: Bools | None = None,
    token_weights: Floats | None = None,
) -> Ranking:
    """Rank fragments and repeats last, and skip what would read badly if it were selected.

    `order` is every sentence, best first, and `scores` goes with it. A method that passes
    `unwanted` has judged fragments and dangling openers itself.
    """
    analysis = job.analysis
    last = job.repeated | (analysis.fragment if unwanted is None else unwanted)
    places = last[order].argsort(kind="stable")
    order, scores = order[places], np.minimum.accumulate(scores[places])
    skip = last.copy() if not last.all() else job.repeated.copy()
    for _ in range(_ATTEMPTS):
        chosen = _fill_without_echoes(job, order, skip)
        if unwanted is not None or not chosen or not analysis.dependent[min(chosen)]:
            break
        # Nor may a sentence like it open the summary in its place.
        later = [index for index in chosen if not analysis.dependent[index]]
        trial = skip.copy()
        until = min(later) if later else min(chosen) + 1
        trial[:until] |= analysis.dependent[:until]
        if not fill(order[~trial[order]], job.budget.costs, job.budget.size):
            break  # a dangling sentence reads better than a cut one
        skip = trial
    return Ranking(order, scores, skip, token_weights)


def content_terms(job: Job, index: int) -> set[int]:
    analysis = job.analysis
    terms = analysis.terms[analysis.first_token[index] : analysis.first_token[index + 1]]
    return set(terms[~analysis.stop[terms]].tolist())


def echoes(terms: set[int], other: set[int]) -> bool:
    """Whether one of two sentences, given as content terms, says little that the other doesn't."""
    fewer = min(len(terms), len(other))
    return fewer >= _FEWEST_TO_COMPARE and len(terms & other) >= _SAME * fewer


def _fill_without_echoes(job: Job, order: Ints, skip: Bools) -> list[int]:
    """Fill the budget, marking in `skip` each sentence that echoes one already taken."""
    room, order = job.budget.size, order[~skip[order]]
    chosen: list[int] = []
    said: list[set[int]] = []
    for index, cost in zip(order.tolist(), job.budget.costs[order].tolist(), strict=True):
        if cost <= room:
            terms = content_terms(job, index)
            if any(echoes(terms, other) for other in said):
                skip[index] = True
                continue
            if len(said) < _COMPARED:
                said.append(terms)
            chosen.append(index)
            room -= cost
    return chosen
