"""Solver-neutral programs: what objectives return and what solvers take."""

from collections.abc import Callable
from dataclasses import dataclass

from museec.arrays import Bools, Floats, Ints


@dataclass(eq=False)
class Coverage:
    """Concepts that earn less, or nothing, when repeated.

    Occurrence j puts concept `concepts[j]` in sentence `sentences[j]`; `sentences` ascends.
    Concept c earns `weights[c]` the first time that it appears in the summary, and no more.

    With `levels`, concept c has the next `levels[c]` of the `weights`, one or more: what its
    first, second and later appearances earn. Weights are at least 0, and a concept's never rise.
    """

    sentences: Ints
    concepts: Ints
    weights: Floats
    levels: Ints | None = None


@dataclass(eq=False)
class Program:
    """A linear program over the share s_i, from 0 to 1, that the summary takes of each sentence.

        maximise  Σ relevance_i·s_i  +  Σ weights_ck·z_ck  −  Σ overlap_ij·r_ij     (i < j)
        where     Σ cost_i·s_i ≤ budget,   Σ_k z_ck ≤ Σ_i count_ic·s_i,   r_ij ≥ s_i + s_j − 1

    with z and r in [0, 1]. POLY adds the budget, reduces the program and has it solved.
    """

    relevance: Floats
    coverage: Coverage | None = None
    # Given some sentences, their square matrix of penalties. A function, as all pairs won't fit.
    overlap: Callable[[Ints], Floats] | None = None
    # The worth of each token. Compressors read it.
    token_weights: Floats | None = None
    # The paper's term-by-term program: each term of a sentence is a variable of its own that earns
    # its `token_weights`. `relevance` is then their sum, with no coverage or overlap.
    divisible: bool = False
    # Sentences to keep out of the summary, in place of the analysis's fragments.
    unwanted: Bools | None = None
    # Sentences to allow even if they read badly, as a caption or an opening "He" does.
    needed: Bools | None = None
    # Solve a leaner program, then search near its optimum for the best whole sentences.
    refine: bool = False


@dataclass(eq=False)
class LinearProgram:
    """Maximise `objective`·x with A·x ≤ `limits` and 0 ≤ x ≤ `upper`.

    Row r of A has `coefficients[a:b]` in `columns[a:b]`, where a, b = `row_starts[r : r + 2]`.
    The first `integers` variables must be whole numbers.
    """

    objective: Floats
    upper: Floats
    row_starts: Ints
    columns: Ints
    coefficients: Floats
    limits: Floats
    integers: int = 0
