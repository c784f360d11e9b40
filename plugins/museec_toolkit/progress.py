"""The progress bar of the commands that work through many records."""

from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")


def progress_bar(
    items: Iterable[T], doing: str, show: bool | None, total: int | None = None
) -> Iterable[T]:
    """With `show=None`, the bar is drawn only if standard error is a terminal."""
    hidden = None if show is None else not show
    return tqdm(items, doing, total, leave=False, unit=" records", disable=hidden)
