"""Calls in Python, to museec or a peer, in a fresh process."""

import ctypes
import resource
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from itertools import count
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from pathlib import Path

import museec
from benchmarks.speed.calls import Call
from benchmarks.speed.processes import NO_CAP, PATIENCE, peak_megabytes
from benchmarks.speed.results import Cost, Failure, Refusal

# About 100 words, museec's default. In characters, because lede counts nothing else.
PEER_LIMIT = museec.Limit("characters", 620)


class Library(AbstractContextManager):
    """Times are CPU seconds."""

    commands = ("summarize", "evaluate", "train")

    def __init__(self, cap: int = NO_CAP) -> None:
        # Not a multiprocessing.Process: it would import the whole benchmark, and swell the peak.
        self.pipe, theirs = Pipe()
        with theirs:
            command = [sys.executable, "-m", __name__, str(theirs.fileno())]
            self.process = subprocess.Popen(command, pass_fds=[theirs.fileno()])
        resource.prlimit(self.process.pid, resource.RLIMIT_DATA, (cap, cap))

    def run(self, call: Call) -> Cost:
        try:
            self.pipe.send(call)
            answer = self.pipe.recv()
        except (EOFError, OSError):
            raise Failure(f"the process ended with status {self.process.wait()}") from None
        if isinstance(answer, Failure):
            raise answer
        return answer

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        self.pipe.close()


def _summarize(call: Call) -> None:
    documents = [
        museec.read(each, name=f"file{call.ending}") if isinstance(each, bytes) else each
        for each in call.documents
    ]
    summary = museec.summarize(documents, **call.settings)
    if not summary.text:
        raise Failure("the summary is empty")
    if call.format:
        museec.default_summarizer().registry.get("formatter", call.format).format(summary)


def _work(call: Call, folder: Path) -> Callable[[], object]:
    """Imports wait until here, so that a process holds only what its system needs."""
    if call.peer:
        from benchmarks.peers import PEERS

        limit = call.settings.get("limit", PEER_LIMIT)
        return partial(PEERS[call.peer], *call.documents, "en", limit)
    if call.command == "evaluate":
        from museec_toolkit.evaluation import evaluate

        return partial(evaluate, call.write_corpus(folder), **call.settings)
    if call.command == "train":
        from museec_toolkit.training import train

        return partial(train, call.write_corpus(folder), **call.settings)
    return partial(_summarize, call)


def _measure(work: Callable[[], object]) -> Cost | Failure:
    start = time.process_time()
    signal.alarm(PATIENCE)  # unhandled, it ends the process
    try:
        work()
    except museec.TooLargeError as error:
        return Refusal(str(error), Cost(time.process_time() - start, peak_megabytes()))
    except Exception as error:
        return Failure(repr(error))
    finally:
        signal.alarm(0)
    return Cost(time.process_time() - start, peak_megabytes())


def _forget_peak() -> float:
    """Hand back what loading a model has freed, or later work would hide in it."""
    ctypes.CDLL(None).malloc_trim(0)
    Path("/proc/self/clear_refs").write_text("5")
    return peak_megabytes()


if __name__ == "__main__":
    pipe = Connection(int(sys.argv[1]))
    for number in count():
        call = pipe.recv()
        with tempfile.TemporaryDirectory() as folder:
            answer = _measure(_work(call, Path(folder)))
        if number == 0 and isinstance(answer, Cost):  # the warm-up
            answer = answer._replace(megabytes=_forget_peak())
        pipe.send(answer)
