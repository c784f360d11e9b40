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
    """One sentence. White space is no token.

    Entity types have one spelling, whatever the model: person, organization, place, group, date,
    time, money, percent, quantity, number, ordinal, product, event, work, law, language, other.
    A kind beyond these keeps its model's label, in lower case.
    """

    tokens: Sequence[Token]
    entities: Sequence[Entity]  # in order, without overlap
    scheme: str  # the relation labels: "ud", "clearnlp" or "tiger"
