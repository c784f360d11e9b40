"""Find the words of a text."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np

from museec import Bools, Ints
from museec_toolkit import characters
from museec_toolkit.arrays import ranges
from museec_toolkit.characters import TATWEEL, PlainText, fold, runs

Cutter = Callable[[str], Iterable[int]]

_PAIR = np.arange(2)
_BLANK = np.uint32(ord(" "))
# Vowel points and tatweel, which ligatures and other presentation forms unpack into.
_UNPACKED = re.compile("[\u0591-\u05c7\u064b-\u0652\u0670\u0640]")


@dataclass
class Words:
    """Every word's place in the plain text."""

    plain: PlainText
    starts: Ints
    ends: Ints

    def __getitem__(self, chosen: slice | Ints) -> "Words":
        return Words(self.plain, self.starts[chosen], self.ends[chosen])

    @property
    def texts(self) -> list[str]:
        """The words in lower case."""
        # Each is copied with a blank after it, and `str.split` then builds them all at once.
        sizes = self.ends - self.starts + 1
        codes = self.plain.codes.take(ranges(self.starts, sizes), mode="clip")
        codes[sizes.cumsum() - 1] = _BLANK
        return fold(characters.decode(codes)).split()


def find_words(
    plain: PlainText, elides: bool = False, cutter: Cutter | None = None, edges: Sequence[Ints] = ()
) -> Words:
    """Words are runs of letters, digits and marks, with the quotes inside `don't` and `צה"ל`.

    With `elides`, an apostrophe parts words, as in `l'eau`. They also part at `edges`, and where
    `cutter` says, given the text with all but its words blanked. A dictionary parts those of
    unspaced scripts.
    """
    inside = _in_words(plain, elides)
    starts, ends = runs(inside)
    edges = list(edges)
    if cutter:
        blanked = fold(characters.decode(np.where(inside, plain.codes, _BLANK)))
        edges.append(np.fromiter(cutter(blanked), np.int64))
    if plain.has_unspaced:
        edges.append(_dictionary_cuts(plain))
    if any(map(len, edges)):
        is_cut = np.zeros(len(inside) + 1, bool)
        is_cut[np.concatenate(edges)] = True
        cuts = (is_cut[1:-1] & inside[:-1] & inside[1:]).nonzero()[0] + 1
        starts, ends = np.sort(np.append(starts, cuts)), np.sort(np.append(ends, cuts))
    return Words(plain, starts, ends)


def number(items: Sequence[str]) -> tuple[Ints, list[str]]:
    """Each item's index among the distinct ones, which keep their order."""
    index: dict[str, int] = defaultdict(count().__next__)
    return np.fromiter(map(index.__getitem__, items), np.int64, len(items)), list(index)


def is_normal(text: str) -> bool:
    return text.isascii() or (unicodedata.is_normalized("NFKC", text) and TATWEEL not in text)


def normalise(word: str) -> str:
    """One spelling for matching a lower-case word: no ligatures, wide forms or tatweel."""
    if is_normal(word):
        return word
    return _UNPACKED.sub("", unicodedata.normalize("NFKC", word).lower()).strip() or word


def attached(plain: PlainText, starts: Ints) -> Ints:
    """The words that a limit does not count: those after the first of a space-separated run.

    In unspaced scripts every word counts.
    """
    space = plain.classes == characters.SPACE
    # Most words follow a space directly, so only the others need the gap searched.
    before = (~space[starts[1:] - 1]).nonzero()[0]
    gaps = starts[before[:, None] + _PAIR]
    joined = ~np.logical_or.reduceat(space, gaps.ravel())[::2]
    if plain.has_unspaced:
        joined &= (plain.classes[gaps] != characters.UNSPACED).all(1)
    found: Ints = before[joined] + 1
    return found


def _in_words(plain: PlainText, elides: bool) -> Bools:
    classes = plain.classes
    inside = classes >= characters.MARK
    quotes = (classes[1:-1] >= characters.APOSTROPHE) ^ inside[1:-1]
    joiners = (quotes & inside[:-2] & inside[2:]).nonzero()[0] + 1
    if len(joiners):
        after = classes[joiners + 1]
        joins = after == characters.CASELESS
        if not elides:
            joins |= (classes[joiners] == characters.APOSTROPHE) & (after != characters.UNSPACED)
        inside[joiners] = joins
    return inside


def _dictionary_cuts(plain: PlainText) -> Ints:
    from icu4py.breakers import WordBreaker

    # ICU gets only the unspaced runs, each with one blank after it. Marks are Thai vowels.
    unspaced = plain.classes == characters.UNSPACED
    unspaced |= (plain.classes == characters.MARK) & (plain.codes >= ord("ก"))
    given = (unspaced | np.append(False, unspaced[:-1])).nonzero()[0]
    text = characters.decode(np.where(unspaced, plain.codes, _BLANK)[given])
    # The pieces, not `segments()`: its offsets are in UTF-16.
    lengths = np.fromiter(map(len, WordBreaker(text, "und")), np.int64)
    cuts: Ints = given[lengths.cumsum() - lengths]
    return cuts
