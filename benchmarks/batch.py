"""Throughput and memory of `museec batch`: python benchmarks/batch.py CORPUS.jsonl [RECORDS]

It repeats the corpus's documents, each time with a small change, as JSONL and as a folder.
"""

import itertools
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil


def write_inputs(corpus: Path, count: int, folder: Path) -> None:
    lines = corpus.read_bytes().splitlines()
    texts = itertools.cycle([json.loads(line)["documents"][0]["text"] for line in lines])
    (folder / "in").mkdir()
    with open(folder / "in.jsonl", "w", encoding="utf-8") as file:
        for number, original in zip(range(count), texts, strict=False):
            text = f"{original}\n\nThis is copy {number}."
            print(json.dumps({"text": text}), file=file)
            (folder / "in" / f"{number}.txt").write_text(text, encoding="utf-8")


def measure(label: str, count: int, source: Path, output: Path, workers: int) -> None:
    command = [sys.executable, "-m", "museec", "batch", source, output, "--quiet"]
    start, peaks = time.perf_counter(), {}
    process = psutil.Popen([*command, "--workers", str(workers)])
    while process.poll() is None:
        try:
            for each in (process, *process.children()):
                peaks[each.pid] = max(peaks.get(each.pid, 0), each.memory_info().rss / 1e6)
        except psutil.NoSuchProcess:
            pass
        time.sleep(0.05)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    speed, main = count / (time.perf_counter() - start), peaks.pop(process.pid)
    worker = max(peaks.values(), default=0)
    print(f"{label:14}{count:8}{workers:8}{speed:10.0f}{main:9.0f}{worker:11.0f}", flush=True)


def main(corpus: str, records: str = "20000") -> None:
    cores = os.cpu_count() or 1
    print("input          records workers  a second  main MB  worker MB")
    for count in (int(records) // 10, int(records)):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            write_inputs(Path(corpus), count, folder)
            measure("JSONL", count, folder / "in.jsonl", folder / "one.jsonl", 1)
            for label, source, output in (
                ("JSONL", "in.jsonl", "out.jsonl"),
                ("folder", "in", "out"),
            ):
                measure(label, count, folder / source, folder / output, cores)
                measure(f"{label}, rerun", count, folder / source, folder / output, cores)


if __name__ == "__main__":
    main(*sys.argv[1:])
