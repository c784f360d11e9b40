"""Where a batch's summaries go, and what an earlier run left there."""

import errno
import json
import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, Protocol

from museec import InputError, SettingError
from museec_plugins.batch.inputs import Item
from museec_plugins.batch.ledger import FOLDER_LEDGER, FORMAT_VERSION, Ledger, check_version
from museec_plugins.batch.work import Failure, Outcome, digest

_LINE_START = b'{"kind": "batch", '
_LINE_FIELDS = ("kind", "version", "id", "line", "key")
# These are faults of one file's name. Any other, such as a full disk, ends the run.
_BAD_NAME = (errno.ENAMETOOLONG, errno.EISDIR, errno.ENOTDIR, errno.EEXIST, errno.EINVAL)


class Output(Protocol):
    def finished(self, item: Item) -> str | None:
        """The summary that an earlier run made of this very item with this very recipe."""

    def write(self, item: Item, outcome: Outcome) -> Outcome:
        """Store an outcome and return it, or the reason why this one cannot be stored."""


@contextmanager
def open_folder(folder: Path, ending: str) -> Iterator[Output]:
    folder.mkdir(parents=True, exist_ok=True)
    with closing(Ledger(folder / FOLDER_LEDGER)) as ledger:
        draft = folder / ".museec-draft"
        try:
            yield _Folder(folder, ending, ledger, draft)
        finally:
            draft.unlink(missing_ok=True)


class _Folder:
    """A file for each summary. The ledger has a digest of each file together with its item's key.

    So a file counts as finished only if it is whole and of the present input and recipe.
    """

    def __init__(self, folder: Path, ending: str, ledger: Ledger, draft: Path) -> None:
        self._folder, self._ending, self._ledger, self._draft = folder, ending, ledger, draft

    def finished(self, item: Item) -> str | None:
        name = self._name(item)
        if (entry := self._ledger.get(name)) is not None:
            with suppress(OSError):
                data = (self._folder / name).read_bytes()
                if entry == _entry(item, data):
                    return data.decode().removesuffix("\n")
        return None

    def write(self, item: Item, outcome: Outcome) -> Outcome:
        name = self._name(item)
        path, entry = self._folder / name, self._ledger.get(name)
        try:
            if isinstance(outcome, Failure):
                if entry is not None:
                    path.unlink(missing_ok=True)  # it sums up what the input no longer says
                return outcome
            data = _encode(outcome)
            present = path.read_bytes() if path.exists() else None
            if entry is None and present not in (None, data):
                return Failure(InputError.reason, f"{path} is in the way; batch did not write it")
            # The entry goes first: a crash must not leave a file that seems to be someone else's.
            if entry != _entry(item, data):
                self._ledger.put([(name, _entry(item, data))])
            if present != data:
                path.parent.mkdir(parents=True, exist_ok=True)
                self._draft.write_bytes(data)
                self._draft.replace(path)
        except OSError as error:
            if error.errno not in _BAD_NAME:
                raise
            return Failure(InputError.reason, f"cannot write {path}: {error.strerror}")
        return outcome

    def _name(self, item: Item) -> str:
        return f"{item.id}.summary.{self._ending}"


@contextmanager
def open_jsonl(output: str) -> Iterator[Output]:
    """The file is written afresh, in the input's order. Its old lines wait in a ledger."""
    path = Path(output)
    if output == "-" or (path.exists() and not path.is_file()):
        with open(
            sys.stdout.fileno() if output == "-" else path, "wb", 0, closefd=output != "-"
        ) as pipe:
            yield _Lines(pipe, None)
        return
    with path.open("a+b", 0) as file:
        file.seek(0)
        if not _LINE_START.startswith(file.read(len(_LINE_START))):
            raise SettingError(f"{path} is in the way; batch did not write it", "output")
        real = path.resolve()
        with closing(Ledger(real.with_name(f".{real.name}{FOLDER_LEDGER}"))) as ledger:
            ledger.put(_finished_lines(path))
            file.truncate(0)
            file.seek(0)
            yield _Lines(file, ledger)
            os.fsync(file.fileno())
        ledger.path.unlink()


class _Lines:
    def __init__(self, file: BinaryIO, ledger: Ledger | None) -> None:
        self._file, self._ledger = file, ledger

    def finished(self, item: Item) -> str | None:
        entry = self._ledger.get(item.key) if self._ledger else None
        return None if entry is None else entry.decode()

    def write(self, item: Item, outcome: Outcome) -> Outcome:
        line = {"kind": "batch", "version": FORMAT_VERSION, "id": item.id, "line": item.line}
        if isinstance(outcome, Failure):
            line |= {"error": outcome._asdict()}
        else:
            line |= {"key": item.key} | json.loads(outcome)
        data = _encode(json.dumps(line, ensure_ascii=False))
        written = 0
        try:
            while written < len(data):
                written += self._file.write(data[written:])
        except OSError:
            if self._ledger:
                self._file.truncate(self._file.tell() - written)  # leave no half line
            raise
        return outcome


def _finished_lines(path: Path) -> Iterator[tuple[str, bytes]]:
    """The key and summary of each whole line. Failures have no key, so they are tried again."""
    with path.open("rb") as file:
        for text in file:
            try:
                line: Any = json.loads(text)
            except ValueError:
                continue  # cut short by a crash
            match line:
                case {"kind": "batch", "version": int(version)}:
                    check_version(version, path)
                    summary = {name: line[name] for name in line if name not in _LINE_FIELDS}
                    if "key" in line:
                        yield str(line["key"]), json.dumps(summary).encode()
                case _:
                    raise SettingError(f"{path} holds a line that batch did not write", "output")


def _encode(text: str) -> bytes:
    return text.encode(errors="backslashreplace") + b"\n"


def _entry(item: Item, data: bytes) -> bytes:
    return digest(item.key.encode(), data).encode()
