"""Records: the lines of a JSONL corpus or batch."""

import io
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from museec import MAX_FILE_BYTES, UNITS, Document, InputError, Limit, Settings, TooLargeError
from museec_toolkit.output_files import PathLike

LIMIT_SETTINGS = (*UNITS, "tokens", "limit")


@dataclass(frozen=True)
class Record:
    """What to make one summary of, and what to compare that summary with."""

    id: str
    documents: Sequence[Document]
    references: Sequence[str] = ()
    language: str | None = None
    limit: Limit | None = None
    query: str | None = None
    answers: Sequence[str] = ()  # a summary for `query` should hold one of these
    origin: str = field(default="", compare=False)  # its file and line, for messages

    def settings(self, given: Settings) -> Settings:
        """The record's language, limit and query, wherever the caller has given none."""
        settings = given.copy()
        if self.limit and all(given.get(name) is None for name in LIMIT_SETTINGS):
            settings["limit"] = self.limit
        if self.language and given.get("language") is None:
            settings["language"] = self.language
        if self.query and given.get("query") is None:
            settings["query"] = self.query
        return settings


def read_lines(source: PathLike | io.BufferedReader) -> Iterator[tuple[int, str]]:
    """A JSONL file's lines, numbered from 1. `parse_line` reports those that are unreadable."""
    try:
        with source if isinstance(source, io.BufferedReader) else open(source, "rb") as file:
            encoding = json.detect_encoding(file.peek(4))
            with io.TextIOWrapper(file, encoding, "surrogateescape") as text:
                for number, line in enumerate(iter(lambda: text.readline(MAX_FILE_BYTES), ""), 1):
                    yield number, line
                    while len(line) == MAX_FILE_BYTES and not line.endswith("\n"):
                        line = text.readline(MAX_FILE_BYTES)
    except OSError as error:
        raise InputError(f"cannot read {source}: {error.strerror}") from None
    except UnicodeError:
        raise InputError(f"cannot read {source}: it is not UTF-8 text") from None


def to_record(data: dict[str, Any], number: int) -> Record:
    """A line's number is its id if it has none. Fields that we don't know are left alone."""
    if "documents" in data and "text" in data:
        raise InputError('give "documents" or "text", not both')
    documents = data.get("documents", [data] if "text" in data else None)
    if not isinstance(documents, list) or not documents:
        raise InputError('a record needs "documents", a list that is not empty, or "text"')
    name = data.get("id")
    if not isinstance(name, str | int | None):
        raise InputError('"id" must be a string or a whole number')
    return Record(
        id=str(number if name is None else name),
        documents=tuple(map(_document, documents)),
        references=_texts(data, "references"),
        language=_text(data, "lang") or _text(data, "language"),
        limit=_limit(data.get("limit")),
        query=_text(data, "query"),
        answers=_texts(data, "answers"),
    )


def parse_line(line: str) -> dict[str, Any]:
    """The JSON object that a line holds."""
    if len(line) >= MAX_FILE_BYTES:
        raise TooLargeError(f"the line is over the limit of {MAX_FILE_BYTES:,} characters")
    if not line.strip():
        raise InputError("the line is empty")
    if line.lstrip().startswith("["):
        raise InputError("this is a JSON array; JSONL has one object on each line")
    try:
        # Bytes that were not UTF-8 have become lone surrogates, which fail to encode.
        data = json.loads(line.encode())
    except UnicodeError:
        raise InputError("the line is not UTF-8 text") from None
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at")
        raise InputError(
            f"not JSON, one record a line: {cause} at column {error.pos + 1}"
        ) from None
    except (ValueError, RecursionError):
        raise InputError("the JSON is nested too deeply, or a number is too long") from None
    if not isinstance(data, dict):
        raise InputError("a record must be a JSON object, alone on its line")
    return data


def _document(data: object) -> Document:
    match data:
        case str(text):
            return Document(text)
        case {"text": str(text)} if isinstance(data, dict):
            return Document(text, _text(data, "title"), _text(data, "name"))
    raise InputError('each document needs "text", a string')


def _limit(data: object) -> Limit | None:
    match data:
        case None:
            return None
        case {"unit": str(unit), "value": value}:
            return Limit(unit, value).check()
    raise InputError('"limit" must look like {"unit": "words", "value": 100}')


def _text(data: dict[str, Any], key: str) -> str | None:
    if not isinstance(value := data.get(key), str | None):
        raise InputError(f'"{key}" must be a string')
    return value or None


def _texts(data: dict[str, Any], key: str) -> tuple[str, ...]:
    match data.get(key):
        case None:
            return ()
        case str(text):
            return (text,)
        case list(texts) if all(isinstance(text, str) for text in texts):
            return tuple(texts)
    raise InputError(f'"{key}" must be a list of strings')
