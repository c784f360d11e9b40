"""Describe each word and word pair by how the text uses it, never by which word it is."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from museec import Bools, Floats, Ints, Job
from museec_plugins.salience.network import Singles
from museec_toolkit.arrays import renumber, run_starts

WORD_FEATURES = (
    "log_count",
    "log_share",  # the summary's share of the text
    "spread",  # over the tenths of the text
    "log_delay",  # summary lengths of text before its first occurrence
    "in_opening",
    "position",
    "opens_paragraph",
    "opens_section",
    "centrality",
    "sentence_length",
    "sentence_stop_words",
    "follows_stop_word",
    "precedes_stop_word",
    "place_in_sentence",
    "variety_before",  # distinct neighbours per occurrence: low inside names and set phrases
    "variety_after",
    "is_stop_word",
    "is_number",
    "is_year",
    "log_length",
    "capitalised",
    "in_title",
    "in_heading",
    "has_sections",
)
PAIR_FEATURES = (
    "log_count",
    "log_share",
    "log_delay",
    "word_chances",
    "lesser_word_chance",
    "log_rarer_count",
    "log_commoner_count",
    "stop_words",
)


class Concepts:
    """The words of a text and its pairs of neighbouring words, stop words included.

    Token j starts pair `pairs[j]`. The last token of a sentence is paired with nothing, which is
    written as the term after the vocabulary's last.
    """

    def __init__(self, job: Job) -> None:
        self.job, self.analysis = job, job.analysis
        analysis = job.analysis
        self.width = len(analysis.vocabulary)
        self.counts = np.bincount(analysis.terms, minlength=self.width)
        self.log_counts = np.log(np.maximum(self.counts, 1), dtype=np.float32)

        following = np.empty(len(analysis.terms), np.int64)
        following[:-1] = analysis.terms[1:]
        following[analysis.first_token[1:] - 1] = self.width
        self.pair_keys, self.pairs = renumber(analysis.terms * (self.width + 1) + following)
        self.pair_counts = np.bincount(self.pairs)
        self.left = self.pair_keys // (self.width + 1)
        self.right = self.pair_keys - self.left * (self.width + 1)

    @cached_property
    def cost_before(self) -> Ints:
        """How much of its own document comes before each sentence."""
        costs, position = self.job.budget.costs, self.analysis.position
        before: Ints = costs.cumsum() - costs
        before -= before[np.arange(len(costs)) - position]
        return before

    def word_features(self, size: float) -> Singles:
        """A row for each of `WORD_FEATURES`, for a summary that costs `size`."""
        analysis, width = self.analysis, self.width
        terms, sentence, count = analysis.terms, analysis.sentence, len(analysis)
        occurrences = np.maximum(self.counts, 1)

        def total(by_sentence: NDArray[Any]) -> NDArray[Any]:
            return np.bincount(terms, by_sentence.repeat(analysis.token_counts), width)

        def mean(by_sentence: NDArray[Any]) -> NDArray[Any]:
            return np.asarray(total(by_sentence) / occurrences)

        tenths = np.zeros((10, width), np.float32)
        position = analysis.position / np.bincount(analysis.document)[analysis.document]
        tenths.ravel()[(np.arange(count) * 10 // count * width)[sentence] + terms] = 1
        stops = analysis.stop[terms]
        lengths = np.maximum(analysis.token_counts, 1)
        weights = (self.log_counts * ~analysis.stop)[terms]
        centrality = np.bincount(sentence, weights, count) / np.sqrt(lengths)
        opens_document = analysis.position == 0
        opens_section = run_starts(analysis.section) | opens_document
        indices = np.arange(count)
        in_section = indices - np.maximum.accumulate(indices * opens_section)
        capitals = analysis.capital.copy()
        capitals[analysis.first_token[:-1][analysis.token_counts > 0]] = False
        letters, numbers = _shapes(analysis.vocabulary)
        places = (np.arange(len(terms)) - analysis.first_token[sentence]) / lengths[sentence]

        rows = (
            self.log_counts,
            np.full(width, self._log_share(size)),
            tenths.sum(axis=0),
            self._log_delay(terms, width, size),
            np.log1p(total(np.exp(-np.minimum(self.cost_before / size, 20)))),
            mean(position),
            mean((run_starts(analysis.paragraph) | opens_document) * 1.0),
            np.log1p(total(1 / (1 + in_section) ** 2)),
            mean(centrality * (count / (centrality.sum() or 1))),
            mean(np.log(lengths * (count / len(terms)))),
            mean(np.bincount(sentence, stops, count) / lengths - stops.sum() / len(terms)),
            np.bincount(terms[1:], stops[:-1], width) / occurrences,
            np.bincount(terms[:-1], stops[1:], width) / occurrences,
            np.bincount(terms, places, width) / occurrences,
            np.bincount(self.right, minlength=width + 1)[:-1] / occurrences,
            np.bincount(self.left, minlength=width) / occurrences,
            analysis.stop,
            numbers,
            numbers & (letters == 4),
            np.log(letters * (len(terms) / (letters @ self.counts)), dtype=np.float32),
            np.bincount(terms[capitals], minlength=width) / occurrences,
            self._in_title * ~analysis.stop,
            analysis.in_heading & ~analysis.stop,
            np.full(width, np.count_nonzero(opens_section) > 2 * len(self.job.documents)),
        )
        return np.array(rows, np.float32)

    def pair_features(self, size: float, word_logits: Singles) -> Singles:
        """A row for each of `PAIR_FEATURES`."""
        words = np.zeros((3, self.width + 1), np.float32)
        words[0, :-1] = -np.log1p(np.exp(-np.maximum(word_logits, -30)))
        words[1, :-1] = self.log_counts
        words[2, :-1] = self.analysis.stop
        left, right = words.take(self.left, axis=1), words.take(self.right, axis=1)
        features = np.empty((len(PAIR_FEATURES), len(self.left)), np.float32)
        features[0] = np.log(self.pair_counts, dtype=np.float32)
        features[1] = self._log_share(size)
        features[2] = self._log_delay(self.pairs, len(self.left), size)
        features[3] = left[0] + right[0]
        features[4:6] = np.minimum(left[:2], right[:2])
        features[6] = np.maximum(left[1], right[1])
        features[7] = left[2] + right[2]
        return features

    def _log_share(self, size: float) -> float:
        return float(np.log(size / self.job.budget.costs.sum()))

    def _log_delay(self, concepts: Ints, count: int, size: float) -> Floats:
        delays = np.log1p(self.cost_before / size)
        earliest = np.full(count, delays.max())
        np.minimum.at(earliest, concepts, delays.repeat(self.analysis.token_counts))
        return earliest

    @cached_property
    def _in_title(self) -> Floats:
        """The share of the titles that hold each term."""
        job, holders = self.job, np.zeros(self.width + 1)  # the last place takes unknown terms
        titled = [pair for pair in zip(job.documents, job.languages, strict=True) if pair[0].title]
        for document, language in titled:
            holders[job.find_terms(document.title or "", language)] += 1 / len(titled)
        return holders[:-1]


def _shapes(vocabulary: list[str]) -> tuple[Ints, Bools]:
    """Each term's length, and whether it is a number."""
    codes = np.frombuffer("\n".join([*vocabulary, ""]).encode("utf-32-le", "replace"), np.uint32)
    ends = (codes == ord("\n")).nonzero()[0]
    starts = np.concatenate(([0], ends[:-1] + 1))
    return np.maximum(ends - starts, 1), np.maximum(codes[starts] - 48, codes[ends - 1] - 48) < 10
