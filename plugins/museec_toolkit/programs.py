"""Check that an objective's program is well formed."""

import numpy as np

from museec import Coverage, Job, PluginError, Program


def check_program(job: Job, program: Program) -> None:
    """Raise `PluginError` for a program that would crash the solver or mislead it."""
    if fault := _fault(job, program):
        name = job.plan.objective.component.name if job.plan.objective else "given"
        raise PluginError(f"the objective {name!r} returned a bad program: {fault}")


def _fault(job: Job, program: Program) -> str | None:
    count = len(job.analysis)
    if not isinstance(program, Program):
        return "it is not a museec.Program"
    if np.shape(program.relevance) != (count,) or not np.isfinite(program.relevance).all():
        return "relevance needs one finite number per sentence"
    for flags in (program.unwanted, program.needed):
        if flags is not None and np.shape(flags) != (count,):
            return "unwanted and needed take one flag per sentence"
    weights = program.token_weights
    if weights is not None and np.shape(weights) != job.analysis.terms.shape:
        return "token_weights needs one number per token"
    if program.divisible and (weights is None or program.coverage or program.overlap):
        return "a divisible program has token_weights, and no coverage or overlap"
    return _coverage_fault(program.coverage, count) if program.coverage else None


def _coverage_fault(coverage: Coverage, count: int) -> str | None:
    sentences, concepts, weights = coverage.sentences, coverage.concepts, coverage.weights
    levels = np.ones(len(weights), np.int64) if coverage.levels is None else coverage.levels
    if weights.ndim != 1 or not np.isfinite(weights).all() or weights.min(initial=0) < 0:
        return "coverage needs a flat array of finite weights, none below 0"
    if levels.min(initial=1) < 1 or levels.sum() != len(weights):
        return "coverage needs as many weights as its levels add up to, and one for each concept"
    rises = weights[1:] > weights[:-1]
    rises[levels[:-1].cumsum() - 1] = False
    if rises.any():
        return "a concept's weights must never rise"
    if len(sentences) != len(concepts) or (sentences[1:] < sentences[:-1]).any():
        return "coverage needs one sentence per occurrence, in rising order"
    if len(concepts) and not (0 <= concepts.min() <= concepts.max() < len(levels)):
        return "coverage names a concept that has no weights"
    if len(sentences) and not (sentences[0] >= 0 and sentences[-1] < count):
        return "coverage names a sentence that does not exist"
    return None
