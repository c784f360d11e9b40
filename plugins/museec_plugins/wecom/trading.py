"""Choose among the versions of a few sentences by what the objective says they are worth."""

from collections.abc import Sequence

import numpy as np

from museec import Coverage, Floats, Ints, Program
from museec_plugins.wecom.versions import Choice, Version

_STEPS = 400  # a larger room is measured in coarser steps
_NO_COVERAGE = Coverage(np.zeros(0, np.int64), np.zeros(0, np.int64), np.zeros(0))


def trade(
    program: Program, candidates: Sequence[Sequence[Version]], room: int, taken: Sequence[Choice]
) -> list[Choice]:
    """What to add to `taken`: a knapsack with at most one version of each candidate.

    For each total cost it keeps the best summary so far, with the concepts and sentences in it.
    That is exact for a sum of term weights, and a good guess when sentences interact.
    """
    coverage = program.coverage or _NO_COVERAGE
    levels = (
        np.ones(len(coverage.weights), np.int64) if coverage.levels is None else coverage.levels
    )
    firsts = levels.cumsum() - levels
    present = np.unique(np.concatenate([_concepts(coverage, each[0]) for each in candidates]))
    said = np.zeros(len(levels), np.int32)
    for choice in taken:
        np.add.at(said, _concepts(coverage, choice.version), 1)
    indices = np.array([versions[0].extract.index for versions in candidates])
    overlap = program.overlap(indices) if program.overlap else np.zeros((len(indices),) * 2)

    step = max(-(-room // _STEPS), 1)
    size = room // step + 1
    values = np.append(0, np.full(size - 1, -np.inf))
    counts = np.tile(said[present], (size, 1))
    picks = np.full((size, len(candidates)), -1)  # each candidate's level, or -1 if it is out
    for place, versions in enumerate(candidates):
        base: Floats = values - (picks >= 0) @ overlap[place]
        old_counts, old_picks = counts.copy(), picks.copy()
        for level, version in enumerate(versions):
            cost = -(-version.cost // step)
            if cost >= size:
                continue
            concepts = np.sort(_concepts(coverage, version))
            columns = present.searchsorted(concepts)
            repeats = np.arange(len(concepts)) - concepts.searchsorted(concepts)
            reached = old_counts[: size - cost, columns] + repeats
            earned = coverage.weights.take(firsts[concepts] + reached, mode="clip")
            gains = (earned * (reached < levels[concepts])).sum(axis=1)
            relevance = program.relevance[indices[place]] * _share(version, versions[0])
            totals = (base[: size - cost] + gains + relevance).round(9)
            better = np.flatnonzero(totals > values[cost:])
            values[better + cost] = totals[better]
            counts[better + cost] = old_counts[better] + np.bincount(
                columns, minlength=len(present)
            )
            picks[better + cost] = old_picks[better]
            picks[better + cost, place] = level
    best = picks[values.argmax()].tolist()
    return [Choice(each, level) for each, level in zip(candidates, best, strict=True) if level >= 0]


def _share(version: Version, whole: Version) -> float:
    return version.weight / whole.weight if whole.weight else 1.0


def _concepts(coverage: Coverage, version: Version) -> Ints:
    """The concepts that a version keeps. A program does not say where in its sentence each occurs,
    so they are taken to be spread evenly over its tokens, in order."""
    index = version.extract.index
    concepts = coverage.concepts[slice(*coverage.sentences.searchsorted([index, index + 1]))]
    if version.kept.all():
        return concepts
    return concepts[version.kept[np.arange(len(concepts)) * len(version.kept) // len(concepts)]]
