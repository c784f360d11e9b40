"""Streams, deadlines, overload and crashes."""

import os
import signal

import grpc
import pytest
from grpc import StatusCode

from museec_server.v1 import summarizer_pb2 as pb


@pytest.fixture
def server(server):
    """The shared server, with both its workers free before and after."""

    def settled():
        return (server.metric("museec_workers_ready"), server.metric("museec_workers_busy")) == (
            2,
            0,
        )

    server.wait_for(settled)
    yield server
    server.wait_for(settled)


def stream(server, requests):
    return server.stub.SummarizeStream(pb.SummarizeStreamRequest(request=each) for each in requests)


def test_a_stream_answers_in_order_with_errors_per_item(server):
    requests = [server.request(f"Depot {index} shipped.") for index in range(30)]
    requests[3].limit.words = 0
    requests[7] = server.request(method="trouble", options={"trouble.act": "crash"})
    answers = list(stream(server, requests))
    assert [each.index for each in answers] == list(range(30))
    errors = {each.index: each.error for each in answers if each.HasField("error")}
    assert {index: (each.code, each.reason, each.field) for index, each in errors.items()} == {
        3: (3, "BAD_SETTING", "limit.words"),
        7: (13, "WORKER_LOST", ""),
    }
    for index in set(range(30)) - errors.keys():
        assert answers[index].response.text == f"Depot {index} shipped."


def test_a_garbled_item_does_not_end_its_stream(server):
    good = pb.SummarizeStreamRequest(request=server.request("Rent rose.")).SerializeToString()
    call = server.channel.stream_stream(
        "/museec.v1.SummarizerService/SummarizeStream",
        response_deserializer=pb.SummarizeStreamResponse.FromString,
    )
    first, second = call(iter([good[:-3], good]))
    assert (first.error.code, second.response.text) == (3, "Rent rose.")


def test_one_stream_uses_every_worker_and_never_overloads_the_queue(server, gate):
    answers = stream(server, [gate.request()] * 20)
    gate.entered(2)
    server.wait_for(lambda: server.metric("museec_queue_length") == 2)
    gate.open()
    assert [each.WhichOneof("result") for each in answers] == ["response"] * 20


def test_a_client_that_does_not_read_is_soon_not_read_either(start):
    def answered():
        return sum(each["rpc"] == "SummarizeStream" for each in server.events("call"))

    server, count = start(), 60
    # Large enough that the transport's buffers cannot hold them all.
    request = server.request("Rent rose." + " " * 1_000_000, include_texts=True)
    answers = stream(server, [request] * count)
    server.wait_for(answered)
    for _ in range(count):  # the queue is fair, so a stream that ran on would finish meanwhile
        server.summarize()
    assert answered() < count
    assert [each.response.text for each in answers] == ["Rent rose."] * count


def test_cancelling_a_stream_stops_its_items(server, gate):
    answers = stream(server, [gate.request()] * 20)
    gate.entered(2)
    answers.cancel()
    gate.wait_until_dead(2)
    assert server.metric("museec_queue_length") == 0


def test_a_full_queue_refuses_at_once_while_health_still_answers(server, gate):
    calls = [server.stub.Summarize.future(gate.request()) for _ in range(4)]
    gate.entered(2)
    server.wait_for(lambda: server.metric("museec_queue_length") == 2)
    burst = [server.stub.Summarize.future(server.request()) for _ in range(1500)]
    assert {call.code() for call in burst} == {StatusCode.RESOURCE_EXHAUSTED}
    assert server.serving() and server.get("/healthz") == (200, "SERVING\n")
    assert server.stub.Describe(pb.DescribeRequest()).version
    gate.open()
    assert all(call.result().text for call in calls)


def test_work_that_expires_in_the_queue_never_runs(server, gate):
    lost = server.metric("museec_workers_lost_total")
    calls = [server.stub.Summarize.future(gate.request()) for _ in range(2)]
    gate.entered(2)
    late = server.stub.Summarize.future(gate.request("crash"), timeout=0.3)
    assert late.code() == StatusCode.DEADLINE_EXCEEDED
    server.wait_for(lambda: server.metric("museec_queue_length") == 0)
    gate.open()
    assert all(call.result().text for call in calls) and server.summarize().text
    assert server.metric("museec_workers_lost_total") == lost


def test_a_deadline_stops_work_that_is_stuck_in_native_code(server, gate):
    call = server.stub.Summarize.future(gate.request("spin"), timeout=1)
    assert call.code() == StatusCode.DEADLINE_EXCEEDED
    gate.wait_until_dead()


def test_cancelling_stops_the_work_and_the_processes_it_started(server, gate):
    call = server.stub.Summarize.future(gate.request("spawn"))
    gate.entered(2)
    call.cancel()
    gate.wait_until_dead(2)
    assert server.events("call")[-1]["code"] == "CANCELLED"


def test_a_killed_worker_costs_only_its_own_request(server, gate):
    doomed = server.stub.Summarize.future(gate.request())
    [victim] = gate.entered()
    others = [server.stub.Summarize.future(gate.request()) for _ in range(2)]
    gate.entered(2)
    os.kill(victim, signal.SIGKILL)
    assert doomed.code() == StatusCode.INTERNAL
    gate.open()
    assert all(call.result().text for call in others)


def test_workers_killed_while_idle_cost_nothing(server, gate):
    calls = [server.stub.Summarize.future(gate.request()) for _ in range(2)]
    workers = gate.entered(2)
    gate.open()
    assert all(call.result().text for call in calls)
    for pid in workers:
        os.kill(pid, signal.SIGKILL)
    server.wait_for(lambda: set(workers) <= {each["pid"] for each in server.events("worker_lost")})
    assert server.summarize().text


def test_the_servers_own_maximum_ends_a_hang_but_not_the_call_behind_it(start, gate):
    server = start("--max-seconds", 2)
    hung = server.stub.Summarize.future(gate.request())
    gate.entered()
    assert server.summarize().text
    assert hung.code() == StatusCode.DEADLINE_EXCEEDED and "2 seconds" in hung.details()
    gate.wait_until_dead()


def test_a_server_whose_workers_cannot_start_says_so_and_recovers(start, gate, tmp_path):
    stamp = tmp_path / "stamp"
    stamp.write_text("#")
    server = start("--model", f"stamp.file:hash={stamp}", "--monitor", "127.0.0.1:0")
    stamp.write_text("")
    error = server.failure(postprocess=["stamp"], options={"stamp.file": "hash"})
    assert error.details() == "hash is empty"
    with pytest.raises(grpc.RpcError):
        server.stub.Summarize(gate.request("crash"))
    assert server.failure().code() == StatusCode.UNAVAILABLE
    assert not server.serving() and server.get("/healthz")[0] == 503
    stamp.write_text("#")
    server.wait_for(server.serving)
    assert server.summarize().text


def test_metrics_count_calls_by_status(server):
    name = 'museec_calls_total{code="INVALID_ARGUMENT",rpc="Summarize"}'
    before = server.metric(name)
    server.failure(method="nope")
    assert server.metric(name) == before + 1
