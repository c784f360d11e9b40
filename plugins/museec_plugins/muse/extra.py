"""Eight features that the paper lacks. Like its 31, they suit any language."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from museec import Bools, Floats, Ints, Job
from museec_toolkit.arrays import count_holders, divide, renumber, run_starts
from museec_toolkit.terms import TermMatrix

_SHORT = 10  # tokens


@dataclass
class ExtraFeature:
    name: str

    def score(self, job: Job) -> Floats:
        return _FEATURES[self.name](job).astype(np.float64)


def _to_start_of(part: Ints, job: Job) -> Floats:
    index = np.arange(len(part))
    starts = np.maximum.accumulate(index * (run_starts(part) | run_starts(job.analysis.document)))
    return 1 / (index - starts + 1)


def _per_token(job: Job, by_entry: Floats) -> Floats:
    return divide(job.shared(TermMatrix).row_sums(by_entry), job.analysis.token_counts)


def _stop_share(job: Job) -> Floats:
    tokens = job.analysis.token_counts
    return divide(tokens - job.shared(TermMatrix).lengths, tokens)


def _novelty(job: Job) -> Floats:
    matrix = job.shared(TermMatrix)
    first = np.full(matrix.shape[1], matrix.shape[0])
    np.minimum.at(first, matrix.terms, matrix.sentences)
    is_new = first[matrix.terms] == matrix.sentences
    return _per_token(job, is_new * np.log(matrix.frequency[matrix.terms]))


def _spread(job: Job) -> Floats:
    analysis, matrix = job.analysis, job.shared(TermMatrix)
    section = (run_starts(analysis.section) | run_starts(analysis.document)).cumsum()
    holders = count_holders(section[matrix.sentences], matrix.terms, matrix.shape[1])
    return _per_token(job, np.log(holders[matrix.terms]))


def _phrases(job: Job) -> Floats:
    analysis = job.analysis
    inside = analysis.sentence[1:] == analysis.sentence[:-1]
    pairs = (analysis.terms[:-1] * len(analysis.vocabulary) + analysis.terms[1:])[inside]
    _, numbers = renumber(pairs)
    logs = np.log(np.bincount(numbers)).take(numbers)
    sums = np.bincount(analysis.sentence[1:][inside], logs, len(analysis))
    return divide(sums, analysis.token_counts)


_FEATURES: dict[str, Callable[[Job], Floats | Bools]] = {
    "pos_paragraph": lambda job: _to_start_of(job.analysis.paragraph, job),
    "pos_section": lambda job: _to_start_of(job.analysis.section, job),
    "dependent": lambda job: job.analysis.dependent,
    "short": lambda job: job.analysis.token_counts < _SHORT,
    "stop_share": _stop_share,
    "novelty": _novelty,
    "spread": _spread,
    "phrases": _phrases,
}
