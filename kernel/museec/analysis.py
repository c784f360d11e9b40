"""Sentences and terms as arrays: what a language preprocessor returns."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import count

import numpy as np

from museec.arrays import Bools, Ints
from museec.documents import Span


@dataclass(eq=False)
class Analysis:
    """One document, or a set pooled by `merge`. Headings are not sentences.

    A token is one occurrence of a word; its term is the stem or lemma. Stop words are included.
    """

    # One entry per sentence, in source order. Offsets are code points in its own document.
    document: Ints
    starts: Ints
    ends: Ints
    words: Ints  # length as the word limit counts it
    characters: Ints  # length with each run of white space as one space
    spaced: Bools  # a space follows it in a summary, which is false after a Chinese full stop
    paragraph: Ints  # counted from 0 in each document
    section: Ints  # rises at each heading
    fragment: Bools  # a caption, list stub or other piece that does not read as a sentence
    dependent: Bools  # opens with a pronoun or connective that needs the sentence before
    token_counts: Ints

    # One entry per token, in source order.
    terms: Ints  # index into `vocabulary`
    token_starts: Ints
    token_ends: Ints
    capital: Bools

    # One entry per term.
    vocabulary: list[str]
    stop: Bools
    in_heading: Bools

    # Of a single document only.
    headings: Sequence[Span] = ()
    title: str | None = None  # a title found at the top of the text

    def __len__(self) -> int:
        return len(self.starts)

    @cached_property
    def first_token(self) -> Ints:
        """Sentence i holds tokens `first_token[i]` up to `first_token[i + 1]`."""
        return np.concatenate(([0], self.token_counts.cumsum()))

    @cached_property
    def sentence(self) -> Ints:
        """The sentence of each token."""
        return np.arange(len(self)).repeat(self.token_counts)

    @cached_property
    def position(self) -> Ints:
        """Each sentence's place in its own document, from 0."""
        return np.arange(len(self)) - self.document.searchsorted(self.document)

    @cached_property
    def term_index(self) -> dict[str, int]:
        return dict(zip(self.vocabulary, count()))


def merge(parts: Sequence[Analysis], documents_each: int = 1) -> Analysis:
    """Pool the analyses of a set under one vocabulary. The last part may hold fewer documents."""
    if len(parts) == 1:
        return parts[0]
    index: dict[str, int] = defaultdict(count().__next__)
    pooled_ids = [np.array([index[term] for term in part.vocabulary], np.int64) for part in parts]
    arrays = {
        field.name: np.concatenate([getattr(part, field.name) for part in parts])
        for field in fields(Analysis)
        if isinstance(getattr(parts[0], field.name), np.ndarray)
    }
    arrays["document"] += documents_each * np.arange(len(parts)).repeat([*map(len, parts)])
    arrays["terms"] = np.concatenate(
        [ids[part.terms] for ids, part in zip(pooled_ids, parts, strict=True)]
    )
    for flag in ("stop", "in_heading"):
        flagged = np.concatenate(pooled_ids)[arrays[flag]]
        arrays[flag] = np.bincount(flagged, minlength=len(index)) > 0
    return Analysis(vocabulary=list(index), **arrays)  # type: ignore[arg-type]
