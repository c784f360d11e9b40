"""Turn an order of sentences into a ranking whose summary reads well."""

from dataclasses import dataclass, field

import numpy as np

from museec import Bools, Floats, Ints, Job, Ranking
from museec_toolkit.echoes import Gist
from museec_toolkit.fragments import find_debris

_FILLER = 3  # content terms; with fewer, a sentence has no place merely because it fits
_CHECKED = 200  # sentences of a summary; checking all of a long one would take quadratic time


def readable_ranking(
    job: Job,
    order: Ints,
    scores: Floats,
    token_weights: Floats | None = None,
    *,
    unwanted: Bools | None = None,
    needed: Bools | None = None,
) -> Ranking:
    """Rank last, and skip, whatever would read badly if it were selected.

    `order` is every sentence, best first, and `scores` goes with it. `unwanted` replaces the
    analysis's fragments. A `needed` sentence is refused only as an echo.
    """
    analysis, budget = job.analysis, job.budget
    skip = analysis.fragment if unwanted is None else unwanted
    skip = job.repeated | (skip & ~skip.all())
    excused = np.zeros(len(skip), bool) if needed is None else needed
    trial = _fill(job, order, skip, excused)
    if 2 * trial.room > budget.size and trial.debris:
        # Flawed sentences serve better than an empty page or a cut one.
        excused = np.ones(len(skip), bool)
        trial = _fill(job, order, skip, excused)
    dangling = analysis.dependent if needed is None else analysis.dependent & ~needed
    while trial.chosen and dangling[min(trial.chosen)]:
        # Nor may another sentence like it open the summary in its place.
        until = min((index for index in trial.chosen if not dangling[index]), default=len(skip))
        fewer = skip.copy()
        fewer[:until] |= dangling[:until]
        other = _fill(job, order, fewer, excused)
        if not other.chosen:
            break
        skip, trial = fewer, other
    skip[trial.debris + trial.filler + trial.echoes] = True
    places = skip[order].argsort(kind="stable")
    if job.fits_whole:
        # Only what a set's documents say twice is left out.
        skip = np.zeros(len(skip), bool)
        skip[trial.echoes] = len(job.documents) > 1
    return Ranking(order[places], np.minimum.accumulate(scores[places]), skip, token_weights)


@dataclass
class _Trial:
    """The sentences that a reader would take, and those that fit but were refused."""

    room: int
    chosen: list[int] = field(default_factory=list)
    debris: list[int] = field(default_factory=list)
    filler: list[int] = field(default_factory=list)
    echoes: list[int] = field(default_factory=list)


def _fill(job: Job, order: Ints, skip: Bools, excused: Bools) -> _Trial:
    """Fill the budget as selection will, and object as a reader would."""
    order, trial = order[~skip[order]], _Trial(job.budget.size)
    said: list[Gist] = []
    passed_over = False
    for index, cost in zip(order.tolist(), job.budget.costs[order].tolist(), strict=True):
        if cost > trial.room:
            passed_over = bool(said)
            continue
        if len(said) < _CHECKED:
            gist = Gist(job, index)
            if any(map(gist.echoes, said)):
                trial.echoes.append(index)
                continue
            if not excused[index] and passed_over and _is_filler(gist, said, trial.chosen):
                trial.filler.append(index)
                continue
            if not excused[index] and find_debris([job.text(index)])[0]:
                trial.debris.append(index)
                continue
            said.append(gist)
        trial.chosen.append(index)
        trial.room -= cost
    return trial


def _is_filler(gist: Gist, said: list[Gist], chosen: list[int]) -> bool:
    """For a sentence that gets a turn only because better ones did not fit."""
    if gist.job.analysis.dependent[gist.index] and gist.index - 1 not in chosen:
        return True
    return len(gist.terms) < min(_FILLER, *(len(other.terms) for other in said))
