"""What callers give us to summarize."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

from museec.errors import InputError, TooLargeError

MAX_CHARACTERS = 20_000_000
MAX_DOCUMENTS = 100_000


class Span(NamedTuple):
    """`text[start:end]`, in code points."""

    start: int
    end: int


class Block(NamedTuple):
    """A stretch of a document whose role is known. A `sentence` block is never split."""

    start: int
    end: int
    kind: Literal["paragraph", "heading", "sentence"] = "paragraph"


@dataclass(frozen=True)
class Document:
    """A text to summarize.

    `name` labels the document in results, and `language` overrides the call's for this document.
    With `blocks`, text outside them is left out; without, the layout is read from line breaks.
    """

    text: str
    title: str | None = None
    name: str | None = None
    language: str | None = None
    blocks: Sequence[Block] | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.text, str):
            kind = type(self.text).__name__
            raise InputError(f"text must be a str, not {kind}; museec.read opens files", "text")
        for field in ("title", "name", "language"):
            if not isinstance(getattr(self, field), str | None):
                raise InputError(f"a document's {field} must be a str or None", field)
        position = 0
        for block in self.blocks or ():
            if not isinstance(block, Block):
                raise InputError("blocks must be museec.Block objects", "blocks")
            if not position <= block.start <= block.end <= len(self.text):
                raise InputError("blocks must lie in the text, in order, without overlap", "blocks")
            position = block.end

    @classmethod
    def from_sentences(
        cls,
        sentences: Iterable[str],
        title: str | None = None,
        name: str | None = None,
        language: str | None = None,
    ) -> Self:
        """Keep the caller's own units. Offsets refer to them joined by line feeds."""
        units = list(sentences) if isinstance(sentences, Iterable) else [None]
        if isinstance(sentences, str) or not all(isinstance(unit, str) for unit in units):
            raise InputError("sentences must be a list of str", "sentences")
        lines = [str(unit) for unit in units]
        blocks, start = [], 0
        for line in lines:
            blocks.append(Block(start, start + len(line), "sentence"))
            start += len(line) + 1
        return cls("\n".join(lines), title, name, language, tuple(blocks))


Documents = str | Document | Iterable[str | Document]


def as_documents(given: Documents) -> list[Document]:
    """One document or a set as a list, refusing what is past the size limits."""
    single = isinstance(given, str | bytes | Mapping) or not isinstance(given, Iterable)
    documents, size = [], 0
    for item in [given] if single else given:  # type: ignore[union-attr]
        document = item if isinstance(item, Document) else Document(item)  # type: ignore[arg-type]
        documents.append(document)
        size += len(document.text) + len(document.title or "")
        if size > MAX_CHARACTERS:
            raise TooLargeError(
                f"the text is over the limit of {MAX_CHARACTERS:,} characters", "documents"
            )
        if len(documents) > MAX_DOCUMENTS:
            raise TooLargeError(f"a set holds at most {MAX_DOCUMENTS:,} documents", "documents")
    return documents
