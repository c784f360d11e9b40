"""Read a corpus: a JSONL file, or a folder of documents and references."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import museec
from museec import InputError, MuseecError, Summarizer
from museec_toolkit.output_files import PathLike
from museec_toolkit.records import Record, parse_line, read_lines, to_record

__all__ = ["Corpus", "Record", "blame", "is_clutter", "read_corpus", "to_records"]

# A path, or any number of paths and records.
Corpus = PathLike | Iterable[PathLike | Record]


def read_corpus(path: PathLike, summarizer: Summarizer | None = None) -> list[Record]:
    """Every record, checked. `summarizer` supplies the readers for a folder's files."""
    path = Path(path)
    engine = summarizer or museec.default_summarizer()
    records = [*map(_checked, _read_folder(path, engine) if path.is_dir() else _read_jsonl(path))]
    if not records:
        raise InputError(f"{path} holds no records")
    return records


def to_records(corpus: Corpus, summarizer: Summarizer) -> list[Record]:
    """The records of whatever `evaluate` and `train` take as a corpus."""
    records = []
    for part in [corpus] if isinstance(corpus, str | os.PathLike) else corpus:
        if isinstance(part, Record):
            records.append(_checked(replace(part, origin=part.origin or f"record {part.id!r}")))
        else:
            records += read_corpus(part, summarizer)
    if not records:
        raise InputError("the corpus holds no records")
    return records


@contextmanager
def blame(origin: str) -> Iterator[None]:
    """Say which record an error of ours is about."""
    try:
        yield
    except MuseecError as error:
        raise type(error)(f"{origin}: {error}", error.field) from None


def is_clutter(name: str) -> bool:
    """Whether a system or an editor left this file in a folder, rather than its owner."""
    left_by_systems = ("thumbs.db", "desktop.ini", "__macosx")
    return name.startswith((".", "~$")) or name.endswith("~") or name.lower() in left_by_systems


def _checked(record: Record) -> Record:
    with blame(record.origin):
        if not any(document.text.strip() for document in record.documents):
            raise InputError("there is no text to summarize")
        if not record.references and not record.answers:
            raise InputError('there are no "references" (or "answers") to compare a summary with')
        if not all(text.strip() for text in (*record.references, *record.answers)):
            raise InputError("a reference or answer is empty")
    return record


def _read_jsonl(path: Path) -> Iterator[Record]:
    lines = list(read_lines(path))
    while lines and not lines[-1][1].strip():
        lines.pop()  # editors leave empty lines at the end
    for number, line in lines:
        origin = f"{path}, line {number}"
        try:
            yield replace(to_record(parse_line(line), number), origin=origin)
        except MuseecError as error:
            raise InputError(f"{origin}: {error}") from None


def _read_folder(folder: Path, engine: Summarizer) -> Iterator[Record]:
    if not ((folder / "documents").is_dir() and (folder / "references").is_dir()):
        raise InputError(f"{folder}: a corpus folder holds the folders documents and references")
    documents: dict[str, Path] = {}
    for entry in _entries(folder / "documents"):
        if (twin := documents.setdefault(_name(entry), entry)) != entry:
            raise InputError(f"{twin} and {entry} would share their references; rename one")
    references: dict[str, list[Path]] = defaultdict(list)
    for entry in _entries(folder / "references"):
        # "storm.txt" and "storm.2.txt" both belong to "storm".
        name = _name(entry) if _name(entry) in documents else _name(entry).rpartition(".")[0]
        if name not in documents:
            raise InputError(f"{entry} matches nothing in {folder / 'documents'}")
        references[name] += _files(entry)
    for name, entry in documents.items():
        if not references[name]:
            raise InputError(
                f"{entry} has no reference, such as {folder / 'references' / name}.txt"
            )
        texts = tuple(engine.read(file).text for file in references[name])
        yield Record(name, tuple(map(engine.read, _files(entry))), texts, origin=str(entry))


def _name(entry: Path) -> str:
    return entry.name if entry.is_dir() else entry.stem


def _files(entry: Path) -> list[Path]:
    return _entries(entry) if entry.is_dir() else [entry]


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(entry for entry in folder.iterdir() if not is_clutter(entry.name))
    except OSError as error:
        raise InputError(f"cannot read {folder}: {error.strerror}") from None
