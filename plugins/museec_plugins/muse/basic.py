"""The paper's 31 features, which suit any language."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from museec import Analysis, Floats, Ints, Job
from museec_plugins.muse.metrics import METRICS, Terms, Titles
from museec_toolkit.terms import TermMatrix


@dataclass
class BasicFeature:
    name: str

    def score(self, job: Job) -> Floats:
        if self.name in _STRUCTURE:
            return _STRUCTURE[self.name](job.analysis).astype(np.float64)
        return METRICS[self.name](job.shared(_stems))


def _to_nearest_end(analysis: Analysis) -> Floats:
    from_end = np.bincount(analysis.document)[analysis.document] - analysis.position
    distance: Ints = np.minimum(analysis.position + 1, from_end)
    return 1 / distance


_STRUCTURE: dict[str, Callable[[Analysis], Floats | Ints]] = {
    "pos_f": lambda analysis: 1 / (analysis.position + 1),
    "pos_l": lambda analysis: analysis.position + 1,
    "pos_b": _to_nearest_end,
    "len_w": lambda analysis: analysis.words,
    "len_ch": lambda analysis: analysis.characters,
}


def _stems(job: Job) -> Terms:
    analysis = job.analysis
    index = analysis.term_index if any(source.title for source in job.documents) else {}
    titles = (
        [
            term
            for term in language.terms(title)
            if not (term in index and analysis.stop[index[term]])
        ]
        if (title := source.title)
        else []
        for source, language in zip(job.documents, job.languages, strict=True)
    )
    return Terms(job.shared(TermMatrix), Titles.number(titles, index), analysis.document)
