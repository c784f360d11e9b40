"""Calls over gRPC, to a fresh server with one worker on loopback."""

import json
import resource
import subprocess
import tempfile
import time
from contextlib import AbstractContextManager
from pathlib import Path

import grpc

from benchmarks.speed.calls import Call
from benchmarks.speed.processes import MUSEEC, NO_CAP, PATIENCE, peak_megabytes
from benchmarks.speed.results import Cost, Failure, Refusal
from museec_server.v1 import summarizer_pb2 as pb
from museec_server.v1.summarizer_pb2_grpc import SummarizerServiceStub


class Served(AbstractContextManager):
    """Times are elapsed seconds at the client, and memory is the larger process's.

    A batch is one `SummarizeStream`.
    """

    commands = ("summarize", "batch")

    def __init__(self, cap: int = NO_CAP) -> None:
        flags = ["--listen=127.0.0.1:0", "--workers=1", f"--max-seconds={PATIENCE}"]
        with tempfile.NamedTemporaryFile() as log:
            self.process = subprocess.Popen([MUSEEC, "serve", *flags], stderr=log)
            while "serving" not in (events := _events(Path(log.name))):
                if self.process.poll() is not None:
                    raise Failure(f"the server did not start: {Path(log.name).read_text()}")
                time.sleep(0.02)
        self.pids = [self.process.pid, events["worker_ready"]["pid"]]
        for pid in self.pids:
            resource.prlimit(pid, resource.RLIMIT_DATA, (cap, cap))
        options = [("grpc.max_receive_message_length", -1), ("grpc.enable_http_proxy", 0)]
        self.channel = grpc.insecure_channel(events["serving"]["listen"], options)
        self.stub = SummarizerServiceStub(self.channel)

    def run(self, call: Call) -> Cost:
        documents = [
            {"file": each, "name": f"file{call.ending}"}
            if isinstance(each, bytes)
            else {"text": each}
            for each in call.documents
        ]
        start = time.perf_counter()
        try:
            if call.command == "batch":
                self._stream([_request(call, [each]) for each in documents])
            elif not self.stub.Summarize(_request(call, documents)).text:
                raise Failure("the summary is empty")
        except grpc.RpcError as error:
            if any(word in error.details() for word in ("limit", "at most", "larger than max")):
                raise Refusal(error.details(), self._cost(start)) from None
            raise Failure(f"{error.code().name}: {error.details()}") from None
        return self._cost(start)

    def _stream(self, requests: list[pb.SummarizeRequest]) -> None:
        items = (pb.SummarizeStreamRequest(request=request) for request in requests)
        for answer in self.stub.SummarizeStream(items):
            if answer.error.code:
                raise Failure(answer.error.message)

    def _cost(self, start: float) -> Cost:
        return Cost(time.perf_counter() - start, max(map(peak_megabytes, self.pids)))

    def __exit__(self, *_: object) -> None:
        self.channel.close()
        self.process.terminate()
        self.process.wait()


def _events(log: Path) -> dict[str, dict]:
    """The last record of each kind, from the log's finished lines."""
    lines = log.read_text().split("\n")[:-1]
    records = [json.loads(line) for line in lines if line.startswith("{")]
    return {record["event"]: record for record in records}


def _request(call: Call, documents: list[dict]) -> pb.SummarizeRequest:
    settings = dict(call.settings)
    limit = {"ratio": settings.pop("ratio")} if "ratio" in settings else None
    return pb.SummarizeRequest(documents=documents, limit=limit, format=call.format, **settings)
