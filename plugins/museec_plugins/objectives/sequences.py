"""Frequent term sequences: section 3.5 of Vanetik & Litvak 2015."""

from dataclasses import dataclass

import numpy as np

from museec import Bools, Ints, Job, Program
from museec_plugins.objectives.relevance import Cosine
from museec_toolkit.arrays import divide, run_starts, stable_order, tally
from museec_toolkit.terms import TermMatrix

_LONGEST = 6


@dataclass
class FrequentSequences:
    support: float
    top: int

    def program(self, job: Job) -> Program:
        matrix = job.shared(TermMatrix)
        height, width = matrix.shape
        needed = max(2, round(self.support * height, 9))
        covered = _cover(_frequent(matrix, needed, self.top), len(matrix.tokens))
        if not covered.any():
            return Cosine().program(job)
        cells = matrix.token_sentences[covered] * width + matrix.token_terms[covered]
        cells, counts = tally(cells)
        sentences, terms = np.divmod(cells, width)
        products = np.bincount(sentences, counts * matrix.frequency[terms], height)
        norms = np.sqrt(np.bincount(sentences, counts**2, height) * (matrix.frequency**2).sum())
        return Program(divide(products, norms), overlap=matrix.cosines)


def _frequent(matrix: TermMatrix, needed: float, top: int) -> list[tuple[int, Ints]]:
    """The length and starting tokens of the best sequences: longest, then commonest, then first."""
    terms, owners = matrix.token_terms, matrix.token_sentences
    starts, keys = np.arange(len(terms)), terms
    levels = []
    # Apriori: only a frequent sequence can be extended to another.
    for length in range(1, _LONGEST + 1):
        order = stable_order(keys)
        starts, opens = starts[order], run_starts(keys[order])
        ids = opens.cumsum() - 1
        support = np.bincount(ids[opens | run_starts(owners[starts])])
        edges = np.append(np.flatnonzero(opens), len(starts))
        frequent = np.flatnonzero(support >= needed)
        best = frequent[np.lexsort((starts[edges[frequent]], -support[frequent]))][:top]
        levels.append([(length, starts[edges[each] : edges[each + 1]]) for each in best.tolist()])

        following = np.minimum(starts + length, len(terms) - 1)
        grows = (support[ids] >= needed) & (starts + length < len(terms))
        grows &= owners[following] == owners[starts]
        starts, keys = starts[grows], ids[grows] * matrix.shape[1] + terms[following[grows]]
    return [sequence for level in reversed(levels) for sequence in level][:top]


def _cover(sequences: list[tuple[int, Ints]], size: int) -> Bools:
    """Mark each sequence, left to right, wherever no earlier one covers any part of it."""
    covered = bytearray(size)
    for length, starts in sequences:
        free, full = bytes(length), b"\1" * length
        for start in starts.tolist():
            if covered[start : start + length] == free:
                covered[start : start + length] = full
    return np.frombuffer(covered, bool)
