"""The hooks. Each returns the components of one kind that a plugin offers."""

# mypy: disable-error-code="empty-body"

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import pluggy

if TYPE_CHECKING:
    import click

    from museec import protocols
    from museec.components import Component

hookspec = pluggy.HookspecMarker("museec")
hookimpl = pluggy.HookimplMarker("museec")


@hookspec
def museec_languages() -> Iterable[Component[protocols.Language]]:
    """Language preprocessors, named by language tag."""


@hookspec
def museec_objectives() -> Iterable[Component[protocols.Objective]]:
    """Objective functions for POLY."""


@hookspec
def museec_compressors() -> Iterable[Component[protocols.Compressor]]:
    """Sentence compressors."""


@hookspec
def museec_postprocessors() -> Iterable[Component[protocols.Postprocessor]]:
    """Steps that run on the selected sentences."""


@hookspec
def museec_methods() -> Iterable[Component[protocols.Method]]:
    """Ways to rank sentences."""


@hookspec
def museec_solvers() -> Iterable[Component[protocols.Solver]]:
    """Linear programming solvers."""


@hookspec
def museec_detectors() -> Iterable[Component[protocols.Detector]]:
    """Language detectors."""


@hookspec
def museec_units() -> Iterable[Component[protocols.LengthUnit]]:
    """Length units beyond words, characters, sentences and ratio."""


@hookspec
def museec_readers() -> Iterable[Component[protocols.Reader]]:
    """File readers. Their aliases are media types and file endings, such as `.pdf`."""


@hookspec
def museec_formatters() -> Iterable[Component[protocols.Formatter]]:
    """Output formats."""


@hookspec
def museec_features() -> Iterable[Component[protocols.Feature]]:
    """Sentence features for MUSE."""


@hookspec
def museec_parsers() -> Iterable[Component[protocols.Parser]]:
    """Dependency parsers and entity taggers."""


@hookspec
def museec_trainers() -> Iterable[Component[protocols.Trainer]]:
    """Trainers, each named after the method or objective that it fits."""


@hookspec
def museec_commands() -> Iterable[Component[click.Command]]:
    """Subcommands of `museec`."""


# "language" for `museec_languages`, and so on.
KINDS = tuple(name[len("museec_") : -1] for name in list(globals()) if name.startswith("museec_"))
