"""Real `museec serve` processes, with the plugin in stranger.py installed."""

import json
import os
import shutil
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

import grpc
import pytest
from google.protobuf import json_format
from grpc_health.v1 import health_pb2, health_pb2_grpc

from museec_server.v1 import summarizer_pb2 as pb
from museec_server.v1.summarizer_pb2_grpc import SummarizerServiceStub

PATIENCE = 120  # seconds; only a failing test waits this long


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


class Server:
    wait_for = staticmethod(wait_for)

    def __init__(self, process, log_file):
        self.process, self.log_file = process, log_file

    def connect(self):
        wait_for(lambda: self.events("serving") or self.process.poll() is not None)
        assert self.process.poll() is None, self.log_file.read_text()
        self.addresses = self.events("serving")[0]
        self.address = self.addresses["listen"]
        options = [("grpc.max_receive_message_length", -1), ("grpc.enable_http_proxy", 0)]
        self.channel = grpc.insecure_channel(self.address, options)
        self.stub = SummarizerServiceStub(self.channel)
        self.health = health_pb2_grpc.HealthStub(self.channel)

    def events(self, name):
        lines = self.log_file.read_text().split("\n")[:-1]
        records = [json.loads(line) for line in lines if line.startswith("{")]
        return [record for record in records if record["event"] == name]

    @staticmethod
    def request(text="Rent rose. The roof leaks.", **fields):
        """A request from its JSON form."""
        return json_format.ParseDict(
            {"documents": [{"text": text}], **fields}, pb.SummarizeRequest()
        )

    def summarize(self, *text, **fields):
        return self.stub.Summarize(self.request(*text, **fields), timeout=PATIENCE)

    def failure(self, *text, **fields):
        with pytest.raises(grpc.RpcError) as caught:
            self.summarize(*text, **fields)
        return caught.value

    def serving(self):
        answer = self.health.Check(health_pb2.HealthCheckRequest(), timeout=PATIENCE)
        return answer.status == answer.SERVING

    def get(self, path):
        """The status and body of a page on the monitor port."""
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with opener.open(f"http://{self.addresses['monitor']}{path}") as page:
                return page.status, page.read().decode()
        except urllib.error.HTTPError as error:
            return error.code, error.read().decode()

    def http(self, path, body=None, headers=None):
        """The status and JSON body of a call to the web port. A body makes it a POST."""
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        address = self.addresses["http"].removeprefix("http://")
        with closing(HTTPConnection(address, timeout=PATIENCE)) as connection:
            headers = {"Content-Type": "application/json", **(headers or {})}
            connection.request("GET" if data is None else "POST", path, data, headers)
            response = connection.getresponse()
            return response.status, json.load(response)

    def metric(self, name):
        lines = self.get("/metrics")[1].splitlines()
        return sum(float(line.split()[-1]) for line in lines if line.startswith(f"{name} "))


class Gate:
    """A folder through which the method `trouble` says that it runs, and is let go."""

    def __init__(self, folder):
        self.folder = folder

    def request(self, act="wait"):
        options = {"trouble.act": act, "trouble.gate": str(self.folder)}
        return Server.request(method="trouble", options=options)

    def entered(self, count=1):
        """The ids of the processes at the gate, once there are this many."""
        wait_for(lambda: len(list(self.folder.glob("[0-9]*"))) >= count)
        return [int(path.name) for path in self.folder.glob("[0-9]*")]

    def wait_until_dead(self, count=1):
        def dead(pid):
            state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True)
            return state.stdout.strip()[:1] in (b"", b"Z")

        wait_for(lambda: all(map(dead, self.entered(count))))

    def open(self):
        (self.folder / "open").touch()


@pytest.fixture
def gate(tmp_path_factory):
    gate = Gate(tmp_path_factory.mktemp("gate"))
    yield gate
    gate.open()


@pytest.fixture(scope="session")
def launch(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    shutil.copy(Path(__file__).with_name("stranger.py"), site)
    info = site / "stranger-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: stranger\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[museec]\nstranger = stranger\n")
    defaults = {"PYTHONPATH": str(site), "MUSEEC_LISTEN": "127.0.0.1:0", "MUSEEC_WORKERS": "1"}

    @contextmanager
    def launch(*flags, **variables):
        log_file = tmp_path_factory.mktemp("server") / "log"
        with log_file.open("w") as log:
            process = subprocess.Popen(
                [sys.executable, "-m", "museec", "serve", *map(str, flags)],
                env={**os.environ, **defaults, **variables},
                stdout=log,
                stderr=log,
            )
        try:
            yield Server(process, log_file)
        finally:
            process.kill()
            process.wait()

    return launch


@pytest.fixture
def start(launch):
    """Starts a server of the test's own."""
    with ExitStack() as stack:

        def start(*flags, **variables):
            server = stack.enter_context(launch(*flags, **variables))
            server.connect()
            stack.enter_context(server.channel)
            return server

        yield start


@pytest.fixture
def refusal(launch):
    """The one line with which a server refuses to start."""

    def refusal(*flags):
        with launch(*flags) as server:
            assert server.process.wait(PATIENCE) != 0
            [line] = server.log_file.read_text().splitlines()
            return line

    return refusal


@pytest.fixture(scope="session")
def stamp_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("models") / "stamp.txt"
    path.write_text("#")
    return path


@pytest.fixture(scope="session")
def server(launch, stamp_file):
    """A shared server: two workers and room for two more requests."""
    flags = ["--workers", 2, "--queue", 2, "--monitor", "127.0.0.1:0", "--http", "127.0.0.1:0"]
    with launch(*flags, "--model", f"stamp.file:hash={stamp_file}") as server:
        server.connect()
        with server.channel:
            yield server
        # Whatever the tests put it through, it neither printed a traceback nor had to warn.
        assert "Traceback" not in server.log_file.read_text() and not server.events("warning")
