"""Turn the lines of a PDF into paragraphs and headings, without running heads and page numbers."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple, TypeVar

from museec_plugins.readers.assembly import Piece
from museec_toolkit.layout import BULLET, ends_sentence

T = TypeVar("T")

_PAGE_NUMBER = re.compile(r"\W*(?:\w+\.? )?\d{1,4}(?:(?: \w+ | ?/ ?)\d{1,4})?\W*|[ivxlc]{1,6}")
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){6}[\divxlc]{1,6}$")
_GLUED = re.compile(r"\x02$|\w[–—/]$")  # line ends after which no space was typed
_WORD = re.compile(r"\w+(?:-\w+)*")
_BROKEN_WORD = re.compile(r"(?<!\w)(\w++)\x02(\w+)")
_UNSPACED_WRAP = re.compile("(?<=[\u3000-\u9fff\uff00-\uffef]) (?=[\u3000-\u9fff\uff00-\uffef])")

_EDGE_LINES = 3  # running heads and feet have at most this many lines
_MARGIN = 0.2  # of the page's height; running heads and feet stand within it
_OUTER_MARGIN = 0.07  # small print there is one, even on a single page
_SAME_SIZE = 1.08  # fonts that differ by less are the same
_PARAGRAPH_GAP = 1.2  # times the usual distance between lines
_MAX_HEADING_CHARACTERS = 200


class Line(NamedTuple):
    """Lengths are in points."""

    text: str  # ends in \x02 if it ends in a hyphen
    y: float  # of the baseline, upwards
    margin: float  # the distance to the nearer of top and bottom, as a share of the page
    left: float
    right: float
    size: float
    bold: bool
    monospaced: bool

    @property
    def width(self) -> float:
        return self.right - self.left


class _Body(NamedTuple):
    """How most of the text is set."""

    size: float
    bold: bool
    monospaced: bool
    width: float  # of a full line
    leading: float  # the distance between lines, as a multiple of their size


def find_pieces(pages: list[list[Line]]) -> list[Piece]:
    if not any(pages):
        return []
    body = _measure(pages)
    paragraphs = _paragraphs(_without_running_lines(pages, body), body)
    pieces = [_piece(lines, body) for lines in paragraphs if not _is_code(lines, body)]
    return _rejoin_words(pieces)


def _measure(pages: list[list[Line]]) -> _Body:
    lines = [line for page in pages for line in page]
    size = _commonest((line.size, len(line.text)) for line in lines)
    # A manual may hold more code than prose, but the prose has the sentences.
    ends = [line for line in lines if ends_sentence(line.text)] or lines
    widths = sorted(line.width for line in lines if line.size == size)
    steps = [
        (round((line.y - below.y) / size, 1), 1 if ends_sentence(line.text) else 10)
        for page in pages
        for line, below in pairwise(page)
        if line.size == below.size == size and size / 2 < line.y - below.y < 2.5 * size
    ]
    return _Body(
        size=size,
        bold=_commonest((line.bold, len(line.text)) for line in lines),
        monospaced=_commonest((line.monospaced, 1) for line in ends),
        width=widths[len(widths) * 3 // 4],
        leading=_commonest(steps or [(1.2, 1)]),
    )


def _commonest(weighted: Iterable[tuple[T, int]]) -> T:
    totals: Counter[T] = Counter()
    for value, weight in weighted:
        totals[value] += weight
    return totals.most_common(1)[0][0]


def _without_running_lines(pages: list[list[Line]], body: _Body) -> Iterator[tuple[Line, bool]]:
    """The lines of the text proper, and for each whether it is the first on its page."""

    def key(line: Line) -> tuple[str, int]:
        return re.sub(r"\d+", "", line.text).strip(), round(line.y / 4)

    edges = [_edge_lines(page, body) for page in pages]
    repeats = Counter(key(line) for lines in edges for line in lines)
    # Section titles with page numbers differ from page to page, but keep their place.
    numbered = Counter(
        round(line.y) for lines in edges for line in lines if re.search(r"^\d+ | \d+$", line.text)
    )
    many = max(1, len(pages) / 3)

    def is_running(line: Line, apart: bool) -> bool:
        if line.margin < _OUTER_MARGIN and line.size * _SAME_SIZE < body.size:
            return True
        if ends_sentence(line.text) and line.size >= body.size:
            return apart and repeats[key(line)] > many
        if line.size > body.size * _SAME_SIZE:
            return apart and repeats[key(line)] > 1
        if not apart:
            return line.text.strip("-– ").isdigit() or repeats[key(line)] > max(2, many)
        return (
            repeats[key(line)] > 1
            or numbered[round(line.y)] > max(2, many)
            or _PAGE_NUMBER.fullmatch(line.text) is not None
        )

    for page, edge in zip(pages, edges, strict=True):
        kept = [line for line in page if not (line in edge and is_running(line, edge[line]))]
        kept = [line for line in kept if not _CONTENTS_ENTRY.search(line.text)]
        yield from ((line, index == 0) for index, line in enumerate(kept))


def _edge_lines(page: list[Line], body: _Body) -> dict[Line, bool]:
    """The lines at the top and bottom, and for each whether a gap parts it from the text."""
    edges = {}
    downwards = sorted(page, key=lambda line: -line.y)
    for lines in (downwards[: _EDGE_LINES + 1], downwards[::-1][: _EDGE_LINES + 1]):
        gaps = [abs(line.y - inner.y) / body.size for line, inner in pairwise(lines)]
        apart = [index for index, gap in enumerate(gaps, 1) if gap > _PARAGRAPH_GAP * body.leading]
        for line in lines[: min(apart, default=1)]:
            if line.margin < _MARGIN:
                edges[line] = bool(apart)
    return edges


def _paragraphs(lines: Iterable[tuple[Line, bool]], body: _Body) -> list[list[Line]]:
    paragraphs: list[list[Line]] = []
    running: list[Line] = []  # the last paragraph that is not a footnote or caption
    previous: list[Line] = []  # the one that took the last line
    for line, new_page in lines:
        small = line.size * _SAME_SIZE < body.size
        current = previous if small else running
        interrupted = new_page or current is not previous
        if not (current and _continues(current[-1], line, interrupted, body)):
            current = []
            paragraphs.append(current)
        current.append(line)
        previous, running = current, running if small else current
    return paragraphs


def _continues(above: Line, line: Line, interrupted: bool, body: _Body) -> bool:
    if max(above.size, line.size) > _SAME_SIZE * min(above.size, line.size):
        return False
    if BULLET.match(line.text) and line.text[0] != "–":
        return False
    finished = ends_sentence(above.text)
    runs_on = not finished and (above.width > 0.8 * body.width or above.text[-1] == "\x02")
    if interrupted or line.y >= above.y:  # a new page or column
        return runs_on and (above.bold, above.monospaced) == (line.bold, line.monospaced)
    if above.y - line.y > _PARAGRAPH_GAP * body.leading * line.size:
        return runs_on and line.text[0].islower() and not line.monospaced
    if (above.bold, above.monospaced) != (line.bold, line.monospaced):
        return runs_on
    indented = line.left > above.left + line.size / 2 and line.right > above.right - line.size
    return not (finished and indented and above.width < line.width)


def _is_code(lines: list[Line], body: _Body) -> bool:
    return not body.monospaced and all(line.monospaced for line in lines)


def _piece(lines: list[Line], body: _Body) -> Piece:
    width = max(line.width for line in lines)
    parts = [lines[0].text]
    for above, line in pairwise(lines):
        # A line was wrapped if the next word would not have fitted on it.
        word = (len(line.text.split(" ")[0][:20]) + 1) / len(line.text) * line.width
        wrapped = above.width + word > 0.85 * width and width > body.width / 2
        parts += ["" if _GLUED.search(above.text[-2:]) else " " if wrapped else "\n", line.text]
    text, first = _UNSPACED_WRAP.sub("", "".join(parts)), lines[0]
    if bullet := BULLET.match(text):
        return Piece(text[bullet.end() :], "item")
    larger = first.size > _SAME_SIZE * body.size
    bolder = not body.bold and all(line.bold for line in lines)
    sentence = text[-1] in ".。,;:" or (ends_sentence(text) and not larger)
    if (larger or bolder) and len(text) <= _MAX_HEADING_CHARACTERS and not sentence:
        return Piece(text, "heading", -first.size)
    return Piece(text)


def _rejoin_words(pieces: list[Piece]) -> list[Piece]:
    """Tell "trans-port" from "well-known" at the end of a line, by the document's other words."""
    text = "\n".join(piece.text for piece in pieces)
    if "\x02" not in text:
        return pieces
    words = set(_WORD.findall(_BROKEN_WORD.sub(" ", text).lower()))
    hyphenates = any((left + right).lower() in words for left, right in _BROKEN_WORD.findall(text))

    def rejoin(match: re.Match[str]) -> str:
        left, right = match[1].lower(), match[2].lower()
        compound = f"{left}-{right}" in words or {left, right} <= words or not match[2].islower()
        one_word = left + right in words or (hyphenates and not compound)
        return match[1] + ("" if one_word else "-") + match[2]

    return [
        piece._replace(text=_BROKEN_WORD.sub(rejoin, piece.text).replace("\x02", "-"))
        for piece in pieces
    ]
