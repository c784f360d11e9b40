"""Write a file whole or not at all, and never over an input."""

import os
import tempfile
import uuid
from collections.abc import Iterable
from pathlib import Path

from museec import InputError, SettingError

PathLike = str | os.PathLike[str]


def check_output(output: PathLike, inputs: Iterable[PathLike] = ()) -> None:
    """Refuse, before any slow work, a file that cannot be written or that belongs to an input."""
    path = Path(output)
    check_apart(path, inputs)
    if path.exists() and not path.is_file():
        raise SettingError(f"cannot write {path}: it is not a regular file", "output")
    try:
        tempfile.TemporaryFile(dir=path.resolve().parent).close()
    except OSError as error:
        raise SettingError(f"cannot write {path}: {error.strerror}", "output") from None


def check_apart(output: Path, inputs: Iterable[PathLike]) -> None:
    """Refuse an output that is an input or lies inside one, under whatever name or link."""
    places = [place for place in (output.resolve(), *output.resolve().parents) if place.exists()]
    for source in inputs:
        if os.path.exists(source) and any(place.samefile(source) for place in places):
            raise SettingError(
                f"the output {output} is, or is inside, the input {source}", "output"
            )


def write_whole(output: PathLike, text: str) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one."""
    path = Path(output).resolve()
    draft = path.with_name(f".museec-{uuid.uuid4().hex}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(text.encode(errors="backslashreplace"))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise InputError(f"cannot write {output}: {error.strerror}", "output") from None
    finally:
        draft.unlink(missing_ok=True)
