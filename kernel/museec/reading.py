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


def read(
    registry: Registry,
    source: bytes | str | os.PathLike[str],
    media_type: str | None,
    name: str | None,
    options: Options | None,
) -> Document:
    if not isinstance(source, bytes):
        name = name or os.fspath(source)
    try:
        data = source if isinstance(source, bytes) else _load(Path(source))
        if len(data) > MAX_FILE_BYTES:
            raise TooLargeError(f"the file is over the limit of {MAX_FILE_BYTES:,} bytes")
        ending = Path(name or "").suffix.lower()
        kind = media_type or (ending if registry.has("reader", ending) else _PLAIN_TEXT)
        reader: Reader = registry.get("reader", kind.partition(";")[0].strip().lower(), options)
        return replace(reader.read(data), name=name)
    except InputError as error:
        raise type(error)(f"{name}: {error}" if name else str(error), error.field) from None


def _load(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(error.strerror or "cannot be read") from None
