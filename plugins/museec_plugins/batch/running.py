"""Feed a pool a bounded amount of work, and hand the outcomes back in the input's order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from museec_plugins.batch.inputs import Item
from museec_plugins.batch.pools import Pool
from museec_plugins.batch.work import Failure, Outcome, Task

# Most documents take less time than a trip to a worker, so they travel in groups.
_GROUP_ITEMS = 32
_GROUP_BYTES = 200_000
_GROUPS_PER_WORKER = 8  # enough that a slow document seldom leaves the other workers idle
_WAITING_BYTES = 50_000_000  # past this, only as many groups wait as there are workers


@dataclass
class _Group:
    items: list[tuple[Item, Outcome | None]] = field(default_factory=list)  # None: still to do
    tasks: list[Task] = field(default_factory=list)
    size: int = 0


def run(
    items: Iterable[Item], finished: Callable[[Item], str | None], pool: Pool
) -> Iterator[tuple[Item, Outcome, bool]]:
    """Each item, its outcome, and whether that was at hand without any work."""
    waiting: deque[tuple[_Group, Callable[[], list[Outcome]]]] = deque()

    def oldest() -> Iterator[tuple[Item, Outcome, bool]]:
        group, result = waiting.popleft()
        outcomes = iter(result())
        for item, known in group.items:
            yield item, next(outcomes) if known is None else known, known is not None

    for group in _groups(items, finished):
        waiting.append((group, pool.submit(group.tasks) if group.tasks else list))
        workers = pool.size()
        while len(waiting) > workers * _GROUPS_PER_WORKER or (
            len(waiting) > workers and sum(each.size for each, _ in waiting) > _WAITING_BYTES
        ):
            yield from oldest()
    while waiting:
        yield from oldest()


def _groups(items: Iterable[Item], finished: Callable[[Item], str | None]) -> Iterator[_Group]:
    group, tasks = _Group(), 0
    for item in items:
        known = item.task if isinstance(item.task, Failure) else finished(item)
        group.items.append((item, known))
        group.size += item.size
        if known is None and not isinstance(item.task, Failure):
            group.tasks.append(item.task)
            tasks += 1
        # Groups start small, so that even a few documents are spread over the workers.
        if len(group.items) >= min(1 + tasks // 16, _GROUP_ITEMS) or group.size >= _GROUP_BYTES:
            yield group
            group = _Group()
    yield group
