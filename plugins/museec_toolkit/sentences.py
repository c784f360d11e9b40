"""Split paragraphs into sentences, in any script and in linear time."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from museec import Block, Ints
from museec_toolkit.characters import STOP, STOPS, WIDE_STOPS, PlainText
from museec_toolkit.words import normalise

CLOSERS = "\"'”’“‘»«›‹)]}」』）】》"
RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"  # footnote marks
_OPENERS = "\"'“‘«„»([{`-–—"

_STOP = f"[{re.escape(''.join(sorted(STOPS)))}]"
# The stop and all that belongs with it: more stops, closing quotes and citation marks.
_ENDING = re.compile(
    rf"({_STOP}++(?:\s++{_STOP}++(?!\w))*+)"
    r"(?:[\"'”’»›)\]}」』）】》]|[“‘«‹](?![\w¿¡])|\s++[»”](?!\w)|\[\d[\d,–-]{0,15}\]"
    rf"|[{RAISED}]++(?!\S))*+(\s*+)"
)
_ASIDE = 60  # characters; a stop this near to both brackets of an aside ends nothing
_CLOSING_BRACKET = re.compile(rf"[^()\[\]（）]{{0,{_ASIDE}}}+[)\]）]")
_PLAIN_STOP = re.compile(rf"[.?!][\"”]?( ++)(?!{_CLOSING_BRACKET.pattern})[\"“]?(?=[^\W_])")
_NEXT_WORD = re.compile(r"[\"'“‘«„(]{0,3}([^\W\d_]{1,20})(?![\w.])")
_DOTTED = re.compile(r"(?:[^\W\d_]{1,2}\.-?)+[^\W\d_]{1,2}")
_GLUED_RUN = re.compile(r"[^\s/@.\\_=(]{1,40}+(?:\.(?!\w)|\s|$)")
_UNIT = re.compile(r"\d m[ms]$")
_LETTER = re.compile(r"[^\W\d_]")
_WORDING = re.compile(r"[^\W_]")
_NEAR = 24  # characters; how far the rules look, which keeps the time linear
_LONGEST_QUOTE = 2000


@dataclass(frozen=True)
class SentenceRules:
    """Words are in lower case, without their last dot."""

    titles: Collection[str] = ()  # never end a sentence: "dr", "e.g"
    abbreviations: Collection[str] = ()  # end one only before a capitalised stop word: "etc"
    number_labels: Collection[str] = ()  # abbreviations before a number, else words: "no", "fig"
    stop_words: Collection[str] = ()
    ordinals: bool = False  # "3." can mean "third"

    @cached_property
    def shortened(self) -> frozenset[str]:
        return frozenset((*self.titles, *self.abbreviations, *self.number_labels))


def split_sentences(
    plain: PlainText, blocks: Sequence[Block], rules: SentenceRules
) -> tuple[Ints, Ints, Ints]:
    """The starts, ends and block indices of the sentences. Blocks have no space at their ends."""
    text, shortened, usual_stop = plain.text, rules.shortened, _PLAIN_STOP.match
    stops = iter((plain.classes == STOP).nonzero()[0].data)
    position = -1
    found: list[int] = []  # three numbers a sentence
    doubtful: list[int] = []  # sentences whose stop has a small letter after it
    for index, (top, end, kind) in enumerate(blocks):
        if kind == "heading":
            continue
        start = following = top
        while kind == "paragraph" and position < end - 1:
            if position < following:
                position = next(stops, len(text))
                continue
            # Most stops stand between an ordinary word and a capital. This only saves time.
            if (usual := usual_stop(text, position, end)) and not text[usual.end()].islower():
                word = text[text.rfind(" ", 0, position) + 1 : position].rstrip(')"”')
                worded = word.isalpha() or (word.isalnum() and position - start >= _NEAR)
                key = word.lower() if word.isascii() else normalise(word.lower())
                if worded and len(key) > 2 and key not in shortened:
                    stop, following = usual.span(1)
                    found += start, stop, index
                    start = following
                    continue
            elif text[position + 1].isdecimal() and text[position] == ".":
                following = position + 1
                continue
            marks, stop, following = _ending(text, position, top, end)
            if _ends(text, start, position, marks, stop, following, end, rules):
                if _is_small(text, following) and text[position - 1] != " ":
                    doubtful.append(len(found) // 3)
                found += start, stop, index
                start = following
        found += start, end, index

    starts, ends, owners = np.array(found, np.int64).reshape(-1, 3).T
    if doubtful and not _uses_no_capitals(text, len(doubtful), starts, owners):
        merged = np.array(doubtful)
        return np.delete(starts, merged + 1), np.delete(ends, merged), np.delete(owners, merged)
    return starts, ends, owners


def _uses_no_capitals(text: str, doubtful: int, starts: Ints, owners: Ints) -> bool:
    breaks = int((owners[1:] == owners[:-1]).sum())
    return 2 * doubtful > breaks and (doubtful > 1 or text[starts[0]].islower())


def _is_small(text: str, position: int) -> bool:
    """Whether a word starts here that has no capital, as "iPhone" and "mRNA" do."""
    return text[position].islower() and text[position : position + 3].split()[0].islower()


def _ending(text: str, position: int, top: int, end: int) -> tuple[str, int, int]:
    """The stops at `position`, where a sentence would end, and where the next would start."""
    match = _ENDING.match(text, position, end)
    assert match is not None
    stop, following = match.span(2)
    # With no space to tell, a straight quote closes only if one is open.
    if stop == following < end and text[stop - 1] == '"':
        opens = text.count('"', max(top, stop - _LONGEST_QUOTE), stop) % 2
        stop = following = stop - opens
    return match[1], stop, following


def _ends(
    text: str,
    start: int,
    position: int,
    marks: str,
    stop: int,
    following: int,
    end: int,
    rules: SentenceRules,
) -> bool:
    """Whether the `marks` at `position` end the sentence that opened at `start`."""
    if end - following < _NEAR and not _WORDING.search(text, following, end):
        return False
    if position - start < _NEAR and not _LETTER.search(text, start, position):
        return False  # all we have is a list number
    if text[following] in ",;:)،，；：" or _in_aside(text, start, following, end):
        return False
    if marks[-1] in WIDE_STOPS:
        return text[stop - 1] != "）" or text[start] == "（"
    before = text[max(start, position - _NEAR) : position]
    if before[-1] in "[(":
        return False  # "[...]"
    word = "" if before[-1].isspace() else before.rsplit(None, 1)[-1].lstrip(_OPENERS)
    if stop == following and not _glued(text, word, marks, following):
        return False
    bare = stop == position + 1
    if (marks != "." or not bare) and _is_small(text, following):
        return bare and marks in "?!"
    if marks != ".":
        return True
    key = normalise(word.lower())
    if key in rules.titles and not (word.isupper() or _UNIT.search(before)):
        return False  # unlike "MS." and "5 ms."
    return not _abbreviates(text, key, following, rules)


def _abbreviates(text: str, word: str, following: int, rules: SentenceRules) -> bool:
    """Whether the dot after `word` only shortens it."""
    if word in rules.number_labels:
        return any(map(str.isdigit, text[following : following + 2]))
    if (
        word in rules.shortened
        or (len(word) == 1 and word.isalpha())
        or ("." in word and _DOTTED.fullmatch(word))
        or (rules.ordinals and word.isdigit() and len(word) <= 2)
    ):
        after = _NEXT_WORD.match(text, following)
        return not (after and after[1].istitle() and after[1].lower() in rules.stop_words)
    return False


def _glued(text: str, word: str, marks: str, following: int) -> bool:
    """Whether a stop with no space after it ends a sentence, unlike in "3.5" or "example.org"."""
    following += text[following] in '"“«„¿¡'
    first, second = text[following : following + 1], text[following + 1 : following + 2]
    if not first.isalpha():
        return False
    if marks[-1] not in ".?!":
        return True
    if len(word) == 1 or "/" in word or "@" in word or _DOTTED.fullmatch(word):
        return False
    if first.isupper():
        if not word and marks == ".":
            return False  # ".Net"
        return not second.isupper() and bool(_GLUED_RUN.match(text, following))
    return not first.islower() and second != "."


def _in_aside(text: str, start: int, following: int, end: int) -> bool:
    closing = _CLOSING_BRACKET.match(text, following, end)
    if not closing:
        return False
    bracket = closing[0][-1]
    before = text[max(start, following - _ASIDE) : following]
    return before.rfind("([（"[")]）".index(bracket)]) > before.rfind(bracket)
