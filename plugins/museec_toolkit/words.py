"""Find the words of a text."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain, count

import numpy as np

from museec import Bools, Ints
from museec_toolkit import characters
from museec_toolkit.arrays import ranges
from museec_toolkit.characters import PlainText

TATWEEL = "ـ"

Splitter = Callable[[str], Sequence[str]]


@dataclass
class Words:
    """Every word's place in the plain text, and its index among the `distinct` lower-case words."""

    starts: Ints
    ends: Ints
    ids: Ints
    distinct: list[str]


def find_words(plain: PlainText, split: Splitter | None = None) -> Words:
    """Words are runs of letters, digits and marks, with the quotes inside `don't` and `צה"ל`.

    `split` divides a word further, into pieces that add up to it. Unspaced scripts always are.
    """
    classes = plain.classes
    padded = np.zeros(len(classes) + 2, bool)
    inside = padded[1:-1]
    np.greater_equal(classes, characters.MARK, out=inside)
    joiners = np.flatnonzero(
        padded[:-2] & padded[2:] & ~inside & (classes >= characters.APOSTROPHE)
    )
    if len(joiners):
        after = classes[joiners + 1]
        latin = (classes[joiners] == characters.APOSTROPHE) & (after != characters.UNSPACED)
        inside[joiners[latin | (after == characters.CASELESS)]] = True
    edges = np.flatnonzero(padded[1:] != padded[:-1])
    # Blanking all else lets `str.split` build the words, far faster than any pattern.
    blanked = np.where(inside, plain.folded(), np.uint32(ord(" ")))
    words = Words(edges[::2], edges[1::2], *number(characters.decode(blanked).split()))
    if has_unspaced(plain):
        words = _divide(words, _segment)
    return _divide(words, split) if split else words


def number(items: Sequence[str]) -> tuple[Ints, list[str]]:
    """Each item's index among the distinct ones, which keep their order."""
    index: dict[str, int] = defaultdict(count().__next__)
    return np.fromiter(map(index.__getitem__, items), np.int64, len(items)), list(index)


def normalise(word: str) -> str:
    """One spelling for matching: composed, in lower case, with no ligatures or tatweel."""
    if word.isascii():
        return word
    return unicodedata.normalize("NFKC", word).casefold().replace(TATWEEL, "") or word


def has_unspaced(plain: PlainText) -> bool:
    return bool(plain.classes.max(initial=0) == characters.UNSPACED)


def counted(plain: PlainText, words: Words) -> Bools:
    """Which words count against a limit: one per space-separated run, all in unspaced scripts."""
    counts = np.ones(len(words.starts), bool)
    if len(counts) > 1:
        counts[1:] = np.logical_or.reduceat(plain.classes == characters.SPACE, words.starts)[:-1]
    if has_unspaced(plain):
        unspaced = plain.classes[words.starts] == characters.UNSPACED
        counts |= unspaced
        counts[1:] |= unspaced[:-1]
    return counts


def _divide(words: Words, split: Splitter) -> Words:
    divided = [split(word) for word in words.distinct]
    pieces = list(chain.from_iterable(divided))
    if len(pieces) == len(divided):
        return words
    sizes = np.array([len(each) for each in divided])
    firsts = sizes.cumsum() - sizes
    lengths = np.array([len(piece) for piece in pieces])
    offsets = lengths.cumsum() - lengths
    offsets -= offsets[firsts].repeat(sizes)
    picked = ranges(firsts[words.ids], sizes[words.ids])
    starts = words.starts.repeat(sizes[words.ids]) + offsets[picked]
    ids, distinct = number(pieces)
    return Words(starts, starts + lengths[picked], ids[picked], distinct)


def _segment(word: str) -> Sequence[str]:
    if word.isascii():
        return [word]
    from icu4py.breakers import WordBreaker

    # The pieces, not `segments()`: its offsets are in UTF-16.
    return list(WordBreaker(word, "und"))
