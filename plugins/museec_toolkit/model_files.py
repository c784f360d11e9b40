"""Model files: JSON objects of the form {"kind": "muse", "version": 1, ...}."""

import json
import math
from typing import Any

from museec import InputError, PluginError, TooLargeError
from museec_toolkit.output_files import PathLike, write_whole

MAX_MODEL_BYTES = 10_000_000


def write_model(path: PathLike, model: dict[str, Any]) -> None:
    """Write a model as indented JSON. The old file stays until the new one is whole."""
    try:
        text = json.dumps(model, ensure_ascii=False, indent=2, allow_nan=False)
    except (TypeError, ValueError) as error:
        raise PluginError(f"the model cannot be stored as JSON: {error}") from None
    write_whole(path, text + "\n")


def read_model(path: PathLike, kind: str, version: int) -> dict[str, Any]:
    """Read a model of this kind. `version` is the newest that the caller knows."""
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_MODEL_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    if len(data) > MAX_MODEL_BYTES:
        raise TooLargeError(f"{path} is over the limit of {MAX_MODEL_BYTES:,} bytes for a model")
    try:
        model = json.loads(data, parse_float=_finite, parse_constant=_finite)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not a model file: {error}") from None
    match model:
        case {"kind": str(found), "version": int(written)} if written >= 1:
            if found != kind:
                raise InputError(f"{path} is a {found[:40]!r} model, not a {kind!r} model")
            if written > version:
                raise InputError(
                    f"{path} has format version {written}, and this museec reads up to {version}; "
                    "upgrade museec or train the model again"
                )
            return dict(model)
    raise InputError(f"{path} is not a model file: it has no kind and version")


def _finite(number: str) -> float:
    if not math.isfinite(value := float(number)):
        raise ValueError(f"{number[:20]} is not a finite number")
    return value
