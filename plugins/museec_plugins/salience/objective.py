"""Maximise Σ p(c, k)·z(c, k): the overlap to expect with a summary that a person would write."""

from pathlib import Path

import numpy as np

from museec import Coverage, Floats, InputError, Ints, Job, Program
from museec_plugins.salience.features import PAIR_FEATURES, WORD_FEATURES, Concepts
from museec_plugins.salience.network import Network, logistic
from museec_plugins.salience.query import matches
from museec_toolkit.arrays import count_holders, divide
from museec_toolkit.model_files import read_model

VERSION = 1

# Set by hand, not fitted; docs/salience.md gives the reasons. Prices are in matched words.
PAIR_WEIGHT = 0.75
WORD_PRICE = 0.35  # every word lowers precision, unless it matches
FILLING_REBATE = 0.22  # back per word of the budget used, so that poor texts still fill it
SENTENCE_PRICE = 0.5  # so that a short sentence does not get in merely by fitting
DEPENDENT_PRICE = 0.08  # per word of a sentence that opens with "He" or "However"
AGREEMENT = 2.0  # for a content word that every document of a set holds
QUERY_SHARPNESS = 8.0
QUERY_WEIGHT = 50.0
QUERY_NEEDED = 0.5


class Salience:
    def __init__(self, model: Path | None) -> None:
        path = model or Path(__file__).with_name("weights.json")
        data = read_model(path, "salience", VERSION)
        try:
            self._words = Network.from_json(data["words"], WORD_FEATURES)
            self._pairs = Network.from_json(data["pairs"], PAIR_FEATURES)
        except (KeyError, TypeError, ValueError, OverflowError) as error:
            cause = f"{error} is missing" if isinstance(error, KeyError) else error
            raise InputError(f"{path} is not a whole salience model: {cause}") from None

    def program(self, job: Job) -> Program:
        analysis = job.analysis
        if analysis.stop[analysis.terms].all():
            return Program(np.zeros(len(analysis)))
        concepts = Concepts(job)
        words = self._words.predict(concepts.word_features(job.budget.size))
        pairs = self._pairs.predict(concepts.pair_features(job.budget.size, words[0]))
        pairs[0, concepts.right == concepts.width] = -np.inf  # a sentence's last word has no pair
        first, fall = np.concatenate((words, pairs), axis=1)

        occurrences = np.empty(2 * len(analysis.terms), np.int64)
        occurrences[::2], occurrences[1::2] = analysis.terms, concepts.pairs + concepts.width
        sentences = np.arange(len(analysis)).repeat(2 * analysis.token_counts)
        levels = np.maximum(np.concatenate((concepts.counts, concepts.pair_counts)), 1)
        starts = levels.cumsum() - levels
        ranks = np.arange(1, levels.sum() + 1) - starts.repeat(levels)
        logits = first.repeat(levels) - fall.repeat(levels) * np.log(ranks, dtype=np.float32)
        weights = logistic(logits).astype(np.float64)
        weights[levels[: concepts.width].sum() :] *= PAIR_WEIGHT
        if len(job.documents) > 1:
            # Only the first appearance gains, so that what many report is still said once.
            weights[starts[: concepts.width]] += AGREEMENT * _agreement(job)
        prices = _prices(job)
        if job.budget.unit == "sentences":
            prices *= _discount(
                job, np.bincount(sentences, weights[starts][occurrences], len(analysis))
            )
        program = Program(
            relevance=-prices,
            coverage=Coverage(sentences, occurrences, weights, levels),
            token_weights=logistic(first[: concepts.width]).astype(np.float64)[analysis.terms],
            refine=True,
        )
        if job.query:
            _steer(job, program, matches(job, job.query))
        return program


def _prices(job: Job) -> Floats:
    """What each sentence loses, whatever it says."""
    analysis, costs = job.analysis, job.budget.costs
    words = (WORD_PRICE + DEPENDENT_PRICE * analysis.dependent) * analysis.token_counts
    budget_in_words = costs * (len(analysis.terms) / costs.sum())
    prices: Floats = words - FILLING_REBATE * budget_in_words + SENTENCE_PRICE
    return prices


def _discount(job: Job, earnings: Floats | Ints) -> float:
    """Hold a word's price to half of what it earns in the best sentences.

    In a text where no sentence pays its way, a count of sentences would be met with the shortest.
    """
    densities = np.sort(earnings / (job.analysis.token_counts + 3))[-job.budget.size :]
    return min(1, densities.item(0) / 2 / WORD_PRICE)


def _agreement(job: Job) -> Floats:
    """The share of a set's other documents that hold each term; 0 for stop words."""
    analysis, width = job.analysis, len(job.analysis.vocabulary)
    holders = count_holders(analysis.document[analysis.sentence], analysis.terms, width)
    others = np.maximum(holders - 1, 0)
    return divide(others * ~analysis.stop, len(job.documents) - 1)


def _steer(job: Job, program: Program, match: Floats) -> None:
    """Let the chance of holding the answer outweigh all else."""
    if not match.any():
        return
    analysis, budget = job.analysis, job.budget
    chance = np.exp(QUERY_SHARPNESS * (match - 1))
    typical = len(analysis.terms) / len(analysis)
    program.relevance += typical * QUERY_WEIGHT * chance + 3 * match * analysis.token_counts
    # The answer may well be in a list item, or in a sentence that opens with "He".
    program.needed = match >= QUERY_NEEDED
    program.unwanted = analysis.fragment & ~program.needed
    fits = budget.costs <= budget.size
    if chance[fits].max(initial=0) < 0.5:
        # The opening of the one sentence that answers is worth more than whole ones that don't.
        program.unwanted = match < 1
