"""Asides in brackets or between dashes, which need no parser."""

import re
from collections.abc import Iterator

from museec import Span
from museec_plugins.wecom.wordlists import LISTS

_BRACKETS = re.compile(r"[()（）\[\]]")
_DASHES = re.compile(r" ?(?:—+|--+) ?| [–-] | –(?=\w)|(?<=\w)–(?=[ ,])")
# "London (Reuters) - " and the like.
_DATELINE = re.compile(r"(?:[A-Z][\w.]*,? ){0,4}\([A-Z]\w+\)(?: ?(?:--|[—–-]) ?)?(?=[A-Z\"“])")
_CITATION = re.compile(r"\[[\d,–\- ]+\]")
# "(a)", "(iv)" and "(12)" are what a sentence refers to or counts by; "(?)" is a hedge.
_LABEL = re.compile(r"\w|\d{1,3}\w?|[ivx]+|[IVX]+|\W*|.*[?؟？].*")
_ENDS_IN_NUMBER = re.compile(r"\d\S*(?: [^\s,]+){0,2}$")
_CONVERSION = re.compile(r"[^\d\s±<>]{0,3}(?!\d{4}\b)\d[\d.,]* ?[^\d\s.,]+(?: [^\d\s]+)?")
_YEAR_AT_END = re.compile(r"\b(?:1\d|20)\d\d$")


def find_asides(text: str, language: str) -> list[Span]:
    """The ranges to delete, each with its delimiters and the space before it."""
    brackets = list(_outer_brackets(text))
    # "Not safe (for children)" is not "not safe". In some languages the negation comes last.
    negated = LISTS[language].negations.found_in(text)
    found = [
        aside
        for pair in brackets
        if (aside := _bracketed(text, pair, language)) and (text[pair.start] == "[" or not negated)
    ]
    if language == "en" and (length := dateline_length(text)):
        found = [Span(0, length), *(each for each in found if each.start >= length)]
        brackets.append(found[0])
    dashes = [
        dash
        for dash in _DASHES.finditer(text)
        if not any(start <= dash.start() < end for start, end in brackets)
    ]
    if len(dashes) == 2 and not negated and _is_aside(dashes[0], dashes[1], language):
        found.append(Span(dashes[0].start(), dashes[1].start() + len(dashes[1][0].rstrip())))
    return found


def dateline_length(text: str) -> int:
    dateline = _DATELINE.match(text)
    return dateline.end() if dateline else 0


def _outer_brackets(text: str) -> Iterator[Span]:
    depth = start = 0
    for mark in _BRACKETS.finditer(text):
        if mark[0] in "(（[":
            start = start if depth else mark.start()
            depth += 1
        elif depth:
            depth -= 1
            if not depth:
                yield Span(start, mark.end())


def _bracketed(text: str, pair: Span, language: str) -> Span | None:
    start, end = pair
    before, inside, after = text[:start].rstrip(), text[start + 1 : end - 1].strip(), text[end:]
    if not before:
        return None
    if text[start] == "[":
        # Other square brackets hold an editor's words, which the sentence needs.
        is_citation = _CITATION.fullmatch(text, start, end) and not after[:1].isalnum()
        return Span(len(before), end) if is_citation and not before[-1].isdigit() else None
    attached = len(before) == start or after[:1].isalnum() or after[:1] == "-"
    if (attached and language != "zh") or _LABEL.fullmatch(inside):
        return None  # "friend(s)", "f(x)", "(re)built"
    if before[-1] in ",;:=+" or (_qualifies_number(before) and not _CONVERSION.fullmatch(inside)):
        return None
    return Span(len(before), end)


def _qualifies_number(before: str) -> bool:
    """Whether an aside here may give a number's date, range or base: "5% (a year)"."""
    return bool(_ENDS_IN_NUMBER.search(before[-40:])) and not _YEAR_AT_END.search(before)


def _is_aside(first: re.Match[str], second: re.Match[str], language: str) -> bool:
    text = first.string
    before, inside = text[: first.start()], text[first.end() : second.start()]
    after = text[second.end() :]
    if not (before and inside and any(map(str.isalpha, after))) or re.search("[;:؛；]", inside):
        return False
    if first[0].strip() != second[0].strip() or _qualifies_number(before):
        return False
    # Ranges and routes: "1914 – 1918", "Paris – Lyon".
    for left, right in ((before, inside), (inside, after)):
        if left[-1].isdigit() and any(map(str.isdigit, right[:12])):
            return False
    if language != "zh" and (" " not in inside or inside.istitle()):
        return False
    if gapping := LISTS[language].gapping:
        return not (gapping.found_in(inside) or re.search("[,،]", before[-1] + inside))
    return True
