"""Array helpers."""

import numpy as np

from museec import Bools, Floats, Ints


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """`range(start, start + length)` for each pair, end to end."""
    ends = lengths.cumsum()
    indices: Ints = (starts - ends + lengths).repeat(lengths)
    indices += np.arange(len(indices))
    return indices


def run_starts(values: Ints) -> Bools:
    """True where a value differs from the one before."""
    starts = np.ones(len(values), bool)
    np.not_equal(values[1:], values[:-1], out=starts[1:])
    return starts


def tally(values: Ints) -> tuple[Ints, Ints]:
    """The distinct values, rising, and their counts: `np.unique` without its overhead."""
    values = np.sort(values)
    edges = np.concatenate((run_starts(values).nonzero()[0], [len(values)]))
    return values[edges[:-1]], edges[1:] - edges[:-1]


def count_holders(owners: Ints, items: Ints, width: int) -> Ints:
    """How many owners hold each of `width` items, given that `owners[j]` holds `items[j]`."""
    held, _ = tally(owners * width + items)
    return np.bincount(held % width, minlength=width)


def stable_order(keys: Ints) -> Ints:
    """Indices by rising key, for keys from 0 up. Ties go to the earlier."""
    bits = len(keys).bit_length()
    if keys.max(initial=0) >> 63 - bits:
        return keys.argsort(kind="stable")
    # Sorting keys that end in their index is several times quicker than an argsort.
    packed = keys << bits | np.arange(len(keys))
    packed.sort()
    return packed & (1 << bits) - 1


def renumber(keys: Ints) -> tuple[Ints, Ints]:
    """The distinct keys, rising, and each key's index among them. Keys are from 0 up."""
    order = stable_order(keys)
    rising, numbers = keys[order], np.empty(len(keys), np.int64)
    opens = run_starts(rising)
    numbers[order] = opens.cumsum() - 1
    return rising[opens], numbers


def divide(numerator: Floats | Ints, denominator: Floats | Ints | float) -> Floats:
    """Division in which anything over 0 is 0."""
    result: Floats = numerator / np.where(denominator == 0, np.inf, denominator)
    return result


def scaled(values: Floats | Ints) -> Floats:
    """Non-negative values over their maximum."""
    return divide(values, float(values.max(initial=0)))


def best_first(values: Floats) -> Ints:
    """Indices by falling value. Ties, rounding noise included, go to the earlier."""
    return (-values.round(9)).argsort(kind="stable")
