"""Offsets in the client's unit, converted in one pass over the text."""

from collections.abc import Iterable

import museec
from museec_server.v1 import summarizer_pb2 as pb

# An encoding, and the bytes in one of its units.
_ENCODINGS = {
    pb.OFFSET_UNIT_UNSPECIFIED: ("utf-32-le", 4),
    pb.OFFSET_UNIT_CODE_POINTS: ("utf-32-le", 4),
    pb.OFFSET_UNIT_UTF16: ("utf-16-le", 2),
    pb.OFFSET_UNIT_UTF8: ("utf-8", 1),
}


class Unit:
    def __init__(self, unit: pb.OffsetUnit.ValueType) -> None:
        if unit not in _ENCODINGS:
            known = ", ".join(pb.OffsetUnit.keys())
            raise museec.SettingError(f"unknown offset unit; available: {known}", "offset_unit")
        self._encoding, self._width = _ENCODINGS[unit]

    def from_code_points(self, text: str, offsets: Iterable[int]) -> dict[int, int]:
        """Each of these offsets into `text`, in this unit."""
        converted, previous, total = {}, 0, 0
        for offset in sorted(set(offsets)):
            total += len(text[previous:offset].encode(self._encoding, "surrogatepass"))
            converted[offset], previous = total // self._width, offset
        return converted

    def to_code_points(self, text: str, offsets: Iterable[int]) -> dict[int, int]:
        """The reverse, for offsets that a client gave."""
        data = text.encode(self._encoding)
        converted, previous, total = {}, 0, 0
        for offset in sorted(set(offsets)):
            end = offset * self._width
            if end > len(data):
                raise museec.InputError(f"the offset {offset} is past the text's end", "blocks")
            try:
                total += len(data[previous:end].decode(self._encoding))
            except UnicodeDecodeError:
                message = f"the offset {offset} is inside a character"
                raise museec.InputError(message, "blocks") from None
            converted[offset], previous = total, end
        return converted
