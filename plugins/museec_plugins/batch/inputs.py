"""A batch's items, read one at a time from a folder or from JSONL."""

import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from museec import MAX_FILE_BYTES, InputError, MuseecError
from museec_plugins.batch.ledger import FOLDER_LEDGER
from museec_plugins.batch.work import Failure, File, Task, digest
from museec_toolkit.corpora import is_clutter
from museec_toolkit.records import parse_line, read_lines, to_record


@dataclass(frozen=True)
class Item:
    id: Any  # a file's path within the folder, or a record's id
    line: int | None
    task: Task | Failure
    key: str = ""  # a digest of the content and the recipe: the same key gives the same output
    size: int = 0


def read_items(source: str, signature: str) -> Iterator[Item]:
    read = _read_folder if os.path.isdir(source) else _read_jsonl
    return read(source, signature.encode())


def count_items(source: str) -> int | None:
    """For the progress bar. A pipe cannot be counted."""
    if os.path.isdir(source):
        return sum(1 for _ in _walk(Path(source)))
    if os.path.isfile(source):
        return sum(not line.isspace() for _, line in read_lines(source))
    return None


def _read_jsonl(source: str, signature: bytes) -> Iterator[Item]:
    stdin: Any = sys.stdin.buffer if source == "-" else None
    for number, line in read_lines(stdin or source):
        if line.isspace():
            continue
        name = number
        try:
            data = parse_line(line)
            if isinstance(data.get("id"), str | int):
                name = data["id"]
            # These two are only for scoring, and other tools give them other shapes.
            record = to_record(data | {"references": None, "answers": None}, number)
        except MuseecError as error:
            yield Item(name, number, Failure.of(error))
        else:
            yield Item(name, number, record, digest(signature, line.strip().encode()), len(line))


def _read_folder(source: str, signature: bytes) -> Iterator[Item]:
    for path, fault in _walk(Path(source)):
        name = path.relative_to(source).as_posix()
        try:
            if fault:
                raise fault
            if not path.is_file():
                path.stat()  # says why, if it is a broken link
                raise OSError("not a regular file")
            with path.open("rb") as file:
                # One byte past the limit is enough for the reader to refuse it.
                data = file.read(min(path.stat().st_size, MAX_FILE_BYTES) + 1)
        except OSError as error:
            yield Item(name, None, Failure(InputError.reason, error.strerror or str(error)))
        else:
            key = digest(signature, os.fsencode(name), data)
            yield Item(name, None, File(name, data), key, len(data))


def _walk(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[tuple[Path, OSError | None]]:
    """Every file, and every folder that cannot be listed. Unsorted: sorting would hold them all."""
    try:
        if (real := folder.resolve()) in above:
            return  # a link to a folder that is being read
        with os.scandir(folder) as entries:
            for entry in entries:
                path = folder / entry.name
                if is_clutter(entry.name):
                    continue
                if not os.path.isdir(path):
                    yield path, None
                elif not os.path.exists(path / FOLDER_LEDGER):  # else it holds summaries
                    yield from _walk(path, (*above, real))
    except OSError as error:
        yield folder, error
