"""Fit MUSE's weights to examples."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any

import numpy as np

from museec import Example, Floats, SettingError
from museec_plugins.muse import catalogue
from museec_plugins.muse.fitness import Recall
from museec_plugins.muse.genetic import Search
from museec_plugins.muse.model import KIND, VERSION

_GROUPS = {"basic": catalogue.BASIC, "extra": catalogue.EXTRA, "linguistic": catalogue.LINGUISTIC}


class GeneticTrainer:
    def __init__(self, features: str, fitness: str, **search: Any) -> None:
        given = features.replace(",", " ").split()
        self.features = [
            *dict.fromkeys(name for each in given for name in _GROUPS.get(each, [each]))
        ]
        if not self.features:
            raise SettingError("muse.features must name at least one feature", "muse.features")
        self.fitness, self.search = fitness, Search(**search)

    def train(self, examples: Sequence[Example], report: Callable[[str], None]) -> dict[str, Any]:
        n = int(self.fitness.removeprefix("rouge-"))
        recalls = []
        for done, example in enumerate(examples, 1):
            recalls.append(Recall(example, self.features, n))
            if done % 25 == 0 or done == len(examples):
                report(f"features: {done} of {len(examples)} records")

        def fitness(vectors: Floats) -> Floats:
            mean: Floats = np.mean([recall(vectors) for recall in recalls], axis=0)
            return mean

        def show(generation: int, best: float) -> None:
            report(f"generation {generation}: {self.fitness.upper()} recall {best:.4f}")

        weights, recall = self.search.run(fitness, len(self.features), show)
        return {
            "kind": KIND,
            "version": VERSION,
            "weights": dict(zip(self.features, weights.round(9).tolist(), strict=True)),
            # For people to read. Ranking does not use it.
            "training": {
                "records": len(examples),
                "languages": sorted({each.job.documents[0].language for each in examples}),
                "fitness": self.fitness,
                "recall": round(recall, 4),
                **asdict(self.search),
            },
        }
