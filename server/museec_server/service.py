"""Summarize and Describe apart from any transport, with a log line and metrics for each call."""

import asyncio
import gc
import time

import prometheus_client as prometheus

from museec_server.config import Config
from museec_server.describe import describe
from museec_server.frames import Request
from museec_server.logs import log
from museec_server.pool import Pool
from museec_server.status import Failure

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)
# A client cancels at its deadline, by a clock that started a little before ours.
_DEADLINE_SLACK = 0.05
_GARBAGE_BYTES = 16 * 2**20


class Service:
    """Messages come and go encoded: decoding is work that belongs in a worker."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self.pool = pool = Pool(config)
        self._garbage = 0
        self.description = describe(config)
        self.metrics = metrics = prometheus.CollectorRegistry()
        self._calls = prometheus.Counter(
            "museec_calls", "Calls and stream items.", ["rpc", "code"], registry=metrics
        )
        self._seconds = prometheus.Histogram(
            "museec_call_seconds", "Time to answer.", ["rpc"], registry=metrics, buckets=_BUCKETS
        )
        for name, text, read in [
            ("workers_ready", "Workers that are warm.", lambda: pool.ready),
            ("workers_busy", "Workers with a request.", lambda: pool.busy),
            ("queue_length", "Requests that wait for a worker.", lambda: pool.waiting),
        ]:
            prometheus.Gauge(f"museec_{name}", text, registry=metrics).set_function(read)
        pool.on_loss = prometheus.Counter(
            "museec_workers_lost", "Workers that died or were killed.", registry=metrics
        ).inc
        prometheus.ProcessCollector(registry=metrics)

    async def summarize(
        self, request: Request, rpc: str, deadline: float | None = None
    ) -> bytes | Failure:
        """A `SummarizeResponse` for a `SummarizeRequest`. Cancel the task to stop the work.

        `rpc` labels the call in logs and metrics. `deadline`, the seconds after which the caller
        will cancel, only lets them tell a missed deadline from a change of mind.
        """
        start = time.perf_counter()
        outcome: bytes | Failure = Failure("CANCELLED", "the client cancelled the call")
        try:
            outcome = await self.pool.run(request)
            return outcome
        except asyncio.CancelledError:
            if deadline is not None and time.perf_counter() - start > deadline - _DEADLINE_SLACK:
                outcome = Failure("DEADLINE", "the client's deadline passed")
            raise
        finally:
            self.record(rpc, outcome, time.perf_counter() - start, len(request.data))

    def record(self, rpc: str, outcome: bytes | Failure, seconds: float = 0, size: int = 0) -> None:
        """Count and log a call. Transports do this for those that need no worker."""
        fields: dict[str, object]
        if isinstance(outcome, Failure):
            # Not the message, which may repeat the client's values.
            code, fields = outcome.code, {"reason": outcome.reason}
            if outcome.detail:
                fields["detail"] = outcome.detail
        else:
            code, fields = "OK", {"response_bytes": len(outcome)}
        self._calls.labels(rpc, code).inc()
        self._seconds.labels(rpc).observe(seconds)
        log("call", rpc=rpc, code=code, ms=round(seconds * 1000, 2), request_bytes=size, **fields)
        self._collect(size)

    def _collect(self, size: int) -> None:
        """A failed or cancelled call leaves its request in a cycle of frames. Python collects
        by the count of objects, and would let gigabytes of large requests pile up."""
        self._garbage += size
        if self._garbage > _GARBAGE_BYTES:
            self._garbage = 0
            gc.collect()
