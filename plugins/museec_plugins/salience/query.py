"""How well each sentence answers a query."""

from collections import defaultdict
from itertools import pairwise

import numpy as np

from museec import Floats, Ints, Job
from museec_toolkit.arrays import best_first, run_starts, scaled, stable_order
from museec_toolkit.fragments import is_question

_PARAGRAPH = 0.4  # what a term earns by being elsewhere in the sentence's paragraph
_BEFORE = 0.2  # more, by being in the sentence before, which often names the subject
_PAIR = 0.3  # more, by following the same term as in the query
_KIN = 0.7  # what a related form earns: "Normandy" for "Norman"
_HEADING = 0.8  # what a term earns by being in the heading right above
_STOP = 0.15
_QUESTION = 0.7  # what a question keeps of the score that it hands to its answer
_QUESTIONS = 10  # so many of the best matches are checked for being questions
_SHARED_LETTERS = 4


def matches(job: Job, query: str) -> Floats:
    """Each sentence's share of the query's terms, weighted by rarity; 1 for the best sentence."""
    analysis = job.analysis
    count = len(analysis)
    paragraphs = (run_starts(analysis.paragraph) | (analysis.position == 0)).cumsum() - 1
    by_term = stable_order(analysis.terms)
    edges = analysis.terms[by_term].searchsorted(np.arange(len(analysis.vocabulary) + 1))

    def tokens_of(term: int) -> Ints:
        return by_term[edges[term] : edges[term + 1]]

    scores, headed, on_topic = np.zeros(count), _headed(job), False
    for language in dict.fromkeys(job.languages):
        terms = language.terms(query)
        kin = _kin(analysis.vocabulary, terms)
        known = [analysis.term_index.get(term) for term in terms]
        only_stop_words = all(index is not None and analysis.stop[index] for index in known)
        for term, previous in dict(zip(terms, ["", *terms], strict=False)).items():
            exact = analysis.term_index.get(term)
            is_stop = exact is not None and analysis.stop[exact]
            held = np.zeros(count)
            for related in () if is_stop else kin.get(term, ()):
                held[analysis.sentence[tokens_of(related)]] = _KIN * (not analysis.stop[related])
            held[headed.get(term, [])] = _HEADING
            paired = np.zeros(count)
            if exact is not None:
                tokens = tokens_of(exact)
                held[analysis.sentence[tokens]] = 1
                follows = analysis.terms[tokens - 1] == analysis.term_index.get(previous, -1)
                paired[analysis.sentence[tokens[follows & (tokens > 0)]]] = _PAIR
            if not held.any():
                continue
            on_topic |= only_stop_words or not is_stop
            nearby = _PARAGRAPH * np.maximum.reduceat(held, run_starts(paragraphs).nonzero()[0])
            context = nearby[paragraphs]
            context[1:] += _BEFORE * held[:-1] * (paragraphs[1:] == paragraphs[:-1])
            rarity = np.log1p(count / held.sum())
            scores += rarity * (np.maximum(held, context) * (_STOP if is_stop else 1) + paired)
    for index in best_first(scores)[:_QUESTIONS].tolist():
        # Where the text itself asks the question, the answer comes next.
        if analysis.position[index + 1 : index + 2].any() and is_question(job.text(index)):
            scores[index + 1] = scores[index : index + 2].max()
            scores[index] *= _QUESTION
    return scaled(scores * on_topic)


def _headed(job: Job) -> dict[str, list[int]]:
    """For each term of a heading, the sentences that come right under one that holds it."""
    analysis, headed = job.analysis, defaultdict(list)
    edges = analysis.document.searchsorted(np.arange(len(job.documents) + 1)).tolist()
    for source, language, (low, high) in zip(
        job.documents, job.languages, pairwise(edges), strict=True
    ):
        for start, end in source.headings:
            index = low + int(analysis.starts[low:high].searchsorted(end))
            for term in language.terms(source.text[start:end]) if index < high else ():
                headed[term].append(index)
    return headed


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
