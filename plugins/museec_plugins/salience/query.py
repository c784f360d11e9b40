"""How well each sentence answers a query."""

import numpy as np

from museec import Floats, Ints, Job
from museec_toolkit.arrays import run_starts, scaled

_PARAGRAPH = 0.4  # what a term earns by being elsewhere in the sentence's paragraph
_BEFORE = 0.2  # more, by being in the sentence before, which often names the subject
_PAIR = 0.3  # more, by following the same term as in the query
_KIN = 0.7  # what a related form earns: "Normandy" for "Norman"
_STOP = 0.15
_SHARED_LETTERS = 4


def matches(job: Job, query: str) -> Floats:
    """Each sentence's share of the query's terms, weighted by rarity; 1 for the best sentence."""
    analysis = job.analysis
    count = len(analysis)
    paragraphs = (run_starts(analysis.paragraph) | (analysis.position == 0)).cumsum() - 1
    by_term = analysis.terms.argsort(kind="stable")
    edges = analysis.terms[by_term].searchsorted(np.arange(len(analysis.vocabulary) + 1))

    def tokens_of(term: int) -> Ints:
        return by_term[edges[term] : edges[term + 1]]

    scores = np.zeros(count)
    for language in dict.fromkeys(job.languages):
        terms = language.terms(query)
        kin = _kin(analysis.vocabulary, terms)
        for term, previous in dict(zip(terms, ["", *terms], strict=False)).items():
            exact = analysis.term_index.get(term)
            is_stop = exact is not None and analysis.stop[exact]
            held = np.zeros(count)
            for related in () if is_stop else kin.get(term, ()):
                held[analysis.sentence[tokens_of(related)]] = _KIN * (not analysis.stop[related])
            paired = np.zeros(count)
            if exact is not None:
                tokens = tokens_of(exact)
                held[analysis.sentence[tokens]] = 1
                follows = analysis.terms[tokens - 1] == analysis.term_index.get(previous, -1)
                paired[analysis.sentence[tokens[follows & (tokens > 0)]]] = _PAIR
            if not held.any():
                continue
            nearby = _PARAGRAPH * np.maximum.reduceat(held, run_starts(paragraphs).nonzero()[0])
            context = nearby[paragraphs]
            context[1:] += _BEFORE * held[:-1] * (paragraphs[1:] == paragraphs[:-1])
            rarity = np.log1p(count / held.sum())
            scores += rarity * (np.maximum(held, context) * (_STOP if is_stop else 1) + paired)
    return scaled(scores)


def _kin(vocabulary: list[str], terms: list[str]) -> dict[str, list[int]]:
    """For each query term, the terms that start like it or contain it: what stemming misses."""
    kin: dict[str, list[int]] = {}
    for term in set(terms):
        if len(term) >= _SHARED_LETTERS and not term[0].isdigit():
            start = term[: max(_SHARED_LETTERS, len(term) * 2 // 3)]
            kin[term] = [
                index
                for index, other in enumerate(vocabulary)
                if start in other or (len(other) >= _SHARED_LETTERS and other in term)
            ]
    return kin
