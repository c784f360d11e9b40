"""Measure museec's time and memory beside its peers', and print Markdown tables."""

import argparse
import os
import sys
import time
from pathlib import Path

from benchmarks import tables
from benchmarks.speed import awkward, features, headline, limits, start

PAGE = tables.DOCS / "performance.md"
PARTS = {
    "headline": headline.measure,
    "start": start.measure,
    **features.PARTS,
    "awkward": awkward.measure,
    "limits": limits.measure,
}


def target_table(rows: dict[str, list[list[str]]]) -> str:
    in_order = [row for part in PARTS for row in rows.get(part, [])]
    return tables.table(["Part", "Target", "Measured", "Result"], in_order)


def rows_on_page() -> dict[str, list[list[str]]]:
    rows = [line[2:-2].split(" | ") for line in tables.read_block(PAGE, "targets").splitlines()]
    return {part: [row for row in rows if row[0] == part] for part in PARTS}


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.speed", description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder with dev, train, query and gold")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--write", action="store_true", help=f"update docs/{PAGE.name}")
    arguments = parser.parse_args()
    # The measured processes inherit these. Idle threads spin, and would count as CPU time.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")

    rows, sections = {}, []
    for part in arguments.parts:
        began = time.perf_counter()
        report = PARTS[part](arguments.corpora)
        print(f"{part} took {time.perf_counter() - began:.0f} s", file=sys.stderr)
        rows[part] = [[part, t.wanted, t.measured, tables.verdict(t.met)] for t in report.targets]
        sections.append(f"## {part}\n\n{report.table}")
        if arguments.write:
            tables.write_block(PAGE, part, report.table)
            tables.write_block(PAGE, "targets", target_table(rows_on_page() | rows))
            tables.write_block(PAGE, "machine", tables.machine())
    print(target_table(rows), tables.machine(), *sections, sep="\n\n")


if __name__ == "__main__":
    main()
