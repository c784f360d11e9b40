"""Summarize and Describe over HTTP."""

import base64
import gzip
import json
import shutil
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import trustme
from google.protobuf import json_format

from museec_server.command import serve
from museec_server.v1 import summarizer_pb2 as pb

ROOT = Path(__file__).parents[2]
SAMPLE = (ROOT / "examples/lighthouse.txt").read_text("utf-8")
SMALL = {"documents": [{"text": "Rent rose."}]}
SECRET = "Zanzibar pays the ransom."


def test_the_answers_are_those_of_grpc(server):
    pdf = base64.b64encode((ROOT / "tests/readers/samples/hebrew-pango.pdf").read_bytes())
    fields = {
        "documents": [{"text": "😀 " + SAMPLE}, {"file": pdf.decode(), "name": "a.pdf"}],
        "limit": {"words": 60},
        "offsetUnit": "OFFSET_UNIT_UTF16",
        "include_ranking": True,
    }
    status, got = server.http("/v1/summarize", fields)
    assert status == 200 and got["sentences"][0]["start"] > 0
    assert json_format.ParseDict(got, pb.SummarizeResponse()) == server.summarize(**fields)
    described = json_format.ParseDict(server.http("/v1/describe")[1], pb.DescribeResponse())
    assert described == server.stub.Describe(pb.DescribeRequest())


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_the_curl_call_in_the_docs(server):
    command = (ROOT / "docs/web.md").read_text("utf-8").split("```sh\ncurl ")[1].split("```")[0]
    command = command.replace("http://127.0.0.1:8080", server.addresses["http"])
    output = subprocess.check_output(f"curl --noproxy '*' {command}", shell=True)
    assert json.loads(output)["text"] == "The dam opened."


def test_an_empty_summary_still_has_its_fields(server):
    got = server.http("/v1/summarize", {"documents": [{"text": ""}]})[1]
    assert (got["text"], got["sentences"]) == ("", [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_as_windows_saves_it(server, encoding):
    body = '{"documents": [{"text": "הגשר נפתח."}]}\r\n'.encode(encoding)
    assert server.http("/v1/summarize", body)[1]["text"] == "הגשר נפתח."


def test_an_error_has_its_status_reason_and_field(server):
    assert server.http("/v1/summarize", SMALL | {"limit": {"words": 0}}) == (
        400,
        {
            "error": {
                "code": "INVALID_ARGUMENT",
                "reason": "BAD_SETTING",
                "message": "words must be a whole number above 0, not 0",
                "field": "limit.words",
            }
        },
    )


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "not valid JSON at line 1, column 1"),
        (b'{"documents": [\n' + SECRET.encode(), "not valid JSON at line 2"),
        (b'{"query": "\xe9"}', "UTF-8"),
        (b"[" * 100_000, "not valid JSON"),
        (json.dumps([SECRET]).encode(), "a JSON object"),
        ({"text": SECRET}, "the request has no field 'text'"),
        ({"documents": [{"txt": SECRET}]}, "documents has no field 'txt'"),
        ({"documents": SECRET}, "documents has a value"),
        ({"documents": [SECRET]}, "documents has a value"),
        ({"documents": [{SECRET: 1}]}, "documents has a value"),
        ({"documents": [{"text": [SECRET]}]}, "documents.text has a value"),
        ({"documents": [{"text": SECRET + "\ud83d"}]}, "documents.text has a value"),
        ({"documents": [{"file": "א" + SECRET}]}, "documents.file has a value"),
        ({"documents": [{"file": "data:text/plain;base64,UmVudA=="}]}, "base64"),
        ({"limit": {"words": SECRET}}, "limit has a value"),
        ({"limit": {"ratio": 10**400}}, "has a value"),
        ({"limit": 100}, "limit has a value"),
        ({"options": {"poly.exact": True}}, "options has a value"),
        ({"\ud83d": 1}, "the request has a value"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_malformed_request_names_the_place_and_quotes_nothing(server, body, cause):
    status, got = server.http("/v1/summarize", body)
    assert (status, got["error"]["reason"]) == (400, "BAD_INPUT")
    assert cause in got["error"]["message"]
    assert "Zanzibar" not in json.dumps(got) + server.log_file.read_text()


def test_a_compressed_body_is_not_unpacked(server):
    body = gzip.compress(json.dumps(SMALL).encode())
    assert server.http("/v1/summarize", body, {"Content-Encoding": "gzip"})[0] == 400


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:9000", "Origin": "http://localhost:9000"}, 200),  # through a tunnel
        ({"Host": "[::1]:8080"}, 200),
        ({"Content-Type": "Application/JSON; charset=utf-8"}, 200),
        ({"Host": "site.example"}, 403),
        ({"Host": "localhost.site.example:8080", "Sec-Fetch-Site": "same-origin"}, 403),
        ({"Host": "127.0.0.1.site.example"}, 403),
        ({"Origin": "http://site.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Content-Type": "text/plain; application/json"}, 415),
        ({"Content-Type": "application/x-www-form-urlencoded"}, 415),
    ],
    ids=str,
)
def test_only_our_own_page_and_other_programs_may_call(server, headers, status):
    assert server.http("/v1/summarize", SMALL, headers)[0] == status
    assert (server.http("/v1/describe", None, headers)[0] == 403) == (status == 403)


def test_it_is_off_by_default_and_on_loopback_when_on(start, refusal):
    assert "http" not in start().addresses
    assert serve.make_context("serve", ["--http"]).params["http"] == "127.0.0.1:8080"
    for address in ("0.0.0.0:0", "[::]:0"):
        assert "loopback" in refusal("--http", address)


def test_it_is_no_way_around_client_certificates(refusal, tmp_path):
    authority, pem = trustme.CA(), tmp_path / "server.pem"
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    flags = ["--tls-cert", pem, "--tls-key", pem, "--tls-client-ca", pem]
    assert "--tls-client-ca" in refusal("--http", "127.0.0.1:0", *flags)


def test_it_does_not_start_on_a_taken_port_or_without_the_report(server, refusal):
    assert "already in use" in refusal("--http", server.addresses["http"].removeprefix("http://"))
    assert "museec:report" in refusal("--http", "127.0.0.1:0", "--plugins", "stranger")


def test_it_shares_the_workers_and_limits_of_grpc(start, gate):
    limits = ["--queue", 0, "--max-message-bytes", 2000]
    server = start("--http", "127.0.0.1:0", *limits)
    call = server.stub.Summarize.future(gate.request())
    gate.entered()
    assert server.http("/v1/summarize", SMALL)[0] == 429
    gate.open()
    call.result()
    assert server.http("/v1/summarize", {"documents": [{"text": "a" * 2000}]})[0] == 413
    assert server.http("/v1/summarize", SMALL | {"format": "html"})[0] == 413
    assert server.http("/v1/summarize", json_format.MessageToDict(gate.request("crash")))[0] == 500
    assert server.http("/v1/summarize", SMALL)[0] == 200
    lines = [each for each in server.events("call") if each["rpc"] == "http/Summarize"]
    reasons = ["OVERLOADED", "TOO_LARGE", "TOO_LARGE", "WORKER_LOST", None]
    assert [each.get("reason") for each in lines] == reasons


def test_hanging_up_stops_the_work(server, gate):
    body = json_format.MessageToJson(gate.request())
    head = f"Host: localhost\r\nContent-Type: application/json\r\nContent-Length: {len(body)}"
    address = server.addresses["http"].removeprefix("http://").split(":")
    with socket.create_connection(address) as connection:
        connection.sendall(f"POST /v1/summarize HTTP/1.1\r\n{head}\r\n\r\n{body}".encode())
        gate.entered()
    gate.wait_until_dead()


@pytest.mark.parametrize(("signals", "status"), [(1, 200), (2, 503)])
def test_sigterm_drains_calls_or_gives_them_a_status(start, gate, signals, status):
    server = start("--http", "127.0.0.1:0", "--monitor", "127.0.0.1:0", "--grace-seconds", 3600)
    body = json_format.MessageToDict(gate.request())
    with ThreadPoolExecutor() as threads:
        calls = [threads.submit(server.http, "/v1/summarize", body) for _ in range(2)]
        gate.entered()
        server.wait_for(lambda: server.metric("museec_queue_length") == 1)
        server.process.send_signal(signal.SIGTERM)
        server.wait_for(lambda: server.events("draining"))
        assert server.http("/v1/summarize", SMALL)[0] == 503
        gate.open() if signals == 1 else server.process.send_signal(signal.SIGTERM)
        assert [call.result()[0] for call in calls] == [status] * 2
    assert server.process.wait(60) == 0
