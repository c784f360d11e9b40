"""Put the paragraphs that a reader found together as a `Document`."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from museec import Block, Document
from museec_toolkit.layout import ends_sentence, find_blocks

# Control characters, soft hyphens and the marks that stand for pictures.
_UNPRINTED = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\ufffc\ufffe\uffff]")
_MIN_CELL_WORDS = 12  # a shorter cell with no stop is data, not prose


class Piece(NamedTuple):
    """A paragraph, list item, table cell or heading. A line feed in it is a forced line break."""

    text: str
    kind: Literal["paragraph", "item", "cell", "heading"] = "paragraph"
    level: float = 0  # of a heading; lower is higher, on any scale


def assemble(found: Iterable[Piece], title: str | None = None, stored: str = "") -> Document:
    """The title is `title`, or the heading on top, or else the often stale `stored` one."""
    pieces = [part for piece in found for part in _split(piece)]
    if not any(piece.kind == "heading" for piece in pieces):
        pieces = _with_typed_headings(pieces)
    # A file that is all table is still worth more than an empty summary.
    has_prose = any(piece.kind != "heading" and not _is_data(piece) for piece in pieces)
    parts, blocks, start = [], [], 0
    for piece in pieces:
        heading, end = piece.kind == "heading", start + len(piece.text)
        if not (has_prose and _is_data(piece)):
            blocks.append(Block(start, end, "heading" if heading else "paragraph"))
        # A blank line would make a title of the first section's heading.
        parts += [piece.text, "\n" if heading else "\n\n"]
        start = end + len(parts[-1])
    title = " ".join((title or _shown_title(pieces) or stored).split()) or None
    return Document("".join(parts[:-1]), title, blocks=tuple(blocks))


def _split(piece: Piece) -> Iterator[Piece]:
    """Forced line breaks mean what they do in plain text."""
    text = _UNPRINTED.sub("", piece.text).strip()
    if "\n" not in text or piece.kind == "heading":
        parts = [text]
    else:
        parts = [text[start:end] for start, end, _ in find_blocks(text, ())]
    return (Piece(" ".join(part.split()), piece.kind, piece.level) for part in parts if part)


def _with_typed_headings(pieces: list[Piece]) -> list[Piece]:
    """Find headings as in plain text, for authors who use no styles."""
    text = "\n\n\n".join(piece.text for piece in pieces)
    found = {text[start:end] for start, end, kind in find_blocks(text, ()) if kind == "heading"}
    return [
        Piece(piece.text, "heading", min(index, 1))
        if piece.kind == "paragraph" and piece.text in found
        else piece
        for index, piece in enumerate(pieces)
    ]


def _is_data(piece: Piece) -> bool:
    short = piece.kind == "cell" and piece.text.count(" ") + 1 < _MIN_CELL_WORDS
    return short and not ends_sentence(piece.text)


def _shown_title(pieces: list[Piece]) -> str | None:
    """The first heading, if it outranks all others and no sentence stands above it."""
    for index, piece in enumerate(pieces):
        if piece.kind == "heading":
            others = (each for each in pieces[index + 1 :] if each.kind == "heading")
            return piece.text if all(piece.level < each.level for each in others) else None
        if ends_sentence(piece.text):
            break
    return None
