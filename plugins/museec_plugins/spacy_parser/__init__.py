"""The spaCy parser, and `museec models`, which fetches its models."""

from pathlib import Path
from typing import Any

from museec import Component, Option, Parser, hookimpl, lazy


@hookimpl
def museec_parsers() -> list[Component[Parser]]:
    options = [
        Option("folder", Path, None, "A saved spaCy pipeline, to use for its language."),
        Option("package", str, None, "An installed spaCy pipeline, to use for its language."),
    ]
    create = lazy(f"{__name__}.parser:SpacyParser")
    about = "Syntax and entities for English, German and any spaCy pipeline that you install."
    return [Component("spacy", about, create, options, fallback=True)]


@hookimpl
def museec_commands() -> list[Component[Any]]:
    return [Component("models", "Install parser models.", lazy(f"{__name__}.command:command"))]
