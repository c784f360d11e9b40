"""The gRPC face of the service."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

import grpc
from google.protobuf.message import DecodeError
from google.protobuf.wrappers_pb2 import BytesValue
from google.rpc import code_pb2, error_details_pb2, status_pb2  # type: ignore[import-untyped]
from grpc_health.v1 import health, health_pb2, health_pb2_grpc  # type: ignore[import-untyped]
from grpc_reflection.v1alpha import reflection, reflection_pb2  # type: ignore[import-untyped]
from grpc_status import rpc_status  # type: ignore[import-untyped]

from museec_server.frames import Request
from museec_server.service import Service
from museec_server.status import Failure
from museec_server.v1 import summarizer_pb2 as pb

SERVICE_NAME = pb.DESCRIPTOR.services_by_name["SummarizerService"].full_name


class Health(health.aio.HealthServicer):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self._watches: set[asyncio.Timeout] = set()

    async def report(self, serving: bool) -> None:
        statuses = health_pb2.HealthCheckResponse
        for name in ("", SERVICE_NAME):
            await self.set(name, statuses.SERVING if serving else statuses.NOT_SERVING)

    async def Watch(self, request: Any, context: Any) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as watch:
                self._watches.add(watch)
                try:
                    await super().Watch(request, context)
                finally:
                    self._watches.remove(watch)

    async def drain(self) -> None:
        """Tell the watchers, then end their calls, which would otherwise hold up the shutdown."""
        await self.enter_graceful_shutdown()
        for watch in self._watches:
            watch.reschedule(asyncio.get_running_loop().time() + 0.5)


def make_server(service: Service, checks: Health) -> grpc.aio.Server:
    server = grpc.aio.server(
        options=[
            # Otherwise a second server binds the same port and takes some of the calls.
            ("grpc.so_reuseport", 0),
            ("grpc.max_receive_message_length", service.config.max_message_bytes),
            # Past 1,000 calls in one burst, gRPC would cancel some before our queue can answer.
            ("grpc.server.max_pending_requests", 20_000),
            ("grpc.server.max_pending_requests_hard_limit", 30_000),
        ]
    )
    handlers = _Handlers(service)
    methods: dict[str, Any] = {
        "Summarize": grpc.unary_unary_rpc_method_handler(handlers.summarize),
        "SummarizeStream": grpc.stream_stream_rpc_method_handler(handlers.stream),
        "Describe": grpc.unary_unary_rpc_method_handler(handlers.describe),
    }
    server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(SERVICE_NAME, methods)])
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    _add_reflection(server)
    return server


def _add_reflection(server: grpc.aio.Server) -> None:
    # grpcio has only v1alpha. Its messages are those of v1, so one handler serves both.
    servicer = reflection.aio.ReflectionServicer([SERVICE_NAME, health.SERVICE_NAME])
    handler: Any = grpc.stream_stream_rpc_method_handler(
        servicer.ServerReflectionInfo,
        reflection_pb2.ServerReflectionRequest.FromString,
        reflection_pb2.ServerReflectionResponse.SerializeToString,
    )
    for version in ("v1", "v1alpha"):
        name, methods = (
            f"grpc.reflection.{version}.ServerReflection",
            {"ServerReflectionInfo": handler},
        )
        server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(name, methods)])


class _Handlers:
    def __init__(self, service: Service) -> None:
        self._service = service

    async def summarize(self, request: bytes, context: Any) -> bytes:
        deadline = context.time_remaining()
        outcome = await self._service.summarize(Request(request), "Summarize", deadline)
        if isinstance(outcome, Failure):
            await context.abort_with_status(rpc_status.to_status(_rich_status(outcome)))
        assert isinstance(outcome, bytes)
        return outcome

    async def describe(self, request: bytes, context: Any) -> bytes:
        description = self._service.description.SerializeToString()
        self._service.record("Describe", description)
        return description

    async def stream(self, items: AsyncIterator[bytes], context: Any) -> None:
        # An item holds its place until its answer is written, so a client that never reads
        # is soon not read either.
        window = asyncio.Semaphore(self._service.config.stream_window)
        started: asyncio.Queue[asyncio.Task[bytes | Failure] | None] = asyncio.Queue()

        async def read(tasks: asyncio.TaskGroup) -> None:
            async for item in items:
                await window.acquire()
                work = self._service.summarize(Request(_unwrap(item)), "SummarizeStream")
                started.put_nowait(tasks.create_task(work))
            started.put_nowait(None)

        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(read(tasks))
            index = 0
            while work := await started.get():
                await context.write(_wrap(index, await work))
                window.release()
                index += 1


def _unwrap(item: bytes) -> bytes:
    """The request in a `SummarizeStreamRequest`, still encoded."""
    try:
        return BytesValue.FromString(item).value  # the same on the wire: field 1, with a length
    except DecodeError:
        return item  # the worker cannot decode it either, and says so


def _wrap(index: int, outcome: bytes | Failure) -> bytes:
    answer = pb.SummarizeStreamResponse(index=index)
    if isinstance(outcome, Failure):
        error = answer.error
        error.code, error.reason = code_pb2.Code.Value(outcome.code), outcome.reason
        error.message, error.field = outcome.message, outcome.field
    else:
        answer.response.MergeFromString(outcome)
    return answer.SerializeToString()


def _rich_status(failure: Failure) -> Any:
    status = status_pb2.Status(code=code_pb2.Code.Value(failure.code), message=failure.message)
    status.details.add().Pack(error_details_pb2.ErrorInfo(reason=failure.reason, domain="museec"))
    if failure.field:
        bad = error_details_pb2.BadRequest()
        bad.field_violations.add(field=failure.field, description=failure.message)
        status.details.add().Pack(bad)
    return status
