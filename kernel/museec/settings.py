"""The keyword arguments of `summarize`."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from museec.limits import Limit

# The kernel knows these by name only; plugins supply them.
DEFAULT_METHOD = "poly"
DEFAULT_OBJECTIVE = "salience"
DEFAULT_COMPRESSOR = "wecom"
DEFAULT_DETECTOR = "fasttext"
FALLBACK_LANGUAGE = "generic"

MAX_QUERY_CHARACTERS = 10_000


class Settings(TypedDict, total=False):
    """Each may be left out. Give at most one limit; the default is 100 words."""

    words: int | None
    characters: int | None
    sentences: int | None
    ratio: float | None  # of the text's words
    tokens: int | None  # needs the option `tokens.tokenizer`
    limit: Limit | None  # any unit by name, a plugin's included
    truncate: bool  # fill the limit exactly by cutting the last sentence, as contests do
    language: str | None  # detected when left out
    detector: str | None
    method: str | None
    objective: str | None
    query: str | None
    compress: bool | str | None  # True, or a compressor's name
    postprocess: Sequence[str] | None
    options: Mapping[str, object] | None  # keyed `plugin.option`
