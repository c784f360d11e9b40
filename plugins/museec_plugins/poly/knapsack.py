"""The exact presolve for weighted term sums, which are fractional knapsacks."""

import numpy as np

from museec import Bools, Floats, Job
from museec_toolkit.arrays import best_first, divide


def term_shares(job: Job, token_weights: Floats, eligible: Bools) -> Floats:
    """Each sentence's share s_i at the optimum: buy terms by worth per cost until the budget ends.

    A sentence's cost is spread evenly over its terms, so stop words are paid for too.
    """
    analysis = job.analysis
    tokens = np.flatnonzero(~analysis.stop[analysis.terms] & eligible[analysis.sentence])
    owners = analysis.sentence[tokens]
    lengths = np.bincount(owners, minlength=len(analysis))
    costs = divide(job.budget.costs, lengths)[owners]
    order = best_first(token_weights[tokens] / costs)
    owners, costs = owners[order], costs[order]
    bought = np.clip((job.budget.size - costs.cumsum()) / costs + 1, 0, 1)
    return divide(np.bincount(owners, bought, len(analysis)), lengths)
