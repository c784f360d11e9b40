"""Random input for the fuzz tests.

Each test runs a few fixed rounds. To give each one a minute of fresh rounds instead:

    FUZZ_SECONDS=60 pytest tests/fuzz --showlocals
"""

import copy
import os
import random
import time

PIECES = [
    *"aZ5אبـ今はกัé한ßİΣﬁﷺﹰ½_😀𠮷\u0301\u05b8\u064e\u0654\u1161\u200c\u200f\ufeff\ud800\0",
    *".!?。؟…\"'’“”«»()[]（）-–:,#•\n\r\t\x1c\x85\xa0\u2028",
    *("  ", " ", " ", " ", ". ", '." ', "? ", "\n\n", "[1]", "3.5", "U.S.", "1. ", "# ", "- "),
    *("The ", "Dr", "word", "It", "the", "Ann: ", "שלום", "ב2020", "żółwiami", "SEC. 2. "),
    "the long tail of a sentence that runs on",
]
VALUES = [
    *(None, True, 0, -1, 1, 0.5, 1e-320, 9999.0, 1e308, 10**30, 10**400, float("nan")),
    *("", " ", "x", "\ud800", "\0", "en", "a:b", "words", "ratio", "tokens", "Rain fell."),
    *([], [[]], [None], ["x"], [0.5, 1], {}, {"text": "Rain fell."}, {"": 1}),
]


def rounds(count):
    """One random generator for each round."""
    seconds = float(os.environ.get("FUZZ_SECONDS", 0))
    if not seconds:
        yield from map(random.Random, range(count))
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        yield random.Random()


def text(chance):
    # A few kinds of piece at a time, so that rare sequences of them come up.
    pieces = chance.sample(PIECES, chance.choice([3, 8, len(PIECES)]))
    pieces += " ", chr(chance.randrange(chance.choice([0x3000, 0x110000])))
    return "".join(chance.choices(pieces, k=chance.randrange(chance.choice([8, 60]))))


def damaged_bytes(chance, data):
    data = bytearray(data)
    for _ in range(chance.randint(1, 3)):
        start, other = (chance.randint(0, len(data)) for _ in range(2))
        size = chance.choice([0, 1, 1, 20, len(data)])
        patches = b"", chance.randbytes(1), data[other : other + 20], b"\n"
        data[start : start + size] = chance.choice(patches)
    return bytes(data)


def damaged_json(chance, data):
    """A copy with one value, at any depth, replaced or removed."""
    if not isinstance(data, dict | list) or not data or chance.random() < 0.1:
        return chance.choice(VALUES)
    data = copy.copy(data)
    key = chance.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if chance.random() < 0.1:
        del data[key]
    else:
        data[key] = damaged_json(chance, data[key])
    return data
