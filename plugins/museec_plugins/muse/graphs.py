"""The three measures that relate everything to everything else, in linear time."""

from collections.abc import Callable

import numpy as np

from museec import Floats, Ints
from museec_toolkit.arrays import divide, ranges, renumber, stable_order
from museec_toolkit.terms import CountMatrix

_DAMPING = 0.85
_PAGERANK_TOLERANCE = 1e-5  # of all ranks together, which add up to 1
_TOLERANCE = 1e-4  # of each TextRank, which is about 1
_ITERATIONS = 100
_MOST_PRODUCTS = 10**8  # up to here, multiplying dense matrices is the quicker way
_PATHS_AT_ONCE = 500_000
_PATHS_PER_ENTRY = 16  # prose has about 4
_PROBES = 64


def pagerank(sources: Ints, targets: Ints, nodes: Floats) -> Floats:
    """PageRank over directed edges. `nodes` is 1 for each node that exists and 0 for the others."""
    even = rank = divide(nodes, nodes.sum())
    shares = _DAMPING / np.bincount(sources)[sources]
    for _ in range(_ITERATIONS):
        passed = np.bincount(targets, rank.take(sources) * shares, len(nodes))
        # What no edge carried, the rank of dead ends included, is spread evenly.
        previous, rank = rank, passed + (1 - passed.sum()) * even
        if np.abs(rank - previous).sum() < _PAGERANK_TOLERANCE:
            break
    return rank


def textrank(matrix: CountMatrix) -> Floats:
    """v = 0.15 + 0.85·E·D⁻¹·v, where E_ij = #(T_i ∩ T_j) / (ln(1 + N_i) + ln(1 + N_j)).

    E is never built: it is applied by passing values from sentences to terms and back.
    """
    height, width = matrix.shape
    shared = matrix.sentence_frequency[matrix.terms] > 1
    sentences, terms = matrix.sentences[shared], matrix.terms[shared]
    factors = _reciprocal_factors(np.log1p(np.maximum(matrix.lengths, 1)))
    to_itself = np.bincount(sentences, minlength=height) * sum(each**2 for each in factors)

    def spread(values: Floats) -> Floats:
        result: Floats = -to_itself * values
        for factor in factors:
            by_term = np.bincount(terms, (factor * values).take(sentences), width)
            result += factor * np.bincount(sentences, by_term.take(terms), height)
        return result

    # With v = D·u the system is symmetric. A sentence with no neighbour comes out as 0.15.
    degrees = spread(np.ones(height))
    degrees[degrees == 0] = 1
    return degrees * _solve(lambda u: degrees * u - _DAMPING * spread(u), degrees, 1 - _DAMPING)


def _reciprocal_factors(x: Floats) -> list[Floats]:
    """A few vectors f for which Σ f_i·f_j = 1 / (x_i + x_j), within the tolerance.

    This is the pivoted Cholesky factorisation of a Cauchy matrix, which has a closed form.
    The relative error that remains in entry (i, j) is rest_i·rest_j.
    """
    factors, rest = [], np.ones(len(x))
    while rest[worst := np.abs(rest).argmax()] ** 2 > _TOLERANCE:
        rest /= x + x[worst]
        factors.append(rest * np.sqrt(2 * x[worst]))
        rest *= x - x[worst]
    return factors


def _solve(apply: Callable[[Floats], Floats], diagonal: Floats, constant: float) -> Floats:
    """The u for which apply(u) = constant, by preconditioned conjugate gradients."""
    u, residual = np.zeros(len(diagonal)), np.full(len(diagonal), constant)
    direction, previous = np.zeros(len(diagonal)), 1.0
    for _ in range(_ITERATIONS):
        if np.abs(residual).max() < _TOLERANCE:
            break
        step = residual / diagonal
        # Not `@`: BLAS adds in an order that depends on its number of threads.
        size = (residual * step).sum()
        direction, previous = step + size / previous * direction, size
        image = apply(direction)
        length = size / (direction * image).sum()
        u += length * direction
        residual -= length * image
    return u


def latent_lengths(matrix: CountMatrix) -> Floats:
    """The length of each column of Σ²Vᵀ, which is √Σ_j (a_i·a_j)², with no decomposition.

    For a long text, the sum is taken as the weight of all four-step walks from sentence i back to
    itself, in the graph that joins sentences to their terms. A walk either retraces its steps or
    is a cycle.
    """
    squares = matrix.counts.astype(np.float64) ** 2
    own, height = matrix.row_sums(squares), matrix.shape[0]
    recurs = matrix.sentence_frequency > 1
    shared, width = recurs[matrix.terms], int(recurs.sum())
    # Whole numbers below 2²⁴ are exact in float32, in whatever order BLAS adds them.
    if height**2 * max(width, 100) <= _MOST_PRODUCTS and own.max() < 2**24:
        dense = np.zeros((height, width), np.float32)
        columns = (recurs.cumsum() - 1)[matrix.terms[shared]]
        dense[matrix.sentences[shared], columns] = matrix.counts[shared]
        products = (dense @ dense.T).astype(np.float64)
        np.fill_diagonal(products, own)
        lengths: Floats = np.sqrt(np.einsum("ij,ij->i", products, products))
        return lengths
    by_others = np.bincount(matrix.terms, squares)[matrix.terms] - squares
    ends = np.array([matrix.sentences[shared], matrix.terms[shared] + height])
    cycles = _four_cycles(ends, matrix.counts[shared].astype(np.float64), sum(matrix.shape))
    if cycles is None:
        return np.sqrt(own**2 + _estimate_for_others(matrix, own))
    return np.sqrt(own**2 + matrix.row_sums(squares * by_others) + cycles[:height])


def _estimate_for_others(matrix: CountMatrix, own: Floats) -> Floats:
    """Σ_{j≠i} (a_i·a_j)², as the mean square of Σ_{j≠i} ±a_i·a_j over seeded random signs."""
    random, total = np.random.default_rng(0), np.zeros(len(own))
    for _ in range(_PROBES):
        signs = np.where(random.random(len(own)) < 0.5, -1.0, 1.0)
        by_term = np.bincount(matrix.terms, matrix.counts * signs[matrix.sentences])
        total += (matrix.row_sums(matrix.counts * by_term[matrix.terms]) - signs * own) ** 2
    return total / _PROBES


def _four_cycles(ends: Ints, weights: Floats, size: int) -> Floats | None:
    """The summed weight of the four-cycles through each node, each counted in both directions.

    A cycle is found once, from its node of highest degree, as two paths top–middle–far with the
    same ends. So neither a very long sentence nor a very common term has its pairs listed.
    Many very long sentences still make too many paths for linear time; the answer is then None.
    """
    rank = np.empty(size, np.int64)
    rank[np.bincount(ends.ravel(), minlength=size).argsort(kind="stable")] = np.arange(size)
    nodes, neighbours = rank[ends].ravel(), rank[ends[::-1]].ravel()
    order = stable_order(nodes * size + neighbours)
    nodes, neighbours, weights = nodes[order], neighbours[order], np.tile(weights, 2)[order]
    # Arc k leads from a middle to a top. The middle's earlier arcs lead to the far nodes.
    arcs = np.flatnonzero(neighbours > nodes)
    firsts = nodes.searchsorted(nodes[arcs])
    batches = int((arcs - firsts).sum()) // _PATHS_AT_ONCE + 1
    if (batches - 1) * _PATHS_AT_ONCE > _PATHS_PER_ENTRY * len(arcs):
        return None
    batch_of = neighbours[arcs] % batches
    totals = np.zeros(size)
    for batch in range(batches):
        up, first = arcs[batch_of == batch], firsts[batch_of == batch]
        up, down = up.repeat(up - first), ranges(first, up - first)
        top, far, paths = neighbours[up], neighbours[down], weights[up] * weights[down]
        pair = renumber(top * size + far)[1]
        closed = paths * (np.bincount(pair, paths)[pair] - paths)
        for node, times in ((top, 1), (far, 1), (nodes[up], 2)):
            totals += times * np.bincount(node, closed, size)
    return totals[rank]
