import numpy as np
import pytest

from museec_toolkit.arrays import renumber, stable_order


@pytest.mark.parametrize("top", [1, 50, 2**54, 2**55, 2**62])
@pytest.mark.parametrize("count", [0, 1, 255, 256])
def test_packed_sorting_agrees_with_numpy(top, count):
    random = np.random.default_rng(count)
    keys = random.choice(random.integers(top, size=20), count)
    assert stable_order(keys).tolist() == keys.argsort(kind="stable").tolist()
    assert all(map(np.array_equal, renumber(keys), np.unique(keys, return_inverse=True)))
