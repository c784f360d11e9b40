"""Run groups of tasks on a Dask cluster."""

# mypy: disable-error-code="no-untyped-call"

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import Any

from museec import MuseecError, NotInstalledError, PluginError, SettingError
from museec_plugins.batch.pools import Work
from museec_plugins.batch.work import Failure, Outcome, Task

try:
    import distributed
    from distributed.comm.addressing import get_address_host_port
except ImportError:
    raise NotInstalledError(
        '--scheduler needs, in museec\'s source folder: pip install ".[dask]"'
    ) from None

_PATIENCE = 60  # seconds that the cluster may be without workers


class ClusterPool:
    def __init__(self, work: Work, address: str) -> None:
        self._work, self._address = work, address
        try:
            # First, because a client that fails on a malformed address hangs the exit for a minute.
            get_address_host_port(address)
            self._client = distributed.Client(address, set_as_default=False)
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise SettingError(f"cannot reach the scheduler {address}: {error}") from None

    def size(self) -> int:
        with self._connected():
            return max(1, self._threads())

    def submit(self, tasks: Sequence[Task]) -> Callable[[], list[Outcome]]:
        with self._connected():
            # As one callable, or Dask would search the tasks for references to other tasks.
            future = self._client.submit(partial(self._work, tasks), pure=False)

        def result() -> list[Outcome]:
            try:
                with self._connected():
                    return self._wait(future)
            except distributed.KilledWorker:
                # Dask reruns a lost worker's groups, and gives up on one that was on several.
                if len(tasks) == 1:
                    return [Failure(PluginError.reason, "it crashed several workers")]
                return [self.submit([task])()[0] for task in tasks]

        return result

    def close(self) -> None:
        self._client.close()

    def _threads(self) -> int:
        return sum(self._client.nthreads().values())

    def _wait(self, future: Any) -> list[Outcome]:
        while True:
            try:
                return list(future.result(timeout=_PATIENCE))
            except TimeoutError:
                if not self._threads():
                    raise MuseecError(f"the scheduler {self._address} has no workers") from None
            except ImportError as error:
                raise NotInstalledError(f"install museec on every worker: {error}") from None

    @contextmanager
    def _connected(self) -> Iterator[None]:
        try:
            yield
        except (OSError, CancelledError, distributed.client.ClosedClientError):
            raise MuseecError(
                f"lost the scheduler {self._address}; run the batch again to resume"
            ) from None
