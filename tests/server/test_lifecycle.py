"""Starting, listening and stopping."""

import json
import os
import signal
import socket
import stat
import tempfile
from pathlib import Path

import grpc
import psutil
import pytest
import trustme
from google.protobuf import json_format
from grpc import StatusCode
from grpc_health.v1 import health_pb2

from museec_server.command import serve
from museec_server.v1 import summarizer_pb2 as pb
from museec_server.v1.summarizer_pb2_grpc import SummarizerServiceStub


@pytest.fixture
def socket_path():
    # pytest's own folders can be too long for a socket's address.
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder, "museec.sock")


def test_it_is_alive_but_not_serving_until_its_workers_are_warm(
    launch, gate, tmp_path, socket_path
):
    (tmp_path / "warm.json").write_text(json_format.MessageToJson(gate.request()))
    flags = ["--listen", f"unix:{socket_path}", "--monitor", "127.0.0.1:0"]
    with launch(*flags, "--warm", tmp_path / "warm.json") as server:
        gate.entered()
        [monitor] = psutil.Process(server.process.pid).net_connections()  # not yet in the log
        server.addresses = {"monitor": f"127.0.0.1:{monitor.laddr.port}"}
        assert (server.get("/healthz")[0], server.get("/livez")[0]) == (503, 200)
        gate.open()
        server.wait_for(lambda: server.get("/healthz")[0] == 200)


def test_sigterm_drains_calls_and_leaves_no_process(start, gate):
    server = start("--monitor", "127.0.0.1:0", "--grace-seconds", 3600)
    watch = server.health.Watch(health_pb2.HealthCheckRequest())
    assert next(watch).status == health_pb2.HealthCheckResponse.SERVING
    calls = [server.stub.Summarize.future(gate.request()) for _ in range(2)]
    [worker] = gate.entered()
    server.wait_for(lambda: server.metric("museec_queue_length") == 1)
    for pid in (server.process.pid, worker):  # as systemd does
        os.kill(pid, signal.SIGTERM)
    assert [each.status for each in watch] == [health_pb2.HealthCheckResponse.NOT_SERVING]
    assert (server.get("/healthz")[0], server.get("/livez")[0]) == (503, 200)
    assert server.failure().code() == StatusCode.UNAVAILABLE
    gate.open()
    assert all(call.result().text for call in calls)
    assert server.process.wait(60) == 0
    gate.wait_until_dead()
    assert all(json.loads(line)["time"] for line in server.log_file.read_text().splitlines())


@pytest.mark.parametrize(("grace", "signals"), [(0.1, 1), (3600, 2)])
def test_the_grace_period_or_a_second_signal_ends_the_drain(start, gate, grace, signals):
    server = start("--grace-seconds", grace)
    call = server.stub.Summarize.future(gate.request())
    gate.entered()
    for _ in range(signals):
        server.process.send_signal(signal.SIGINT)
        server.wait_for(lambda: server.events("draining"))
    assert server.process.wait(60) == 0
    assert call.code() == StatusCode.UNAVAILABLE
    gate.wait_until_dead()


def test_workers_die_with_a_killed_server_whose_socket_can_then_be_reused(start, gate, socket_path):
    server = start("--listen", f"unix:{socket_path}", "--max-seconds", 3600)
    call = server.stub.Summarize.future(gate.request("spawn"))
    gate.entered(2)
    server.process.kill()
    assert call.code() == StatusCode.UNAVAILABLE
    gate.wait_until_dead(2)
    assert start("--listen", f"unix://{socket_path}").summarize().text


def test_a_unix_socket_is_private_and_cannot_be_taken_over(start, refusal, socket_path):
    server = start("--listen", f"unix:{socket_path}")
    assert stat.S_IMODE(socket_path.stat().st_mode) == 0o660
    assert "already in use" in refusal("--listen", f"unix:{socket_path}")
    assert server.summarize().text
    server.process.terminate()
    assert server.process.wait(60) == 0 and not socket_path.exists()


def test_another_programs_socket_or_file_is_left_alone(refusal, socket_path):
    with socket.socket(socket.AF_UNIX) as other:
        other.bind(str(socket_path))
        other.listen()
        assert "already in use" in refusal("--listen", f"unix:{socket_path}")
    socket_path.unlink()
    socket_path.write_text("notes")
    assert "not a socket" in refusal("--listen", f"unix:{socket_path}")
    assert socket_path.read_text() == "notes"


def test_a_second_server_on_the_same_port_fails(server, refusal):
    assert "already in use" in refusal("--listen", server.address.replace("127.0.0.1", "localhost"))
    assert "already in use" in refusal("--monitor", server.addresses["monitor"])


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--listen", "127.0.0.1:99999"], "HOST:PORT"),
        (["--workers", "0"], "--workers"),
        (["--max-seconds", "nan"], "--max-seconds"),
        (["--plugins", "nope"], "stranger"),
        (["--prefer", "nope"], "stranger"),
        (["--model", f"news={__file__}"], "OPTION:NAME=PATH"),
        (["--model", f"poly.exact:a={__file__}"], "does not take a file"),
        (["--model", "stamp.file:a=missing.txt"], "missing.txt"),
        (["--warm", __file__], "JSON"),
        (["--tls-client-ca", __file__], "--tls-cert"),
        (["--tls-cert", __file__, "--tls-key", __file__], "TLS files"),
    ],
)
def test_a_bad_setting_stops_the_start_with_one_line(refusal, flags, cause):
    assert cause in refusal(*flags)


def test_every_flag_has_a_variable_and_the_default_is_loopback():
    flags = {each.name: each for each in serve.params}
    assert all(each.envvar == f"MUSEEC_{name.upper()}" for name, each in flags.items())
    assert flags["listen"].default == "127.0.0.1:50051"


def test_plugins_can_be_restricted_and_warmed(start, gate, tmp_path):
    options = {"trouble.gate": str(gate.folder)}
    request = {"documents": [{"text": "Hi."}], "language": "en", "method": "trouble"}
    (tmp_path / "warm.json").write_text(json.dumps(request | {"options": options}))
    server = start("--plugins", "stranger,museec:languages", "--warm", tmp_path / "warm.json")
    assert gate.entered() == [each["pid"] for each in server.events("worker_ready")]
    components = server.stub.Describe(pb.DescribeRequest()).components
    assert [each.name for each in components if each.kind == "method"] == ["trouble"]
    assert "available: trouble" in server.failure(method="lead").details()


def test_tls_checks_client_certificates_and_picks_up_renewed_files(start, tmp_path):
    first, renewed, clients = trustme.CA(), trustme.CA(), trustme.CA()
    pem, authority = tmp_path / "server.pem", tmp_path / "clients.pem"
    first.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    clients.cert_pem.write_to_path(authority)
    server = start("--tls-cert", pem, "--tls-key", pem, "--tls-client-ca", authority)

    def works(trusted, issuer):
        pair = []
        if issuer:
            client = issuer.issue_cert("client.example")
            pair = [client.private_key_pem.bytes(), client.cert_chain_pems[0].bytes()]
        credentials = grpc.ssl_channel_credentials(trusted.cert_pem.bytes(), *pair)
        with grpc.secure_channel(server.address, credentials) as channel:
            call = SummarizerServiceStub(channel).Summarize.future(server.request())
            return call.code() == StatusCode.OK

    assert works(first, clients)
    assert not works(first, None) and not works(first, renewed)
    assert server.failure().code() == StatusCode.UNAVAILABLE  # without TLS
    pem.write_text("half written")
    assert works(first, clients)
    renewed.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    assert works(renewed, clients) and not works(first, clients)
