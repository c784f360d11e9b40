"""The library's entry points."""

import os
from collections.abc import Collection, Iterable
from functools import cache
from typing import Unpack

from museec import pipeline, reading
from museec.documents import Document, Documents
from museec.job import Job
from museec.plan import Plan
from museec.registry import Options, Registry
from museec.results import Summary
from museec.settings import Settings


class Summarizer:
    """An engine with its own plugins. Threads may share it.

    It loads the installed plugins, then `plugins`: modules or objects with hook functions.
    `allow` restricts the installed ones to these distributions or `distribution:plugin` names.
    `prefer` lists the distributions that win when several claim a name.
    The two default to the variables MUSEEC_PLUGINS and MUSEEC_PREFER.
    """

    def __init__(
        self,
        plugins: Iterable[object] = (),
        allow: Collection[str] | None = None,
        prefer: Collection[str] | None = None,
    ) -> None:
        self.registry = Registry(plugins, allow, prefer)

    def summarize(self, documents: Documents, **settings: Unpack[Settings]) -> Summary:
        """Summarize one document, or a set under one limit."""
        return pipeline.run(self.prepare(documents, **settings))

    def plan(self, **settings: Unpack[Settings]) -> Plan:
        """Check the settings without any text."""
        return Plan(self.registry, settings)

    def prepare(self, documents: Documents, **settings: Unpack[Settings]) -> Job:
        """Preprocess only: for training, and for testing a plugin."""
        return pipeline.prepare(self.plan(**settings), documents)

    def run(self, job: Job) -> Summary:
        """Finish a job from `prepare`."""
        return pipeline.run(job)

    def read(
        self,
        source: bytes | str | os.PathLike[str],
        media_type: str | None = None,
        *,
        name: str | None = None,
        options: Options | None = None,
    ) -> Document:
        """Read a path, or a file's bytes. Without `media_type`, the name's ending decides."""
        return reading.read(self.registry, source, media_type, name, options)


@cache
def default_summarizer() -> Summarizer:
    """The engine behind `summarize` and `read`: the installed plugins, found on first use."""
    return Summarizer()


def summarize(documents: Documents, **settings: Unpack[Settings]) -> Summary:
    """Summarize a text, a `Document` or a list of them. `Settings` lists the keywords."""
    return default_summarizer().summarize(documents, **settings)


def read(
    source: bytes | str | os.PathLike[str],
    media_type: str | None = None,
    *,
    name: str | None = None,
    options: Options | None = None,
) -> Document:
    """Read a path, or a file's bytes, with the installed readers."""
    return default_summarizer().read(source, media_type, name=name, options=options)
