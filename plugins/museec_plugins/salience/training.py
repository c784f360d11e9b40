"""Fit the salience model: which of a text's words and pairs did people's summaries hold?"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from museec import Example, Floats, InputError, Ints
from museec_plugins.salience.features import PAIR_FEATURES, WORD_FEATURES, Concepts
from museec_plugins.salience.network import Network, Singles, logistic
from museec_plugins.salience.objective import VERSION

_LEVELS = np.arange(1, 33)
_HIDDEN_UNITS = 24
_STEPS, _BATCH, _RATE, _DECAY = 12_000, 512, 0.01, 1e-4
_KEPT = 1500  # concepts drawn from each summary's text, so that long texts count no more
# The opening of a summary is a fair shorter summary, and teaches the model about tight limits.
_OPENINGS = (1.0, 0.25)


class _Lesson(NamedTuple):
    concepts: Concepts
    size: float
    references: list[Ints]  # as terms, -1 for those that the text lacks


class _Rows(NamedTuple):
    features: Singles  # a row per concept
    counts: Ints  # in the text
    wanted: Ints  # in a summary


class SalienceTrainer:
    def train(self, examples: Sequence[Example], report: Callable[[str], None]) -> dict[str, Any]:
        random = np.random.default_rng(0)
        lessons = list(_lessons(examples))
        if not lessons:
            raise InputError("the corpus has no text to learn from")
        report("fitting words")
        words = _fit([_word_rows(lesson, random) for lesson in lessons], _HIDDEN_UNITS, random)
        report("fitting word pairs")
        pairs = _fit([_pair_rows(lesson, words, random) for lesson in lessons], 0, random)
        return {
            "kind": "salience",
            "version": VERSION,
            "words": words.to_json(WORD_FEATURES),
            "pairs": pairs.to_json(PAIR_FEATURES),
        }


def _lessons(examples: Sequence[Example]) -> Iterator[_Lesson]:
    for job, references in examples:
        if len(job.analysis.terms):
            concepts = Concepts(job)
            found = [job.find_terms(reference, job.languages[0]) for reference in references]
            for part in _OPENINGS:
                openings = [terms[: round(part * len(terms))] for terms in found]
                yield _Lesson(concepts, part * job.budget.size, openings)


def _word_rows(lesson: _Lesson, random: np.random.Generator) -> _Rows:
    concepts, size, references = lesson
    wanted = [np.bincount(terms[terms >= 0], minlength=concepts.width) for terms in references]
    return _draw(concepts.word_features(size), concepts.counts, wanted, random)


def _pair_rows(lesson: _Lesson, words: Network, random: np.random.Generator) -> _Rows:
    concepts, size, references = lesson
    features = concepts.pair_features(size, words.predict(concepts.word_features(size))[0])
    wanted = []
    for terms in references:
        keys = (terms[:-1] * (concepts.width + 1) + terms[1:])[(terms[:-1] >= 0) & (terms[1:] >= 0)]
        known = concepts.pair_keys.searchsorted(keys[np.isin(keys, concepts.pair_keys)])
        wanted.append(np.bincount(known, minlength=len(concepts.pair_keys)))
    return _draw(features, concepts.pair_counts * (concepts.right < concepts.width), wanted, random)


def _draw(
    features: Singles, counts: Ints, wanted: list[Ints], random: np.random.Generator
) -> _Rows:
    """Frequent concepts are drawn more often, since more sentences depend on them."""
    odds: Floats = np.sqrt(counts)
    size = _KEPT if odds.any() else 0
    drawn = random.choice(len(counts), size, p=odds / odds.sum() if size else None)
    by_reference = np.array(wanted)[random.integers(len(wanted), size=size), drawn]
    return _Rows(features.T[drawn], counts[drawn], by_reference)


def _fit(parts: list[_Rows], units: int, random: np.random.Generator) -> Network:
    """Minimise the log loss of p(c, k) with Adam, on standardised features."""
    features, counts, wanted = map(np.concatenate, zip(*parts, strict=True))
    if not len(features):
        raise InputError("the corpus has no sentence of two words or more")
    lowest, highest = features.min(axis=0), features.max(axis=0)
    mean, spread = features.mean(axis=0, dtype=float), features.std(axis=0, dtype=float)
    spread[spread < 1e-2] = np.inf  # a feature that never varies gets no weight
    width, log_levels = features.shape[1], np.log(_LEVELS)
    weights = direct, hidden, hidden_bias, output, output_bias = (
        np.zeros((width, 2)),
        random.normal(0, width**-0.5, (width, units)),
        np.zeros(units),
        random.normal(0, 0.1, (units, 2)),
        np.array([-2.0, 2.0]),
    )
    moments = [(np.zeros_like(each), np.zeros_like(each)) for each in weights]
    for step in range(1, _STEPS + 1):
        batch = random.integers(len(features), size=_BATCH)
        inputs = (features[batch] - mean) / spread
        active = np.maximum(inputs @ hidden + hidden_bias, 0)
        a, b = (inputs @ direct + active @ output + output_bias).T
        # Only levels that the text can reach matter to an extract.
        rows, levels = np.nonzero(counts[batch, None] >= _LEVELS)
        errors = logistic(a[rows] - b[rows] * log_levels[levels]) - (wanted[batch][rows] > levels)
        sums = [np.bincount(rows, each, _BATCH) for each in (errors, -errors * log_levels[levels])]
        outer = np.stack(sums, axis=1) / _BATCH
        inner = outer @ output.T * (active > 0)
        gradients = (
            inputs.T @ outer + _DECAY * direct,
            inputs.T @ inner + _DECAY * hidden,
            inner.sum(axis=0),
            active.T @ outer + _DECAY * output,
            outer.sum(axis=0),
        )
        for each, gradient, (first, second) in zip(weights, gradients, moments, strict=True):
            first += 0.1 * (gradient - first)
            second += 0.01 * (gradient**2 - second)
            each -= (
                _RATE * (1 - step / _STEPS) * first / (np.sqrt(second / (1 - 0.99**step)) + 1e-8)
            )

    # Fold the standardisation into the weights.
    direct, hidden = direct / spread[:, None], hidden / spread[:, None]
    biases = hidden_bias - mean @ hidden, output_bias - mean @ direct
    arrays = lowest, highest, direct, hidden, biases[0], output, biases[1]
    return Network(*(np.asarray(array, np.float32) for array in arrays))
