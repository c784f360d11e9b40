"""The baseline: the opening sentences."""

import numpy as np

from museec import Component, Job, Method, Ranking, hookimpl


class Lead:
    def rank(self, job: Job) -> Ranking:
        # In a set, every document's first sentence comes before any second one.
        order = job.analysis.position.argsort(kind="stable")
        return Ranking(order, 1 / np.arange(1, len(order) + 1))


@hookimpl
def museec_methods() -> list[Component[Method]]:
    return [Component("lead", "The opening sentences: the baseline.", Lead)]
