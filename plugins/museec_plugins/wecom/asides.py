"""Asides in brackets or between dashes, which need no parser."""

import re
from collections.abc import Iterator

from museec import Span
from museec_plugins.wecom.wordlists import LISTS
from museec_toolkit.language import word_list

_BRACKETS = re.compile(r"[()（）\[\]]")
_DASHES = re.compile(r" ?(?:—+|--+) ?| [–-] | –(?=\w)|(?<=\w)–(?=[ ,])")
# "London (Reuters) - " and the like.
_AGENCIES = "AAP|AFP|ANI|ANSA|AP|Bloomberg|CNN|dpa|EFE|IANS|PTI|Reuters|UPI|Xinhua"
_DATELINE = re.compile(
    rf"(?:[A-Z][\w.]*,? ){{0,4}}\((?:{_AGENCIES})\)(?: ?(?:--|[—–-]))? ?(?=[A-Z\"“])"
)
_CITATIONS = re.compile(r"(?<=[^\d\s\],]) ?\[[\d,–\- ]+\](?:[,–-]? ?\[[\d,–\- ]+\])*+(?!\w)")
# "(a)", "(iv)" and "(12)" are what a sentence refers to or counts by; "(?)" is a hedge.
_LABEL = re.compile(r"\w|\d{1,3}\w?|[ivx]+|[IVX]+|\W*|.*[?؟？].*")
_NUMERALS = "two|three|four|five|six|seven|eight|nine|ten|twelve|dozen|hundred|thousand|million"
_ENDS_IN_NUMBER = re.compile(rf"(?:\d\S*|\b(?:{_NUMERALS}))(?: [^\s,]+){{0,2}}$")
_NUMBER_FOLLOWS = re.compile(r" ?(?:[^\s,]+ ){0,3}[^\w\s]?(?!(?:1\d|20)\d\d\b)\d")
_CONVERSION = re.compile(r"[^\d\s±<>]{0,3}(?!\d{4}\b)\d[\d.,]* ?[^\d\s.,]+(?: [^\d\s]+)?")
# After one of these, brackets hold what the sentence is about: "as shown in [4]".
_NEEDS_MORE = word_list("""
    a an the in of by from to at on see and or called named titled ref refs
    ein eine der die das von bei aus nach siehe und oder le la les un une de du des dans par voir et
    el los las una en por y w z od i в из на по см и של את על في من على إلى و عنوان نام از در به
""")
_ARABIC_DEFINITE = re.compile(r"(?:^| )(?:[وف]?[بك]?ال|و?لل)\S+$")
_YEAR_AT_END = re.compile(r"\b(?:1\d|20)\d\d$")


def find_asides(text: str, language: str) -> list[Span]:
    """The ranges to delete, each with its delimiters and the space before it."""
    brackets = list(_outer_brackets(text))
    # "Not safe (for children)" is not "not safe". In some languages the negation comes last.
    negated = LISTS[language].negations.found_in(text)
    found = [Span(*each.span()) for each in _CITATIONS.finditer(text)]
    for start, end in () if negated else brackets:
        if _is_bracketed_aside(text[:start], text[start:end], text[end:], language):
            found.append(Span(len(text[:start].rstrip()), end))
    found = [each for each in found if text[: each.start].split()[-1].lower() not in _NEEDS_MORE]
    if language == "en" and (length := dateline_length(text)):
        found = [Span(0, length), *(each for each in found if each.start >= length)]
        brackets.append(found[0])
    dashes = [
        dash
        for dash in _DASHES.finditer(text)
        if not any(start <= dash.start() < end for start, end in brackets)
    ]
    if len(dashes) == 2 and not negated and _is_dashed_aside(dashes[0], dashes[1], language):
        found.append(Span(dashes[0].start(), dashes[1].start() + len(dashes[1][0].rstrip())))
    return found


def is_clutter(text: str, unit: Span) -> bool:
    """Whether a unit is a dateline or citation marks, which say nothing in a summary."""
    return unit == (0, dateline_length(text)) or bool(_CITATIONS.fullmatch(text, *unit))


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


def _is_bracketed_aside(before: str, aside: str, after: str, language: str) -> bool:
    inside = aside[1:-1].strip()
    # Square brackets hold an editor's words, which the sentence needs.
    if not before or aside[0] == "[" or _LABEL.fullmatch(inside):
        return False
    if language != "zh" and (before[-1] != " " or after[:1].isalnum() or after[:1] == "-"):
        return False  # "friend(s)", "f(x)", "(re)built"
    if inside[0].isupper() and re.match(" [(A-Z]", after):
        return False  # part of a name: "the Housing (Scotland) Act"
    before = before.rstrip()
    # Arabic also puts names and figures in brackets, and the noun before a name has no article.
    if language == "ar" and (inside[0].isdigit() or not _ARABIC_DEFINITE.search(before)):
        return False
    if _qualifies_number(before, after):
        return bool(_CONVERSION.fullmatch(inside))
    return before[-1] not in ",;:=+"


def _qualifies_number(before: str, after: str) -> bool:
    """Whether an aside here may give a number's date, range or base: "5% (a year)", or
    "income (after tax) was $900"."""
    if _NUMBER_FOLLOWS.match(after):
        return True
    return bool(_ENDS_IN_NUMBER.search(before[-40:])) and not _YEAR_AT_END.search(before)


def _is_dashed_aside(first: re.Match[str], second: re.Match[str], language: str) -> bool:
    text = first.string
    before, inside = text[: first.start()], text[first.end() : second.start()]
    after = text[second.end() :]
    if not (before and inside and any(map(str.isalpha, after))) or re.search("[;:؛；]", inside):
        return False
    if first[0].strip() != second[0].strip() or _qualifies_number(before, after):
        return False
    # Ranges and routes: "1914 – 1918", "Paris – Lyon".
    for left, right in ((before, inside), (inside, after)):
        if left[-1].isdigit() and any(map(str.isdigit, right[:12])):
            return False
    if language != "zh" and (" " not in inside or inside.istitle() or inside[0] == "("):
        return False
    if gapping := LISTS[language].gapping:
        return not (gapping.found_in(inside) or re.search("[,،]", before[-1] + inside))
    return True
