"""Find the units of a sentence that may be dropped."""

import re
from bisect import bisect_left
from collections.abc import Sequence

import numpy as np

from museec import Job, NotInstalledError, Parse, SettingError, Span, TooLargeError
from museec_plugins.wecom import english, german
from museec_plugins.wecom.asides import find_asides
from museec_plugins.wecom.guards import safe_units
from museec_plugins.wecom.sentences import Sentence
from museec_plugins.wecom.tree import Node, build_tree
from museec_plugins.wecom.wordlists import LISTS

MAX_PARSED_WORDS = 100_000
_LONGEST = 1000  # characters; a longer run is no sentence that rules could judge
_BATCH = 256  # sentences parsed at once
_RULES = {"en": ("clearnlp", english.removable), "de": ("tiger", german.removable)}


def check_languages(job: Job) -> None:
    """Refuse whatever the text's length, so that a setup which cannot compress never seems to."""
    documents = np.unique(job.analysis.document).tolist()
    for language in dict.fromkeys(job.documents[each].language for each in documents):
        if language not in LISTS:
            raise SettingError(
                f"wecom cannot compress {language!r}, having no list of its negations and hedges; "
                f"it has lists for: {', '.join(sorted(LISTS))}",
                "compress",
            )
        if language in _RULES:
            _parse(job, [], language)


def find_units(job: Job, indices: Sequence[int]) -> list[Sentence]:
    sentences = [Sentence(job, index) for index in indices]
    judged = [sentence for sentence in sentences if len(sentence.text) <= _LONGEST]
    parsed = [sentence.index for sentence in judged if sentence.language in _RULES]
    if job.analysis.words[parsed].sum() > MAX_PARSED_WORDS:
        message = f"wecom parses at most {MAX_PARSED_WORDS:,} words; ask for a shorter summary"
        raise TooLargeError(message, "compress")
    for sentence in judged:
        sentence.asides = find_asides(sentence.text, sentence.language)
        sentence.units = list(sentence.asides)
    for language in _RULES:
        group = [sentence for sentence in judged if sentence.language == language]
        for start in range(0, len(group), _BATCH):
            _add_phrases(job, group[start : start + _BATCH], language)
    for sentence in judged:
        sentence.units = safe_units(sentence)
    return sentences


def _parse(job: Job, texts: Sequence[str], language: str) -> list[Parse]:
    parser = job.parser(language)
    if parser is None:
        raise NotInstalledError(f"wecom needs a parser plugin for {language!r}, and none is loaded")
    return parser.parse(texts, language)


def _add_phrases(job: Job, sentences: Sequence[Sentence], language: str) -> None:
    # Parsers do better without the asides.
    texts, origins = zip(*(each.render(each.asides) for each in sentences), strict=True)
    scheme, rules = _RULES[language]
    for sentence, places, parse in zip(
        sentences, origins, _parse(job, texts, language), strict=True
    ):
        if parse.scheme != scheme:
            message = f"wecom's rules for {language!r} need {scheme} labels, not {parse.scheme}"
            raise SettingError(message, "compress")
        root = build_tree(parse)
        if root is None:
            continue
        text, starts = sentence.text, [places[token.start] for token in parse.tokens]
        sentence.units = [
            aside
            for aside in sentence.asides
            if not (aside.start and text[aside.end - 1] in "—–-")
            or _needs_no_comma(root.line[min(bisect_left(starts, aside.end), len(starts) - 1)])
        ]
        for tokens in rules(root, _next_word(job, sentence.index)):
            if root.line[tokens.start].continues_entity or root.line[tokens.stop].continues_entity:
                continue
            start, end = starts[tokens.start], starts[tokens.stop]
            if tokens.start:  # the space before the unit goes, and the one after it stays
                sentence.units.append(Span(len(text[:start].rstrip()), len(text[:end].rstrip())))
            else:
                sentence.units.append(Span(0, end))


def _needs_no_comma(node: Node) -> bool:
    """Whether the sentence runs on into this word. A closing dash may stand in for a comma."""
    verb = node if node.pos == "VERB" else node.head
    opens_predicate = verb.head is verb and node.pos in ("VERB", "AUX", "ADV")
    return opens_predicate or node.pos in ("ADP", "CCONJ", "SCONJ", "PART")


def _next_word(job: Job, index: int) -> str:
    analysis = job.analysis
    if index + 1 == len(analysis) or not analysis.position[index + 1]:
        return ""
    start = int(analysis.starts[index + 1])
    word = re.search(r"\w+", job.source(index).text[start : start + 20])
    return word[0].lower() if word else ""
