"""A program reduced to a few candidate sentences."""

import numpy as np

from museec import Bools, Coverage, Floats, Ints, Program
from museec_toolkit.arrays import ranges, run_starts


class Candidates:
    """Arrays here are indexed by candidate; `sentences` maps back to the text.

    A concept that only one candidate holds is folded into that candidate's `relevance`. Of the
    others, entry e says that candidate `owners[e]` holds `concepts[e]`, `counts[e]` times.
    `earned[c, n]` is what n occurrences of concept c earn together.
    """

    def __init__(self, program: Program, sentences: Ints, costs: Ints, said: Ints | None) -> None:
        """`said` counts the occurrences of each concept that the summary has already."""
        self.sentences = sentences
        self.costs = costs[sentences]
        self.relevance = program.relevance[sentences]
        self.overlap: Floats | None = None
        if program.overlap:
            self.overlap = np.array(program.overlap(sentences), np.float64)
            np.fill_diagonal(self.overlap, 0)
        self.owners = self.concepts = self.counts = np.zeros(0, np.int64)
        self.earned = np.zeros((0, 2))
        if program.coverage:
            self._reduce(program.coverage, said)
        self._holdings = np.zeros((len(self), len(self.earned)))
        self._holdings[self.owners, self.concepts] = self.counts

    def __len__(self) -> int:
        return len(self.sentences)

    def _reduce(self, coverage: Coverage, said: Ints | None) -> None:
        places, owners = occurrences(coverage, self.sentences)
        cells = np.sort(coverage.concepts[places] * len(self) + owners)
        edges = np.append(np.flatnonzero(run_starts(cells)), len(cells))
        counts = edges[1:] - edges[:-1]
        concepts, owners = np.divmod(cells[edges[:-1]], len(self))
        opens = run_starts(concepts)
        present, local = concepts[opens], opens.cumsum() - 1

        levels = coverage.weights.shape[1]
        earned = np.zeros((len(present), levels + 1))
        coverage.weights[present].cumsum(axis=1, out=earned[:, 1:])
        if said is not None:
            reached = np.minimum(said[present, None] + np.arange(levels + 1), levels)
            earned = np.take_along_axis(earned, reached, axis=1)
            earned -= earned[:, :1]

        is_shared = np.bincount(local) > 1
        shared = is_shared[local]
        alone = earned[local, np.minimum(counts, levels)] * ~shared
        self.relevance = self.relevance + np.bincount(owners, alone, len(self))
        self.owners, self.counts = owners[shared], counts[shared]
        self.concepts = (is_shared.cumsum() - 1)[local[shared]]
        self.earned = earned[is_shared]

    def outlook(self, summaries: Bools) -> tuple[Floats, Floats]:
        """For each row of flags: that summary's value, and the gain from adding each candidate."""
        taken = summaries.astype(np.float64)
        values, gains = taken @ self.relevance, np.tile(self.relevance, (len(taken), 1))
        if self.overlap is not None:
            penalties = taken @ self.overlap
            values -= (penalties * taken).sum(axis=1) / 2
            gains -= penalties
        if len(self.earned):
            levels, table = self.earned.shape[1] - 1, self.earned.ravel()
            rows = np.arange(len(self.earned)) * (levels + 1)
            # Places in the flattened table, which numpy looks up faster than pairs of indices.
            held = np.minimum((taken @ self._holdings).astype(np.int64), levels) + rows
            values += table.take(held).sum(axis=1)
            before = held.take(self.concepts, axis=1)
            after = np.minimum(before + self.counts, rows[self.concepts] + levels)
            cells = self.owners + len(self) * np.arange(len(taken))[:, None]
            rises = table.take(after) - table.take(before)
            gains += np.bincount(cells.ravel(), rises.ravel(), gains.size).reshape(gains.shape)
        return values, gains


def occurrences(coverage: Coverage, sentences: Ints) -> tuple[Ints, Ints]:
    """Where in `coverage` these sentences' concepts are, and which of the sentences holds each."""
    starts = coverage.sentences.searchsorted(sentences)
    sizes = coverage.sentences.searchsorted(sentences, "right") - starts
    return ranges(starts, sizes), np.arange(len(sentences)).repeat(sizes)
