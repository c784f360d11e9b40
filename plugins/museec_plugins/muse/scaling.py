"""A job's features as one table, as ranking and training both see them."""

from collections.abc import Sequence

import numpy as np

from museec import Floats, Job, PluginError
from museec_toolkit.arrays import divide

_NOISE = 1e-9  # a spread this small beside the values themselves is rounding


def feature_table(job: Job, names: Sequence[str]) -> Floats:
    """One row per feature and one column per sentence. Rows run from 0 to 1, or are all 0."""
    table = np.empty((len(names), len(job.analysis)))
    for row, name in zip(table, names, strict=True):
        values = np.asarray(job.get("feature", name).score(job))
        row[:] = values if values.shape == row.shape and values.dtype.kind in "biuf" else np.nan
    low, high = table.min(axis=1, keepdims=True), table.max(axis=1, keepdims=True)
    finite = np.isfinite(low) & np.isfinite(high)
    if not finite.all():
        name = names[finite.argmin()]
        raise PluginError(f"the feature {name!r} must give one finite number per sentence")
    table -= low
    table *= divide(high - low > _NOISE * np.abs(high), high - low)
    return table
