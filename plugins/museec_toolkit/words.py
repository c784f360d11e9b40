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
from museec_toolkit.characters import TATWEEL, PlainText, runs

Cutter = Callable[[str], Iterable[int]]

_BLANK = np.uint32(ord(" "))
# Vowel points and tatweel, which ligatures and other presentation forms unpack into.
_UNPACKED = re.compile("[\u0591-\u05c7\u064b-\u0652\u0670\u0640]")


@dataclass
class Words:
    """Every word's place in the plain text, and the word in lower case."""

    starts: Ints
    ends: Ints
    texts: list[str]


def find_words(plain: PlainText, elides: bool = False, cutter: Cutter | None = None) -> Words:
    """Words are runs of letters, digits and marks, with the quotes inside `don't` and `צה"ל`.

    With `elides`, an apostrophe parts words, as in `l'eau`. `cutter` is given the text with all but
    its words blanked, and says where else they part. A dictionary parts those of unspaced scripts.
    """
    inside = _in_words(plain, elides)
    starts, ends = runs(inside)
    # Blanking all else lets `str.split` build the words, far faster than any pattern.
    blanked = np.where(inside, plain.folded(), _BLANK)
    text = characters.decode(blanked)
    cuts = np.fromiter(cutter(text) if cutter else (), np.int64)
    if plain.has_unspaced:
        cuts = np.concatenate((cuts, _dictionary_cuts(plain)))
    if len(cuts):
        is_cut = np.zeros(len(inside) + 1, bool)
        is_cut[cuts] = True
        cuts = (is_cut[1:-1] & inside[:-1] & inside[1:]).nonzero()[0] + 1
    if len(cuts):
        starts, ends = np.sort(np.append(starts, cuts)), np.sort(np.append(ends, cuts))
        text = characters.decode(np.insert(blanked, cuts, _BLANK))
    return Words(starts, ends, text.split())


def number(items: Sequence[str]) -> tuple[Ints, list[str]]:
    """Each item's index among the distinct ones, which keep their order."""
    index: dict[str, int] = defaultdict(count().__next__)
    return np.fromiter(map(index.__getitem__, items), np.int64, len(items)), list(index)


def normalise(word: str) -> str:
    """One spelling for matching a lower-case word: no ligatures, wide forms or tatweel."""
    if word.isascii() or (unicodedata.is_normalized("NFKC", word) and TATWEEL not in word):
        return word
    return _UNPACKED.sub("", unicodedata.normalize("NFKC", word).lower()).strip() or word


def counted(plain: PlainText, starts: Ints) -> Bools:
    """Which words count against a limit: one per space-separated run, all in unspaced scripts."""
    counts = np.ones(len(starts), bool)
    # Most words follow a space directly, so only the others need the gap searched.
    attached = (plain.classes[starts[1:] - 1] != characters.SPACE).nonzero()[0]
    if len(attached):
        gaps = np.array((starts[attached], starts[attached + 1])).ravel("F")
        counts[attached + 1] = np.logical_or.reduceat(plain.classes == characters.SPACE, gaps)[::2]
    if plain.has_unspaced:
        unspaced = plain.classes[starts] == characters.UNSPACED
        counts |= unspaced
        counts[1:] |= unspaced[:-1]
    return counts


def _in_words(plain: PlainText, elides: bool) -> Bools:
    classes = plain.classes
    inside = classes >= characters.MARK
    between = inside[:-2] & inside[2:] & ~inside[1:-1] & (classes[1:-1] >= characters.APOSTROPHE)
    joiners = between.nonzero()[0] + 1
    if len(joiners):
        after = classes[joiners + 1]
        joins = after == characters.CASELESS
        if not elides:
            joins |= (classes[joiners] == characters.APOSTROPHE) & (after != characters.UNSPACED)
        inside[joiners[joins]] = True
    return inside


def _dictionary_cuts(plain: PlainText) -> Ints:
    from icu4py.breakers import WordBreaker

    # ICU gets only the unspaced runs, each with one blank after it. Marks are Thai vowels.
    unspaced = plain.classes == characters.UNSPACED
    unspaced |= (plain.classes == characters.MARK) & (plain.codes >= ord("ก"))
    given = (unspaced | np.roll(unspaced, 1)).nonzero()[0]
    text = characters.decode(np.where(unspaced, plain.codes, _BLANK)[given])
    # The pieces, not `segments()`: its offsets are in UTF-16.
    lengths = np.fromiter(map(len, WordBreaker(text, "und")), np.int64)
    cuts: Ints = given[lengths.cumsum() - lengths]
    return cuts
