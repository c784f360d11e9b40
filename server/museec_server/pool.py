"""Worker processes behind a bounded queue.

Each worker has its own pipes and shares no lock, so it can die at any moment and cost only the
request that it holds.
"""

import asyncio
import os
import signal
import sys
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

import museec
from museec_server import frames
from museec_server.config import Config
from museec_server.logs import log
from museec_server.status import STOPPING, Failure

# Replacing a worker takes about this long, so abandoned work gets as long to end by itself.
_ABANDONED_SECONDS = 1.0
_START_SECONDS = 300
_RETRY_SECONDS = 1.0
_QUEUE_BYTES = 256 * 2**20
# The workers already fill the cores.
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "RAYON_NUM_THREADS": "1"}


@dataclass(eq=False)
class _Call:
    request: frames.Request
    outcome: asyncio.Future[bytes | Failure]
    worker: "_Worker | None" = None

    def finish(self, outcome: bytes | Failure) -> None:
        if not self.outcome.done():
            self.outcome.set_result(outcome)


class _Worker:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin and process.stdout
        self.process, self.requests, self.replies = process, process.stdin, process.stdout
        self._call: _Call | None = None
        self._timers: list[asyncio.TimerHandle] = []

    def begin(self, call: _Call, seconds: float) -> None:
        self._call, call.worker = call, self
        self.requests.write(frames.pack(call.request))
        self.kill_after(seconds)

    def finish(self, outcome: bytes | Failure) -> None:
        while self._timers:
            self._timers.pop().cancel()
        if self._call:
            self._call.finish(outcome)
            self._call.worker, self._call = None, None

    def kill_after(self, seconds: float) -> None:
        self._timers.append(asyncio.get_running_loop().call_later(seconds, self._expire, seconds))

    def _expire(self, seconds: float) -> None:
        message = f"the work took over the server's limit of {seconds:g} seconds"
        self.finish(Failure(museec.TimeLimitError.reason, message))
        self.kill()

    def kill(self) -> None:
        self.requests.close()
        # The whole group, for the processes that a plugin started.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, signal.SIGKILL)

    async def end(self) -> None:
        self.kill()
        await self.process.communicate()


class Pool:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._supervisors: list[asyncio.Task[None]] = []
        self._waiting: deque[_Call] = deque()
        self._idle: list[_Worker] = []
        self.ready = 0  # workers that are warm, busy or not
        self.on_loss: Callable[[], None] = lambda: None
        self.healthy = False  # whether a call can expect a worker
        self.on_health: Callable[[bool], Awaitable[None]] | None = None

    @property
    def busy(self) -> int:
        return self.ready - len(self._idle)

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    async def start(self) -> None:
        """Return once every worker is warm, or raise the reason why one cannot start."""
        loop = asyncio.get_running_loop()
        started = [loop.create_future() for _ in range(self._config.workers)]
        self._supervisors = [asyncio.create_task(self._supervise(each)) for each in started]
        await asyncio.gather(*started)

    async def stop(self) -> None:
        self.healthy = False
        self._turn_away(STOPPING)
        for supervisor in self._supervisors:
            supervisor.cancel()
        await asyncio.gather(*self._supervisors, return_exceptions=True)

    async def run(self, request: frames.Request) -> bytes | Failure:
        """Have a worker answer an encoded request. Cancelling this stops the work."""
        if not self.healthy:
            return Failure("NO_WORKERS", "no worker is running")
        if self._full():
            return Failure("OVERLOADED", "the queue is full; retry after a pause")
        call = _Call(request, asyncio.get_running_loop().create_future())
        self._waiting.append(call)
        self._dispatch()
        try:
            return await call.outcome
        except asyncio.CancelledError:
            if call.worker:
                call.worker.kill_after(_ABANDONED_SECONDS)
            elif call in self._waiting:
                self._waiting.remove(call)
            raise

    def _full(self) -> bool:
        # A worker that is being replaced keeps its place, so that a crash turns nobody away.
        return (
            self.busy + self.waiting >= self._config.workers + self._config.queue
            or sum(len(call.request.data) for call in self._waiting) >= _QUEUE_BYTES
        )

    def _turn_away(self, failure: Failure) -> None:
        while self._waiting:
            self._waiting.popleft().finish(failure)

    def _dispatch(self) -> None:
        while self._idle and self._waiting:
            # The worker that ran last has the warmest caches.
            self._idle.pop().begin(self._waiting.popleft(), self._config.max_seconds)

    async def _supervise(self, started: asyncio.Future[None]) -> None:
        """Keep one worker running."""
        while True:
            try:
                worker = await self._spawn()
            except (museec.MuseecError, OSError) as error:
                if not started.done():
                    started.set_exception(error)
                    return
                log("worker_failed", detail=str(error))
                if not self.ready:
                    await self._set_healthy(False)
                    self._turn_away(Failure("NO_WORKERS", "no worker can start"))
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            log("worker_ready", pid=worker.process.pid)
            await self._set_healthy(True)
            if not started.done():
                started.set_result(None)
            await self._employ(worker)
            self.on_loss()
            log("worker_lost", pid=worker.process.pid, exit=worker.process.returncode)

    async def _spawn(self) -> _Worker:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "museec_server.worker"),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env=_ONE_THREAD | dict(os.environ),
            start_new_session=True,
        )
        worker = _Worker(process)
        problem: str | None = "a worker died or hung while starting"
        try:
            worker.requests.write(frames.pack(self._config))
            with suppress(EOFError, TimeoutError):
                async with asyncio.timeout(_START_SECONDS):
                    problem = await frames.receive(worker.replies)
        finally:
            if problem is not None:
                await worker.end()
        if problem is not None:
            raise museec.MuseecError(problem)
        return worker

    async def _employ(self, worker: _Worker) -> None:
        """Pass calls to a worker until it dies. Waiting for a reply notices an idle death too."""
        self.ready += 1
        try:
            # A reply may overtake the kill of a worker that ran out of time.
            while not worker.requests.is_closing():
                self._idle.append(worker)
                self._dispatch()
                worker.finish(await frames.receive(worker.replies))
        except EOFError:
            worker.finish(Failure("WORKER_LOST", "the worker died during this request"))
        finally:
            self.ready -= 1
            if worker in self._idle:
                self._idle.remove(worker)
            worker.finish(STOPPING)
            await worker.end()

    async def _set_healthy(self, healthy: bool) -> None:
        self.healthy = healthy
        if self.on_health:
            await self.on_health(healthy)
