"""An evaluation's results: means, bootstrap intervals, and their text and JSON forms."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from museec import Floats

ANSWER_KEPT = "answer-kept"
RESAMPLES = 2000


class Interval(NamedTuple):
    """A mean over the records, and its 95% percentile bootstrap interval."""

    mean: float
    low: float
    high: float


@dataclass(frozen=True)
class Result:
    """One row on one measure. `score` is ROUGE's F, or the share of answers kept."""

    score: Interval
    margin: Interval  # over the row that all are compared against, record by record
    precision: float | None
    recall: float | None
    by_record: Sequence[float] = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        means = {"precision": self.precision, "recall": self.recall, "f": self.score.mean}
        return {
            **({"share": self.score.mean} if self.precision is None else means),
            "interval": [self.score.low, self.score.high],
            "margin": self.margin.mean,
            "margin_interval": [self.margin.low, self.margin.high],
            "by_record": list(self.by_record),
        }


@dataclass(frozen=True)
class Evaluation:
    """`rows["lead"]["rouge-1"]` is a `Result`. Printed, this is a table."""

    ids: Sequence[str]
    against: str
    signature: str  # of the corpus and the scoring
    rows: Mapping[str, Mapping[str, Result]]
    signatures: Mapping[str, str]  # of each row's summaries

    @property
    def measures(self) -> list[str]:
        return list(self.rows[self.against])

    def to_dict(self) -> dict[str, Any]:
        return {
            "signature": self.signature,
            "against": self.against,
            "ids": list(self.ids),
            "rows": [
                {
                    "name": name,
                    "signature": self.signatures.get(name),
                    "measures": {measure: result.to_dict() for measure, result in row.items()},
                }
                for name, row in self.rows.items()
            ],
        }

    def cells(self, measure: str) -> list[list[str]]:
        """One measure's part of the table, with its heading first."""
        is_rouge = measure != ANSWER_KEPT
        heading = [measure.upper(), "P", "R", "F"] if is_rouge else ["Answer kept", "share"]
        cells = [[*heading, "95% interval", f"over {self.against}", "95% interval"]]
        for name, row in self.rows.items():
            result = row[measure]
            score, margin = result.score, result.margin
            means = [result.precision, result.recall, score.mean] if is_rouge else [score.mean]
            margins = [f"{margin.mean:+.3f}", f"{margin.low:+.3f} to {margin.high:+.3f}"]
            cells.append(
                [name, *(f"{mean:.3f}" for mean in means), f"{score.low:.3f} to {score.high:.3f}"]
                + (["", ""] if name == self.against else margins)
            )
        return cells

    def __str__(self) -> str:
        tables = [self.cells(measure) for measure in self.measures]
        first = max(len(line[0]) for table in tables for line in table)
        lines = []
        for table in tables:
            widths = [max(map(len, column)) for column in zip(*table, strict=True)]
            for name, *figures in table:
                padded = map(str.rjust, figures, widths[1:])
                lines.append("  ".join([name.ljust(first), *padded]).rstrip())
            lines.append("")
        signatures = {"scoring": self.signature, **self.signatures}
        return "\n".join(lines + [f"{name:{first}}  {text}" for name, text in signatures.items()])


def estimate(
    values: Mapping[str, Mapping[str, Floats]], against: str, seed: int
) -> dict[str, dict[str, Result]]:
    """Results from each row's values on each measure: by record, P, R and F, or one share.

    Every row is resampled with the same draws of records, which is what pairs the margins.
    """
    keys = [(name, measure) for name, row in values.items() for measure in row]
    scores = np.array([values[name][measure][:, -1] for name, measure in keys])
    count, random = scores.shape[1], np.random.default_rng(seed)
    draws = (np.bincount(random.integers(count, size=count), None, count) for _ in range(RESAMPLES))
    means = dict(zip(keys, np.array([scores @ draw / count for draw in draws]).T, strict=True))

    def result(name: str, measure: str) -> Result:
        own, other = values[name][measure], values[against][measure]
        precision, recall = (None, None) if measure == ANSWER_KEPT else own.mean(0)[:2].tolist()
        return Result(
            _interval(own[:, -1], means[name, measure]),
            _interval(own[:, -1] - other[:, -1], means[name, measure] - means[against, measure]),
            precision,
            recall,
            own[:, -1].tolist(),
        )

    return {name: {each: result(name, each) for each in row} for name, row in values.items()}


def _interval(values: Floats, resampled_means: Floats) -> Interval:
    return Interval(float(values.mean()), *np.quantile(resampled_means, [0.025, 0.975]).tolist())
