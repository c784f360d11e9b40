"""Input past the limits under a memory cap, and the size of caches."""

import io
import math
import random
import string
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

import museec
from benchmarks.speed import files
from benchmarks.speed.calls import Call
from benchmarks.speed.command_line import CommandLine
from benchmarks.speed.features import INTERFACES
from benchmarks.speed.library import Library
from benchmarks.speed.results import Cost, Failure, Refusal, Report, at_most, milliseconds
from benchmarks.tables import table

CAP_MEGABYTES = 500
SENTENCE = "The port closed after storms. "
NEW_WORDS, ROUNDS = 50_000, 40


def swollen_word_file() -> bytes:
    """A small file that unpacks to 300 MB."""
    result = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(files.word(SENTENCE))) as source,
        zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for name in source.namelist():
            padding = b" " * 300_000_000 * (name == "word/document.xml")
            target.writestr(name, source.read(name) + padding)
    return result.getvalue()


def oversized() -> Iterator[tuple[str, Call]]:
    def text(characters: int) -> str:
        return SENTENCE * (characters // len(SENTENCE) + 1)

    yield "Too many characters", Call([text(museec.MAX_CHARACTERS)])
    yield "Too many documents", Call([SENTENCE] * (museec.MAX_DOCUMENTS + 1))
    yield "A file with too many bytes", Call([text(museec.MAX_FILE_BYTES).encode()])
    yield "A text file of 90 MB", Call([text(90_000_000).encode()])
    yield "A query of 100,000 characters", Call([SENTENCE], {"query": text(100_000)})
    yield "Markdown of 15 MB", Call([text(15_000_000).encode()], ending=".md")
    yield "HTML of two million elements", Call([b"<p>Go.</p>" * 1_990_000], ending=".html")
    yield "A Word file that unpacks to 300 MB", Call([swollen_word_file()], ending=".docx")
    yield "A PDF of 10,000 pages", Call([files.pdf_of_pages([[SENTENCE]] * 10_000)], ending=".pdf")


def refusal(name: str, start: type, call: Call) -> Cost | None:
    try:
        with start(CAP_MEGABYTES * 10**6) as interface:
            interface.run(call)
        print(f"{name} was accepted", file=sys.stderr)
    except Refusal as refused:
        return refused.cost
    except Failure as failure:
        print(f"{name} failed: {failure}", file=sys.stderr)
    return None


def cache_rise() -> float:
    """How far the peak rises in the second half of a long run of words never seen before."""
    draw, peaks = random.Random(0), []
    with Library() as library:
        for _ in range(ROUNDS):
            letters = "".join(draw.choices(string.ascii_lowercase, k=8 * NEW_WORDS))
            words = [letters[start : start + 8] for start in range(0, len(letters), 8)]
            lines = [" ".join(words[start : start + 20]) for start in range(0, NEW_WORDS, 20)]
            text = " ".join(f"{line.capitalize()}." for line in lines)
            peaks.append(library.run(Call([text], {"language": "en"})).megabytes)
    return peaks[-1] - peaks[ROUNDS // 2 - 1]


def measure(corpora: Path) -> Report:
    rows, seconds = [], {}
    for name, call in oversized():
        cells = []
        for interface, start in INTERFACES.items():
            if start is CommandLine and len(call.documents) > 1:
                cells.append("–")  # that many names overflow a command line
                continue
            cost = refusal(label := f"{name}, {interface}", start, call)
            seconds[label] = cost.seconds if cost else math.inf
            cells.append(
                f"{milliseconds(cost.seconds)} ms, {cost.megabytes:.0f} MB" if cost else "failed"
            )
        rows.append([name, *cells])
    targets = [
        at_most(f"Refusal under a cap of {CAP_MEGABYTES} MB:", seconds, 2, " s"),
        at_most("A second million new words adds", {"English": cache_rise()}, 20, " MB"),
    ]
    return Report(table(["Input", *INTERFACES], rows), targets)
