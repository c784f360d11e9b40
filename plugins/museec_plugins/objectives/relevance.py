"""Relevance minus redundancy: McDonald's objective, and equation 6 of Vanetik & Litvak 2015."""

import numpy as np

from museec import Job, Program
from museec_toolkit.arrays import divide, scaled
from museec_toolkit.terms import TermMatrix


class McDonald:
    def program(self, job: Job) -> Program:
        # Jaccard with the *rest* of the text: against all of it, it would only measure length.
        matrix = job.shared(TermMatrix)
        common = matrix.row_sums(matrix.sentence_frequency[matrix.terms] > 1)
        relevance = divide(common, int(np.count_nonzero(matrix.frequency)))
        return Program(scaled(relevance), overlap=matrix.jaccards)


class Cosine:
    def program(self, job: Job) -> Program:
        matrix = job.shared(TermMatrix)
        return Program(matrix.cosine_to(matrix.frequency), overlap=matrix.cosines)
