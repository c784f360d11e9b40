"""Multilingual extractive summarization. This is the whole public surface of the kernel."""

from museec.analysis import Analysis
from museec.arrays import Bools, Floats, Ints
from museec.components import Component, Option, lazy
from museec.discovery import Offer
from museec.documents import MAX_CHARACTERS, MAX_DOCUMENTS, Block, Document, Span
from museec.engine import Summarizer, default_summarizer, read, summarize
from museec.errors import (
    InputError,
    MuseecError,
    NotInstalledError,
    PluginError,
    SettingError,
    TimeLimitError,
    TooLargeError,
)
from museec.hookspecs import KINDS, hookimpl
from museec.job import Job
from museec.limits import DEFAULT_LIMIT, UNITS, Budget, Limit
from museec.parsing import Parse, Token
from museec.plan import Plan
from museec.programs import Coverage, LinearProgram, Program
from museec.protocols import (
    Compressor,
    Detector,
    Example,
    Feature,
    Formatter,
    Language,
    LengthUnit,
    Method,
    Objective,
    Parser,
    Postprocessor,
    Reader,
    Solver,
    Trainer,
)
from museec.reading import MAX_FILE_BYTES
from museec.registry import Registry
from museec.results import Entity, Extract, Ranking, Sentence, Source, Substitution, Summary
from museec.selection import fill, join, overflows, select
from museec.settings import (
    DEFAULT_COMPRESSOR,
    DEFAULT_DETECTOR,
    DEFAULT_METHOD,
    DEFAULT_OBJECTIVE,
    MAX_QUERY_CHARACTERS,
    Settings,
)
from museec.version import __version__

__all__ = [
    "DEFAULT_COMPRESSOR",
    "DEFAULT_DETECTOR",
    "DEFAULT_LIMIT",
    "DEFAULT_METHOD",
    "DEFAULT_OBJECTIVE",
    "KINDS",
    "MAX_CHARACTERS",
    "MAX_DOCUMENTS",
    "MAX_FILE_BYTES",
    "MAX_QUERY_CHARACTERS",
    "UNITS",
    "Analysis",
    "Block",
    "Bools",
    "Budget",
    "Component",
    "Compressor",
    "Coverage",
    "Detector",
    "Document",
    "Entity",
    "Example",
    "Extract",
    "Feature",
    "Floats",
    "Formatter",
    "InputError",
    "Ints",
    "Job",
    "Language",
    "LengthUnit",
    "Limit",
    "LinearProgram",
    "Method",
    "MuseecError",
    "NotInstalledError",
    "Objective",
    "Offer",
    "Option",
    "Parse",
    "Parser",
    "Plan",
    "PluginError",
    "Postprocessor",
    "Program",
    "Ranking",
    "Reader",
    "Registry",
    "Sentence",
    "SettingError",
    "Settings",
    "Solver",
    "Source",
    "Span",
    "Substitution",
    "Summarizer",
    "Summary",
    "TimeLimitError",
    "Token",
    "TooLargeError",
    "Trainer",
    "__version__",
    "default_summarizer",
    "fill",
    "hookimpl",
    "join",
    "lazy",
    "overflows",
    "read",
    "select",
    "summarize",
]
