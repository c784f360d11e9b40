"""What every reader does before it parses: find its library, check a limit, decode."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import chardet

from museec import MAX_FILE_BYTES, InputError, NotInstalledError, TooLargeError

# Terminal colours, and the padding and end mark of old exports.
_DEBRIS = re.compile(r"\x1b\[[\d;]*+[mK]|[\x00\x1a]")
# On a byte or two, chardet picks these rare Western encodings over cp1252 by chance, and reads
# "½" as "œ". It has no way to prefer an encoding, only to rule one out.
_LOOKALIKES = ["iso8859-15", "mac-roman", "hp-roman8", "cp437", "cp850", "cp858"]


@contextmanager
def files_extra(kind: str) -> Iterator[None]:
    """Put this around the imports of the optional libraries."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise NotInstalledError(
            f"reading {kind} needs the module {error.name!r}; "
            'in museec\'s source folder, run: pip install ".[files]"'
        ) from None


def check_limit(what: str, size: int, limit: int, unit: str) -> None:
    if size > limit:
        raise TooLargeError(f"{what} is over the limit of {limit:,} {unit}")


def decode(data: bytes) -> str:
    # By default chardet would judge a long file by its start.
    found = chardet.detect(
        data, max_bytes=MAX_FILE_BYTES, prefer_superset=True, exclude_encodings=_LOOKALIKES
    )
    if found["encoding"] is None:
        raise InputError(f"this is a binary file ({found['mime_type']}), not text")
    return _DEBRIS.sub("", data.decode(found["encoding"], "replace"))
