"""A table on disk of the work that is done. While it is open, no other batch can open it."""

import os
import sqlite3
from collections.abc import Iterable
from pathlib import Path

from museec import InputError

FORMAT_VERSION = 1  # of the ledger, and of the lines of JSONL output
FOLDER_LEDGER = ".museec-batch.sqlite"


class Ledger:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._database = sqlite3.connect(path, timeout=0)
        try:
            # The system drops the lock when a process dies, however it dies.
            self._database.execute("PRAGMA locking_mode = EXCLUSIVE")
            check_version(self._database.execute("PRAGMA user_version").fetchone()[0], path)
            # A power cut may lose the last entries, which costs only their time.
            self._database.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                "CREATE TABLE IF NOT EXISTS done (name BLOB PRIMARY KEY, value BLOB NOT NULL);"
                f"PRAGMA user_version = {FORMAT_VERSION};"
            )
        except BaseException:
            self._database.close()
            raise

    def get(self, name: str) -> bytes | None:
        query = "SELECT value FROM done WHERE name = ?"
        row = self._database.execute(query, [os.fsencode(name)]).fetchone()
        return bytes(row[0]) if row else None

    def put(self, entries: Iterable[tuple[str, bytes]]) -> None:
        """Store all of the entries, or none."""
        rows = ((os.fsencode(name), value) for name, value in entries)
        with self._database:
            self._database.executemany("INSERT OR REPLACE INTO done VALUES (?, ?)", rows)

    def close(self) -> None:
        self._database.close()


def check_version(version: int, path: Path) -> None:
    if version > FORMAT_VERSION:
        raise InputError(
            f"{path} has format version {version}, and this museec reads up to {FORMAT_VERSION}; "
            "upgrade museec or choose another output"
        )


def explain(error: sqlite3.Error) -> str:
    if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
        return "another batch is writing there"
    if error.sqlite_errorcode in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
        return f"its {FOLDER_LEDGER} is damaged; delete that file and run the batch again"
    return f"{error}; run the batch again to resume"
