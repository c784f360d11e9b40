"""Calls through the `museec` command."""

import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager
from pathlib import Path

from benchmarks.speed.calls import Call
from benchmarks.speed.processes import MUSEEC, NO_CAP, launch
from benchmarks.speed.results import Cost, Failure, Refusal


class CommandLine(AbstractContextManager):
    """Times are CPU seconds, from the interpreter's start, with any worker processes'."""

    commands = ("summarize", "batch", "evaluate", "train")

    def __init__(self, cap: int = NO_CAP) -> None:
        self.cap = cap

    def run(self, call: Call) -> Cost:
        with tempfile.TemporaryDirectory() as folder:
            paths = _write_inputs(call, Path(folder))
            done = launch([MUSEEC, call.command, *paths, *_flags(call)], self.cap)
        cost, lines = Cost(done.cpu, done.megabytes), done.errors.splitlines()
        if done.status == 0:
            return cost
        if len(lines) == 1 and any(word in lines[0] for word in ("limit", "at most")):
            raise Refusal(lines[0], cost)
        raise Failure(f"exit status {done.status}: {done.errors[-300:]}")

    def __exit__(self, *_: object) -> None:
        pass


def _write_inputs(call: Call, folder: Path) -> list[str | Path]:
    if call.command != "summarize":
        outputs = {"batch": [folder / "out.jsonl"], "train": ["--output", folder / "model.json"]}
        return [call.write_corpus(folder), *outputs.get(call.command, [])]
    paths = [folder / f"{number}{call.ending}" for number in range(len(call.documents))]
    for path, content in zip(paths, call.documents, strict=True):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return paths


def _flags(call: Call) -> Iterator[str]:
    if call.format:
        yield f"--format={call.format}"
    for name, value in call.settings.items():
        for each in value if isinstance(value, list) else [value]:
            yield f"--{name}" if each is True else f"--{name}={each}"
