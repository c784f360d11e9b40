"""Write a sentence without some of its units."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from museec import Extract, Ints, Job, Span


@dataclass
class Sentence:
    """`units` are the ranges of `text` that may go. They may nest, or share a comma."""

    job: Job
    index: int
    units: list[Span] = field(default_factory=list)
    asides: Sequence[Span] = ()  # those units that stand in brackets or between dashes

    @cached_property
    def text(self) -> str:
        return self.job.text(self.index)

    @property
    def language(self) -> str:
        return self.job.source(self.index).language

    @cached_property
    def source_offsets(self) -> Ints:
        """Where each character of `text`, whose white space is collapsed, is in the source."""
        start, end = self.job.span(self.index)
        source = self.job.source(self.index).text[start:end]
        return np.array([start + each.start() for each in re.finditer(r"\S|(?<=\S)\s", source)])

    def without(self, units: Sequence[Span]) -> Extract:
        text, offsets = self.text, self.source_offsets
        trimmed = [(a + (text[a] == " "), b - (text[b - 1] == " ")) for a, b in self._kept(units)]
        spans = tuple(Span(int(offsets[a]), int(offsets[b - 1]) + 1) for a, b in trimmed if a < b)
        return Extract(self.index, self.render(units)[0], spans)

    def render(self, units: Sequence[Span]) -> tuple[str, list[int]]:
        """What is left, and where each of its characters was in `text`."""
        text, joined = self.text, ""
        origins: list[int] = []
        for start, end in self._kept(units):
            if joined and text[start - 1] in "—-" and text[start] != " " and self.language != "zh":
                joined += " "  # "one—and only one—way"
                origins.append(start)
            joined += text[start:end]
            origins.extend(range(start, end))
        first, opener = joined[:1], joined.partition(" ")[0]
        if text[0].isupper() and first.isascii() and opener.islower():  # but not "iPhone"
            joined = first.upper() + joined[1:]
        return joined, origins

    def _kept(self, units: Sequence[Span]) -> Iterable[Span]:
        position = 0
        for start, end in [*sorted(units), (len(self.text), len(self.text))]:
            if position < start:
                yield Span(position, start)
            position = max(position, end)
