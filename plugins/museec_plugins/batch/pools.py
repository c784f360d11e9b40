"""Run groups of tasks in local processes."""

import faulthandler
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import Protocol

from museec import PluginError
from museec_plugins.batch.work import Failure, Outcome, Task

Work = Callable[[Sequence[Task]], list[Outcome]]


class Pool(Protocol):
    def size(self) -> int:
        """How many groups can run at once."""

    def submit(self, tasks: Sequence[Task]) -> Callable[[], list[Outcome]]:
        """Start a group. The result waits for it; a task that kills its worker fails alone."""

    def close(self) -> None:
        """Stop whatever still runs."""


class LocalPool:
    def __init__(self, work: Work, workers: int, timeout: float) -> None:
        self._work, self._workers, self._timeout = work, workers, timeout
        self._executors: dict[str, ProcessPoolExecutor] = {}
        # Each worker has one core, and numpy would start a thread for every core in each.
        for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
            os.environ.setdefault(variable, "1")

    def size(self) -> int:
        return self._workers

    def submit(self, tasks: Sequence[Task]) -> Callable[[], list[Outcome]]:
        future = self._start("main", self._workers, tasks)

        def result() -> list[Outcome]:
            try:
                return future.result()
            except BrokenExecutor:
                # One death fails every group in flight, and does not say whose fault it was.
                return [self._alone(task) for task in tasks]

        return result

    def close(self) -> None:
        for worker in multiprocessing.active_children():
            worker.kill()
        for executor in self._executors.values():
            executor.shutdown(cancel_futures=True)

    def _alone(self, task: Task) -> Outcome:
        try:
            return self._start("spare", 1, [task]).result()[0]
        except BrokenExecutor:
            cause = f"it crashed its worker, or took over {self._timeout:g} seconds"
            return Failure(PluginError.reason, cause)

    def _start(self, name: str, workers: int, tasks: Sequence[Task]) -> Future[list[Outcome]]:
        if name in self._executors:
            try:
                return self._executors[name].submit(_timed, self._work, tasks, self._timeout)
            except BrokenExecutor:
                self._executors[name].shutdown()
        context = multiprocessing.get_context("spawn")
        self._executors[name] = ProcessPoolExecutor(workers, context, _prepare_worker)
        return self._executors[name].submit(_timed, self._work, tasks, self._timeout)


def _timed(work: Work, tasks: Sequence[Task], timeout: float) -> list[Outcome]:
    with open(os.devnull, "w") as nowhere:
        # This watchdog ends the process even while it is stuck in compiled code.
        faulthandler.dump_traceback_later(timeout, exit=True, file=nowhere)
        try:
            return work(tasks)
        finally:
            faulthandler.cancel_dump_traceback_later()


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
    os.dup2(2, 1)  # what a plugin prints must not end up among the results
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
