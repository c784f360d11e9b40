"""Find the units of a sentence that may be dropped, and write it without some of them."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from museec import Extract, Ints, Job, NotInstalledError, Parse, SettingError, Span
from museec_plugins.wecom import english, german
from museec_plugins.wecom.asides import dateline_length, find_asides
from museec_plugins.wecom.quotations import find_quotations
from museec_plugins.wecom.tree import Node, build_tree
from museec_plugins.wecom.wordlists import LISTS

Rules = Callable[[Node, str], Iterator[range]]
_RULES: dict[str, tuple[str, Rules]] = {
    "en": ("clearnlp", english.removable),
    "de": ("tiger", german.removable),
}
_LONGEST = 1000  # characters; a longer run is no sentence that rules could judge
_LOOK_BACK = 2000  # characters, for a quotation that opened in an earlier sentence
_BATCH = 256  # sentences parsed at once


@dataclass
class Sentence:
    """`units` are ranges of `text`, which may nest, or share a comma."""

    job: Job
    index: int
    text: str
    units: list[Span]

    def without(self, units: Iterable[Span]) -> Extract:
        kept = _kept(self.text, units)
        if kept == [(0, len(self.text))]:
            return self.job.extract(self.index)
        text = _join(self.text, kept, self.job.source(self.index).language)[0]
        pieces = [_trim(self.text, piece) for piece in kept]
        offsets = self.source_offsets()
        spans = (Span(int(offsets[a]), int(offsets[b - 1]) + 1) for a, b in pieces if a < b)
        return Extract(self.index, text, tuple(spans))

    def source_offsets(self) -> Ints:
        """Where each character of `text`, whose white space is collapsed, is in the source."""
        start, end = self.job.span(self.index)
        source = self.job.source(self.index).text[start:end]
        return start + np.array([each.start() for each in re.finditer(r"\S|(?<=\S)\s", source)])


def check_languages(job: Job) -> None:
    """Refuse whatever the text's length, so that a setup which cannot compress never seems to."""
    for language in dict.fromkeys(job.source(i).language for i in _openers(job)):
        if language not in LISTS:
            raise SettingError(
                f"wecom cannot compress {language!r}, having no list of its negations and hedges; "
                f"it has lists for: {', '.join(sorted(LISTS))}",
                "compress",
            )
        if language in _RULES:
            _parse(job, [], language)


def _openers(job: Job) -> list[int]:
    return [int(index) for index in np.flatnonzero(job.analysis.position == 0)]


def parsed_words(job: Job, indices: Sequence[int]) -> int:
    words = job.analysis.words
    return sum(int(words[index]) for index in indices if job.source(index).language in _RULES)


def find_units(job: Job, indices: Sequence[int]) -> list[Sentence]:
    sentences = [Sentence(job, index, job.text(index), []) for index in indices]
    by_language: dict[str, list[Sentence]] = {}
    for sentence in sentences:
        if len(sentence.text) <= _LONGEST:
            by_language.setdefault(job.source(sentence.index).language, []).append(sentence)
    for language, group in by_language.items():
        for sentence in group:
            sentence.units = find_asides(sentence.text, language)
        if language in _RULES:
            for start in range(0, len(group), _BATCH):
                _add_phrases(job, group[start : start + _BATCH], language)
        for sentence in group:
            sentence.units = _guarded(sentence, language)
    return sentences


def _parse(job: Job, texts: Sequence[str], language: str) -> list[Parse]:
    parser = job.parser(language)
    if parser is None:
        raise NotInstalledError(f"wecom needs a parser plugin for {language!r}, and none is loaded")
    return parser.parse(texts, language)


def _add_phrases(job: Job, sentences: Sequence[Sentence], language: str) -> None:
    # Parsers do better without the asides.
    bare = [_join(each.text, _kept(each.text, each.units), language) for each in sentences]
    parses = _parse(job, [text for text, _ in bare], language)
    scheme, rules = _RULES[language]
    for sentence, (_, origins), parse in zip(sentences, bare, parses, strict=True):
        if parse.scheme != scheme:
            raise SettingError(
                f"wecom's rules for {language!r} need {scheme} labels, not {parse.scheme}",
                "compress",
            )
        root = build_tree(parse)
        if root is None:
            continue
        starts = [origins[token.start] for token in parse.tokens]
        sentence.units = [
            aside
            for aside in sentence.units
            if sentence.text[aside.end - 1] not in "—–-"
            or not aside.start
            or _needs_no_comma(root.line[min(bisect_left(starts, aside.end), len(starts) - 1)])
        ]
        for tokens in rules(root, _next_word(job, sentence.index)):
            if root.line[tokens.start].continues_entity or root.line[tokens.stop].continues_entity:
                continue
            start, end = starts[tokens.start], starts[tokens.stop]
            if tokens.start:  # the space before the unit goes, and the one after it stays
                start, end = (len(sentence.text[:at].rstrip()) for at in (start, end))
            sentence.units.append(Span(start if tokens.start else 0, end))


def _needs_no_comma(node: Node) -> bool:
    """Whether the sentence runs on into this word. A closing dash may stand in for a comma."""
    verb = node if node.head is node or node.pos == "VERB" else node.head
    return node.pos in ("ADP", "CCONJ", "SCONJ", "PART") or (
        verb.head is verb and node.pos in ("VERB", "AUX", "ADV")
    )


def _next_word(job: Job, index: int) -> str:
    analysis = job.analysis
    if index + 1 == len(analysis) or not analysis.position[index + 1]:
        return ""
    start = int(analysis.starts[index + 1])
    word = re.search(r"\w+", job.source(index).text[start : start + 20])
    return word[0].lower() if word else ""


def _guarded(sentence: Sentence, language: str) -> list[Span]:
    """The units that pass the guards which every language has."""
    if not sentence.units:
        return []
    text = sentence.text
    before = _paragraph_before(sentence.job, sentence.index)
    quotations = [(a - len(before), b - len(before)) for a, b in find_quotations(before + text)]
    return [
        unit
        for unit in sorted(set(sentence.units))
        if not any(start < edge < end for start, end in quotations for edge in unit)
        and _is_balanced(text[: unit.start])
        and _is_balanced(text[unit.start : unit.end])
        and not _is_guarded(text[unit.start : unit.end], language)
        and not _defines_name(sentence, unit)
    ]


def _is_guarded(text: str, language: str) -> bool:
    return text != "But " and LISTS[language].guards(text)


def _is_balanced(text: str) -> bool:
    return sum(map(text.count, "(（[")) == sum(map(text.count, ")）]"))


def _paragraph_before(job: Job, index: int) -> str:
    analysis, first = job.analysis, index
    start = int(analysis.starts[index])
    while (
        analysis.position[first]
        and analysis.paragraph[first - 1] == analysis.paragraph[index]
        and start - analysis.starts[first - 1] < _LOOK_BACK
    ):
        first -= 1
    return job.source(index).text[analysis.starts[first] : start]


def _defines_name(sentence: Sentence, unit: Span) -> bool:
    """Whether the unit has a bracketed word or two that the document goes on to use: "(WHO)"."""
    source, end = sentence.job.source(sentence.index).text, sentence.job.span(sentence.index).end
    inside = sentence.text[unit.start : unit.end]
    inside = inside[dateline_length(inside) :] if unit.start == 0 else inside
    names = re.findall(r"""[(（]["“„«]?([^\W\d][^\s()（）"”“»]*(?: \w+)?)["”“»]?[)）]""", inside)
    return any(name.removesuffix("s") in source[end : end + 20_000] for name in names)


def _kept(text: str, units: Iterable[Span]) -> list[Span]:
    kept, position = [], 0
    for start, end in [*sorted(units), (len(text), len(text))]:
        if position < start:
            kept.append(Span(position, start))
        position = max(position, end)
    return kept


def _join(text: str, kept: Sequence[Span], language: str) -> tuple[str, list[int]]:
    """The pieces as one sentence, and where each of its characters was in `text`."""
    joined, origins = "", []
    for start, end in kept:
        if joined and text[start - 1] in "—-" and text[start] != " " and language != "zh":
            joined += " "  # "one—and only one—way"
            origins.append(start)
        joined += text[start:end]
        origins.extend(range(start, end))
    opener = joined.partition(" ")[0]
    if text[0].isupper() and opener.islower() and opener[0].isascii():  # but not "iPhone"
        joined = joined[0].upper() + joined[1:]
    return joined, origins


def _trim(text: str, piece: Span) -> Span:
    return Span(piece.start + (text[piece.start] == " "), piece.end - (text[piece.end - 1] == " "))
