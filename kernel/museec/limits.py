"""Length limits, and the budget that one sets for a given text."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from typing import NamedTuple

import numpy as np

from museec.analysis import Analysis
from museec.arrays import Ints
from museec.components import quote
from museec.errors import SettingError
from museec.protocols import Language, LengthUnit

UNITS = ("words", "characters", "sentences", "ratio")
_BEYOND_ANY_TEXT = 10**12  # keeps budgets inside 64-bit arithmetic


class Limit(NamedTuple):
    """A hard ceiling on a summary's length, in one of `UNITS` or a plugin's unit."""

    unit: str
    value: float

    def check(self) -> "Limit":
        unit, value = self
        number = isinstance(value, Real) and not isinstance(value, bool)
        if unit == "ratio":
            if not (number and 0 < value <= 1):
                raise SettingError(f"ratio must be above 0 and at most 1, not {quote(value)}", unit)
            return Limit(unit, float(value))
        if not (number and value >= 1 and (isinstance(value, Integral) or value % 1 == 0)):
            raise SettingError(f"{unit} must be a whole number above 0, not {quote(value)}", unit)
        return Limit(unit, min(int(value), _BEYOND_ANY_TEXT))


DEFAULT_LIMIT = Limit("words", 100)


@dataclass(eq=False)
class Budget:
    """Sentences fit together when their `costs` add up to at most `size`."""

    unit: str
    size: int
    costs: Ints
    cost: Callable[[int, str], int]  # of sentence i, were it to read as the given text


def make_budget(
    limit: Limit,
    analysis: Analysis,
    languages: Sequence[Language],
    text_of: Callable[[int], str],
    unit: LengthUnit | None,
) -> Budget:
    size = int(limit.value)
    if unit is not None:
        # Measured with the space before it, as a sentence stands in a summary.
        texts = [" " + text_of(index) for index in range(len(analysis))]
        costs = np.maximum(np.array(unit.measure(texts), np.int64), 1)
        return Budget(
            limit.unit, size, costs, lambda _, text: max(unit.measure([text, " " + text]))
        )
    if limit.unit == "sentences":
        return Budget("sentences", size, np.ones(len(analysis), np.int64), lambda _, text: 1)
    if limit.unit == "characters":
        # Each sentence pays for the space after it, and the last one gets that back.
        # Where some need no space there is no refund, so the text's last sentence pays nothing.
        spaced = analysis.spaced.copy()
        spaced[-1:] = spaced[:-1].all()
        return Budget(
            "characters",
            size + bool(spaced.all()),
            analysis.characters + spaced,
            lambda index, text: len(text) + int(spaced[index]),
        )
    if limit.unit == "ratio":
        # Rounded first, since 0.29 × 100 is just under 29 in floating point.
        size = max(1, math.floor(round(limit.value * int(analysis.words.sum()), 6)))
    return Budget(
        "words",
        size,
        np.maximum(analysis.words, 1),
        lambda index, text: languages[analysis.document[index]].count_words(text),
    )
