"""One request, preprocessed: all that a method, objective, compressor or postprocessor sees."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar, cast

import numpy as np

from museec.analysis import Analysis
from museec.arrays import Bools, Ints
from museec.documents import Span
from museec.limits import make_budget
from museec.protocols import Language, Parser
from museec.results import Extract, Source

if TYPE_CHECKING:
    from museec.plan import Plan

T = TypeVar("T")
_QUOTES = str.maketrans("‘’“”", "''\"\"")


class Job:
    def __init__(
        self,
        plan: Plan,
        documents: Sequence[Source],
        languages: Sequence[Language],
        analysis: Analysis,
    ) -> None:
        self.plan = plan
        self.documents = documents
        self.languages = languages  # one per document
        self.analysis = analysis
        self.query = plan.query
        self._shared: dict[Callable[[Job], Any], Any] = {}
        self.budget = make_budget(plan.limit, analysis, languages, self.text, plan.unit)

    def get(self, kind: str, name: str) -> Any:
        """Another component, with this request's options."""
        return self.plan.registry.get(kind, name, self.plan.options)

    def parser(self, language: str) -> Parser | None:
        """A parser for the language, if any plugin has one. Fallback parsers are asked last."""
        registry = self.plan.registry
        offers = [registry.find("parser", name) for name in registry.names("parser")]
        for offer in sorted(offers, key=lambda offer: offer.component.fallback):
            parser: Parser = registry.create(offer, self.plan.options)
            if parser.supports(language):
                return parser
        return None

    def shared(self, compute: Callable[[Job], T]) -> T:
        """`compute(job)`, worked out once for all the components that ask."""
        if compute not in self._shared:
            self._shared[compute] = compute(self)
        return cast(T, self._shared[compute])

    def source(self, index: int) -> Source:
        """The document that holds a sentence."""
        return self.documents[self.analysis.document.item(index)]

    def span(self, index: int) -> Span:
        return Span(self.analysis.starts.item(index), self.analysis.ends.item(index))

    def text(self, index: int) -> str:
        """A sentence as a summary shows it, with each run of white space as one space."""
        start, end = self.span(index)
        return " ".join(self.source(index).text[start:end].split())

    def extract(self, index: int) -> Extract:
        """A whole sentence."""
        return Extract(index, self.text(index), (self.span(index),))

    def find_terms(self, text: str, language: Language) -> Ints:
        """The terms of a title or query as vocabulary indices, -1 where no document has one."""
        index = self.analysis.term_index
        return np.array([index.get(term, -1) for term in language.terms(text)], np.int64)

    @cached_property
    def repeated(self) -> Bools:
        """Which sentences repeat an earlier one, apart from case, spacing and typography."""
        analysis = self.analysis
        repeated = np.zeros(len(analysis), bool)
        # Only sentences whose terms give the same checksum need their texts compared.
        checksums = np.bincount(analysis.sentence, np.sqrt(analysis.terms + 2.0), len(analysis))
        if len(set(checksums.tolist())) < len(analysis):
            groups = defaultdict(list)
            for index, checksum in enumerate(checksums.tolist()):
                groups[checksum].append(index)
            for group in groups.values():
                firsts: dict[str, int] = {}
                for index in group if len(group) > 1 else ():
                    text = self.text(index).casefold().translate(_QUOTES).rstrip(".!… ")
                    repeated[index] = firsts.setdefault(text, index) != index
        return repeated

    @property
    def fits_whole(self) -> bool:
        """Whether every distinct sentence fits the limit at once."""
        return bool(self.budget.costs[~self.repeated].sum() <= self.budget.size)
