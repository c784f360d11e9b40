"""What the rules work on: the phrases of a sentence that stand for someone or something."""

from typing import Literal, NamedTuple

from museec import Entity, Parse, Token

# The main clause's subject, that subject's possessor, another clause's subject, and the rest.
Role = Literal["topic", "owner", "subject", "other"]

SUBJECTS = ("nsubj", "nsubjpass")


class Mention(NamedTuple):
    kind: Literal["name", "noun", "pronoun"]
    start: int
    end: int
    text: str
    gender: str | None  # "he", "she", "it", or None for a person who may be either
    role: Role
    sure: bool = True  # a name: that it is a person's. A pronoun: that a name could stand there
    possessive: bool = False
    quoted: bool = False
    type: str | None = "person"  # as an entity

    @property
    def key(self) -> str:
        """What two mentions of a person share: mostly the surname."""
        return self.text.split()[-1]

    def matches(self, other: "Mention") -> bool:
        """Whether one is a shorter form of the other, as "Lee" is of "Ann Lee"."""
        mine, theirs = set(self.text.split()), set(other.text.split())
        return self.key == other.key and (mine <= theirs or theirs <= mine)


class Tree:
    def __init__(self, text: str, parse: Parse) -> None:
        self.text = text
        self.tokens = parse.tokens
        self.entities = parse.entities

    def children(self, index: int, *relations: str) -> list[int]:
        return [
            place
            for place, token in enumerate(self.tokens)
            if token.head == index and token.relation in relations
        ]

    def entity(self, token: Token) -> Entity | None:
        return next((each for each in self.entities if each.start <= token.start < each.end), None)

    def role(self, index: int) -> Role:
        token = self.tokens[index]
        if self.children(index, "conj"):
            return "other"
        if token.relation == "poss":
            return "owner" if self.role(token.head) == "topic" else "other"
        if token.relation not in SUBJECTS:
            return "other"
        return "topic" if self.tokens[token.head].head == token.head else "subject"
