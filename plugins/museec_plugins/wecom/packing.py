"""Choose sentences, and a version of each, to fill the budget."""

import heapq
from collections.abc import Sequence

from museec import Program
from museec_plugins.wecom.trading import trade
from museec_plugins.wecom.versions import Choice, Version, tightened

_TRADED = 32  # candidates; a longer summary takes the ones before these in order


def pack(
    candidates: Sequence[Sequence[Version]], size: int, program: Program | None
) -> list[Version]:
    """Candidates come best first. With a program, the last of them compete by worth instead."""
    ordered = max(len(candidates) - _TRADED, 0) if program else len(candidates)
    taken = _in_order(candidates[:ordered], size)
    if not (program and candidates):
        return _restore(taken, size)
    room = size - sum(choice.version.cost for choice in taken)
    packed = _restore([*taken, *trade(program, candidates[ordered:], room, taken)], size)
    # As without compression, what still fits is taken even if the objective gains nothing.
    used = {version.extract.index for version in packed}
    others = [versions for versions in candidates if versions[0].extract.index not in used]
    room = size - sum(version.cost for version in packed)
    return packed + _restore(_in_order(others, room), room)


def _in_order(candidates: Sequence[Sequence[Version]], room: int) -> list[Choice]:
    """Take each sentence at its densest, or shorter still if only that fits."""
    taken = []
    for versions in candidates:
        for level in range(tightened(versions), len(versions)):
            if versions[level].cost <= room:
                taken.append(Choice(versions, level))
                room -= versions[level].cost
                break
    return taken


def _restore(taken: Sequence[Choice], size: int) -> list[Version]:
    """Spend what is left of the budget on putting units back, the densest first."""
    result = [choice.version for choice in taken]
    room = size - sum(version.cost for version in result)
    queue: list[tuple[float, int, int]] = []

    def offer(place: int, level: int) -> None:
        if level:
            longer, shorter = taken[place].versions[level - 1 : level + 1]
            density = (longer.weight - shorter.weight) / (longer.kept & ~shorter.kept).sum()
            heapq.heappush(queue, (-density, place, level - 1))

    for place, choice in enumerate(taken):
        offer(place, choice.level)
    while queue:
        _, place, level = heapq.heappop(queue)
        longer = taken[place].versions[level]
        if longer.cost - result[place].cost <= room:
            room -= longer.cost - result[place].cost
            result[place] = longer
            offer(place, level)
    return result
