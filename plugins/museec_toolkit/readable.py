"""Turn an order of sentences into a ranking whose summary reads well."""

import numpy as np

from museec import Bools, Floats, Ints, Job, Ranking
from museec_toolkit.fragments import find_debris

_SAME = 0.75  # a sentence echoes another when they share this much of the shorter's terms
_FEWEST_TO_COMPARE = 3  # content terms
_FILLER = 3  # content terms; with fewer, a sentence has no place merely because it fits
_CHECKED = 200  # sentences of a summary; checking all of a long one would take quadratic time


def readable_ranking(
    job: Job,
    order: Ints,
    scores: Floats,
    unwanted: Bools | None = None,
    token_weights: Floats | None = None,
) -> Ranking:
    """Rank last, and skip, whatever would read badly if it were selected.

    `order` is every sentence, best first, and `scores` goes with it. A method that passes
    `unwanted` has judged the sentences itself, and only echoes are added to them.
    """
    analysis = job.analysis
    skip = analysis.fragment if unwanted is None else unwanted
    skip = job.repeated | (skip & ~skip.all())
    reader = _Reader(job, order, strict=unwanted is None)
    chosen, rejected = reader.fill(skip)
    if not chosen:
        # A flawed sentence reads better than a cut one.
        reader.strict = False
        chosen, rejected = reader.fill(skip)
    while reader.strict and analysis.dependent[min(chosen)]:
        # Nor may another sentence like it open the summary in its place.
        until = min((index for index in chosen if not analysis.dependent[index]), default=len(skip))
        trial = skip.copy()
        trial[:until] |= analysis.dependent[:until]
        others, refused = reader.fill(trial)
        if not others:
            break
        skip, chosen, rejected = trial, others, refused
    skip[rejected] = True
    places = skip[order].argsort(kind="stable")
    return Ranking(order[places], np.minimum.accumulate(scores[places]), skip, token_weights)


def content_terms(job: Job, index: int) -> set[str]:
    analysis = job.analysis
    terms = analysis.terms[analysis.first_token[index] : analysis.first_token[index + 1]]
    return {analysis.vocabulary[term] for term in terms[~analysis.stop[terms]].tolist()}


def echoes(terms: set[str], other: set[str]) -> bool:
    """Whether a sentence adds little to another, both given as content terms."""
    common, fewer = len(terms & other), min(len(terms), len(other))
    if fewer < _FEWEST_TO_COMPARE or common < _SAME * fewer or 2 * common < len(terms):
        return False
    # "Sales rose in 2020" and "Sales rose in 2021" are two facts.
    return not (_has_number(terms - other) and _has_number(other - terms))


def _has_number(terms: set[str]) -> bool:
    return any(character.isdigit() for term in terms for character in term)


class _Reader:
    """Fills the budget as selection will, and objects as a reader would."""

    def __init__(self, job: Job, order: Ints, strict: bool) -> None:
        self.job, self.order, self.strict = job, order, strict

    def fill(self, skip: Bools) -> tuple[list[int], list[int]]:
        """The sentences taken, and those that fit but were refused."""
        job, order = self.job, self.order[~skip[self.order]]
        room, passed_over = job.budget.size, False
        chosen: list[int] = []
        rejected: list[int] = []
        said: list[set[str]] = []
        for index, cost in zip(order.tolist(), job.budget.costs[order].tolist(), strict=True):
            if cost > room:
                passed_over = bool(chosen)
                continue
            if len(chosen) < _CHECKED:
                terms = content_terms(job, index)
                flawed = self.strict and (
                    (passed_over and self._is_filler(index, terms, said, chosen))
                    or find_debris([job.text(index)])[0]
                )
                if flawed or any(echoes(terms, other) for other in said):
                    rejected.append(index)
                    continue
                said.append(terms)
            chosen.append(index)
            room -= cost
        return chosen, rejected

    def _is_filler(
        self, index: int, terms: set[str], said: list[set[str]], chosen: list[int]
    ) -> bool:
        """For a sentence that gets a turn only because better ones did not fit."""
        if self.job.analysis.dependent[index] and index - 1 not in chosen:
            return True
        return len(terms) < min(_FILLER, *map(len, said))
