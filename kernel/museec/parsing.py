"""A sentence's syntax, as a parser plugin reports it. Offsets index the text that was parsed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from museec.results import Entity


class Token(NamedTuple):
    text: str
    start: int
    end: int
    lemma: str
    pos: str  # Universal POS
    tag: str  # the treebank's own, finer tag
    morphology: Mapping[str, str]  # Universal Dependencies features
    head: int  # index of the governing token; a root points at itself
    relation: str  # in the parse's `scheme`


@dataclass(frozen=True)
class Parse:
    tokens: Sequence[Token]
    entities: Sequence[Entity]
    scheme: str  # the relation labels: "ud", "clearnlp" or "tiger"
