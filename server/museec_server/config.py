"""The operator's settings that the front end and the workers share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

MAX_OPTION_CHARACTERS = 10_000
MAX_SENTENCES = 1_000_000
MAX_NAME_CHARACTERS = 1_000


@dataclass(frozen=True)
class Config:
    workers: int
    queue: int
    max_seconds: float
    max_message_bytes: int
    plugins: Sequence[str] | None
    prefer: Sequence[str] | None
    models: Mapping[str, Mapping[str, Path]]  # by option, then by the name that clients use
    warm: Sequence[Path]

    @property
    def stream_window(self) -> int:
        """Enough items to keep every worker busy, but never more than an idle server admits."""
        return self.workers + min(self.workers, self.queue)
