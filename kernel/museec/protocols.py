"""What each kind of component does. Hooks only announce components; these calls do the work."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

if TYPE_CHECKING:
    from museec.analysis import Analysis
    from museec.arrays import Floats
    from museec.documents import Document
    from museec.job import Job
    from museec.parsing import Parse
    from museec.programs import LinearProgram, Program
    from museec.results import Extract, Ranking, Summary


class Language(Protocol):
    def analyze(self, document: Document) -> Analysis:
        """Find the document's sentences and terms."""

    def terms(self, text: str) -> list[str]:
        """The terms of a title or query, in order, stop words included."""

    def count_words(self, text: str) -> int:
        """The text's length as the word limit counts it."""


class Detector(Protocol):
    def detect(self, text: str) -> str:
        """The text's language tag, or "und" if there is no telling."""


class Method(Protocol):
    def rank(self, job: Job) -> Ranking:
        """Rank every sentence. The job has at least one."""


class Objective(Protocol):
    def program(self, job: Job) -> Program:
        """Say what a summary is worth."""


class Solver(Protocol):
    def solve(self, program: LinearProgram, seconds: float | None = None) -> Floats:
        """An optimal x, or `TimeLimitError`."""


class Compressor(Protocol):
    def compress(self, job: Job, ranking: Ranking) -> Sequence[Extract]:
        """Choose sentences and shorten them, within the job's budget."""


class Postprocessor(Protocol):
    def process(self, job: Job, extracts: Sequence[Extract]) -> Sequence[Extract]:
        """Rewrite or annotate the summary's sentences, which come in source order."""


class LengthUnit(Protocol):
    def measure(self, texts: Sequence[str]) -> Sequence[int]:
        """The length of each text."""


class Reader(Protocol):
    def read(self, data: bytes) -> Document:
        """Extract a file's text, or raise `InputError`."""


class Formatter(Protocol):
    def format(self, summary: Summary) -> str:
        """Present a summary."""


class Feature(Protocol):
    def score(self, job: Job) -> Floats:
        """One finite number per sentence, on any scale."""


class Parser(Protocol):
    def supports(self, language: str) -> bool:
        """Whether there is a model for the language, installed or not."""

    def parse(self, texts: Sequence[str], language: str, *, entities: bool = True) -> list[Parse]:
        """Parse each sentence, or raise `NotInstalledError`. Entities take time to find."""


class Example(NamedTuple):
    """A job and what people wrote for it."""

    job: Job
    references: Sequence[str]


class Trainer(Protocol):
    def train(self, examples: Sequence[Example], report: Callable[[str], None]) -> dict[str, Any]:
        """Fit a model and return it as JSON data. `report` shows a line of progress."""
