"""The POLY method: prune, solve, and rank by distance to the optimum."""

from dataclasses import dataclass

import numpy as np

from museec import (
    Bools,
    Floats,
    Ints,
    Job,
    Objective,
    Program,
    Ranking,
    Solver,
    TimeLimitError,
    TooLargeError,
    fill,
)
from museec_plugins.poly.candidates import Candidates
from museec_plugins.poly.formulation import optimum
from museec_plugins.poly.knapsack import term_shares
from museec_plugins.poly.ledger import Ledger
from museec_plugins.poly.rounding import by_distance, refine
from museec_toolkit.arrays import best_first, scaled
from museec_toolkit.fragments import find_debris
from museec_toolkit.programs import check_program
from museec_toolkit.readable import readable_ranking

_MAX_EXACT_SENTENCES = 1000
_FEWEST_CANDIDATES = 24
_MOST_CANDIDATES = 64  # in one program; the solver's time grows faster than their number
_BUDGETS_OF_CANDIDATES = 3


@dataclass
class Poly:
    exact: bool
    seconds: float
    solver: str

    def rank(self, job: Job) -> Ranking:
        assert job.plan.objective is not None
        objective: Objective = job.plan.registry.create(job.plan.objective, job.plan.options)
        job.plan.registry.find("solver", self.solver)
        program = job.shared(objective.program)
        check_program(job, program)
        unwanted = job.analysis.fragment if program.unwanted is None else program.unwanted
        eligible = ~job.repeated & (job.budget.costs <= job.budget.size)
        if not unwanted.all():
            eligible &= ~unwanted

        ledger = Ledger(program.coverage)
        density = program.relevance / job.budget.costs
        if program.coverage:
            density += ledger.estimate(job.budget) / job.budget.costs
        order = best_first(density)
        shares = np.zeros(len(order))
        if not eligible.any():
            leaders = order[:0]
        elif self.exact:
            shares[eligible] = self._solve_exactly(job, program, ledger, np.flatnonzero(eligible))
            leaders = order[shares[order] > 0]
        elif program.divisible:
            assert program.token_weights is not None
            shares = term_shares(job, program.token_weights, eligible)
            leaders = order[best_first(shares[order])]
        else:
            leaders = self._solve(job, program, ledger, order[eligible[order]], shares)

        pruned = np.ones(len(order), bool)
        pruned[leaders] = False
        order = np.concatenate((leaders, order[pruned[order]]))
        # Half for nearness to the optimum, and half for worth per cost, which orders the rest.
        scores = np.minimum.accumulate((shares + scaled(np.maximum(density, 0)))[order] / 2)
        if self.exact and len(leaders) and not job.fits_whole:
            return Ranking(order, scores, pruned, program.token_weights)
        return readable_ranking(
            job,
            order,
            scores,
            program.token_weights,
            unwanted=program.unwanted,
            needed=program.needed,
        )

    def _solve_exactly(self, job: Job, program: Program, ledger: Ledger, sentences: Ints) -> Floats:
        if len(sentences) > _MAX_EXACT_SENTENCES:
            message = f"poly.exact takes at most {_MAX_EXACT_SENTENCES:,} sentences"
            raise TooLargeError(message, "poly.exact")
        candidates = Candidates(program, ledger, sentences, job.budget.costs)
        solver = job.get("solver", self.solver)
        try:
            return optimum(candidates, job.budget.size, solver, integer=True, seconds=self.seconds)
        except TimeLimitError:
            # The best summary found so far would depend on the machine's speed.
            raise TimeLimitError(
                f"no optimum proved in {self.seconds:g} s; raise poly.seconds or drop poly.exact",
                "poly.seconds",
            ) from None

    def _solve(
        self, job: Job, program: Program, ledger: Ledger, order: Ints, shares: Floats
    ) -> Ints:
        """Fill in `shares`, and return the candidates, best first."""
        solver: Solver = job.get("solver", self.solver)
        costs = job.budget.costs
        groups = _groups(_shortlist(job, order, program.needed), costs, job.budget.size)
        chosen, others, size = [], [], 0
        for sentences, allowance in groups:
            size += allowance
            candidates = Candidates(program, ledger, sentences, costs)
            found = optimum(candidates, size, solver, lean=program.refine)
            if program.refine:
                taken, ranked = refine(candidates, found, size)
                found = np.maximum(found, taken)
            else:
                ranked = by_distance(candidates, found, size)
            shares[sentences] = found
            if not groups[1:]:
                return sentences[ranked]
            ranked = sentences[ranked]
            kept = np.array(fill(ranked, costs, size), np.int64)
            chosen.append(kept)
            others.append(ranked[~np.isin(ranked, kept)])
            size -= int(costs[kept].sum())
            ledger.spend(kept)
        # Across groups, the estimate is the only common measure.
        return np.concatenate([_in_order(order, np.concatenate(each)) for each in (chosen, others)])


def _shortlist(job: Job, order: Ints, needed: Bools | None) -> Ints:
    """The best sentences of `order`: enough to fill the budget several times."""
    spent = job.budget.costs[order].cumsum()
    enough = int(spent.searchsorted(_BUDGETS_OF_CANDIDATES * job.budget.size)) + 1
    best = order[: max(enough, _FEWEST_CANDIDATES)]
    # Selection would refuse debris, and leave a hole in the optimum.
    clean = ~np.array(find_debris([*map(job.text, best.tolist())]))
    if needed is not None:
        clean |= needed[best]
    return best[clean] if clean.any() else best


def _groups(order: Ints, costs: Ints, size: int) -> list[tuple[Ints, int]]:
    """The candidates, given best first, in groups that each get part of the budget.

    There is one group unless the summary is long. Then each is a stretch of the text, and its part
    is what the very best sentences in it cost. That keeps the time in proportion to the text.
    """
    candidates = np.sort(order)
    if len(candidates) <= _MOST_CANDIDATES:
        return [(candidates, size)]
    claims = np.zeros(len(costs), np.int64)
    best = order[costs[order].cumsum() <= size]
    claims[best] = costs[best]
    claims[candidates[-1]] += size - claims.sum()
    groups = np.array_split(candidates, -(-len(candidates) // _MOST_CANDIDATES))
    return [(group, int(claims[group].sum())) for group in groups]


def _in_order(order: Ints, sentences: Ints) -> Ints:
    wanted: Bools = np.isin(order, sentences)
    return order[wanted]
