"""Tell whether a sentence says what another has said."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from museec import Bools, Job
from museec_toolkit.characters import PlainText

# A sentence echoes another when they share this much of the shorter's content terms.
_SAME = 0.75
_SAME_ACROSS_DOCUMENTS = 0.6  # two authors seldom choose as many of the same words
_FEWEST_TO_COMPARE = 3

# These are stop words, so the terms do not show them.
_NEGATION = re.compile(
    r"\b(?:no|not|never|cannot|nicht|nie|kein\w*|pas|jamais|nunca|не|нет|[וש]?(?:לא|אין|אינ\w+)"
    r"|[وف]?(?:لا|لم|لن|ليس\w?)|نیست\w*|نمی\w*)\b|n['’]t\b|[不没未]",
    re.IGNORECASE,
)


@dataclass
class Gist:
    """What one sentence of a job says."""

    job: Job
    index: int

    def __post_init__(self) -> None:
        analysis = self.job.analysis
        terms = analysis.terms[slice(*analysis.first_token[self.index : self.index + 2].tolist())]
        self.terms: set[int] = set(terms[~analysis.stop[terms]].tolist())
        self.document: int = analysis.document.item(self.index)

    @cached_property
    def negated(self) -> bool:
        return bool(_NEGATION.search(PlainText(self.job.text(self.index)).text))

    def echoes(self, other: "Gist") -> bool:
        """Whether this sentence adds little to the other."""
        common, fewer = len(self.terms & other.terms), min(len(self.terms), len(other.terms))
        same = _SAME if self.document == other.document else _SAME_ACROSS_DOCUMENTS
        if fewer < _FEWEST_TO_COMPARE or common < same * fewer or 2 * common < len(self.terms):
            return False
        # "Sales rose in 2020" and "Sales rose in 2021" are two facts, as are Paris's and Rome's.
        if self._specifies(other) and other._specifies(self):
            return False
        return self.negated == other.negated

    def _specifies(self, other: "Gist") -> bool:
        """Whether it has a name or a number that the other lacks."""
        names, vocabulary = self.job.shared(_names), self.job.analysis.vocabulary
        return any(
            names[term] or any(map(str.isdigit, vocabulary[term]))
            for term in self.terms - other.terms
        )


def _names(job: Job) -> Bools:
    """The terms that have a capital somewhere other than at the start of a sentence."""
    analysis = job.analysis
    inner = np.arange(len(analysis.terms)) > analysis.first_token[analysis.sentence]
    return np.bincount(analysis.terms[analysis.capital & inner], minlength=len(analysis.stop)) > 0
