"""PDF: the lines of each page, with their places and fonts."""

import ctypes
import math
import re
import threading
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from typing import Any, NamedTuple

from museec import MAX_CHARACTERS, Document, InputError
from museec_plugins.readers.assembly import assemble
from museec_plugins.readers.bidi import RIGHT_TO_LEFT, Character, reading_order
from museec_plugins.readers.inputs import check_limit, files_extra
from museec_plugins.readers.notation import shifted
from museec_plugins.readers.pdf_layout import Line, find_pieces

with files_extra("PDF files"):
    import pypdfium2  # type: ignore[import-untyped]
    from pypdfium2 import raw

MAX_PAGES = 3_000
MAX_UNPACKED_BYTES = 200_000_000  # pictures aside

_PDFIUM = threading.Lock()  # PDFium is not thread-safe, even on separate documents
_STREAM = re.compile(rb">>\s*+stream\r?\n")
_LINE = re.compile(r"\S(?:[^\r\n\x02]*[^\s\x02])?\x02?")  # \x02 is a hyphen at the end of a line
_UNMAPPED = re.compile("[\x00\x01\x03-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_LETTER = re.compile(r"[^\W\d_]")
_NEAR_DIGIT = re.compile(r"\d|(?<=\d)\S|(?<=\d\r\n)\S")
_BOLD = re.compile(rb"bold|black|-medi|^(?:\w+\+)?(?:cm|sf)bx", re.I)
_MONOSPACED = re.compile(rb"mono(?!type)|courier|consol|menlo|nimbusmon|(?:cm|sf)tt", re.I)
_FILE_NAME = re.compile(r"\.\w{2,4}$|^untitled|^about:", re.I)
_MIN_CHARACTERS_PER_PAGE = 100  # less is a stamp or a cover sheet


class _Font(NamedTuple):
    size: float
    direction: tuple[int, int]  # in which the text runs, to the nearest axis or diagonal
    name: bytes


class PdfReader:
    def read(self, data: bytes) -> Document:
        _check_unpacked_size(data)
        try:
            with _PDFIUM, closing(pypdfium2.PdfDocument(data)) as file:
                check_limit("the PDF", len(file), MAX_PAGES, "pages")
                pages, title = _read_pages(file), file.get_metadata_value("Title")
        except (pypdfium2.PdfiumError, UnicodeError) as error:
            if getattr(error, "err_code", 0) in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                raise InputError("the PDF is encrypted; save a copy without a password") from None
            raise InputError("the file is corrupt, or is not a PDF") from None
        return assemble(find_pieces(pages), stored="" if _FILE_NAME.search(title) else title)


def _check_unpacked_size(data: bytes) -> None:
    """PDFium would inflate a page to any size."""
    size = position = 0
    while stream := _STREAM.search(data, position):
        head = data[max(position, stream.start() - 500) : stream.start()].rpartition(b" obj")[2]
        end = data.find(b"endstream", stream.end())
        position = end if end >= 0 else len(data)
        if re.search(rb"/Subtype\s*/Image", head):
            continue
        inflater = zlib.decompressobj()
        try:
            for start in range(stream.end(), position, 4096):
                size += len(inflater.decompress(data[start : min(start + 4096, position)]))
                check_limit("the unpacked PDF", size, MAX_UNPACKED_BYTES, "bytes")
                if inflater.eof:
                    break
        except zlib.error:
            pass  # it is not deflated


def _read_pages(file: Any) -> list[list[Line]]:
    pages = []
    characters = unmapped = pictures = 0
    for number in range(len(file)):
        with closing(file[number]) as page, closing(page.get_textpage()) as text:
            count = text.count_chars()
            characters += count
            check_limit("the text", characters, MAX_CHARACTERS, "characters")
            pictures += count < _MIN_CHARACTERS_PER_PAGE and _is_picture(page, count)
            pages.append(list(_Page(text.raw, count, page.get_bbox()).lines()))
            unmapped += sum(len(_UNMAPPED.findall(line.text)) for line in pages[-1])
    if 2 * pictures > len(pages) and characters < _MIN_CHARACTERS_PER_PAGE * len(pages):
        raise InputError("the PDF is scanned: its pages are pictures, not text; run OCR on it")
    if unmapped > characters / 10:
        raise InputError("the PDF's fonts do not say which letters they draw; run OCR on it")
    return pages


def _is_picture(page: Any, characters: int) -> bool:
    if not characters:
        return bool(raw.FPDFPage_CountObjects(page))
    width, height = page.get_size()
    bounds = (image.get_bounds() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    return any(
        (right - left) * (top - low) > width * height / 2 for left, low, right, top in bounds
    )


class _Page:
    """Measures along and across the direction of the text, so that a turned page reads the same."""

    def __init__(self, handle: Any, count: int, box: tuple[float, float, float, float]) -> None:
        self._handle = handle
        # PDFium writes its answers here.
        self._x, self._y, self._box = ctypes.c_double(), ctypes.c_double(), raw.FS_RECTF()
        # One by one, since the indexes of PDFium's own string are not those of its characters.
        codes = [raw.FPDFText_GetUnicode(handle, index) for index in range(count)]
        self._text = "".join(chr(code) if code < 0x110000 else "\ufffd" for code in codes)
        self._spans = [
            (*line.span(), self._font(line.start())) for line in _LINE.finditer(self._text)
        ]
        directions: Counter[tuple[int, int]] = Counter()
        for start, end, font in self._spans:
            directions[font.direction] += end - start
        self._direction = max(directions, key=directions.__getitem__, default=(1, 0))
        self._bottom, self._top = sorted([self._turn(*box[:2])[1], self._turn(*box[2:])[1]])

    def lines(self) -> Iterator[Line]:
        rows: list[tuple[int, int, float]] = []
        for start, end, font in self._spans:
            if font.direction != self._direction:
                continue  # a watermark, or a stamp in the margin
            y = self._origin(start)[1]
            # PDFium also ends a line at a superscript or vowel mark.
            if rows and abs(y - rows[-1][2]) < 0.6 * font.size and start - rows[-1][1] < 8:
                start, _, y = rows.pop()
            rows.append((start, end, y))
        right_to_left = _mostly_right_to_left(self._text)
        lines = (self._line(start, end, right_to_left) for start, end, _ in rows)
        return (line for line in lines if math.isfinite(line.y + line.width + line.size))

    def _line(self, start: int, end: int, right_to_left: bool) -> Line:
        text = self._text[start:end]
        probes = [start + word.start() for word in re.finditer(r"\S+", text)]
        probes = [probes[index * (len(probes) - 1) // 4] for index in range(5)]
        fonts = [self._font(index) for index in probes]
        size = sorted(font.size for font in fonts)[2]
        y = sorted(self._origin(index)[1] for index in probes)[2]
        # A line of numbers, or one with its stop on the left, follows the page.
        reorder = RIGHT_TO_LEFT.search(text) or (
            right_to_left and (text[0] in ".,?!" or not _LETTER.search(text))
        )
        written = self._scripts(start, end, y, size)
        if reorder:
            characters = [self._character(index) for index in range(start, end)]
            for index, sign in written.items():
                if len(sign) == 1:
                    characters[index - start] = characters[index - start]._replace(text=sign)
            text = reading_order(characters, size, right_to_left or _mostly_right_to_left(text))
        else:
            characters = [self._character(start), self._character(end - 1)]
            if written:
                text = "".join(written.get(index, self._text[index]) for index in range(start, end))
        inked = [character for character in characters if not character.text.isspace()]
        return Line(
            # Characters past U+FFFF come as two halves.
            text=" ".join(
                text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").split()
            ),
            y=y,
            margin=min(y - self._bottom, self._top - y) / (self._top - self._bottom or 1),
            left=min(character.left for character in inked),
            right=max(character.right for character in inked),
            size=round(size, 1),
            bold=all(_BOLD.search(font.name) for font in fonts),
            monospaced=all(_MONOSPACED.search(font.name) for font in fonts),
        )

    def _scripts(self, start: int, end: int, y: float, size: float) -> dict[int, str]:
        """What to write for the characters of a line's superscripts and subscripts."""

        def position(index: int) -> str | None:
            rise = self._origin(index)[1] - y
            if abs(rise) < 0.08 * size or self._font(index).size > 0.9 * size:
                return None
            return "sup" if rise > 0 else "sub"

        # Measuring every character is slow, and it is numbers that would read wrongly.
        if not any(position(each.start()) for each in _NEAR_DIGIT.finditer(self._text, start, end)):
            return {}
        inked = [index for index in range(start, end) if not self._text[index].isspace()]
        written: dict[int, str] = {}
        previous = start
        for place, group in groupby(inked, position):
            indexes = list(group)
            first, last = indexes[0], indexes[-1]
            # PDFium puts a space or line break where the baseline moves, even with no gap.
            if self._character(first).left - self._character(previous).right < 0.15 * size:
                written |= dict.fromkeys(range(previous + 1, first), "")
            if place:
                span = range(first, last + 1)
                text = shifted(self._text[first : last + 1], place)
                signs = text if len(text) == len(span) else [text, *[""] * (len(span) - 1)]
                written |= zip(span, signs, strict=True)
            previous = last
        return written

    def _font(self, index: int) -> _Font:
        matrix, name = raw.FS_MATRIX(), ctypes.create_string_buffer(128)
        raw.FPDFText_GetMatrix(self._handle, index, matrix)
        raw.FPDFText_GetFontInfo(self._handle, index, name, len(name), None)
        size = raw.FPDFText_GetFontSize(self._handle, index) * math.hypot(matrix.c, matrix.d)
        least = math.hypot(matrix.a, matrix.b) / 4
        across, up = ((value > least) - (value < -least) for value in (matrix.a, matrix.b))
        return _Font(max(abs(size), 0.1), (across, up), name.value)

    def _origin(self, index: int) -> tuple[float, float]:
        raw.FPDFText_GetCharOrigin(self._handle, index, self._x, self._y)
        return self._turn(self._x.value, self._y.value)

    def _character(self, index: int) -> Character:
        box, (across, up) = self._box, self._direction
        raw.FPDFText_GetLooseCharBox(self._handle, index, box)
        left, right = box.left * across + box.bottom * up, box.right * across + box.top * up
        if left > right:
            left, right = right, left
        return Character(self._text[index], self._origin(index)[0], left, right)

    def _turn(self, x: float, y: float) -> tuple[float, float]:
        across, up = self._direction
        return x * across + y * up, y * across - x * up


def _mostly_right_to_left(text: str) -> bool:
    count = len(RIGHT_TO_LEFT.findall(text))
    return count > 0 and 2 * count >= len(_LETTER.findall(text))
