"""Bigram coverage, as Gillick & Favre's concept model: each bigram earns once."""

from dataclasses import dataclass

import numpy as np

from museec import Coverage, Job, Program
from museec_plugins.objectives.term_sums import TermSum
from museec_toolkit.arrays import count_holders, renumber, scaled, tally
from museec_toolkit.terms import TermMatrix


@dataclass
class Bigrams:
    penalise_overlap: bool

    def program(self, job: Job) -> Program:
        analysis, matrix = job.analysis, job.shared(TermMatrix)
        terms, owners = matrix.token_terms, matrix.token_sentences
        left = np.flatnonzero(owners[:-1] == owners[1:])
        if not len(left):
            return TermSum("tf").program(job)
        keys = terms[left] * len(analysis.vocabulary) + terms[left + 1]
        distinct, bigrams = renumber(keys)
        width, counts = len(distinct), np.bincount(bigrams)
        if len(job.documents) > 1:
            # In a set, what counts is how many documents hold a bigram.
            counts = count_holders(analysis.document[owners[left]], bigrams, width)
        weights = scaled(counts)

        token_weights = np.zeros(len(analysis.terms))
        for side in (left, left + 1):
            np.maximum.at(token_weights, matrix.tokens[side], weights[bigrams])
        sentences, concepts = np.divmod(tally(owners[left] * width + bigrams)[0], width)
        return Program(
            np.zeros(len(analysis)),
            Coverage(sentences, concepts, weights),
            matrix.jaccards if self.penalise_overlap else None,
            token_weights,
        )
