"""Ever shorter versions of a sentence."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from museec import Bools, Extract, Floats, Span
from museec_plugins.wecom.asides import is_clutter
from museec_plugins.wecom.sentences import Sentence

_LIGHT = 0.7  # θ: a unit below this share of its sentence's density goes even if there is room
_FEWEST_WORDS = 5
_LEAST_SHARE = 0.4  # of the sentence's words


@dataclass(frozen=True)
class Version:
    extract: Extract
    kept: Bools  # by token of the sentence
    cost: int
    weight: float
    lost_little: bool  # only asides and light units


class Choice(NamedTuple):
    versions: Sequence[Version]
    level: int

    @property
    def version(self) -> Version:
        return self.versions[self.level]


def shorten(sentence: Sentence, weights: Floats, wanted: Bools) -> list[Version]:
    """The sentence without its clutter, then each time without the least dense unit that is left.

    `weights` and `wanted` are by token. A unit with a wanted token stays.
    """
    job, index, analysis = sentence.job, sentence.index, sentence.job.analysis
    tokens = np.arange(*analysis.first_token[index : index + 2])
    kept = np.ones(len(tokens), bool)
    cost = int(job.budget.costs[index])
    versions = [Version(job.extract(index), kept, cost, weights[tokens].sum(), True)]
    if not sentence.units:
        return versions
    places = sentence.source_offsets.searchsorted(analysis.token_starts[tokens])
    inside = {unit: (unit.start <= places) & (places < unit.end) for unit in sentence.units}
    left = [unit for unit in sentence.units if not wanted[tokens[inside[unit]]].any()]
    content = weights[tokens] * ~analysis.stop[analysis.terms[tokens]]
    fewest = max(_FEWEST_WORDS, _LEAST_SHARE * len(tokens))
    dropped: list[Span] = []

    def worth(unit: Span) -> tuple[bool, bool, float]:
        # By writing an aside, the author has said that the sentence can do without it.
        density = round(content[kept & inside[unit]].mean(), 9)
        return not is_clutter(sentence.text, unit), unit not in sentence.asides, density

    while left := [each for each in left if fewest <= (kept & ~inside[each]).sum() < kept.sum()]:
        unit = min(reversed(left), key=worth)
        has_content, is_phrase, density = worth(unit)
        heavy = is_phrase and density > _LIGHT * content[kept].mean()
        light = versions[-1].lost_little and not heavy
        dropped.append(unit)
        kept = kept & ~inside[unit]
        extract = sentence.without(dropped)
        cost = job.budget.cost(index, extract.text)
        if not has_content:
            versions.clear()  # it never comes back, even if there is room
        versions.append(Version(extract, kept, cost, weights[tokens[kept]].sum(), light))
    return versions


def tightened(versions: Sequence[Version]) -> int:
    """The level to use when nothing forces a cut."""
    return sum(version.lost_little for version in versions) - 1
