"""Markdown tables, and their places in a docs page."""

import os
import platform
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from benchmarks import peers

DOCS = Path(__file__).parent.parent / "docs"


def line(cells: Iterable[object]) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def table(heading: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    return "\n".join([line(heading), "|---" * len(heading) + "|", *map(line, rows)])


def verdict(met: bool) -> str:
    return "met" if met else "**missed**"


def machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (
        f"Measured on {model[1] if model else platform.machine()}, {os.cpu_count()} cores, Linux, "
        f"Python {platform.python_version()}, with {peers.versions()}. "
        f"The load average was {os.getloadavg()[0]:.1f}."
    )


def read_block(page: Path, name: str) -> str:
    return _split(page, name)[1].strip()


def write_block(page: Path, name: str, text: str) -> None:
    before, _, after = _split(page, name)
    page.write_text(f"{before}\n{text}\n{after}", "utf-8")


def _split(page: Path, name: str) -> tuple[str, str, str]:
    """The page before, between and after `<!-- name -->` and `<!-- /name -->`."""
    text, opening = page.read_text("utf-8"), f"<!-- {name} -->\n"
    start, end = text.index(opening) + len(opening), text.index(f"\n<!-- /{name} -->")
    return text[:start], text[start:end], text[end:]
