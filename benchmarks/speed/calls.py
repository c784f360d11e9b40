"""One piece of work, said in a way that every interface can take."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

REFERENCE_WORDS = 60


@dataclass(frozen=True)
class Call:
    documents: Sequence[str | bytes]  # texts, or files' contents
    settings: dict[str, Any] = field(default_factory=dict)
    command: Literal["summarize", "batch", "evaluate", "train"] = "summarize"
    ending: str = ".txt"  # of the files' names
    format: str | None = None
    peer: str | None = None  # to do the work in museec's place

    def write_corpus(self, folder: Path) -> Path:
        """The documents as a corpus. Their last words stand in for references."""
        path = folder / "corpus.jsonl"
        with path.open("w", encoding="utf-8") as file:
            for text in self.documents:
                reference = " ".join(text.split()[-REFERENCE_WORDS:])
                print(json.dumps({"text": text, "references": [reference]}), file=file)
        return path
