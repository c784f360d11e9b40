"""The contract of each kind. A function tries one input, and returns what must be repeatable."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from museec import pipeline
from museec.analysis import Analysis
from museec.documents import Document
from museec.errors import InputError
from museec.job import Job
from museec.programs import LinearProgram, Program
from museec.results import Entity, Extract, Ranking
from museec.selection import overflows, select
from museec.testing.trial import Trial, in_order, require, require_array

_ANALYSIS_ARRAYS = (
    ("sentence", np.int64, "document starts ends words characters paragraph section token_counts"),
    ("sentence", np.bool_, "spaced fragment dependent"),
    ("token", np.int64, "terms token_starts token_ends"),
    ("token", np.bool_, "capital"),
    ("term", np.bool_, "stop in_heading"),
)


def language(trial: Trial, document: Document) -> object:
    found = trial.component.analyze(document)
    require(isinstance(found, Analysis), "return a museec.Analysis")
    sizes = {"sentence": len(found), "token": len(found.terms), "term": len(found.vocabulary)}
    for per, dtype, names in _ANALYSIS_ARRAYS:
        for name in names.split():
            require_array(getattr(found, name), name, dtype, sizes[per], per)
    require(found.token_counts.sum() == sizes["token"], "count every token in `token_counts`")
    require(len(set(found.vocabulary)) == sizes["term"], "list each term once in `vocabulary`")
    require(set(found.terms) <= set(range(sizes["term"])), "give `terms` that index `vocabulary`")
    _true_offsets(found, document)

    for index, (start, end) in enumerate(zip(found.starts, found.ends, strict=True)):
        shown = " ".join(document.text[start:end].split())
        require(found.characters[index] == len(shown), "count `characters` as a summary shows them")
        words = trial.component.count_words(shown)
        require(found.words[index] == words, "give `words` that agree with `count_words`")
    terms = trial.component.terms(document.text)
    # Not equality: a lemmatiser may read a word differently in a title or query.
    shared = not sizes["token"] or set(terms) & set(found.vocabulary)
    require(shared, "find the same terms in `terms` as in `analyze`")
    return found, terms


def _true_offsets(found: Analysis, document: Document) -> None:
    text = document.text
    sentences = list(zip(found.starts.tolist(), found.ends.tolist(), strict=True))
    tokens = list(zip(found.token_starts.tolist(), found.token_ends.tolist(), strict=True))
    parts = sorted([*sentences, *found.headings])
    ordered = in_order(sentences, 0, len(text)) and in_order(parts, 0, len(text))
    require(ordered, "give sentences and headings that lie in the text, in order, without overlap")
    for (start, end), (first, last) in zip(sentences, pairwise(found.first_token), strict=True):
        require(in_order(tokens[first:last], start, end), "keep tokens inside their sentence")
    edges = [text[start] + text[end - 1] for start, end in sentences + tokens]
    require(not any(map(str.isspace, "".join(edges))), "give offsets that exclude white space")

    if document.blocks is None:
        gaps = zip([(0, 0), *parts], [*parts, (len(text), 0)], strict=True)
        missed = "".join(text[before[1] : after[0]] for before, after in gaps)
        require(not any(map(str.isalpha, missed)), "put every word in a sentence or a heading")
    for block in document.blocks or ():
        pieces = sum(block.start <= start < block.end for start, _ in sentences)
        require(block.kind != "sentence" or pieces <= 1, "never split a `sentence` block")


def objective(trial: Trial, document: Document) -> object:
    results = []
    for job in trial.jobs(document):
        program, count = trial.component.program(job), len(job.analysis)
        require(isinstance(program, Program), "return a museec.Program")
        require_array(program.relevance, "relevance", np.float64, count, "sentence")
        _token_weights(program, job)
        for name in ("unwanted", "needed"):
            if (flags := getattr(program, name)) is not None:
                require_array(flags, name, np.bool_, count, "sentence")
        if coverage := program.coverage:
            for name in ("sentences", "concepts"):
                size = len(coverage.sentences)
                require_array(getattr(coverage, name), name, np.int64, size, "occurrence")
        asked = np.arange(count)[:50]
        overlap = program.overlap(asked) if program.overlap else np.zeros((len(asked),) * 2)
        require(np.shape(overlap) == (len(asked),) * 2, "give a square `overlap` matrix")
        require((np.triu(overlap, 1) >= 0).all(), "give `overlap` penalties of 0 or more")
        if program.divisible and program.token_weights is not None:
            sums = np.bincount(job.analysis.sentence, program.token_weights, count)
            rule = "make the `relevance` of a `divisible` program the sum of its `token_weights`"
            require(np.allclose(sums, program.relevance), rule)
        # The method checks the rest of the program's form, as it does on every call.
        results.append((program, overlap, pipeline.run(job).text))
    return results


def _token_weights(result: Program | Ranking, job: Job) -> None:
    if result.token_weights is not None:
        size = len(job.analysis.terms)
        require_array(result.token_weights, "token_weights", np.float64, size, "token")


def method(trial: Trial, document: Document) -> object:
    results = []
    for job in trial.jobs(document):
        ranking, count = trial.component.rank(job), len(job.analysis)
        require(isinstance(ranking, Ranking), "return a museec.Ranking")
        require_array(ranking.order, "order", np.int64, count, "sentence")
        require(sorted(ranking.order) == list(range(count)), "rank every sentence once")
        require_array(ranking.scores, "scores", np.float64, count, "sentence")
        require((np.diff(ranking.scores) <= 0).all(), "give `scores` that never rise")
        if ranking.skip is not None:
            require_array(ranking.skip, "skip", np.bool_, count, "sentence")
        _token_weights(ranking, job)
        results.append(ranking)
    return results


def compressor(trial: Trial, document: Document) -> object:
    results = []
    for job in trial.jobs(document):
        extracts = trial.component.compress(job, _rank(job))
        _extracts(job, sorted(extracts, key=lambda extract: extract.index))
        require(not overflows(job, extracts), "keep within the budget")
        results.append(extracts)
    return results


def postprocessor(trial: Trial, document: Document) -> object:
    results = []
    for job in trial.jobs(document):
        chosen = sorted(select(job, _rank(job)), key=lambda extract: extract.index)
        results.append(trial.component.process(job, chosen))
        _extracts(job, results[-1])
    return results


def _rank(job: Job) -> Ranking:
    ranking: Ranking = job.plan.registry.create(job.plan.method, job.plan.options).rank(job)
    return ranking


def _extracts(job: Job, extracts: Sequence[Extract]) -> None:
    places = [(each.index, each.index + 1) for each in extracts]
    require(in_order(places, 0, len(job.analysis)), "return each sentence once at most, in order")
    for each in extracts:
        source, bounds = job.source(each.index).text, job.span(each.index)
        placed = in_order(each.spans, *bounds) and in_order(each.substitutions, *bounds)
        require(each.spans and placed, "give spans and substitutions in order, in their sentence")
        kept = {place: source[place] for span in each.spans for place in range(*span)}
        for start, end, text in each.substitutions:
            kept |= dict.fromkeys(range(start, end), "") | {start: text}
        require(
            _wording("".join(kept[place] for place in sorted(kept))) == _wording(each.text),
            "give a `text` that holds just the words of its spans and substitutions",
        )
        _entities(each.entities, each.text)


def _wording(text: str) -> str:
    """Capitals, spaces and punctuation may be mended after a cut."""
    return "".join(filter(str.isalnum, text.upper().casefold()))


def _entities(entities: Sequence[Entity], text: str) -> None:
    true = all(text[each.start : each.end] == each.text for each in entities)
    require(true, "give entities whose offsets index the sentence's text")


def feature(trial: Trial, document: Document) -> object:
    results = []
    for job in trial.jobs(document):
        results.append(trial.component.score(job))
        require_array(results[-1], "scores", np.float64, len(job.analysis), "sentence")
    return results


def solver(trial: Trial, _document: Document) -> object:
    # Maximise 10a + 6b + 5c where 4a + 3b + 3c ≤ 6 and b ≤ c, with each variable from 0 to 1.
    results = []
    for integers, optimum in ((0, [1, 1 / 3, 1 / 3]), (3, [0, 1, 1])):
        program = LinearProgram(
            objective=np.array([10.0, 6, 5]),
            upper=np.ones(3),
            row_starts=np.array([0, 3, 5]),
            columns=np.array([0, 1, 2, 1, 2]),
            coefficients=np.array([4.0, 3, 3, 1, -1]),
            limits=np.array([6.0, 0]),
            integers=integers,
        )
        results.append(trial.component.solve(program))
        require_array(results[-1], "x", np.float64, 3, "variable")
        kind = "an integer" if integers else "a linear"
        require(np.allclose(results[-1], optimum, atol=1e-6), f"find the optimum of {kind} program")
    return results


def detector(trial: Trial, document: Document) -> object:
    tag = trial.component.detect(document.text)
    require(isinstance(tag, str) and tag, 'return a language tag, or "und"')
    trial.engine.plan(language=tag)
    return tag


def unit(trial: Trial, document: Document) -> object:
    texts = [document.text, "A short sentence."]
    lengths = list(trial.component.measure(texts))
    whole = all(isinstance(each, int | np.integer) and each >= 0 for each in lengths)
    require(whole and len(lengths) == 2, "give each text a whole number of 0 or more")
    require(lengths[1:] == list(trial.component.measure(texts[1:])), "measure each text by itself")
    return lengths


def reader(trial: Trial, data: bytes) -> object:
    document = trial.component.read(data)
    require(isinstance(document, Document), "return a museec.Document")
    for damaged in (data[: len(data) // 2], data[::-1], bytes(range(256)), b""):
        try:
            trial.component.read(damaged)
        except Exception as error:
            rule = f"raise museec.InputError for a damaged file, not {type(error).__name__}"
            require(isinstance(error, InputError), rule)
    return document


def formatter(trial: Trial, document: Document) -> object:
    summaries = [pipeline.run(job) for job in trial.jobs(document)]
    results = list(map(trial.component.format, [*summaries, trial.engine.summarize([])]))
    require(all(isinstance(each, str) for each in results), "return a str")
    return results


def parser(trial: Trial, document: Document) -> object:
    require(trial.component.supports(trial.language), f"support the language {trial.language!r}")
    job = trial.engine.prepare(document, language=trial.language)
    texts = [job.text(index) for index in range(len(job.analysis))]
    parses = trial.component.parse(texts, trial.language)
    require(len(parses) == len(texts), "return one parse per sentence")
    for text, parse in zip(texts, parses, strict=True):
        true = all(text[token.start : token.end] == token.text for token in parse.tokens)
        require(true, "give tokens whose offsets index the sentence's text")
        heads = np.array([token.head for token in parse.tokens], np.int64)
        require(set(heads) <= set(range(len(heads))), "give heads that index the tokens")
        roots = heads
        for _ in range(len(heads).bit_length()):
            roots = roots[roots]
        require((heads[roots] == roots).all(), "give heads that lead to a root")
        _entities(parse.entities, text)
    return parses
