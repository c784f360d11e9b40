"""The model file: JSON with a kind, a format version and a weight for each feature."""

from pathlib import Path

from museec import InputError
from museec_toolkit.model_files import read_model

KIND, VERSION = "muse", 1
SHIPPED = Path(__file__).with_name("model.json")


def read_weights(path: Path) -> dict[str, float]:
    """The weights by feature, scaled so that their sizes add up to 1."""
    weights = read_model(path, KIND, VERSION).get("weights")
    if not isinstance(weights, dict) or not all(map(_is_weight, weights.values())):
        raise InputError(f'{path} is not a MUSE model: "weights" must map features to numbers')
    total = sum(map(abs, weights.values()))
    if not total:
        raise InputError(f"{path} is not a MUSE model: it gives no feature any weight")
    return {name: weight / total for name, weight in weights.items()}


def _is_weight(value: object) -> bool:
    # The bound keeps their sum finite.
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e100
