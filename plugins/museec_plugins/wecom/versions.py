"""Ever shorter versions of a sentence."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from museec import Bools, Extract, Floats, Ints, Span
from museec_plugins.wecom.units import Sentence

_FEWEST_WORDS = 5
_LEAST_SHARE = 0.4  # of the sentence's words
_MOST_UNITS = 12  # in one sentence, as choosing among them takes quadratic time


@dataclass(frozen=True)
class Version:
    extract: Extract
    tokens: Ints  # those kept, as indices into the job's analysis
    cost: int
    weight: float

    @property
    def density(self) -> float:
        """Weight per token, which has a meaning under every kind of limit."""
        return self.weight / max(len(self.tokens), 1)


def shorten(sentence: Sentence, weights: Floats, wanted: Bools) -> list[Version]:
    """The whole sentence, then each time without the least dense unit that is left.

    `weights` and `wanted` are by token. A unit with a wanted token stays.
    """
    job, index = sentence.job, sentence.index
    tokens = np.arange(*job.analysis.first_token[index : index + 2])
    whole = Version(job.extract(index), tokens, int(job.budget.costs[index]), weights[tokens].sum())
    versions = [whole]
    if not sentence.units:
        return versions
    places = sentence.source_offsets().searchsorted(job.analysis.token_starts[tokens])
    inside = {unit: (unit.start <= places) & (places < unit.end) for unit in sentence.units}
    left = [unit for unit in sentence.units if not wanted[tokens[inside[unit]]].any()]
    fewest = max(_FEWEST_WORDS, _LEAST_SHARE * len(tokens))
    kept = np.ones(len(tokens), bool)
    dropped: list[Span] = []

    def density(unit: Span) -> float:
        return round(float(weights[tokens[kept & inside[unit]]].mean()), 9)

    left = left[-_MOST_UNITS:]
    while left := [each for each in left if fewest <= (kept & ~inside[each]).sum() < kept.sum()]:
        dropped.append(min(reversed(left), key=density))
        kept &= ~inside[dropped[-1]]
        extract = sentence.without(dropped)
        cost = job.budget.cost(index, extract.text)
        versions.append(Version(extract, tokens[kept], cost, weights[tokens[kept]].sum()))
    return versions


def tightened(versions: Sequence[Version]) -> int:
    """How many removals in a row make the sentence denser."""
    level = 0
    while level + 1 < len(versions) and versions[level + 1].density > versions[level].density:
        level += 1
    return level
