"""Choose a reader for a file and run it."""

import os
from dataclasses import replace
from pathlib import Path

from museec.documents import Document
from museec.errors import InputError, TooLargeError
from museec.protocols import Reader
from museec.registry import Options, Registry

MAX_FILE_BYTES = 100_000_000
_PLAIN_TEXT = "text/plain"
_UNKNOWN = ("", "application/octet-stream")  # what browsers send when they cannot tell


def read(
    registry: Registry,
    source: bytes | str | os.PathLike[str],
    media_type: str | None,
    name: str | None,
    options: Options | None,
) -> Document:
    if not isinstance(source, bytes | str | os.PathLike):
        raise InputError(f"read takes a path or bytes, not {type(source).__name__}", "source")
    if not isinstance(source, bytes):
        name = name or os.fspath(source)
    try:
        data = source if isinstance(source, bytes) else _load(Path(source))
        if len(data) > MAX_FILE_BYTES:
            raise TooLargeError(f"the file is over the limit of {MAX_FILE_BYTES:,} bytes")
        kind = (media_type or "").partition(";")[0].strip().lower()
        if kind in _UNKNOWN:
            ending = Path(name or "").suffix.lower()
            kind = ending if registry.has("reader", ending) else _PLAIN_TEXT
        reader: Reader = registry.get("reader", kind, options)
        return replace(reader.read(data) if data else Document(""), name=name)
    except InputError as error:
        raise type(error)(f"{name}: {error}" if name else str(error), error.field) from None


def _load(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise InputError(getattr(error, "strerror", None) or "this is not a valid path") from None
