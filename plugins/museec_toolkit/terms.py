"""The papers' sentence-term matrix: how often each content term occurs in each sentence."""

from functools import cached_property

import numpy as np

from museec import Bools, Floats, Ints, Job
from museec_toolkit.arrays import divide, ranges, renumber, tally


class CountMatrix:
    """Counts by sentence and term, from tokens in source order.

    It is sparse: entry k says that `terms[k]` occurs `counts[k]` times in `sentences[k]`.
    Entries are sorted by sentence, then term.
    """

    def __init__(self, token_sentences: Ints, token_terms: Ints, shape: tuple[int, int]) -> None:
        self.token_sentences, self.token_terms = token_sentences, token_terms
        self.shape = height, width = shape
        cells, self.counts = tally(token_sentences * width + token_terms)
        self.sentences, self.terms = np.divmod(cells, max(width, 1))
        self.row_starts = self.sentences.searchsorted(np.arange(height + 1))

        self.lengths = np.bincount(self.token_sentences, minlength=height)  # N_i
        self.distinct = np.diff(self.row_starts)  # the size of T_i
        self.frequency = np.bincount(self.token_terms, minlength=width)  # tf
        self.sentence_frequency = np.bincount(self.terms, minlength=width)  # sf

    def row_sums(self, values: Floats | Ints | Bools) -> Floats:
        """Add up one value per entry, by sentence."""
        return np.bincount(self.sentences, values, self.shape[0]).astype(np.float64)

    @cached_property
    def norms(self) -> Floats:
        return np.sqrt(self.row_sums(self.counts**2))

    def cosine_to(self, vector: Floats | Ints) -> Floats:
        """The cosine between each sentence and a vector of one value per term."""
        products = self.row_sums(self.counts * vector[self.terms])
        return divide(products, self.norms * float(np.sqrt((vector**2).sum())))

    def dense(self, sentences: Ints) -> Floats:
        """These sentences' counts, over just the terms that two or more of them share."""
        entries = ranges(self.row_starts[sentences], self.distinct[sentences])
        rows = np.arange(len(sentences)).repeat(self.distinct[sentences])
        _, columns = renumber(self.terms[entries])
        sharers = np.bincount(columns)
        shared = sharers[columns] > 1
        renumbered = (sharers > 1).cumsum() - 1
        matrix = np.zeros((len(sentences), int((sharers > 1).sum())))
        matrix[rows[shared], renumbered[columns[shared]]] = self.counts[entries[shared]]
        return matrix

    def cosines(self, sentences: Ints) -> Floats:
        """The cosine of each pair of these sentences. The diagonal means nothing."""
        counts, norms = self.dense(sentences), self.norms[sentences]
        return divide(counts @ counts.T, np.outer(norms, norms))

    def jaccards(self, sentences: Ints) -> Floats:
        """The Jaccard similarity of each pair of these sentences. The diagonal means nothing."""
        present, sizes = np.minimum(self.dense(sentences), 1), self.distinct[sentences]
        common = present @ present.T
        return divide(common, sizes[:, None] + sizes - common)


class TermMatrix(CountMatrix):
    """A job's terms, stop words left out. Get it with `job.shared(TermMatrix)`."""

    def __init__(self, job: Job) -> None:
        analysis = job.analysis
        self.tokens = np.flatnonzero(~analysis.stop[analysis.terms])
        shape = len(analysis), len(analysis.vocabulary)
        super().__init__(analysis.sentence[self.tokens], analysis.terms[self.tokens], shape)
