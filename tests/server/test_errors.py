"""Bad input gets the right status, and neither errors nor logs give anything away."""

import socket

import grpc
import psutil
import pytest
from google.rpc import error_details_pb2
from grpc import StatusCode
from grpc_status import rpc_status

from museec_server.v1 import summarizer_pb2 as pb

SECRET = "Zanzibar pays the ransom."


def details(error):
    """An error's reason and the field that it blames."""
    info, bad = error_details_pb2.ErrorInfo(), error_details_pb2.BadRequest()
    for detail in rpc_status.from_call(error).details:
        assert detail.Unpack(info) or detail.Unpack(bad)
    return info.reason, "".join(each.field for each in bad.field_violations)


def second(**document):
    return {"documents": [{"text": "Fine."}, document]}


@pytest.mark.parametrize(
    ("fields", "field", "cause"),
    [
        ({"limit": {"words": 0}}, "limit.words", "above 0"),
        ({"limit": {"sentences": -1}}, "limit.sentences", "above 0"),
        ({"limit": {"ratio": "NaN"}}, "limit.ratio", "at most 1"),
        ({"limit": {"words": 5, "ratio": 0.5}}, "limit", "one limit"),
        ({"limit": {"custom": {"unit": "pages", "value": 1}}}, "limit", "vowels"),
        ({"limit": {"custom": {"unit": "vowels"}}}, "limit.custom", "above 0"),
        ({"limit": {"custom": {}}}, "limit.custom", "above 0"),
        ({"method": "pol"}, "method", "lead, "),
        ({"method": "😀" * 50_000}, "method", "lead, "),
        ({"objective": "nope"}, "objective", "pos_f"),
        ({"language": "klingon"}, "language", "en, "),
        ({"postprocess": ["nope"]}, "postprocess", "stamp"),
        ({"compressor": "nope"}, "compressor", "available"),
        ({"format": "nope"}, "format", "json"),
        ({"method": "lead", "query": "roof"}, "query", "takes no query"),
        ({"options": {"no.such": "1"}}, "options", "poly.exact"),
        ({"options": {"poly.exact": "maybe"}}, 'options["poly.exact"]', "true or false"),
        ({"options": {"shout.loud": "true"}}, 'options["shout.loud"]', "no effect"),
        ({"options": {"poly.solver": "x" * 10_001}}, 'options["poly.solver"]', "10,000"),
        ({"options": {"poly.solver": "nope"}}, "options", "cbc"),
        ({"offset_unit": 9}, "offset_unit", "OFFSET_UNIT_UTF16"),
        ({"documents": []}, "documents", "at least one"),
        ({"documents": [{"text": "a" * 20_000_001}]}, "documents", "20,000,000"),
        (second(text="a", sentences=["b"]), "documents[1].text", "only one"),
        (second(text="a", language="klingon"), "documents[1].language", "en, "),
        (second(text="a", media_type="text/html"), "documents[1].media_type", "only with file"),
        (second(file="YQ==", media_type="a/b"), "documents[1].media_type", "text"),
        (second(file="iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB"), "documents[1].file", "text"),
        (second(file="AAAAAAEC" * 9, name="é" * 50_000), "documents[1].name", "1,000"),
        (second(text="a", blocks=[{"end": 2}]), "documents[1].blocks", "past the text's end"),
        (second(text="a", blocks=[{"start": 1}]), "documents[1].blocks", "in order"),
        (second(text="a", blocks=[{"end": 1, "kind": 9}]), "documents[1].blocks", "unknown kind"),
        (
            second(text="😀", blocks=[{"end": 1}]) | {"offset_unit": "OFFSET_UNIT_UTF16"},
            "documents[1].blocks",
            "inside a character",
        ),
    ],
)
def test_bad_input_names_its_field_and_cause(server, fields, field, cause):
    error = server.failure(**fields)
    assert error.code() == StatusCode.INVALID_ARGUMENT
    assert details(error)[1] == field
    assert cause in error.details() and "\n" not in error.details()


def test_text_that_is_not_utf8_is_the_clients_fault(server):
    data = server.request("abcd").SerializeToString().replace(b"abcd", b"ab\xff\xfe")
    with pytest.raises(grpc.RpcError) as caught:
        server.channel.unary_unary("/museec.v1.SummarizerService/Summarize")(data)
    assert caught.value.code() == StatusCode.INVALID_ARGUMENT
    assert "UTF-8" in caught.value.details()


def test_messages_are_limited_both_ways(start):
    server = start(MUSEEC_MAX_MESSAGE_BYTES="2000")
    assert server.failure("a " * 1001).code() == StatusCode.RESOURCE_EXHAUSTED
    items = [pb.SummarizeStreamRequest(request=server.request("a " * 1001))]
    with pytest.raises(grpc.RpcError) as caught:
        list(server.stub.SummarizeStream(iter(items)))
    assert caught.value.code() == StatusCode.RESOURCE_EXHAUSTED
    text = " ".join(f"Depot {index} shipped." for index in range(80))
    assert server.summarize(text, limit={"words": 3}).text
    error = server.failure(text, limit={"words": 3}, include_ranking=True)
    assert (error.code(), details(error)[0]) == (StatusCode.INVALID_ARGUMENT, "TOO_LARGE")


def test_sentences_are_limited_too(server):
    error = server.failure("Go on. " * 1_000_001)
    assert details(error) == ("TOO_LARGE", "documents")
    assert "1,000,000 sentences" in error.details()


def test_failed_calls_leave_nothing_in_memory(server):
    front_end = psutil.Process(server.process.pid)
    before = front_end.memory_info().rss
    for _ in range(100):
        server.failure("a" * 4_000_000, method="nope")
    assert front_end.memory_info().rss - before < 200_000_000


def test_a_clients_path_is_never_opened(server, stamp_file):
    errors = [
        server.failure(postprocess=["stamp"], options={"stamp.file": str(path)})
        for path in (stamp_file, stamp_file.with_name("missing"))
    ]
    assert {error.code() for error in errors} == {StatusCode.INVALID_ARGUMENT}
    assert errors[0].details() == errors[1].details()
    assert errors[0].details().endswith("available: hash")


def test_a_missing_model_is_a_failed_precondition_without_its_path(server):
    error = server.failure(method="trouble", options={"trouble.act": "absent"})
    assert (error.code(), error.details()) == (StatusCode.FAILED_PRECONDITION, "no model in <path>")


def test_neither_errors_nor_logs_hold_the_document(server):
    before = len(server.events("call"))
    assert (
        server.summarize(SECRET, method="trouble", options={"trouble.act": "print"}).text == SECRET
    )
    server.failure(method=SECRET)
    error = server.failure(SECRET, method="trouble", options={"trouble.act": "raise"})
    assert (error.code(), details(error)[0]) == (StatusCode.INTERNAL, "PLUGIN_FAILED")
    assert "Zanzibar" not in f"{error.details()} {error.trailing_metadata()}"
    assert "Zanzibar" not in server.log_file.read_text()
    lines = server.events("call")[before:]
    assert [line["code"] for line in lines] == ["OK", "INVALID_ARGUMENT", "INTERNAL"]
    assert "ValueError" in lines[2]["detail"] and "stranger.py" in lines[2]["detail"]


def test_text_sent_to_the_monitor_port_by_mistake_is_not_logged(start):
    server = start("--monitor", "127.0.0.1:0")
    with socket.create_connection(server.addresses["monitor"].split(":")) as connection:
        connection.sendall(f"GET / HTTP/1.1\r\n{SECRET}\r\n\r\n".encode())
        assert b" 400 " in connection.recv(100)
    assert server.events("warning") and "Zanzibar" not in server.log_file.read_text()
