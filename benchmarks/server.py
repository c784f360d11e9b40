"""Load real servers on loopback, and compare every answer with the library's.

    python benchmarks/server.py CORPUS [--only latency throughput] [--calls 50000] [--seconds 10]

Prints the table of docs/server.md, and exits with 1 if any call got a wrong answer.
"""

import argparse
import asyncio
import itertools
import json
import os
import random
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple

import grpc
from grpc_health.v1 import health_pb2, health_pb2_grpc

import museec
from museec_server.v1 import summarizer_pb2 as pb
from museec_server.v1.summarizer_pb2_grpc import SummarizerServiceStub
from museec_toolkit.corpora import read_corpus

QUEUE = 32
PARTS = ["latency", "throughput", "soak", "overload"]
MIX = [
    {},
    {},
    {"method": "lead"},
    {"method": "muse"},
    {"objective": "pos_f"},
    {"objective": "gillick"},
    {"truncate": True},
    {"method": "no such method"},
]


class Case(NamedTuple):
    request: pb.SummarizeRequest
    expected: object  # the text and offsets, or None where the request is bad

    def verdict(self, code: str, response: Any = None) -> str:
        if code == "OK":
            return "right" if outline(response) == self.expected else "WRONG"
        if code == "INVALID_ARGUMENT":
            return "right" if self.expected is None else "WRONG"
        return code


def outline(summary: Any) -> object:
    return summary.text, [(each.start, each.end, each.score) for each in summary.sentences]


def make_case(text: str, words: int = 100, **settings: Any) -> Case:
    request = pb.SummarizeRequest(documents=[{"text": text}], limit={"words": words}, **settings)
    try:
        return Case(request, outline(museec.summarize(text, words=words, **settings)))
    except museec.SettingError:
        return Case(request, None)


class Server:
    def __init__(self, pid: int, log: Path) -> None:
        self.pid, self.log = pid, log

    def pids(self, event: str) -> set[int]:
        return {record["pid"] for record in self.events(event)}

    def events(self, name: str) -> list[dict[str, Any]]:
        lines = self.log.read_text().split("\n")[:-1]
        return [json.loads(line) for line in lines if f'"{name}"' in line]

    def workers(self) -> list[int]:
        return sorted(self.pids("worker_ready") - self.pids("worker_lost"))

    def connect(self, channel: grpc.aio.Channel) -> None:
        self.stub = SummarizerServiceStub(channel)
        self.health = health_pb2_grpc.HealthStub(channel)

    async def call(self, case: Case) -> str:
        try:
            return case.verdict("OK", await self.stub.Summarize(case.request, timeout=120))
        except grpc.RpcError as error:
            return case.verdict(error.code().name)

    async def load(self, cases: Iterable[Case], callers: int) -> Counter[str]:
        """Make the calls, this many at a time, over the one connection."""
        verdicts: Counter[str] = Counter()
        remaining = iter(cases)

        async def caller() -> None:
            for case in remaining:
                verdicts.update([await self.call(case)])

        await asyncio.gather(*(caller() for _ in range(callers)))
        return verdicts

    async def stream(self, cases: list[Case]) -> Counter[str]:
        names = {code.value[0]: code.name for code in grpc.StatusCode}
        items = (pb.SummarizeStreamRequest(request=case.request) for case in cases)
        answers = [answer async for answer in self.stub.SummarizeStream(items)]
        return Counter(
            case.verdict(names[answer.error.code], answer.response)
            for case, answer in zip(cases, answers, strict=True)
        )


@asynccontextmanager
async def serve(workers: int) -> AsyncIterator[Server]:
    flags = ["--listen", "127.0.0.1:0", "--workers", str(workers), "--queue", str(QUEUE)]
    with tempfile.NamedTemporaryFile() as log:
        process = subprocess.Popen([sys.executable, "-m", "museec", "serve", *flags], stderr=log)
        server = Server(process.pid, Path(log.name))
        try:
            while not (started := server.events("serving")):
                if process.poll() is not None:
                    sys.exit(server.log.read_text())
                await asyncio.sleep(0.1)
            async with grpc.aio.insecure_channel(started[0]["listen"]) as channel:
                server.connect(channel)
                yield server
        finally:
            process.terminate()
            process.wait()


def for_seconds(cases: list[Case], seconds: float) -> Iterator[Case]:
    end = time.perf_counter() + seconds
    return itertools.takewhile(lambda _: time.perf_counter() < end, itertools.cycle(cases))


def megabytes(pid: int) -> int:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) // 1024


def row(measure: str, result: str) -> None:
    print(f"| {measure} | {result} |", flush=True)


def tally(counts: Counter[str]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in counts.most_common())


async def latency(cases: list[Case], seconds: float) -> Counter[str]:
    """The same documents in turn through the library and through the server, client included."""
    direct, served = [], []
    async with serve(1) as server:
        verdicts = await server.load(cases, 1)
        # A blocking client, since the asyncio one's hop between threads is not the server's time.
        stub = SummarizerServiceStub(grpc.insecure_channel(server.events("serving")[0]["listen"]))
        for case in for_seconds(cases, seconds):
            text, start = case.request.documents[0].text, time.perf_counter()
            museec.summarize(text, words=100)
            middle = time.perf_counter()
            response = stub.Summarize(case.request)
            served.append((time.perf_counter() - middle) * 1000)
            direct.append((middle - start) * 1000)
            verdicts[case.verdict("OK", response)] += 1
    library, total = statistics.median(direct), statistics.median(served)
    times = f"{total:.2f} ms served, {library:.2f} ms in the library"
    row("Added to the median call", f"{total - library:.2f} ms: {times}")
    return verdicts


async def throughput(cases: list[Case], seconds: float) -> Counter[str]:
    rates: list[list[float]] = [[], []]
    verdicts: Counter[str] = Counter()
    async with serve(1) as one, serve(2) as two:
        for server in (one, two):
            verdicts += await server.load(cases * 4, 8)
        # In turns, so that a change in the machine's load falls on both.
        for _, (server, rate) in itertools.product(range(5), zip((one, two), rates, strict=True)):
            start = time.perf_counter()
            done = await server.load(for_seconds(cases, seconds / 5), 8)
            rate.append(done.total() / (time.perf_counter() - start))
            verdicts += done
    single, double = map(statistics.median, rates)
    speeds = f"{double:.0f} against {single:.0f} calls a second"
    row("Two workers against one, over one connection", f"{double / single:.2f}x: {speeds}")
    return verdicts


async def soak(texts: list[str], calls: int, rng: random.Random) -> Counter[str]:
    """Four calls in five are unary, and the rest are items of streams."""
    cases = [
        make_case(
            rng.choice(texts)[: rng.choice([200, 2_000, 5_000, 20_000])],
            rng.randint(10, 200),
            **rng.choice(MIX),
        )
        for _ in range(min(calls, 1000))
    ]
    verdicts: Counter[str] = Counter()
    async with serve(2) as server:
        pids, memory = [server.pid, *server.workers()], []
        for _ in range(10):
            batch = rng.choices(cases, k=calls // 10)
            split = len(batch) // 5
            both = await asyncio.gather(server.stream(batch[:split]), server.load(batch[split:], 6))
            verdicts = sum(both, verdicts)
            memory.append((megabytes(pids[0]), max(map(megabytes, pids[1:]))))
    row(f"{verdicts.total():,} mixed calls", tally(verdicts))
    for name, sizes in zip(("Front end", "Larger worker"), zip(*memory, strict=True), strict=True):
        row(f"{name}, after each tenth of those", f"{', '.join(map(str, sizes))} MB")
    return verdicts


async def overload(cases: list[Case], seconds: float, rng: random.Random) -> Counter[str]:
    """Ten times the calls that the server admits, while a worker is killed every second or so."""
    kills, checks = 0, Counter[str]()
    async with serve(2) as server:
        calls = asyncio.create_task(server.load(for_seconds(cases, seconds), 10 * (2 + QUEUE)))
        end = time.perf_counter() + seconds
        while time.perf_counter() < end:
            await asyncio.sleep(rng.uniform(0.5, 2))
            if workers := server.workers():
                os.kill(rng.choice(workers), signal.SIGKILL)
                kills += 1
            health = await server.health.Check(health_pb2.HealthCheckRequest(), timeout=5)
            checks[health.ServingStatus.Name(health.status)] += 1
        verdicts = await calls
        after = await server.load(cases, 2)
    row(f"10x overload for {seconds:g} s, with {kills} workers killed", tally(verdicts))
    row("Health checks meanwhile, and calls afterwards", f"{tally(checks)}; {tally(after)}")
    # A refusal is a right answer here, and so is one lost call for each kill.
    return verdicts - Counter(RESOURCE_EXHAUSTED=verdicts.total(), INTERNAL=kills) + after


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--calls", type=int, default=50_000, help="in the soak")
    parser.add_argument("--seconds", type=float, default=10, help="for each other measurement")
    arguments = parser.parse_args()
    rng = random.Random(0)
    texts = [each.text for record in read_corpus(arguments.corpus) for each in record.documents]
    whole = [make_case(text) for text in texts[:100]]
    parts = {
        "latency": lambda: latency(whole, arguments.seconds),
        "throughput": lambda: throughput(whole, arguments.seconds),
        "soak": lambda: soak(texts, arguments.calls, rng),
        "overload": lambda: overload(whole, arguments.seconds, rng),
    }
    print("| Measure | Result |\n|---|---|")
    verdicts: Counter[str] = Counter()
    for name in arguments.only:
        verdicts += await parts[name]()
    if set(verdicts) != {"right"}:
        sys.exit(f"some calls went wrong: {dict(verdicts)}")


if __name__ == "__main__":
    asyncio.run(main())
