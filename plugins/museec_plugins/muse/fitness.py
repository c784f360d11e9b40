"""ROUGE recall for a whole population of weight vectors at once."""

from collections.abc import Sequence
from itertools import chain, count

import numpy as np

from museec import Example, Floats, Ints
from museec_plugins.muse.scaling import feature_table
from museec_toolkit import rouge
from museec_toolkit.arrays import divide

_CELLS = 100_000  # vectors × sentences at a time, which bounds memory


class Recall:
    """One example as arrays, so that scoring it again needs no text."""

    def __init__(self, example: Example, features: Sequence[str], n: int) -> None:
        job = example.job
        unwanted = job.repeated | job.analysis.fragment
        kept = np.flatnonzero(~(job.repeated if unwanted.all() else unwanted))
        self.table = feature_table(job, features)[:, kept]
        self.costs, self.size, self.truncate = (
            job.budget.costs[kept],
            job.budget.size,
            job.plan.truncate,
        )

        def grams(text: str) -> rouge.Grams:
            return rouge.ngrams(rouge.tokens(text, job.documents[0].language), n)

        references = [grams(text) for text in example.references]
        columns = dict(zip(dict.fromkeys(chain(*references)), count()))

        def row(found: rouge.Grams) -> list[int]:
            return [found.get(gram, 0) for gram in columns]

        # Only n-grams that are on both sides can match.
        held = np.array([row(grams(job.text(index))) for index in kept.tolist()], np.float32)
        shared = held.any(axis=0)
        self.held = held[:, shared]
        self.wanted = np.array([row(each) for each in references], np.float32)[:, shared]
        self.totals = np.array([each.total() for each in references])

    def __call__(self, vectors: Floats) -> Floats:
        """The mean recall over the references of each vector's summary."""
        step = max(_CELLS // len(self.costs), 1)
        batches = (vectors[start : start + step] for start in range(0, len(vectors), step))
        return np.concatenate([self._recall(batch) for batch in batches])

    def _recall(self, vectors: Floats) -> Floats:
        order = _best_first(vectors @ self.table)
        chosen = np.empty(order.shape, np.float32)
        np.put_along_axis(chosen, order, _fill(self.costs[order], self.size, self.truncate), axis=1)
        matches = np.minimum((chosen @ self.held)[:, None], self.wanted).sum(
            axis=2, dtype=np.float64
        )
        recall: Floats = divide(matches, self.totals).mean(axis=1)
        return recall


def _best_first(scores: Floats) -> Ints:
    """Each row's sentences by falling score, with ties to the earlier, as in ranking.

    Sorting whole numbers that end in the index is several times quicker than a stable argsort.
    """
    bits = scores.shape[1].bit_length()
    keys: Ints = np.rint(scores * -1e9).astype(np.int64) << bits | np.arange(scores.shape[1])
    keys.sort()
    keys &= (1 << bits) - 1
    return keys


def _fill(costs: Ints, size: int, truncate: bool) -> Floats:
    """`museec.select` for each row of costs in rank order: the share taken of each sentence."""
    cheapest = costs[0].min()
    if truncate or cheapest > size:
        return divide(size - costs.cumsum(axis=1) + costs, costs).clip(0, 1)
    shares, room = np.zeros(costs.shape), np.full(len(costs), size)
    for place, cost in enumerate(costs.T):
        fits = cost <= room
        shares[:, place] = fits
        room -= cost * fits
        if room.max() < cheapest:
            break
    return shares
