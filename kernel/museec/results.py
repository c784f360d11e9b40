"""What the stages hand on, and what callers get back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from museec.arrays import Bools, Floats, Ints
from museec.documents import Span


@dataclass(eq=False)
class Ranking:
    """A method's verdict on every sentence."""

    order: Ints  # all sentence indices, best first
    scores: Floats  # one per entry of `order`, never rising
    skip: Bools | None = None  # by sentence: not worth a place merely because it fits
    token_weights: Floats | None = None  # by token: its worth, for compressors


class Substitution(NamedTuple):
    """The source's `start:end` reads as `text` in the summary."""

    start: int
    end: int
    text: str


class Entity(NamedTuple):
    """A name, date or amount. On a summary's sentence, `start:end` index the sentence's `text`."""

    start: int
    end: int
    type: str
    text: str


@dataclass(frozen=True)
class Extract:
    """A sentence on its way into the summary. `index` points into the job's analysis."""

    index: int
    text: str
    spans: tuple[Span, ...]
    cut: bool = False
    substitutions: tuple[Substitution, ...] = ()
    entities: tuple[Entity, ...] = ()


@dataclass(frozen=True)
class Sentence:
    """`start:end` are code points into `summary.documents[document].text`."""

    document: int
    start: int
    end: int
    text: str
    rank: int
    score: float
    spans: tuple[Span, ...]  # the source ranges that `text` keeps
    cut: bool = False  # shortened to fit the limit
    substitutions: tuple[Substitution, ...] = ()
    entities: tuple[Entity, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return {
            name: [item._asdict() for item in value] if isinstance(value, tuple) else value
            for name, value in vars(self).items()
        }


@dataclass(frozen=True)
class Source:
    """A document as it was summarized."""

    text: str = field(repr=False)
    title: str | None
    name: str | None
    language: str
    preprocessor: str  # the language plugin used: "generic" where the language has none
    headings: tuple[Span, ...] = field(repr=False)


@dataclass(frozen=True)
class Summary:
    text: str
    language: str
    signature: str
    documents: tuple[Source, ...]
    sentences: tuple[Sentence, ...]  # those selected, in source order
    # Most callers never read the ranking, and building it costs as much as finding it.
    _rank_all: Callable[[], Sequence[Sentence]] = field(repr=False, compare=False)

    @cached_property
    def ranking(self) -> tuple[Sentence, ...]:
        """Every sentence found, best first."""
        return tuple(self._rank_all())

    def __str__(self) -> str:
        return self.text

    def to_dict(self, *, ranking: bool = False, texts: bool = False) -> dict[str, Any]:
        """The JSON form. The ranking and the documents' texts are as long as the input."""
        shown = ("name", "title", "language", "preprocessor", *["text"] * texts)
        result = {
            "text": self.text,
            "language": self.language,
            "signature": self.signature,
            "documents": [{key: getattr(each, key) for key in shown} for each in self.documents],
            "sentences": [sentence.to_dict() for sentence in self.sentences],
        }
        if ranking:
            result["ranking"] = [sentence.to_dict() for sentence in self.ranking]
        return result
