"""The oracle: a summary chosen by looking at the references. It shows how much is left to gain."""

from collections.abc import Sequence

import numpy as np

from museec import Job, Ranking, join, overflows, select
from museec_toolkit.arrays import best_first
from museec_toolkit.rouge import ngrams, tokens


def oracle_summary(
    job: Job, references: Sequence[str], answers: Sequence[str], language: str
) -> str:
    """Whole sentences within the limit: one that holds an answer, then the best for ROUGE.

    The search is greedy, so its score is a floor on the best that whole sentences can reach.
    """
    count, costs = len(job.analysis), job.budget.costs
    if not count:
        return ""
    texts = [job.text(index) for index in range(count)]
    answering = [index for index in range(count) if holds_answer(texts[index], answers)]
    chosen = sorted(answering, key=costs.__getitem__)[:1]
    if references:
        overlap = _Overlap(texts, references, language)
        searches = [overlap.search(job, chosen, per_cost) for per_cost in (False, True)]
        chosen = max(searches)[1]
    priority = np.zeros(count)
    priority[chosen] = np.arange(len(chosen), 0, -1)
    order = best_first(priority)
    extracts = select(job, Ranking(order, priority[order], skip=priority == 0))
    while overflows(job, in_order := sorted(extracts, key=lambda extract: extract.index)):
        extracts.pop()  # tokens need not add up
    return join(job, in_order)


def holds_answer(text: str, answers: Sequence[str]) -> bool:
    """Whether one of the answers stands in a summary's text, white space aside."""
    return any(" ".join(answer.split()) in text for answer in answers)


class _Overlap:
    """Which n-grams each sentence shares with each target: a reference's unigrams, or bigrams."""

    def __init__(self, texts: Sequence[str], references: Sequence[str], language: str) -> None:
        sentences = [tokens(text, language) for text in texts]
        wanted: list[int] = []  # by column, which is one n-gram of one target
        sizes: list[int] = []  # by target
        shared, lengths = [], []
        for n in (1, 2):
            grams = [ngrams(words, n) for words in sentences]
            for reference in references:
                target = ngrams(tokens(reference, language), n)
                columns = {gram: column for column, gram in enumerate(target, len(wanted))}
                wanted += target.values()
                shared += [
                    (index, len(sizes), columns[gram], held[gram])
                    for index, held in enumerate(grams)
                    for gram in held.keys() & columns.keys()
                ]
                lengths.append([len(words) for words in sentences])
                sizes.append(target.total())
        self.sentence, target_of, self.column, self.count = np.array(shared, int).reshape(-1, 4).T
        self.cell = self.sentence * len(sizes) + target_of
        self.wanted, self.lengths, self.sizes = np.array(wanted), np.array(lengths).T, sizes

    def search(self, job: Job, first: list[int], per_cost: bool) -> tuple[float, list[int]]:
        """Add the sentence that most raises ROUGE-1 F + ROUGE-2 F, until none does."""
        costs, room = job.budget.costs, job.budget.size
        wanted, total, matched = self.wanted.copy(), np.array(self.sizes), np.zeros(len(self.sizes))
        free, score = ~job.repeated, 0.0
        chosen: list[int] = []
        while room > 0:
            found = np.minimum(self.count, wanted[self.column])
            added = np.bincount(self.cell, found, self.lengths.size).reshape(self.lengths.shape)
            scores = (2 * (matched + added) / np.maximum(total + self.lengths, 1)).sum(axis=1)
            gains = (scores - score) / (costs if per_cost else 1)
            # Cut at the limit, any sentence may come last, and the limit is always filled.
            allowed = free & (job.plan.truncate or (costs <= room) & (gains > 0))
            if first and not chosen:
                best = first[0]
            elif allowed.any():
                best = int(np.where(allowed, gains, -np.inf).argmax())
            else:
                break
            own = self.sentence == best
            wanted[self.column[own]] -= found[own]
            matched, total, score = matched + added[best], total + self.lengths[best], scores[best]
            free[best], room = False, room - int(costs[best])
            chosen.append(best)
        return score, chosen
