"""The reduced programs against the papers' full formulation, solved by another solver."""

from collections import Counter
from itertools import combinations, product

import numpy as np
import pytest
from scipy.optimize import linprog

import museec
from museec_plugins.cbc.solver import Cbc
from museec_plugins.poly.candidates import Candidates
from museec_plugins.poly.formulation import optimum
from museec_plugins.poly.knapsack import term_shares
from museec_plugins.poly.ledger import Ledger
from museec_plugins.poly.rounding import refine
from toys import PAPER_OBJECTIVES, SAMPLE, plugin, random_text

ENGINE = museec.Summarizer()


def prepare(objective, seed, sentences=8):
    job = ENGINE.prepare(random_text(seed, sentences), words=27, language="en", objective=objective)
    return job, job.get("objective", objective).program(job)


def reduce(job, program):
    everything = np.arange(len(job.analysis))
    return Candidates(program, Ledger(program.coverage), everything, job.budget.costs)


def concept_weights(coverage):
    levels = [1] * len(coverage.weights) if coverage.levels is None else coverage.levels
    return np.split(coverage.weights, np.cumsum(levels)[:-1])


def value(program, chosen):
    """A summary's worth, straight from the definition."""
    total = sum(program.relevance[index] for index in chosen)
    if coverage := program.coverage:
        weights = concept_weights(coverage)
        held = Counter(coverage.concepts[np.isin(coverage.sentences, chosen)])
        total += sum(weights[concept][:count].sum() for concept, count in held.items())
    if program.overlap:
        overlap = program.overlap(np.arange(len(program.relevance)))
        total -= sum(overlap[pair] for pair in combinations(chosen, 2))
    return total


def full_optimum(job, program, fixed=None):
    """A variable for every sentence, concept and pair, with all three of the papers' bounds."""
    count = len(job.analysis)
    objective, rows = (
        list(program.relevance),
        [(dict(enumerate(job.budget.costs)), job.budget.size)],
    )
    if coverage := program.coverage:
        for concept, weights in enumerate(concept_weights(coverage)):
            holders = Counter(coverage.sentences[coverage.concepts == concept])
            levels = dict.fromkeys(range(len(objective), len(objective) + len(weights)), 1)
            rows.append((levels | {index: -times for index, times in holders.items()}, 0))
            objective.extend(weights)
    if program.overlap:
        overlap = program.overlap(np.arange(count))
        for i, j in combinations(range(count), 2):
            r = len(objective)
            rows += [({r: 1, i: -1}, 0), ({r: 1, j: -1}, 0), ({i: 1, j: 1, r: -1}, 1)]
            objective.append(-overlap[i, j])
    matrix = [[row.get(column, 0) for column in range(len(objective))] for row, _ in rows]
    bounds = [(0, 1)] * len(objective)
    if fixed is not None:
        bounds[:count] = [(max(share - 1e-6, 0), share + 1e-6) for share in fixed]
    return -linprog(-np.array(objective), matrix, [limit for _, limit in rows], bounds=bounds).fun


@pytest.mark.parametrize(("objective", "seed"), list(product(PAPER_OBJECTIVES[6:], range(8))))
def test_folding_and_lazy_pairs_keep_the_optimum(objective, seed, monkeypatch):
    monkeypatch.setattr("museec_plugins.poly.formulation._FIRST_PAIRED", seed)
    job, program = prepare(objective, seed, 12)
    shares = optimum(reduce(job, program), job.budget.size, Cbc())
    assert full_optimum(job, program, shares) == pytest.approx(full_optimum(job, program), abs=1e-4)


@pytest.mark.parametrize("words", [40, 80, 140])
def test_the_lean_program_comes_near_the_full_optimum(words):
    job = ENGINE.prepare(SAMPLE.read_text(), words=words)
    program = job.get("objective", "salience").program(job)
    shares = optimum(reduce(job, program), words, Cbc(), lean=True)
    assert full_optimum(job, program, shares) > 0.98 * full_optimum(job, program)


@pytest.mark.parametrize(("objective", "seed"), list(product(PAPER_OBJECTIVES[:6], range(5))))
def test_the_knapsack_presolve_finds_the_polytopes_optimum(objective, seed):
    job, program = prepare(objective, seed)
    analysis = job.analysis
    content = ~analysis.stop[analysis.terms]
    cells = Counter(zip(analysis.sentence[content], analysis.terms[content], strict=True))
    weight = dict(zip(analysis.terms, program.token_weights, strict=True))
    lengths = np.bincount(analysis.sentence[content])
    # Row i gives s_i from the variables x_it.
    to_shares = np.array(
        [[(i == j) * a / lengths[i] for (j, _), a in cells.items()] for i in range(len(analysis))]
    )
    gains = [-weight[term] * count for (_, term), count in cells.items()]
    best = linprog(gains, [job.budget.costs @ to_shares], [job.budget.size], bounds=(0, 1))
    shares = term_shares(job, program.token_weights, np.ones(len(analysis), bool))
    assert job.budget.costs @ shares == pytest.approx(job.budget.size)
    ours = linprog(gains, A_eq=to_shares, b_eq=shares, bounds=(0, 1))
    assert ours.fun == pytest.approx(best.fun)


def extracts(job):
    sentences = range(len(job.analysis))
    subsets = (list(each) for size in range(1, 7) for each in combinations(sentences, size))
    return [each for each in subsets if job.budget.costs[each].sum() <= job.budget.size]


@pytest.mark.parametrize(
    ("objective", "seed"), list(product(["salience", *PAPER_OBJECTIVES], range(3)))
)
def test_exact_mode_matches_brute_force(objective, seed):
    job, program = prepare(objective, seed)
    settings = {"words": 27, "language": "en", "options": {"poly.exact": True}}
    summary = ENGINE.summarize(job.documents[0].text, objective=objective, **settings)
    chosen = [job.analysis.starts.tolist().index(each.start) for each in summary.sentences]
    best = max(value(program, each) for each in extracts(job))
    assert value(program, chosen) == pytest.approx(best, abs=1e-6)


@pytest.mark.parametrize(("objective", "seed"), list(product(["salience", "gillick"], range(5))))
def test_values_and_gains_follow_the_definition(objective, seed):
    job, program = prepare(objective, seed)
    (worth,), (gains,) = reduce(job, program).outlook(np.isin(np.arange(8), [1, 4, 5])[None])
    assert worth == pytest.approx(value(program, [1, 4, 5]))
    assert gains[2] == pytest.approx(value(program, [1, 2, 4, 5]) - worth)


def test_refining_trades_one_sentence_for_two_that_use_the_budget():
    program = museec.Program(np.array([7.0, 5.0, 5.0]))
    candidates = Candidates(program, Ledger(None), np.arange(3), np.array([6, 5, 5]))
    shares = optimum(candidates, 10, Cbc())
    assert shares[0] == 1
    assert refine(candidates, shares, 10)[0].tolist() == [False, True, True]


def test_running_out_of_time_is_an_error():
    options = {"poly.exact": True, "poly.seconds": 0.001}
    with pytest.raises(museec.TimeLimitError, match=r"raise poly\.seconds"):
        ENGINE.summarize(random_text(0, 300), objective="cosine", words=300, options=options)


def test_exact_mode_refuses_a_long_text():
    with pytest.raises(museec.TooLargeError, match="1,000 sentences"):
        ENGINE.summarize(random_text(0, 1100), options={"poly.exact": True})


@pytest.mark.parametrize("objective", [None, *PAPER_OBJECTIVES[6:]])
def test_cbc_solves_the_program_and_its_answer_decides(objective, monkeypatch, capfd):
    text, solved, solve = random_text(3, 40), [], Cbc.solve

    def spy(self, program, seconds=None):
        solved.append(program)
        return solve(self, program, seconds)

    monkeypatch.setattr(Cbc, "solve", spy)
    summary = ENGINE.summarize(text, objective=objective)
    assert len(solved[-1].limits) > 1
    assert capfd.readouterr() == ("", "")

    class Contrary:
        def solve(self, program, seconds=None):
            return solve(
                Cbc(), museec.LinearProgram(**vars(program) | {"objective": 99 - program.objective})
            )

    engine = museec.Summarizer([plugin(solvers=[museec.Component("contrary", "Errs.", Contrary)])])
    other = engine.summarize(text, objective=objective, options={"poly.solver": "contrary"})
    assert other.text != summary.text


def test_a_reused_model_forgets_the_programs_before():
    def tied_program(seed):
        """Equal weights give many optima, so any leftover state would show."""
        random = np.random.default_rng(seed)
        count, concepts = random.integers(10, 64), random.integers(1, 400)
        sentences = np.sort(random.integers(count, size=3 * concepts))
        coverage = museec.Coverage(
            sentences, random.integers(concepts, size=3 * concepts), np.ones(concepts)
        )
        program = museec.Program(np.zeros(count), coverage)
        return Candidates(program, Ledger(coverage), np.arange(count), np.ones(count, np.int64))

    used = Cbc()
    for candidates in map(tied_program, range(60)):
        assert optimum(candidates, 7, used).tolist() == optimum(candidates, 7, Cbc()).tolist()
