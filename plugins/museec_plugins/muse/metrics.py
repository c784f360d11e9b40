"""The metrics that need only terms, whether those are stems, lemmas, entities or graph edges."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple

import numpy as np

from museec import Bools, Floats, Ints
from museec_plugins.muse import graphs
from museec_toolkit.arrays import best_first, divide, renumber, run_starts, tally
from museec_toolkit.terms import CountMatrix

_KEYWORD_SHARE = 0.2
_CLUSTER_GAP = 4  # other terms in a row


class Titles(NamedTuple):
    """The terms of each document's title, in order. Those in no sentence have numbers too."""

    documents: Ints
    terms: Ints

    @classmethod
    def number(cls, titles: Iterable[Iterable[Hashable]], index: Mapping[Any, int]) -> "Titles":
        others: dict[Hashable, int] = defaultdict(count(len(index)).__next__)
        pairs = [
            (document, index[term] if term in index else others[term])
            for document, title in enumerate(titles)
            for term in title
        ]
        return cls(*np.array(pairs, np.int64).reshape(-1, 2).T)


class Weighting:
    """The four metrics that follow from a weight for each term. The heaviest are the keywords."""

    def __init__(self, text: "Terms", weights: Floats | Ints) -> None:
        self.matrix, self.weights, terms = text.matrix, weights, text.by_first_use
        self.keywords = math.ceil(round(_KEYWORD_SHARE * len(terms), 6))
        self.is_key = np.zeros(len(weights), bool)
        self.is_key[terms[best_first(weights[terms].astype(np.float64))[: self.keywords]]] = True

    def luhn(self) -> Floats:
        places = np.flatnonzero(self.is_key[self.matrix.token_terms])
        sentences = self.matrix.token_sentences[places]
        opens = run_starts(sentences)
        opens[1:] |= places[1:] - places[:-1] > _CLUSTER_GAP + 1
        firsts = np.flatnonzero(opens)
        sizes = np.bincount(opens.cumsum())[1:]
        lengths = places[firsts + sizes - 1] - places[firsts] + 1
        best = np.zeros(self.matrix.shape[0])
        np.maximum.at(best, sentences[firsts], sizes**2 / lengths)
        return best

    def key(self) -> Floats:
        return self.matrix.row_sums((self.weights * self.is_key)[self.matrix.terms])

    def cov(self) -> Floats:
        return self.matrix.row_sums(self.is_key[self.matrix.terms]) / max(self.keywords, 1)

    def mean(self) -> Floats:
        matrix = self.matrix
        return divide(matrix.row_sums(matrix.counts * self.weights[matrix.terms]), matrix.lengths)


class Likeness(NamedTuple):
    """How each sentence compares with some other text."""

    overlap: Floats
    jaccard: Floats
    cosine: Floats


class Terms:
    """A text's terms, and the structures that several metrics share."""

    def __init__(self, matrix: CountMatrix, titles: Titles, document: Ints) -> None:
        self.matrix, self.titles = matrix, titles
        self.document = document  # of each sentence
        self.width = max(matrix.shape[1], int(titles.terms.max(initial=0)) + 1)

    @cached_property
    def by_first_use(self) -> Ints:
        tokens = self.matrix.token_terms
        first = np.full(self.matrix.shape[1], len(tokens))
        np.minimum.at(first, tokens, np.arange(len(tokens)))
        terms: Ints = tokens[np.sort(first[first < len(tokens)])]
        return terms

    @cached_property
    def by_frequency(self) -> Weighting:
        return Weighting(self, self.matrix.frequency)

    @cached_property
    def by_degree(self) -> Weighting:
        ends = np.concatenate(self.graph[1:])
        return Weighting(self, np.bincount(ends, minlength=self.matrix.shape[1]))

    @cached_property
    def by_pagerank(self) -> Weighting:
        nodes = (self.matrix.frequency > 0).astype(np.float64)
        return Weighting(self, graphs.pagerank(*self.graph[1:], nodes))

    @cached_property
    def graph(self) -> tuple["Terms", Ints, Ints]:
        """The text with the word graph's edges as its terms; each edge's source; its target."""
        sentences, codes = self._edges(self.matrix.token_sentences, self.matrix.token_terms)
        documents, title_codes = self._edges(*self.titles)
        edges, numbers = renumber(codes)
        matrix = CountMatrix(sentences, numbers, (len(self.document), len(edges)))
        places, found = _find(edges, title_codes)
        places[~found] = len(edges) + renumber(title_codes[~found])[1]
        sources, targets = np.divmod(edges, self.width)
        return Terms(matrix, Titles(documents, places), self.document), sources, targets

    def _edges(self, owners: Ints, terms: Ints) -> tuple[Ints, Ints]:
        linked = (owners[1:] == owners[:-1]) & (terms[1:] != terms[:-1])
        return owners[1:][linked], (terms[:-1] * self.width + terms[1:])[linked]

    @cached_property
    def to_title(self) -> Likeness:
        matrix, titles = self.matrix, self.titles
        cells, counts = tally(titles.documents * self.width + titles.terms)
        places, found = _find(cells, self.document[matrix.sentences] * self.width + matrix.terms)
        there = np.zeros(len(found), np.int64)
        there[found] = counts[places[found]]
        owners, documents = cells // self.width, int(self.document[-1]) + 1
        sizes = np.bincount(owners, minlength=documents)[self.document]
        squares = np.bincount(owners, counts**2, documents)[self.document]
        return self._likeness(there, sizes, squares)

    @cached_property
    def to_rest(self) -> Likeness:
        matrix = self.matrix
        everywhere = matrix.frequency[matrix.terms]
        there = everywhere - matrix.counts
        sizes = np.count_nonzero(matrix.frequency) - matrix.row_sums(there == 0)
        squares = (matrix.frequency**2).sum() - matrix.row_sums(everywhere**2 - there**2)
        return self._likeness(there, sizes, squares)

    def _likeness(self, there: Ints, sizes: Floats | Ints, squares: Floats | Ints) -> Likeness:
        """The other text holds each entry's term `there` times.

        By sentence, `sizes` counts its distinct terms and `squares` adds their squared counts.
        """
        matrix = self.matrix
        common = matrix.row_sums(there > 0)
        return Likeness(
            divide(common, np.minimum(matrix.distinct, sizes)),
            divide(common, matrix.distinct + sizes - common),
            divide(matrix.row_sums(matrix.counts * there), matrix.norms * np.sqrt(squares)),
        )

    def tfisf(self) -> Floats:
        matrix = self.matrix
        if matrix.shape[0] == 1:
            return np.zeros(1)
        rarity = 1 - np.log(np.maximum(matrix.sentence_frequency, 1)) / np.log(matrix.shape[0])
        return matrix.row_sums((matrix.frequency * rarity)[matrix.terms])

    def grase(self) -> Floats:
        edges, sources, targets = self.graph
        central = self.by_degree.is_key[sources] & self.by_degree.is_key[targets]
        return divide(edges.matrix.row_sums(central[edges.matrix.terms]), self.matrix.lengths)


def _find(ordered: Ints, wanted: Ints) -> tuple[Ints, Bools]:
    """Where each wanted number is among the ordered ones, and whether it is there at all."""
    places = ordered.searchsorted(wanted)
    return places, np.append(ordered, -1)[places] == wanted


METRICS: dict[str, Callable[[Terms], Floats]] = {
    "luhn": lambda terms: terms.by_frequency.luhn(),
    "key": lambda terms: terms.by_frequency.key(),
    "cov": lambda terms: terms.by_frequency.cov(),
    "tf": lambda terms: terms.by_frequency.mean(),
    "tfisf": Terms.tfisf,
    "svd": lambda terms: graphs.latent_lengths(terms.matrix),
    "title_o": lambda terms: terms.to_title.overlap,
    "title_j": lambda terms: terms.to_title.jaccard,
    "title_c": lambda terms: terms.to_title.cosine,
    "d_cov_o": lambda terms: terms.to_rest.overlap,
    "d_cov_j": lambda terms: terms.to_rest.jaccard,
    "d_cov_c": lambda terms: terms.to_rest.cosine,
    "luhn_deg": lambda terms: terms.by_degree.luhn(),
    "key_deg": lambda terms: terms.by_degree.key(),
    "cov_deg": lambda terms: terms.by_degree.cov(),
    "deg": lambda terms: terms.by_degree.mean(),
    "grase": Terms.grase,
    "luhn_pr": lambda terms: terms.by_pagerank.luhn(),
    "key_pr": lambda terms: terms.by_pagerank.key(),
    "cov_pr": lambda terms: terms.by_pagerank.cov(),
    "pr": lambda terms: terms.by_pagerank.mean(),
    "ml_tr": lambda terms: graphs.textrank(terms.matrix),
    "title_e_o": lambda terms: terms.graph[0].to_title.overlap,
    "title_e_j": lambda terms: terms.graph[0].to_title.jaccard,
    "d_cov_e_o": lambda terms: terms.graph[0].to_rest.overlap,
    "d_cov_e_j": lambda terms: terms.graph[0].to_rest.jaccard,
}
