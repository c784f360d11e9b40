"""What a worker does, in a local process or on a cluster."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from typing import Any, NamedTuple

import museec
from museec import Formatter, MuseecError, PluginError, SettingError, Settings
from museec_toolkit.records import Record


class File(NamedTuple):
    """Sent as bytes, so that a cluster needs no shared disk."""

    name: str
    data: bytes


class Failure(NamedTuple):
    reason: str
    message: str

    @classmethod
    def of(cls, error: MuseecError) -> "Failure":
        return cls(error.reason, str(error))


Task = File | Record
Outcome = str | Failure  # the formatted summary, or why there is none


@dataclass(frozen=True)
class Recipe:
    """Everything but the document that decides an output."""

    settings: Settings
    formatter: str
    media_type: str | None
    file_options: dict[str, Any]  # those of the readers and the formatter

    def signature(self) -> str:
        """Check the recipe on this machine, and name it with the code and files that it uses."""
        engine = museec.default_summarizer()
        plan = engine.plan(**self.settings)
        self.make_formatter()
        if self.media_type:
            engine.registry.find("reader", self.media_type.partition(";")[0].strip().lower())
        # A limit that the caller gave wins over a record's, even when it equals the default.
        given = sorted(self.settings)
        formats = (self.formatter, self.media_type, sorted(self.file_options.items()))
        return ascii((plan.signature, plan.language, plan.detector, given, formats, _plugins()))

    def make_formatter(self) -> Formatter:
        registry = museec.default_summarizer().registry
        formatter: Formatter = registry.get("formatter", self.formatter, self.file_options)
        return formatter


def summarize_all(recipe: Recipe, signature: str, tasks: Sequence[Task]) -> list[Outcome]:
    """An outcome for each task. It raises only what would be wrong for every task."""
    if recipe.signature() != signature:
        raise SettingError(
            "a worker's museec version, plugins or model files differ from those that the batch "
            "began with; make them the same and run it again"
        )
    return [_summarize(recipe, task) for task in tasks]


def digest(*parts: bytes) -> str:
    result = hashlib.sha256()
    for part in parts:
        result.update(b"%d:" % len(part))
        result.update(part)
    return result.hexdigest()[:32]


def _summarize(recipe: Recipe, task: Task) -> Outcome:
    try:
        if isinstance(task, File):
            options = recipe.file_options
            document = museec.read(task.data, recipe.media_type, name=task.name, options=options)
            summary = museec.summarize(document, **recipe.settings)
        else:
            summary = museec.summarize(task.documents, **task.settings(recipe.settings))
        return recipe.make_formatter().format(summary)
    except MuseecError as error:
        # The reader puts the file's name first, and so will the report.
        name = f"{task.name}: " if isinstance(task, File) else ""
        return Failure(error.reason, str(error).removeprefix(name))
    except (Exception, SystemExit) as error:
        return Failure(PluginError.reason, f"a plugin failed: {type(error).__name__}: {error}")


@cache
def _plugins() -> str:
    """A digest of each component's name, and the distribution and version that answer to it."""
    registry = museec.default_summarizer().registry
    version = cache(metadata.version)
    found = set()
    for offer in registry.offers:
        try:
            wins = registry.find(offer.kind, offer.component.name) is offer
        except SettingError:
            wins = False
        release = f"{offer.distribution} {version(offer.distribution)}"
        found.add((offer.kind, offer.component.name, release, wins))
    return digest(ascii(sorted(found)).encode())
