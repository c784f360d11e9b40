"""Remember each word's term, so that a word is stemmed once.

Known words are looked up as arrays of letters, all at once. Making a string of each word and asking
a dict is slower on long texts, and takes more memory.
"""

import threading
from collections.abc import Callable, Collection, Sequence
from itertools import count

import numpy as np
from numpy.typing import NDArray

from museec import Bools, Ints
from museec_toolkit.words import Words, number

_MOST_CHARACTERS = 1_500_000  # of remembered terms: about 200,000 of them
_BATCH = 8192  # words looked up together, which bounds the memory that their keys take

# A key is a word's first 16 letters, at two bytes each and padded with zeros, as four numbers.
_LETTERS = 16
_PADDING = (np.tri(_LETTERS + 1, _LETTERS, -1, np.uint16) * 0xFFFF).view(np.uint64)  # by length
# A key has one slot in the table, which keeps the last word to come: a clash costs only time.
_SLOT_BITS = 17
_MIXERS = np.array(
    [0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0x165667B19E3779F9, 0xD6E8FEB86659FD93], np.uint64
)


class Vocabulary:
    """`to_terms` gives the term of each new word. It is never called by two threads at once."""

    _terms: NDArray[np.object_]  # many are fetched faster from an array than from a list
    _size: int  # how many of those are filled
    _characters: int

    def __init__(
        self, to_terms: Callable[[list[str]], Sequence[str]], stop_words: Collection[str]
    ) -> None:
        self._to_terms = to_terms
        self._stop_words = frozenset(stop_words)
        self._lock = threading.Lock()
        self._forget()

    def look_up(self, words: Words) -> tuple[Ints, list[str], Bools]:
        """Each word's index among the distinct terms; those, in order; and which are stop words."""
        ids = np.empty(len(words.starts), np.int64)
        with self._lock:
            for first in range(0, len(ids), _BATCH):
                batch = slice(first, first + _BATCH)
                ids[batch] = self._ids(words[batch])
            terms = self._terms[: self._size]
            if self._characters > _MOST_CHARACTERS:
                self._forget()
        # Numbered afresh by first occurrence, so that no result depends on earlier texts.
        places = np.arange(len(ids))
        table = np.empty(len(terms), np.int64)
        table[ids] = len(ids)
        np.minimum.at(table, ids, places)
        distinct = ids[table[ids] == places]
        table[distinct] = places[: len(distinct)]
        return table[ids], terms[distinct].tolist(), distinct < len(self._stop_words)

    def _ids(self, words: Words) -> NDArray[np.int32]:
        codes = words.plain.codes[words.starts[0] : words.ends[-1]]
        if not words.plain.text.isascii() and codes.max() > 0xFFFF:
            return self._learn(words)  # rare letters, which do not fit in a key
        keys = _keys(codes, words.starts - words.starts[0], words.ends - words.starts)
        slots = (keys @ _MIXERS >> 64 - _SLOT_BITS).view(np.int64)
        ids = self._slot_ids[slots]
        # A key's four comparisons are read as one number, which is 0 if all four parts match.
        unknown = (self._slot_keys.take(slots, 0) != keys).view(np.uint32).ravel().nonzero()[0]
        if len(unknown):
            ids[unknown] = self._learn(words[unknown])
            # A key with no padding may stand for several words.
            whole = unknown[keys.view(np.uint16)[:, -1][unknown] == 0]
            self._slot_keys[slots[whole]], self._slot_ids[slots[whole]] = keys[whole], ids[whole]
        return ids

    def _learn(self, words: Words) -> NDArray[np.int32]:
        which, distinct = number(words.texts)
        return self._add(self._to_terms(distinct))[which]

    def _add(self, terms: Sequence[str]) -> NDArray[np.int32]:
        """Every term is stored. Its id is the place where it was first stored."""
        first, self._size = self._size, self._size + len(terms)
        if self._size > len(self._terms):
            self._terms = np.append(self._terms, np.empty(self._size, object))
        self._terms[first : self._size] = terms
        self._characters += len("".join(terms))
        ids = map(self._term_ids.setdefault, terms, count(first))
        return np.fromiter(ids, np.int32, len(terms))

    def _forget(self) -> None:
        self._terms = np.empty(0, object)
        self._term_ids: dict[str, int] = {}
        self._slot_keys = np.zeros((2**_SLOT_BITS, len(_MIXERS)), np.uint64)
        self._slot_ids = np.zeros(2**_SLOT_BITS, np.int32)
        self._size = self._characters = 0
        self._add(list(self._stop_words))
        self._characters = 0


def _keys(codes: NDArray[np.uint32], starts: Ints, lengths: Ints) -> NDArray[np.uint64]:
    letters = np.zeros(len(codes) + _LETTERS, np.uint16)
    letters[: len(codes)] = codes
    # Item i of this view is the 16 letters from letter i on.
    windows = np.ndarray(len(codes), f"V{2 * _LETTERS}", letters, strides=letters.strides)
    keys: NDArray[np.uint64] = windows[starts].view(np.uint64).reshape(len(starts), -1)
    keys &= _PADDING.take(lengths, 0, mode="clip")
    return keys
