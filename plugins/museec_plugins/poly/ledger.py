"""What a program's concepts can still earn."""

import numpy as np

from museec import Budget, Coverage, Floats, Ints
from museec_toolkit.arrays import ranges

_NONE = np.zeros(0, np.int64)


class Ledger:
    """Concept c has `weights[low[c] : high[c]]` left, for its next appearances in the summary.

    `earned` is the running total of `weights`, so n appearances of c earn
    `earned[min(low[c] + n, high[c])] - earned[low[c]]`.
    """

    def __init__(self, coverage: Coverage | None) -> None:
        self._coverage = coverage = coverage or Coverage(_NONE, _NONE, np.zeros(0))
        self.weights = coverage.weights
        self.earned = np.concatenate(([0.0], self.weights.cumsum()))
        levels = (
            np.ones(len(self.weights), np.int64) if coverage.levels is None else coverage.levels
        )
        self.high = levels.cumsum()
        self.low = self.high - levels

    def worth(self, places: Ints, ends: Ints) -> Floats:
        """The weights at these places; 0 at or past the end of the concept's own."""
        return self.weights.take(places, mode="clip") * (places < ends)

    def occurrences(self, sentences: Ints) -> tuple[Ints, Ints]:
        """Each occurrence in these sentences: its concept, and which of the sentences holds it."""
        starts = self._coverage.sentences.searchsorted(sentences)
        sizes = self._coverage.sentences.searchsorted(sentences, "right") - starts
        concepts = self._coverage.concepts[ranges(starts, sizes)]
        return concepts, np.arange(len(sentences)).repeat(sizes)

    def spend(self, sentences: Ints) -> None:
        """These sentences are now in the summary."""
        concepts, _ = self.occurrences(sentences)
        np.add.at(self.low, concepts, 1)
        self.low[concepts] = np.minimum(self.low[concepts], self.high[concepts])

    def estimate(self, budget: Budget) -> Floats:
        """Roughly what each sentence's concepts would add to a summary, to choose candidates by.

        An occurrence is priced at the level that its concept would reach in a random extract.
        """
        coverage = self._coverage
        share = min(1, budget.size / int(budget.costs.sum()))
        reached = np.bincount(coverage.concepts, minlength=len(self.low)) * share
        prices = self.weights[np.minimum(self.low + reached.astype(np.int64), self.high - 1)]
        worth = np.bincount(coverage.sentences, prices[coverage.concepts], len(budget.costs))
        return worth.astype(np.float64, copy=False)
