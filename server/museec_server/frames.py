"""What the pool and a worker write to each other: pickles, each after its length."""

import asyncio
import pickle
from typing import Any, BinaryIO, NamedTuple

_HEADER_BYTES = 8


class Request(NamedTuple):
    """An encoded `SummarizeRequest`. Its response is encoded the same way."""

    data: bytes
    is_json: bool = False


def pack(message: object) -> bytes:
    data = pickle.dumps(message)
    return len(data).to_bytes(_HEADER_BYTES) + data


def read(pipe: BinaryIO) -> Any:
    """The next message, or `EOFError`."""
    return pickle.loads(pipe.read(int.from_bytes(pipe.read(_HEADER_BYTES))))


async def receive(pipe: asyncio.StreamReader) -> Any:
    """`read` for the event loop."""
    size = int.from_bytes(await pipe.readexactly(_HEADER_BYTES))
    return pickle.loads(await pipe.readexactly(size))
