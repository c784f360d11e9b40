"""Put a line of Hebrew, Arabic or Persian back in reading order, from where its glyphs stand.

A PDF stores glyphs in whatever order its producer drew them, and PDFium's guess at the reading
order is wrong in a different way for each producer. Their positions are always right.
"""

import re
import unicodedata
from bisect import bisect
from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")

_PLACE = attrgetter("origin", "left")
_WORD_GAP = 0.17  # of the font's size; a space is 0.2 or more
_LIGATURES = {"لا", "لأ", "لإ", "لآ", "لله", "الله"}
# Unicode's bidirectional classes, as one character each so that patterns can match them.
_CLASSES = dict(zip(("L", "R", "AL", "EN", "AN", "CS", "ES", "ET", "WS"), "LRR99.-%_", strict=True))
# What reads from left to right inside a right-to-left line. Arabic parts a range at its hyphen.
_LATIN = r"9*+L(?:[^R]*L)?(?:[_.-]?9+)*+"
_HEBREW_ISLAND = re.compile(rf"{_LATIN}|%?9+(?:[.-]9+)*%?")
_ARABIC_ISLAND = re.compile(rf"{_LATIN}|9+(?:\.9+)*")
_RIGHT_TO_LEFT_ISLAND = re.compile(r"R(?:[^L]*R)?")
_OPENING = re.compile(r"(?<!\S)[)\]}»](?=[\w\"])")
_CLOSING = re.compile(r"(?<=\S)[(\[{«](?!\w)")
_MIRRORED = dict(zip("()[]{}«»", ")(][}{»«", strict=True))


class Character(NamedTuple):
    text: str
    origin: float  # shared by the letters of a ligature
    left: float
    right: float


def reading_order(characters: Iterable[Character], size: float, right_to_left: bool) -> str:
    """`characters` come in PDFium's order. `right_to_left` is the direction of the whole line."""
    glyphs = _left_to_right(characters, size)
    if right_to_left:
        text = "".join(_reversed_line(glyphs))
        # Producers disagree on which way a bracket faces, but the spaces around it tell.
        for bracket in (_OPENING, _CLOSING):
            text = bracket.sub(lambda match: _MIRRORED[match[0]], text)
        return text
    for island in _RIGHT_TO_LEFT_ISLAND.finditer(_classes(glyphs)):
        glyphs[slice(*island.span())] = _reversed_line(glyphs[slice(*island.span())])
    return "".join(glyphs)


def _reversed_line(glyphs: list[str]) -> list[str]:
    arabic = any("\u0621" <= glyph[0] <= "\u06d3" for glyph in glyphs)
    for island in (_ARABIC_ISLAND if arabic else _HEBREW_ISLAND).finditer(_classes(glyphs)):
        glyphs[slice(*island.span())] = glyphs[slice(*island.span())][::-1]
    return glyphs[::-1]


def _classes(glyphs: list[str]) -> str:
    return "".join(_CLASSES.get(unicodedata.bidirectional(glyph[0]), " ") for glyph in glyphs)


def _left_to_right(characters: Iterable[Character], size: float) -> list[str]:
    """Each glyph's letters and vowel marks, in reading order, with a space for each gap."""
    letters: list[Character] = []
    marks: list[Character] = []
    for character in characters:
        if unicodedata.category(character.text) in ("Mn", "Cf"):  # Cf: Persian's non-joiner
            marks.append(character)
        elif character.right > character.left or not character.text.isspace():
            letters.append(character)  # spaces with no width are PDFium's guesses
    letters.sort(key=_PLACE)
    glyphs, texts = [], []
    for _, (first, *rest) in groupby(letters, _PLACE):
        glyphs.append(first)
        texts.append(_ligature([first, *rest]) if rest else first.text)
    origins = [glyph.origin for glyph in glyphs]
    for mark in marks if glyphs else ():
        texts[max(bisect(origins, (mark.left + mark.right) / 2) - 1, 0)] += mark.text
    result: list[str] = []
    for index, glyph in enumerate(glyphs):
        if index and glyph.origin - glyphs[index - 1].right > _WORD_GAP * size:
            result.append(" ")
        result.append(texts[index])
    return result


def _ligature(parts: list[Character]) -> str:
    """PDFium reverses the letters of a ligature, unless it took the ligature apart itself."""
    letters = "".join(part.text for part in parts)
    return letters[::-1] if RIGHT_TO_LEFT.match(letters) and letters not in _LIGATURES else letters
