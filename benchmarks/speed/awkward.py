"""Texts whose shape could make the cost grow faster than their length."""

import re
from pathlib import Path

from benchmarks.speed import texts
from benchmarks.speed.calls import Call
from benchmarks.speed.growth import (
    GROWTH_HEADING,
    LARGE,
    LARGEST,
    figure,
    growth_cells,
    growth_targets,
    run_series,
)
from benchmarks.speed.library import Library
from benchmarks.speed.results import Report
from benchmarks.tables import table

SYSTEMS = {
    "default": {},
    "gillick": {"objective": "gillick"},
    "MUSE": {"method": "muse"},
}
# Each turns prose into documents, and may add settings.
SHAPES = {
    "one endless sentence": lambda text: ([" ".join(re.findall(r"\w+", text))], {}),
    "no spaces": lambda text: (["".join(text.split())], {}),
    "one sentence repeated": lambda text: (
        ["The port closed after storms. " * (len(text.split()) // 5)],
        {},
    ),
    "unclosed quotes": lambda text: ([re.sub(r'["”)]', "", text).replace(". ", ". “(")], {}),
    "documents of ten words": lambda text: (texts.pieces(text, 10), {}),
    "a ratio of 0.9": lambda text: ([text], {"ratio": 0.9}),
}


def measure(corpora: Path) -> Report:
    warm_up, *prose = texts.draw(corpora, "en", (texts.WARM_UP_WORDS, LARGE, LARGEST))
    rows, found = [], {}
    for shape, reshape in SHAPES.items():
        inputs = dict(zip((LARGE, LARGEST), map(reshape, prose), strict=True))
        for position, (system, own) in enumerate(SYSTEMS.items()):
            name, settings = f"{shape}, {system}", {"language": "en"} | own
            calls = {size: [Call(given, settings | more)] for size, (given, more) in inputs.items()}
            series = found[name] = run_series(name, Library, Call([warm_up], settings), calls)
            figures = [*map(series.time, inputs), figure(series.peak(), "{:,.0f}")]
            rows.append(["" if position else shape, system, *figures, *growth_cells(series)])
    sizes = [f"{size:,} words, ms" for size in (LARGE, LARGEST)]
    heading = ["Text", "System", *sizes, "Peak MB", *GROWTH_HEADING]
    return Report(table(heading, rows), growth_targets(found, {}))
