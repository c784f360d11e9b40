"""Spot pieces of text that a reader would not accept as a sentence of a summary."""

import numpy as np

from museec import Bools, Ints

_SHORT = 5  # words


def find_fragments(endings: list[str], words: Ints, content: Ints, numbers: Ints) -> Bools:
    """Captions, list stubs and debris, judged against the habits of the document itself.

    `endings` is each sentence's last character before any closing quote, with "." for every stop.
    `content` and `numbers` count its tokens that are not stop words, and those that are numbers.
    """
    count = len(words)
    typical = int(np.sort(words)[count // 2]) if count else 0
    fragment: Bools = (content == 0) | (words < min(_SHORT, typical / 2)) | (2 * numbers > words)
    if endings.count(".") > 0.7 * count:
        fragment |= np.array([ending != "." for ending in endings], bool)
    return fragment
