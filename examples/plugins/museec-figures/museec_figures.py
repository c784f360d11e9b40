"""A museec objective that keeps a text's dates, prices and other figures."""

from dataclasses import dataclass

import numpy as np

from museec import Component, Coverage, Job, Objective, Option, Program, hookimpl


@dataclass
class Figures:
    share: float

    def program(self, job: Job) -> Program:
        analysis = job.analysis
        figure = np.array([term[0].isdigit() for term in analysis.vocabulary], bool)
        topical = np.bincount(analysis.terms, minlength=len(figure)) * ~(analysis.stop | figure)
        worth = self.share * figure / max(figure.sum(), 1)
        worth += (1 - self.share) * topical / max(topical.sum(), 1)
        # A term earns its worth once, however often the summary has it.
        coverage = Coverage(analysis.sentence, analysis.terms, worth)
        return Program(relevance=np.zeros(len(analysis)), coverage=coverage)


@hookimpl
def museec_objectives() -> list[Component[Objective]]:
    share = Option("share", float, 0.5, "How much of a summary's worth lies in figures.", 0, 1)
    return [Component("figures", "Cover figures and frequent terms.", Figures, [share])]
