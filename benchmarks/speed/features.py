"""Every feature at four sizes, through each interface that offers it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.speed import files, texts
from benchmarks.speed.calls import Call
from benchmarks.speed.command_line import CommandLine
from benchmarks.speed.growth import (
    GROWTH_HEADING,
    LARGE,
    LARGEST,
    Series,
    figure,
    growth_cells,
    growth_targets,
    run_series,
)
from benchmarks.speed.headline import LEDE, LEXRANK, objectives
from benchmarks.speed.library import Library
from benchmarks.speed.results import Report
from benchmarks.speed.served import Served
from benchmarks.tables import table

TEXTS_OF_SIZE = {300: 9, 4_000: 5, LARGE: 1, LARGEST: 1}
INTERFACES = {"Python": Library, "command line": CommandLine, "gRPC": Served}
LANGUAGES = ("ar", "de", "es", "fa", "fr", "he", "pl", "ru", "zh")
RECORD_WORDS = 4_000


class Feature(NamedTuple):
    call: Callable[[str], Call]
    language: str = "en"  # of the text


def feature(
    prepare: Callable[[str], Sequence[str | bytes]] = lambda text: [text],
    command: str = "summarize",
    ending: str = ".txt",
    format: str | None = None,
    **settings: object,
) -> Feature:
    settings = {"language": "en"} | settings
    return Feature(
        lambda text: Call(prepare(text), settings, command, ending, format), settings["language"]
    )


def reader(make: Callable[[str], bytes], ending: str) -> Feature:
    return feature(lambda text: [make(text)], ending=ending)


def by_peer(peer: str) -> Feature:
    return Feature(lambda text: Call([text], peer=peer))


def ten_documents(text: str) -> list[str]:
    return texts.pieces(text, len(text.split()) // 10 + 1)


def records(text: str) -> list[str]:
    return texts.pieces(text, RECORD_WORDS)


def methods() -> dict[str, Feature]:
    return {
        "default": feature(),
        **{name: feature(objective=name) for name in objectives()},
        "MUSE": feature(method="muse"),
        "lead": feature(method="lead"),
    }


def options() -> dict[str, Feature]:
    return {
        "query": feature(query="Who paid for the new building?"),
        "set of ten": feature(ten_documents),
        "compression": feature(compress=True),
        "anaphora": feature(postprocess=["anaphora"]),
        "entities": feature(postprocess=["entities"]),
        "JSON output": feature(format="json"),
        "HTML output": feature(format="html"),
    }


def languages() -> dict[str, Feature]:
    return {
        **{tag: feature(language=tag) for tag in LANGUAGES},
        "generic, on Polish": feature(language="generic")._replace(language="pl"),
        "detected, on English": Feature(lambda text: Call([text])),
    }


def readers() -> dict[str, Feature]:
    return {
        "text": reader(files.plain, ".txt"),
        "Markdown": reader(files.markdown, ".md"),
        "HTML": reader(files.html, ".html"),
        "Word": reader(files.word, ".docx"),
        "PDF": reader(files.pdf, ".pdf"),
    }


def commands() -> dict[str, Feature]:
    return {
        "batch": feature(records, "batch"),
        "evaluate": feature(records, "evaluate"),
        "train salience": feature(records, "train", share=1),
        "train MUSE": feature(records, "train", share=1, method="muse"),
    }


def make_calls(corpora: Path, chosen: Feature) -> tuple[Call, dict[int, list[Call]]]:
    """A call to warm up with, and the calls of each size."""
    sizes = [size for size, count in TEXTS_OF_SIZE.items() for _ in range(count)]
    drawn = map(chosen.call, texts.draw(corpora, chosen.language, (texts.WARM_UP_WORDS, *sizes)))
    return next(drawn), {size: [next(drawn) for _ in range(n)] for size, n in TEXTS_OF_SIZE.items()}


def measure(features: dict[str, Feature], corpora: Path, peers: Sequence[str] = ()) -> Report:
    rows, in_python, others = [], {}, {}

    def add_row(name: str, interface: str, series: Series, growth: bool) -> None:
        figures = [*map(series.time, TEXTS_OF_SIZE), figure(series.peak(), "{:,.0f}")]
        rows.append([name, interface, *figures, *(growth_cells(series) if growth else ["", ""])])

    for name, chosen in features.items():
        warm_up, calls = make_calls(corpora, chosen)
        offered = {
            key: each for key, each in INTERFACES.items() if warm_up.command in each.commands
        }
        for position, (interface, start) in enumerate(offered.items()):
            label = f"{name}, {interface}"
            if start is CommandLine:  # each call is a new process, with nothing to warm up
                series = run_series(label, start, None, {size: calls[size][:1] for size in calls})
            else:
                series = run_series(label, start, warm_up, calls)
            (in_python if start is Library else others)[label] = series
            add_row("" if position else name, interface, series, start is Library)
    for peer in peers:
        warm_up, calls = make_calls(corpora, by_peer(peer))
        if peer != LEDE:  # the others are quadratic, and take minutes on 100,000 words
            del calls[LARGE], calls[LARGEST]
        add_row(peer, "Python", run_series(peer, Library, warm_up, calls), True)
    sizes = [f"{size:,} words, ms" for size in TEXTS_OF_SIZE]
    heading = ["Feature", "Interface", *sizes, "Peak MB", *GROWTH_HEADING]
    return Report(table(heading, rows), growth_targets(in_python, others))


PARTS: dict[str, Callable[[Path], Report]] = {
    "methods": lambda corpora: measure(methods(), corpora, (LEDE, "summa", LEXRANK)),
    "options": lambda corpora: measure(options(), corpora),
    "languages": lambda corpora: measure(languages(), corpora),
    "readers": lambda corpora: measure(readers(), corpora),
    "commands": lambda corpora: measure(commands(), corpora),
}
