"""Read paragraphs, headings and hard wraps from the line breaks of plain text.

A heading is never summarized, so every doubt is settled in favour of a paragraph.
"""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise

from museec import Block
from museec_toolkit.characters import STOPS
from museec_toolkit.sentences import CLOSERS

# U+F000 to U+F0FF are the bullets of Word's symbol fonts.
BULLET = re.compile(r"(?:[-*+·–]\s|[•‣◦▪●■\uf000-\uf0ff])\s*+(?=\S)")
_ENUMERATOR = re.compile(r"[`\"']*+(?:\(\w{1,4}\)|\w{1,2}\)|\d{1,2}\.)\s")
_SPEAKER = re.compile(
    r"(?:\[?\d[\d:/., APM-]{3,24}\]? )?[^\W\d_][\w.'-]{0,24}+(?: [\w.'()-]{1,24}+){0,6}(?::\s|：)"
)
_HASHES = re.compile(r"#{1,6} \s*+(?=.{1,200}$)(?!.*\.$)")
_SECTION = re.compile(r"\W{0,3}[^\W\d_]{2,12}\.? \d{1,4}\w?[.:-]")
_WORDING = re.compile(r"[^\W_]")
_INNER_STOP = re.compile(r"[.!?] (?<=[^\W\d_]{4}..)| [.,] |[。！？]")
_FULL_STOP = re.compile(r"[.。।۔](?!\w\w)|[。।۔]")
_TRAILING = CLOSERS + " "

_WRAP_WIDTHS = range(20, 161)
_MAX_HEADING_CHARACTERS = 130
_MAX_HEADING_WORDS = 16
_MAX_STACKED_HEADINGS = 3  # more short lines in a row are a list
_LONG = 100  # characters; this much is running text, with or without a stop


def find_blocks(text: str, stop_words: Collection[str]) -> list[Block]:
    """The text's paragraphs and headings, without list bullets or white space at their ends."""
    blocks, gaps = _unwrap(text, stop_words)
    _mark_headings(text, blocks, gaps)
    return blocks


def find_title(text: str, blocks: Sequence[Block]) -> Block | None:
    """The heading on top, unless it is just the first of several section headings."""
    if len(blocks) < 2 or blocks[0].kind != "heading":
        return None
    set_off = len(text[blocks[0].end : blocks[1].start + 1].splitlines()) > 2
    alone = all(block.kind != "heading" for block in blocks[1:])
    return blocks[0] if set_off or alone or blocks[1].kind == "heading" else None


def ends_sentence(line: str) -> bool:
    return line.rstrip(_TRAILING)[-1:] in STOPS


def _unwrap(text: str, stop_words: Collection[str]) -> tuple[list[Block], list[int]]:
    """The lines joined into blocks, and the number of blank lines above each."""
    starts, lines, gaps = _split_lines(text)
    width = _wrap_width(text, lines, gaps, stop_words)
    spacing = min(*gaps[1:], 1) if width else 0  # 1 if it is double-spaced
    firsts = [0] if lines else []
    for index in range(1, len(lines)):
        line, gap = lines[index - 1], gaps[index] - spacing
        if not _continues(lines[firsts[-1]], line, lines[index], gap, width, stop_words):
            firsts.append(index)
    blocks = [
        Block(starts[first], starts[following - 1] + len(lines[following - 1]))
        for first, following in pairwise([*firsts, len(lines)])
    ]
    return blocks, [gaps[first] for first in firsts]


def _split_lines(text: str) -> tuple[list[int], list[str], list[int]]:
    """Where each worded line starts, the line stripped, and the number of blank lines above it."""
    starts, lines, gaps = [], [], []
    position = gap = 0
    for whole in text.splitlines(keepends=True):
        line = whole.strip()
        if line and (line[0].isalnum() or _WORDING.search(line)):
            starts.append(position + whole.find(line[0]))
            lines.append(line)
            gaps.append(gap)
            gap = 0
        else:
            gap += 3 if line else 1  # a rule, such as "-----", parts even double-spaced lines
        position += len(whole)
    return starts, lines, gaps


def _wrap_width(text: str, lines: list[str], gaps: list[int], stop_words: Collection[str]) -> int:
    """The usual length of a full line, or 0 if the text is not hard-wrapped."""
    lengths = list(map(len, lines))
    enough = sum(lengths) / 4
    fitting = [index for index, length in enumerate(lengths[:-1]) if length in _WRAP_WIDTHS]
    if sum(lengths[index] for index in fitting) <= enough:
        return 0
    broken = [
        index
        for index in fitting
        if gaps[index + 1] < 2
        and not (ends_sentence(lines[index]) or lines[index][-1] in ":;")
        and not (_opens_sentence(lines[index + 1], stop_words) or BULLET.match(lines[index + 1]))
    ]
    if not broken or not _FULL_STOP.search(text):
        return 0  # without stops, line breaks are all that parts the sentences
    width = sorted(lengths[index] for index in broken)[len(broken) // 2]
    even = [index for index in broken if abs(lengths[index] - width) <= width / 5]
    if 2 * len(even) <= len(broken) or sum(lengths[index] for index in broken) <= enough:
        return 0
    following = [lines[index + 1] for index in even]
    if any(line[0].islower() for line in following):
        return width
    if len(even) > 2:
        # Lines that all start with a capital are items that happen to be about as long.
        return 0 if all(line[0].isupper() and not line.isupper() for line in following) else width
    # One or two lines may be headings, unless they are as long as any and have text right below.
    return width if width >= max(30, 0.8 * max(lengths)) and not gaps[even[0] + 1] else 0


def _opens_sentence(line: str, stop_words: Collection[str]) -> bool:
    """A capital on "The" or "It" is no name's."""
    word = line[:24].split(None, 1)[0]
    return len(word) > 1 and word.istitle() and word.lower() in stop_words


def _continues(
    first: str, line: str, following: str, gap: int, width: int, stop_words: Collection[str]
) -> bool:
    """Whether the break after `line`, in the block that opens with `first`, is only a wrap."""
    finished = line[-1] == "." or ends_sentence(line)  # the first test only saves time
    if gap > 1 or (finished and not width):
        return False
    word = following[:24].split(None, 1)[0]
    full = width > 0 and len(line) + min(len(word), width / 4) >= 0.85 * width
    small = word.islower() and word[0].isalpha()
    if not (full or small or len(following) <= 3 * len(line)):
        return False
    if gap:
        return full and small and not finished  # a stray blank line, or a page break
    if _starts_item(first, line, following, full):
        return False
    if finished:
        # A short line with no stop may be a heading.
        return full and (small or len(following) >= 0.7 * width or ends_sentence(following))
    if full:
        return not (line == first and _opens_sentence(following, stop_words) and _could_head(line))
    if BULLET.match(line):
        return False
    if small:
        # It tells nothing if the writer uses no capitals, or lists single words.
        prose = " " in line or ends_sentence(following)
        return prose and (not first[0].islower() or _FULL_STOP.search(following) is not None)
    if width and line != first and line[-1].isalnum() and ends_sentence(following):
        return True  # the end of a deeply indented paragraph, whose lines are never full
    last = line[-24:].rsplit(None, 1)[-1]
    hanging = last[-1] in ",،，" or last in stop_words
    return hanging and " " in following and not _opens_sentence(following, stop_words)


def _starts_item(first: str, line: str, following: str, full: bool) -> bool:
    """Whether `following` opens a list item, a clause, a speaker's turn or a marked heading."""
    # A wrap can put a dash or the "(b)" of "subsection (b)" at the start of a line.
    runs_on = full and line[-1].isalnum() and ";" not in line[-8:]
    if BULLET.match(following):
        return not (runs_on and following[0] == "–" and not BULLET.match(first))
    if _ENUMERATOR.match(following):
        return not (runs_on and (following[0] == "(" or not _ENUMERATOR.match(first)))
    if _HASHES.match(line) or _HASHES.match(following):
        return True
    return bool(_SPEAKER.match(first) and _SPEAKER.match(following))


def _mark_headings(text: str, blocks: list[Block], gaps: list[int]) -> None:
    """A heading is a short line with no stop, above running text."""
    pieces = [text[start:end] for start, end, _ in blocks]
    top = 0  # of the run of possible headings that ends at the current block
    for index, piece in enumerate(pieces):
        marker = None if piece[0].isalnum() else _HASHES.match(piece) or BULLET.match(piece)
        if marker:
            start, end, _ = blocks[index]
            marked = piece[0] == "#"
            blocks[index] = Block(start + marker.end(), end, "heading" if marked else "paragraph")
        elif _could_head(piece) or (index == 0 and _opens_with_question(pieces, gaps)):
            continue
        if top < index and (marker or len(piece) > _LONG or _punctuated(piece)):
            for each in _headings_above(index, top, pieces, gaps):
                blocks[each] = Block(blocks[each].start, blocks[each].end, "heading")
        top = index + 1


def _opens_with_question(pieces: list[str], gaps: list[int]) -> bool:
    """A title may be a question, if it is set off from a whole paragraph."""
    set_off = len(pieces) > 1 and gaps[1] > 0 and len(pieces[1]) > _LONG
    return set_off and pieces[0][-1] in "?؟？" and _could_head(pieces[0][:-1])


def _punctuated(piece: str) -> bool:
    return ends_sentence(piece) or piece[-1] in ":-—" or _INNER_STOP.search(piece) is not None


def _could_head(piece: str) -> bool:
    if len(piece) > 2 * _MAX_HEADING_CHARACTERS:
        return False
    if piece.isupper() and _SECTION.match(piece):
        return True  # "SEC. 2. DEFINITIONS.", which may be wrapped
    if len(piece) > _MAX_HEADING_CHARACTERS or piece[-1] in ",;،，；：" or _punctuated(piece):
        return False
    words = piece.split()
    return (
        len(words) <= _MAX_HEADING_WORDS
        and max(map(len, words)) <= 40  # or it is a sentence in a script without spaces
        and not (words[0].islower() and piece[0].isalpha())
        and len(piece.splitlines()) == 1
    )


def _headings_above(body: int, top: int, pieces: list[str], gaps: list[int]) -> list[int]:
    """Which of the short blocks from `top` down to the running text at `body` are headings."""
    listed = body - top > 1 and (
        body - top > _MAX_STACKED_HEADINGS
        or (top > 0 and pieces[top - 1][-1] == ":")
        or all(map(_ENUMERATOR.match, pieces[body - 2 : body]))
    )
    if listed:
        heads_body = gaps[body - 1] >= gaps[body] and len(pieces[body]) > _LONG
        run = [0] if top == 0 and gaps[1] > gaps[2] else []  # a title, set off from the list
        run += [body - 1] if heads_body and not _ENUMERATOR.match(pieces[body - 2]) else []
    else:
        run = list(range(top, body))

    def stands_out(index: int) -> bool:
        piece = pieces[index]
        if ":" in piece or "：" in piece:
            around = pieces[max(index - 1, 0) : index + 2]
            if all(map(_SPEAKER.match, around)):
                return False
        # Otherwise it may be one more sentence, whose writer left out the stop.
        return (
            len(pieces[body]) >= 2 * len(piece)
            or (piece.count(" ") < 3 and len(piece) < len(pieces[body]))
            or (piece.isupper() and not pieces[body].isupper())
            or gaps[index + 1] > 2  # underlined
            or (index == 0 and (gaps[1] > 0 or sum(map(len, pieces)) > 8 * len(piece)))
        )

    return list(filter(stands_out, run))
