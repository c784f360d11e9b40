"""Classify every character of a text at once, and hide those that carry no wording."""

import unicodedata

import numpy as np
from numpy.typing import NDArray

from museec import Ints

# Classes from MARK up are parts of words; those from LOWER up are letters.
UNKNOWN, IGNORED, SPACE, OTHER, APOSTROPHE, QUOTE, MARK, DIGIT, LOWER, UPPER, CASELESS, UNSPACED = (
    range(12)
)

_VOWEL_POINTS = ((0x0591, 0x05C7), (0x0610, 0x061A), (0x064B, 0x0652), (0x0656, 0x06ED))
_EMOJI = (
    (0x20E3, 0x20E3),
    (0x231A, 0x23FF),
    (0x2600, 0x27BF),
    (0x2B00, 0x2BFF),
    (0xFE00, 0xFE0F),
    (0x1F000, 0x1FAFF),
)
# Thai, Lao, Myanmar, Khmer, kana and Han.
_UNSPACED = (
    (0x0E00, 0x0EFF),
    (0x1000, 0x109F),
    (0x1780, 0x17FF),
    (0x3005, 0x30FF),
    (0x3400, 0x9FFF),
    (0xF900, 0xFAFF),
    (0xFF66, 0xFF9F),
    (0x20000, 0x323AF),
)
_JOINERS = {"'": "'", "’": "'", "׳": "'", '"': '"', "״": '"', "”": '"'}

# Both fill as characters are met: classifying all of Unicode would take a second.
_CLASSES = np.zeros(0x110000, np.uint8)
_FOLDED = np.zeros(0x110000, np.uint32)


class PlainText:
    """A text without vowel points, emoji, direction marks and other invisible characters.

    Sentences and words are found here, so that those characters cannot change them.
    """

    def __init__(self, source: str) -> None:
        self.text = source
        self.codes = _encode(source)
        self.classes = self.source_classes = _classify(self.codes)
        self._origins: Ints | None = None
        if self.classes.min(initial=SPACE) == IGNORED:
            kept = np.flatnonzero(self.classes != IGNORED)
            self.codes, self.classes = self.codes[kept], self.classes[kept]
            self.text = decode(self.codes)
            self._origins = np.append(kept, len(source))

    def to_source(self, offsets: Ints) -> Ints:
        """Hidden characters go with the one before them, as a vowel point must."""
        return offsets if self._origins is None else self._origins[offsets]

    def from_source(self, offsets: Ints) -> Ints:
        return offsets if self._origins is None else self._origins.searchsorted(offsets)

    def folded(self) -> NDArray[np.uint32]:
        """The code points in lower case, with one form of apostrophe and of quote."""
        return _FOLDED.take(self.codes)


def decode(codes: NDArray[np.uint32]) -> str:
    return str(codes.data, "utf-32-le", "surrogatepass")


def _encode(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def _classify(codes: NDArray[np.uint32]) -> NDArray[np.uint8]:
    classes = _CLASSES.take(codes)
    if classes.all():
        return classes
    for code in np.flatnonzero(np.bincount(codes[classes == UNKNOWN])).tolist():
        character = chr(code)
        lower = _JOINERS.get(character) or character.lower()
        # The class is written last: other threads take it to mean that the entry is whole.
        _FOLDED[code] = ord(lower) if len(lower) == 1 else code
        _CLASSES[code] = _class_of(character)
    return _CLASSES.take(codes)


def _class_of(character: str) -> int:
    def within(ranges: tuple[tuple[int, int], ...]) -> bool:
        return any(low <= ord(character) <= high for low, high in ranges)

    if character.isspace():
        return SPACE
    if character.isalpha():
        if character.islower():
            return LOWER
        return UPPER if character.isupper() else UNSPACED if within(_UNSPACED) else CASELESS
    if character.isalnum():
        return DIGIT
    category = unicodedata.category(character)
    if category == "Cf" or within(_EMOJI) or (category == "Mn" and within(_VOWEL_POINTS)):
        return IGNORED
    if character in _JOINERS:
        return APOSTROPHE if _JOINERS[character] == "'" else QUOTE
    return MARK if category.startswith("M") else OTHER
