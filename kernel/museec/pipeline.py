"""Preprocess → rank → compress → select → postprocess."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import numpy as np

from museec.analysis import Analysis, merge
from museec.arrays import Ints
from museec.documents import Document, Documents, Span, as_documents
from museec.errors import PluginError
from museec.job import Job
from museec.plan import Plan
from museec.protocols import Language
from museec.results import Extract, Ranking, Sentence, Source, Summary
from museec.selection import cut, join, overflows, select

_POOLED = 500  # documents at a time: a tiny one's arrays take far more memory than its text


def prepare(plan: Plan, given: Documents) -> Job:
    """Preprocess each document in its own language."""
    documents = as_documents(given)
    sources: list[Source] = []
    languages: list[Language] = []
    pooled = []
    for first in range(0, max(len(documents), 1), _POOLED):
        some = documents[first : first + _POOLED] or [Document("")]
        described, used, analyses = zip(*(_preprocess(plan, each) for each in some), strict=True)
        sources += described
        languages += used
        pooled.append(merge(analyses))
    return Job(plan, sources[: len(documents)], languages, merge(pooled, _POOLED))


def _preprocess(plan: Plan, document: Document) -> tuple[Source, Language, Analysis]:
    tag = document.language or plan.language
    if not tag:
        tag = plan.registry.get("detector", plan.detector, plan.options).detect(document.text)
    tag, offer = plan.find_language(tag)
    language: Language = plan.registry.create(offer, plan.options)
    analysis = language.analyze(document)
    title = document.title or analysis.title
    headings = tuple(analysis.headings)
    source = Source(document.text, title, document.name, tag, plan.registry.label(offer), headings)
    return source, language, analysis


def run(job: Job) -> Summary:
    if not len(job.analysis):
        return _present(job, Ranking(np.zeros(0, np.int64), np.zeros(0)), [])
    plan = job.plan
    create = partial(plan.registry.create, options=plan.options)
    ranking: Ranking = create(plan.method).rank(job)
    _check(job, ranking)
    if plan.compressor:
        extracts = create(plan.compressor).compress(job, ranking)
    else:
        extracts = select(job, ranking)
    extracts = sorted(extracts, key=lambda extract: extract.index)
    # Whole sentences chosen by their costs fit already; anything else is measured again.
    if plan.compressor or plan.unit:
        extracts = _within_limit(job, ranking, extracts)
    for offer in plan.postprocessors:
        extracts = _within_limit(job, ranking, create(offer).process(job, extracts))
    return _present(job, ranking, extracts)


def _check(job: Job, ranking: Ranking) -> None:
    count, scores = len(job.analysis), ranking.scores
    complete = len(scores) == count and np.array_equal(np.sort(ranking.order), np.arange(count))
    if not (complete and np.isfinite(scores).all() and (scores[1:] <= scores[:-1]).all()):
        raise PluginError(
            f"the method {job.plan.method.component.name!r} must rank every sentence once, "
            "with finite scores that never rise"
        )


def _within_limit(job: Job, ranking: Ranking, extracts: Sequence[Extract]) -> list[Extract]:
    """Drop the worst sentences until the rest fit, whatever a plugin did."""
    kept, places = list(extracts), ranking.order.argsort()
    while overflows(job, kept):
        if len(kept) == 1:
            piece = cut(job, kept[0].index, job.budget.size)
            return [] if overflows(job, piece) else piece
        kept.remove(max(kept, key=lambda extract: int(places[extract.index])))
    return kept


def _present(job: Job, ranking: Ranking, extracts: Sequence[Extract]) -> Summary:
    places = ranking.order.argsort()
    selected = {
        each.index: _sentence(job.analysis, each, int(places[each.index]), ranking)
        for each in extracts
    }
    counts = Counter(source.language for source in job.documents)
    language = max(counts, key=counts.__getitem__, default="und")
    # Where plugins compete for the language, say whose ran.
    labels = (each.preprocessor for each in job.documents if each.language == language)
    shown = next((label for label in labels if ":" in label), language)
    return Summary(
        text=join(job, extracts),
        language=language,
        signature=f"lang:{shown}|{job.plan.signature}",
        documents=tuple(job.documents),
        sentences=tuple(selected.values()),
        # A partial of plain data, so that a summary can be pickled and does not hold the job.
        _rank_all=partial(
            _rank_all,
            [source.text for source in job.documents],
            np.array([job.analysis.document, job.analysis.starts, job.analysis.ends]),
            Ranking(ranking.order, ranking.scores),
            selected,
        ),
    )


def _sentence(analysis: Analysis, extract: Extract, place: int, ranking: Ranking) -> Sentence:
    index = extract.index
    return Sentence(
        document=int(analysis.document[index]),
        start=int(analysis.starts[index]),
        end=extract.spans[-1].end if extract.cut else int(analysis.ends[index]),
        text=extract.text,
        rank=place + 1,
        score=float(ranking.scores[place]),
        spans=extract.spans,
        cut=extract.cut,
        substitutions=extract.substitutions,
        entities=extract.entities,
    )


def _rank_all(
    texts: list[str], locations: Ints, ranking: Ranking, selected: dict[int, Sentence]
) -> list[Sentence]:
    sentences = []
    rows = zip(ranking.order.tolist(), ranking.scores.tolist(), strict=True)
    for rank, (index, score) in enumerate(rows, 1):
        document, start, end = locations[:, index].tolist()
        text = " ".join(texts[document][start:end].split())
        whole = Sentence(document, start, end, text, rank, score, (Span(start, end),))
        sentences.append(selected.get(index, whole))
    return sentences
