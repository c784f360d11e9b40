"""What the contracts share: the component on trial, jobs to try it on, and ways to compare."""

from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass
from typing import Any

import numpy as np

from museec.documents import Document
from museec.engine import Summarizer
from museec.job import Job
from museec.limits import Limit
from museec.registry import Options
from museec.settings import Settings

_COMPANION = "The storm closed the port. Schools stay open."


class BreachError(Exception):
    """The message completes "the component must"."""


class Trial:
    def __init__(
        self, engine: Summarizer, kind: str, name: str, language: str, options: Options
    ) -> None:
        offer = engine.registry.find(kind, name)
        self.engine = engine
        self.language = language
        self.component: Any = engine.registry.create(offer, options)
        self._takes_query = "query" in offer.component.accepts
        chosen: dict[str, Settings] = {
            "objective": {"objective": name},
            "method": {"method": name},
            "compressor": {"compress": name},
            "postprocessor": {"postprocess": [name]},
            "unit": {"limit": Limit(name, 1)},
        }
        self._settings: Settings = {"language": language, **chosen.get(kind, {})}
        if kind in ("reader", "formatter"):  # a plan has no use for their options
            for label in options:
                engine.registry.option(label)
        else:
            self._settings["options"] = options
            engine.plan(**self._settings)

    def jobs(self, document: Document) -> Iterator[Job]:
        """The document alone and in a set, under two kinds of limit. None is empty."""
        variants: list[tuple[list[Document], Settings]] = [
            ([document], {"words": 12}),
            ([document, Document(""), Document(_COMPANION)], {"characters": 90}),
        ]
        if self._takes_query:
            variants.append(([document], {"sentences": 1, "query": "Why did the port close?"}))
        for documents, settings in variants:
            job = self.engine.prepare(documents, **self._settings | settings)
            before = snapshot([job.analysis, job.budget.costs])
            if len(job.analysis):
                yield job
            require(snapshot([job.analysis, job.budget.costs]) == before, "leave the job unchanged")


def require(condition: object, rule: str) -> None:
    if not condition:
        raise BreachError(rule)


def require_array(values: Any, name: str, dtype: type, size: int, per: str) -> None:
    # Whole numbers do for floats: `np.bincount` gives them when a text has no tokens.
    dtypes = (dtype, np.int64) if dtype is np.float64 else (dtype,)
    fits = isinstance(values, np.ndarray) and values.dtype in dtypes and values.shape == (size,)
    require(fits, f"give `{name}` as an array of {np.dtype(dtype)} with one value per {per}")
    require(np.isfinite(values).all(), f"give finite `{name}`")


def in_order(ranges: Sequence[Sequence[Any]], low: int, high: int) -> bool:
    """Whether the ranges lie from `low` to `high`, one after another, and none is empty."""
    edges = [low, *(edge for each in ranges for edge in each[:2]), high]
    return edges == sorted(edges) and all(each[0] < each[1] for each in ranges)


def snapshot(value: Any) -> Any:
    """A copy made of plain lists, which `==` can compare."""
    if is_dataclass(value):
        return [snapshot(getattr(value, field.name)) for field in fields(value)]
    if isinstance(value, list | tuple):
        return [snapshot(each) for each in value]
    if isinstance(value, np.ndarray):
        return value.tolist()
    return None if callable(value) else value
