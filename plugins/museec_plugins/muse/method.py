"""Rank sentences by a model's weighted sum of features."""

from pathlib import Path

import numpy as np

from museec import Job, NotInstalledError, Ranking
from museec_plugins.muse.model import SHIPPED, read_weights
from museec_plugins.muse.scaling import feature_table
from museec_toolkit.arrays import best_first
from museec_toolkit.readable import readable_ranking
from museec_toolkit.terms import TermMatrix


class Muse:
    def __init__(self, model: Path | None) -> None:
        weights = read_weights(model or SHIPPED)
        self.features, self.weights = list(weights), np.array(list(weights.values()))

    def rank(self, job: Job) -> Ranking:
        for name in self.features:
            if not job.plan.registry.has("feature", name.rpartition(":")[2]):
                raise NotInstalledError(
                    f"the model needs the feature {name[:60]!r}, which no installed plugin offers",
                    "muse.model",
                )
        table = feature_table(job, self.features)
        # Not `@`: BLAS adds in an order that depends on its number of threads.
        table *= self.weights[:, None]
        scores = table.sum(axis=0).round(9)
        # Sentences of stop words alone tie for last, whatever their length and place.
        scores[job.shared(TermMatrix).lengths == 0] = scores.min()
        order = best_first(scores)
        return readable_ranking(job, order, scores[order])
