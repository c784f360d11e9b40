"""A program reduced to a few candidate sentences."""

import numpy as np

from museec import Bools, Floats, Ints, Program
from museec_plugins.poly.ledger import Ledger
from museec_toolkit.arrays import run_starts, tally


class Candidates:
    """Arrays here are indexed by candidate, and by the concepts that candidates share.

    A concept that only one candidate holds is folded into that candidate's `relevance`. Of the
    others, entry e says that candidate `owners[e]` holds `concepts[e]`, `counts[e]` times.
    `available` adds those up by concept, and `low` and `high` bound the weights in the ledger
    that the candidates can reach.
    """

    def __init__(self, program: Program, ledger: Ledger, sentences: Ints, costs: Ints) -> None:
        count = len(sentences)
        self.ledger = ledger
        self.costs = costs[sentences]
        self.overlap: Floats | None = None
        if program.overlap:
            self.overlap = np.array(program.overlap(sentences), np.float64)
            np.fill_diagonal(self.overlap, 0)

        concepts, owners = ledger.occurrences(sentences)
        cells, counts = tally(concepts * count + owners)
        concepts, owners = np.divmod(cells, count)
        opens = run_starts(concepts)
        local = opens.cumsum() - 1
        low = ledger.low[concepts[opens]]
        available = np.bincount(local, counts).astype(np.int64)
        high = np.minimum(low + available, ledger.high[concepts[opens]])

        is_shared = np.bincount(local) > 1
        shared = is_shared[local]
        alone = (ledger.earned[high] - ledger.earned[low]) * ~is_shared
        self.relevance = program.relevance[sentences] + np.bincount(owners[opens], alone, count)
        self.owners, self.counts = owners[shared], counts[shared]
        self.concepts = (is_shared.cumsum() - 1)[local[shared]]
        self.low, self.high = low[is_shared], high[is_shared]
        self.available = available[is_shared]
        self._holdings = np.zeros((count, len(self.low)))
        self._holdings[self.owners, self.concepts] = self.counts

    def __len__(self) -> int:
        return len(self.costs)

    def outlook(self, summaries: Bools) -> tuple[Floats, Floats]:
        """For each row of flags: that summary's value, and the gain from adding each candidate."""
        taken = summaries.astype(np.float64)
        values, gains = taken @ self.relevance, self.relevance + np.zeros(taken.shape)
        if self.overlap is not None:
            penalties = taken @ self.overlap
            values -= (penalties * taken).sum(axis=1) / 2
            gains -= penalties
        if len(self.low):
            earned = self.ledger.earned
            held = np.minimum((taken @ self._holdings).astype(np.int64) + self.low, self.high)
            values += (earned.take(held) - earned[self.low]).sum(axis=1)
            before = held.take(self.concepts, axis=1)
            after = np.minimum(before + self.counts, self.high[self.concepts])
            cells = self.owners + len(self) * np.arange(len(taken))[:, None]
            rises = earned.take(after) - earned.take(before)
            gains += np.bincount(cells.ravel(), rises.ravel(), gains.size).reshape(gains.shape)
        return values, gains
