"""A logistic model with one small hidden layer, in plain numpy."""

from dataclasses import dataclass, fields
from typing import Any, Self, cast

import numpy as np
from numpy.typing import NDArray

Singles = NDArray[np.float32]


@dataclass
class Network:
    """Gives each concept two numbers, a and b: logit p(c, k) = a − b·ln k.

    p(c, k) is the chance that a person's summary holds concept c at least k times. The first four
    arrays have a row per feature. Features are clipped to the range seen in training, so that an
    unusual text or limit cannot push the model where it knows nothing.
    """

    lowest: Singles
    highest: Singles
    direct: Singles  # to a and b
    hidden: Singles  # to the hidden units
    hidden_bias: Singles
    output: Singles  # from the hidden units to a and b
    output_bias: Singles

    def predict(self, features: Singles) -> Singles:
        """From a row per feature to the rows a and b. Overwrites `features`."""
        np.maximum(features, self.lowest[:, None], out=features)
        np.minimum(features, self.highest[:, None], out=features)
        result = self.direct.T @ features + self.output_bias[:, None]
        if len(self.output):
            units = self.hidden.T @ features
            units += self.hidden_bias[:, None]
            result += self.output.T @ np.maximum(units, 0, out=units)
        np.maximum(result[1], 0, out=result[1])
        return result

    def to_json(self, names: tuple[str, ...]) -> dict[str, Any]:
        data = {name: array.astype(float).round(4).tolist() for name, array in vars(self).items()}
        rows = {field: data.pop(field) for field in _BY_FEATURE}
        features = {
            name: {field: rows[field][index] for field in _BY_FEATURE}
            for index, name in enumerate(names)
        }
        return {"features": features, **data}

    @classmethod
    def from_json(cls, data: Any, names: tuple[str, ...]) -> Self:
        """Raises KeyError, TypeError or ValueError if the data is not such a model."""
        if set(data["features"]) != set(names):
            raise ValueError("its features are not those of this version")
        given = {field: [data["features"][name][field] for name in names] for field in _BY_FEATURE}
        count, units = len(names), len(data["hidden_bias"])
        shapes = [(count,), (count,), (count, 2), (count, units), (units,), (units, 2), (2,)]
        arrays = [
            np.array((data | given)[field.name], np.float64).reshape(shape)
            for field, shape in zip(fields(cls), shapes, strict=True)
        ]
        if not all((np.abs(array) < 1e4).all() for array in arrays):
            raise ValueError("a weight is out of range")
        return cls(*(array.astype(np.float32) for array in arrays))


_BY_FEATURE = ("lowest", "highest", "direct", "hidden")


def logistic(values: Singles) -> Singles:
    # Written with tanh, which cannot overflow.
    return cast(Singles, np.tanh(values / 2) / 2 + 0.5)
