"""The genetic search for a vector of weights."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from museec import Floats, SettingError
from museec_toolkit.arrays import best_first, divide

_LARGEST_MUTATION = 0.3
_PATIENCE = 10  # generations without a gain
_LEAST_GAIN = 1e-6


@dataclass
class Search:
    population: int
    size: int
    elite: int
    generations: int
    crossover: float
    mutation: float
    seed: int

    def __post_init__(self) -> None:
        if self.elite >= self.population:
            raise SettingError("muse.elite must be less than muse.population", "muse.elite")

    def run(
        self, fitness: Callable[[Floats], Floats], width: int, report: Callable[[int, float], None]
    ) -> tuple[Floats, float]:
        """The fittest vector found, and its fitness. `fitness` scores one vector per row."""
        random = np.random.default_rng(self.seed)
        vectors = _normalised(random.standard_normal((self.population, width)))
        best, record, found_in = vectors[0], -np.inf, 0
        for generation in range(1, self.generations + 1):
            scores = fitness(vectors)
            order = best_first(scores)
            if scores[order[0]] >= record + _LEAST_GAIN:
                best, record, found_in = vectors[order[0]], float(scores[order[0]]), generation
            report(generation, record)
            if generation - found_in >= _PATIENCE:
                break
            vectors = self._breed(vectors[order], random)
        return best, record

    def _breed(self, ranked: Floats, random: np.random.Generator) -> Floats:
        count, pool = self.population - self.elite, min(self.size, self.population)
        mothers = random.integers(pool, size=count)
        fathers = (mothers + random.integers(1, pool, size=count)) % pool
        crossed = random.random((count, 1)) < self.crossover
        children = np.where(crossed, (ranked[mothers] + ranked[fathers]) / 2, ranked[mothers])
        changes = random.uniform(-_LARGEST_MUTATION, _LARGEST_MUTATION, children.shape)
        children *= 1 + changes * (random.random(children.shape) < self.mutation)
        return np.concatenate([ranked[: self.elite], _normalised(children)])


def _normalised(vectors: Floats) -> Floats:
    # The paper divides by the plain sum, which reverses the ranking whenever that is negative.
    return divide(vectors, np.abs(vectors).sum(axis=1, keepdims=True))
