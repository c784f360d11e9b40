"""Remember each word's term, so that a word is stemmed once and then costs one look-up."""

import threading
from collections.abc import Callable, Collection, Sequence
from itertools import count, repeat

import numpy as np

from museec import Bools, Ints

_MOST_CHARACTERS = 1_500_000  # of remembered words: about 200,000 of them


class Vocabulary:
    """`to_terms` gives the term of each new word. It is never called by two threads at once."""

    def __init__(
        self, to_terms: Callable[[list[str]], Sequence[str]], stop_words: Collection[str]
    ) -> None:
        self._to_terms = to_terms
        self._stop_words = frozenset(stop_words)
        self._lock = threading.Lock()
        self._forget()

    def look_up(self, words: list[str]) -> tuple[Ints, list[str], Bools]:
        """Each word's index among the distinct terms; those, in order; and which are stop words."""
        with self._lock:
            ids = np.fromiter(map(self._word_ids.get, words, repeat(-1)), np.int64, len(words))
            unknown = (ids < 0).nonzero()[0]
            if len(unknown):
                new = [words[index] for index in unknown.tolist()]
                self._learn(list(dict.fromkeys(new)))
                ids[unknown] = list(map(self._word_ids.__getitem__, new))
            terms = self._terms
            if self._characters > _MOST_CHARACTERS:
                self._forget()
        # Numbered afresh by first occurrence, so that no result depends on earlier texts.
        places = np.arange(len(ids))
        table = np.empty(len(terms), np.int64)
        table[ids] = len(ids)
        np.minimum.at(table, ids, places)
        distinct = ids[table[ids] == places]
        table[distinct] = places[: len(distinct)]
        named = [terms[index] for index in distinct.tolist()]
        return table[ids], named, distinct < len(self._stop_words)

    def _learn(self, words: list[str]) -> None:
        terms = self._to_terms(words)
        # Each word takes a slot. Its id is the slot of the first word that had its term.
        ids = list(map(self._term_ids.setdefault, terms, count(len(self._terms))))
        self._terms += terms
        self._word_ids.update(zip(words, ids, strict=True))
        self._characters += sum(map(len, words))

    def _forget(self) -> None:
        self._terms = list(self._stop_words)
        self._term_ids = dict(zip(self._terms, count()))
        self._word_ids = dict(self._term_ids)
        self._characters = 0
