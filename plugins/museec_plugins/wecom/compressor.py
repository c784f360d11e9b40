"""WECOM (Vanetik et al. 2016): weigh the terms, shorten the best sentences, and fill the budget."""

import numpy as np

from museec import Bools, Extract, Floats, Job, Program, Ranking, select
from museec_plugins.wecom.packing import pack
from museec_plugins.wecom.units import check_languages, find_units
from museec_plugins.wecom.versions import shorten, tightened
from museec_toolkit.echoes import Gist
from museec_toolkit.fragments import find_debris

_RESERVE = 1.25  # budgets of candidates, since compression makes room
_SPARE = 12  # sentences more
_COMPARED = 50  # a candidate is checked for echoes against this many, to stay linear
_ATTEMPTS = 8


class Wecom:
    def compress(self, job: Job, ranking: Ranking) -> list[Extract]:
        check_languages(job)
        budget, plain = job.budget, select(job, ranking)
        by_count = budget.unit == "sentences"
        if not by_count and job.fits_whole:
            return plain
        if len(plain) > 1 and plain[-1].cut:
            return plain  # a transcript with no full stops: only stray lines would fit whole
        chosen = [each.index for each in plain]
        sentences = find_units(job, chosen if by_count else _candidates(job, ranking, chosen))
        if job.query and budget.costs[sentences[0].index] <= budget.size:
            sentences[0].units = []  # the answer is likeliest here, and could be any part of it
        weights, asked = _weights(job, ranking), _asked_about(job)
        candidates = {each.index: shorten(each, weights, asked) for each in sentences}
        if by_count:
            return [versions[tightened(versions)].extract for versions in candidates.values()]

        for _ in range(_ATTEMPTS):
            packed = pack(list(candidates.values()), budget.size, _program(job))
            if not packed:
                break
            # A method that minds how its summary reads must not get one that opens with "He".
            opener = min(each.extract.index for each in packed)
            if ranking.skip is None or opener == min(chosen) or not job.analysis.dependent[opener]:
                return [each.extract for each in packed]
            del candidates[opener]
        return plain


def _candidates(job: Job, ranking: Ranking, chosen: list[int]) -> list[int]:
    """The sentences chosen without compression, and the best of the others, best first."""
    usable = ~job.repeated if ranking.skip is None else ~(job.repeated | ranking.skip)
    usable[chosen] = True
    order = ranking.order[usable[ranking.order]]
    count = int(job.budget.costs[order].cumsum().searchsorted(_RESERVE * job.budget.size)) + _SPARE
    said = [Gist(job, index) for index in chosen[:_COMPARED]]
    indices = set(chosen)
    best = order[:count].tolist()
    for index, is_debris in zip(best, find_debris([job.text(each) for each in best]), strict=True):
        gist = Gist(job, index)
        # A method that skips nothing, such as Lead, takes the text as it comes.
        if ranking.skip is None or not (is_debris or any(map(gist.echoes, said))):
            indices.add(index)
            said = [*said, gist][:_COMPARED]
    return [index for index in order.tolist() if index in indices]


def _program(job: Job) -> Program | None:
    """Lead and MUSE have no objective: their order is all that they say."""
    plan = job.plan
    if plan.objective is None:
        return None
    program: Program = job.shared(plan.registry.create(plan.objective, plan.options).program)
    return program


def _weights(job: Job, ranking: Ranking) -> Floats:
    """Each token's worth: the method's, or else the frequency of its term."""
    if ranking.token_weights is not None:
        return ranking.token_weights
    analysis = job.analysis
    frequency = np.bincount(analysis.terms, minlength=len(analysis.stop)) * ~analysis.stop
    return frequency[analysis.terms].astype(np.float64)


def _asked_about(job: Job) -> Bools:
    """Which tokens are content words of the query."""
    analysis = job.analysis
    asked = np.zeros(len(analysis.vocabulary), bool)
    if job.query:
        for language in dict.fromkeys(job.languages):
            terms = job.find_terms(job.query, language)
            asked[terms[terms >= 0]] = True
    return (asked & ~analysis.stop)[analysis.terms]
