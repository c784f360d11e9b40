"""Objectives 1 to 6 of Litvak et al. 2016: a weighted sum of the summary's terms."""

from dataclasses import dataclass

import numpy as np

from museec import Floats, Ints, Job, Program
from museec_toolkit.arrays import divide, scaled
from museec_toolkit.terms import TermMatrix


@dataclass
class TermSum:
    weighting: str

    def program(self, job: Job) -> Program:
        analysis = job.analysis
        weights = scaled(_weights(self.weighting, job) * ~analysis.stop)[analysis.terms]
        relevance = np.bincount(analysis.sentence, weights, len(analysis)).astype(np.float64)
        return Program(relevance, token_weights=weights, divisible=True)


def _weights(weighting: str, job: Job) -> Floats | Ints:
    analysis = job.analysis
    frequency = np.bincount(analysis.terms, minlength=len(analysis.vocabulary))
    if weighting == "term_sum":
        return np.minimum(frequency, 1)
    if weighting == "tf":
        return frequency
    if weighting == "tf_idf":
        spread = np.maximum(job.shared(TermMatrix).sentence_frequency, 1)
        return np.asarray(frequency * np.log(len(analysis) / spread))

    # Positions restart in each document, so a term's first sentence is its earliest in any.
    count = len(analysis)
    earliest = np.full(len(frequency), count * count)
    np.minimum.at(
        earliest, analysis.terms, (analysis.position * count + np.arange(count))[analysis.sentence]
    )
    sentence = earliest % count
    first: Ints = (analysis.position[sentence] + 1) * (frequency > 0)
    if weighting == "pos_l":
        return first
    from_start = divide(np.ones(len(first)), first)
    if weighting == "pos_f":
        return from_start
    length = np.bincount(analysis.document)[analysis.document[sentence]]
    from_either_end: Floats = np.maximum(from_start, (frequency > 0) / (length - first + 1))
    return from_either_end
