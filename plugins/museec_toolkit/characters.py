"""Classify every character of a text at once, and hide those that carry no wording."""

import unicodedata

import numpy as np
from numpy.typing import NDArray

from museec import Bools, Ints
from museec_toolkit.arrays import ranges, tally

# Classes from MARK up are parts of words; those from LOWER up are letters.
UNKNOWN, IGNORED, SPACE, OTHER, STOP, APOSTROPHE, QUOTE = range(7)
MARK, DIGIT, LOWER, UPPER, CASELESS, UNSPACED = range(7, 13)

WIDE_STOPS = "。！？｡"
STOPS = frozenset(".!?…؟۔।॥։።။។‼⁇⁈⁉" + WIDE_STOPS)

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
TATWEEL = "ـ"
_HANGUL_ENDINGS = ((0x1161, 0x11FF),)  # NFD parts these from the first letter of a syllable
_MOST_MARKS = 3  # that compose with one letter
_CODES = 0x110000

# It fills as characters are met: classifying all of Unicode would take a second.
_CLASSES = np.zeros(_CODES, np.uint8)


class PlainText:
    """A text composed as NFC, without vowel points, tatweel, emoji or invisible characters.

    Sentences and words are found here, so that those cannot change them.
    """

    def __init__(self, source: str) -> None:
        self.text = source
        self.codes = _encode(source)
        self.classes = _classify(self.codes)
        self.source_classes = self.classes
        self._hidden: Ints | None = None  # places in the source
        self.has_unspaced = False
        if not source.isascii():
            self._simplify()
            self.has_unspaced = _has(self.classes, UNSPACED)

    def to_source(self, offsets: Ints) -> Ints:
        """Hidden characters go with the one before them, as a vowel point must."""
        if self._hidden is None:
            return offsets
        shifted: Ints = offsets + self._gaps.searchsorted(offsets, "right")
        return shifted

    def from_source(self, offsets: Ints) -> Ints:
        return offsets if self._hidden is None else offsets - self._hidden.searchsorted(offsets)

    def _simplify(self) -> None:
        if _has(self.classes, IGNORED):
            ignored = self.classes == IGNORED
            # An emoji that stands alone takes its space along, or the text would have two.
            starts, ends = runs(ignored)
            alone = (starts > 0) & (np.append(self.classes == SPACE, True)[ends])
            ignored[starts[alone & (self.codes[starts - 1] == ord(" "))] - 1] = True
            self._hide(ignored.nonzero()[0])
        for _ in range(_MOST_MARKS):
            if not (_has(self.classes, MARK) and self._compose()):
                break
        if TATWEEL in self.text:
            # One that stands alone is a dash, which word counters take for a word.
            starts, ends = runs(self.codes == ord(TATWEEL))
            attached = (starts > 0) & (self.classes[starts - 1] >= DIGIT)
            self._hide(ranges(starts[attached], (ends - starts)[attached]))

    def _compose(self) -> bool:
        """Merge marks into the letters before them. Says whether there were any to merge."""
        marks = (self.classes[1:] == MARK).nonzero()[0] + 1
        keys = self.codes[marks - 1].astype(np.int64) * _CODES + self.codes[marks]
        pairs, _ = tally(keys)
        texts = [chr(key // _CODES) + chr(key % _CODES) for key in pairs.tolist()]
        composed = [unicodedata.normalize("NFC", text) for text in texts]
        merged = np.array([ord(each) if len(each) == 1 else 0 for each in composed], np.uint32)
        merged = merged[pairs.searchsorted(keys)]
        if not merged.any():
            return False
        self.codes = self.codes.copy()
        self.codes[marks[merged > 0] - 1] = merged[merged > 0]
        self.classes = _classify(self.codes)
        self._hide(marks[merged > 0])
        return True

    def _hide(self, positions: Ints) -> None:
        hidden = self.to_source(positions)
        self._hidden = hidden if self._hidden is None else np.sort(np.append(self._hidden, hidden))
        self._gaps = self._hidden - np.arange(len(self._hidden))  # their places in this text
        self.codes, self.classes = (
            np.delete(self.codes, positions),
            np.delete(self.classes, positions),
        )
        self.text = decode(self.codes)


def runs(flags: Bools) -> tuple[Ints, Ints]:
    """Where each run of true values starts and ends."""
    padded = np.zeros(len(flags) + 2, bool)
    padded[1:-1] = flags
    edges = (padded[1:] != padded[:-1]).nonzero()[0]
    return edges[::2], edges[1::2]


def fold(text: str) -> str:
    """The text in lower case, with one form of apostrophe and of quote. Its length is kept."""
    if not text.isascii():
        for written, folded in (*_JOINERS.items(), ("İ", "i")):
            text = text.replace(written, folded)
    return text.lower()


def decode(codes: NDArray[np.uint32]) -> str:
    return str(codes.data, "utf-32-le", "surrogatepass")


def _encode(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def _has(classes: NDArray[np.uint8], wanted: int) -> bool:
    return wanted in classes.tobytes()  # far quicker than comparing arrays


def _classify(codes: NDArray[np.uint32]) -> NDArray[np.uint8]:
    # `take` is the quicker, but first copies the codes at twice their size.
    classes = _CLASSES.take(codes) if len(codes) < _CODES else _CLASSES[codes]
    if _has(classes, UNKNOWN):
        unknown = classes == UNKNOWN
        for code in set(codes[unknown].data):
            _CLASSES[code] = _class_of(chr(code))
        classes[unknown] = _CLASSES[codes[unknown]]
    return classes


def _class_of(character: str) -> int:
    def within(ranges: tuple[tuple[int, int], ...]) -> bool:
        return any(low <= ord(character) <= high for low, high in ranges)

    if character.isspace():
        return SPACE
    if within(_HANGUL_ENDINGS):
        return MARK
    if character.isalpha():
        if character.islower():
            return LOWER
        return UPPER if character.isupper() else UNSPACED if within(_UNSPACED) else CASELESS
    if character.isalnum():
        return DIGIT
    if character in STOPS:
        return STOP
    category = unicodedata.category(character)
    if category == "Cf" or within(_EMOJI) or (category == "Mn" and within(_VOWEL_POINTS)):
        return IGNORED
    if character in _JOINERS:
        return APOSTROPHE if _JOINERS[character] == "'" else QUOTE
    return MARK if category.startswith("M") else OTHER
