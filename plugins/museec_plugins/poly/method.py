from dataclasses import dataclass

import numpy as np

from museec import Job, Ranking
from museec_toolkit.arrays import best_first, scaled
from museec_toolkit.readable import readable_ranking


@dataclass
class Poly:
    exact: bool
    seconds: float
    solver: str

    def rank(self, job: Job) -> Ranking:
        assert job.plan.objective
        program = job.plan.registry.create(job.plan.objective, job.plan.options).program(job)
        value = program.relevance
        if program.coverage:
            c = program.coverage
            value = value + np.bincount(c.sentences, c.weights[c.concepts, 0], len(value))
        density = scaled(value / job.budget.costs)
        order = best_first(density)
        return readable_ranking(job, order, density[order], None, program.token_weights)
