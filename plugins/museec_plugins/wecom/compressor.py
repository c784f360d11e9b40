"""WECOM (Vanetik et al. 2016): weigh the terms, shorten the best sentences, and fill the budget."""

import numpy as np

from museec import Bools, Extract, Floats, Job, Ranking, TooLargeError, select
from museec_plugins.wecom.packing import pack
from museec_plugins.wecom.units import check_languages, find_units, parsed_words
from museec_plugins.wecom.versions import Version, shorten, tightened
from museec_toolkit.readable import content_terms, echoes

MAX_PARSED_WORDS = 100_000
_RESERVE = 1.25  # budgets of candidates, since compression makes room
_SPARE = 8  # sentences more
_COMPARED = 50  # a candidate is checked for echoes against this many of the best


class Wecom:
    def compress(self, job: Job, ranking: Ranking) -> list[Extract]:
        check_languages(job)
        plain = select(job, ranking)
        by_count = job.budget.unit == "sentences"
        if not by_count and job.budget.costs[~job.repeated].sum() <= job.budget.size:
            return plain
        chosen = [each.index for each in plain]
        indices = chosen if by_count else _candidates(job, ranking, chosen)
        if parsed_words(job, indices) > MAX_PARSED_WORDS:
            raise TooLargeError(
                f"wecom parses at most {MAX_PARSED_WORDS:,} words; ask for a shorter summary",
                "compress",
            )
        weights, asked = _weights(job, ranking), _asked_about(job, indices)
        candidates = [shorten(each, weights, asked) for each in find_units(job, indices)]
        if job.query and candidates[0][0].cost <= job.budget.size and not by_count:
            del candidates[0][1:]  # the answer is likeliest here, and could be any part of it
        if by_count:
            return [versions[tightened(versions)].extract for versions in candidates]
        # Lead and MUSE weigh sentences, not terms, and a query's best match must not be traded.
        in_order = ranking.token_weights is None or job.query is not None
        for _ in range(_SPARE):
            packed = pack(job, candidates, None if in_order else weights)
            opener = min(packed, key=lambda each: each.extract.index, default=None)
            if opener is None:
                break
            if (
                ranking.skip is None
                or opener.extract.index == min(chosen)
                or not _dangles(job, opener)
            ):
                return [each.extract for each in packed]
            candidates = [
                each for each in candidates if each[0].extract.index != opener.extract.index
            ]
        return plain


def _candidates(job: Job, ranking: Ranking, chosen: list[int]) -> list[int]:
    """The sentences chosen without compression, and the best of the others, best first."""
    usable = ~job.repeated
    if ranking.skip is not None:
        usable &= ~ranking.skip
    usable[chosen] = True
    order = ranking.order[usable[ranking.order]]
    count = int(job.budget.costs[order].cumsum().searchsorted(_RESERVE * job.budget.size)) + _SPARE
    taken = set(chosen)
    indices = [
        index for place, index in enumerate(order.tolist()) if place < count or index in taken
    ]
    if ranking.skip is None:
        return indices
    said = [content_terms(job, index) for index in chosen[:_COMPARED]]
    fresh = []
    for index in indices:
        terms = content_terms(job, index)
        if index in taken or not any(echoes(terms, other) for other in said):
            fresh.append(index)
            said += [terms] * (len(said) < _COMPARED)
    return fresh


def _weights(job: Job, ranking: Ranking) -> Floats:
    if ranking.token_weights is not None:
        return ranking.token_weights
    analysis = job.analysis
    frequency = np.bincount(analysis.terms, minlength=len(analysis.stop)) * ~analysis.stop
    return frequency[analysis.terms].astype(np.float64)


def _asked_about(job: Job, indices: list[int]) -> Bools:
    """Which tokens are content words of the query."""
    analysis = job.analysis
    asked = np.zeros(len(analysis.vocabulary), bool)
    for language in dict.fromkeys(job.languages) if job.query else ():
        terms = job.find_terms(job.query or "", language)
        asked[terms[terms >= 0]] = True
    return (asked & ~analysis.stop)[analysis.terms]


def _dangles(job: Job, version: Version) -> bool:
    return bool(job.analysis.dependent[version.extract.index])
