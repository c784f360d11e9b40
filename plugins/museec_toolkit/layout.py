"""Read paragraphs, headings and hard wraps from the line breaks of plain text."""

import re
from collections.abc import Collection

from museec import Block
from museec_toolkit.sentences import CLOSERS, STOPS

_LINE = re.compile(r"\S[^\n\r\f\v\x85\u2028\u2029]*")
_BULLET = re.compile(r"[-*+•‣◦▪●·–]\s+(?=\S)")
_ENUMERATOR = re.compile(r"[`\"']*(?:\(\w{1,4}\)|\w{1,2}\)|\d{1,2}\.)\s")
_SPEAKER = re.compile(r"[^\W\d_][\w.'-]*(?: [\w.'()-]+){0,4}: ")
_MARKED_HEADING = re.compile(r"#{1,6} +(?=\S)")
_WORDING = re.compile(r"[^\W_]")

_WRAP_WIDTHS = range(25, 161)
_MAX_HEADING_WORDS = 16
_MAX_STACKED_HEADINGS = 3  # more short lines in a row are a list


def find_blocks(text: str, stop_words: Collection[str]) -> list[Block]:
    spans, lines = [], []
    for match in _LINE.finditer(text):
        line = match[0].rstrip()
        if _WORDING.search(line):  # else a rule, such as "-----"
            lines.append(line)
            spans.append((match.start(), match.start() + len(line)))
    width = _wrap_width(lines)
    punctuated = any(map(ends_sentence, lines))
    blocks: list[Block] = []
    for index, (start, end) in enumerate(spans):
        if index:
            gap = text[spans[index - 1][1] : start]
            breaks = max(gap.count("\n"), gap.count("\r")) if gap.isspace() else 9
            if _continues(lines[index - 1], lines[index], breaks, width, punctuated, stop_words):
                blocks[-1] = Block(blocks[-1].start, end)
                continue
        blocks.append(Block(start, end))
    return _mark_headings(text, blocks)


def ends_sentence(line: str) -> bool:
    return line.rstrip(CLOSERS + " ")[-1:] in STOPS


def _wrap_width(lines: list[str]) -> int | None:
    """The width at which the text is hard-wrapped, if it is."""
    if len(lines) < 2:
        return None
    width = sorted(map(len, lines))[len(lines) * 9 // 10]
    if width not in _WRAP_WIDTHS:
        return None
    full = [index for index, line in enumerate(lines[:-1]) if len(line) >= 0.75 * width]
    broken = [index for index in full if not ends_sentence(lines[index])]
    # Lines that all start with a capital are items that happen to be about as long.
    items = len(broken) > 2 and all(lines[index + 1][0].isupper() for index in broken)
    return width if broken and 2 * len(broken) >= len(full) and not items else None


def _continues(
    line: str,
    following: str,
    breaks: int,
    width: int | None,
    punctuated: bool,
    stop_words: Collection[str],
) -> bool:
    """Whether the break between two lines is only a wrap."""
    finished = ends_sentence(line)
    if finished and width is None:
        return False
    if _BULLET.match(following) or _MARKED_HEADING.match(line) or _MARKED_HEADING.match(following):
        return False
    full = width is not None and len(line) + len(following.split(None, 1)[0]) >= 0.8 * width
    if breaks > 1:
        # Double-spaced text: a blank line in the middle of a sentence.
        return breaks == 2 and not finished and full and not following[0].isupper()
    if following[0].isupper() and _SPEAKER.match(following) and _SPEAKER.match(line):
        return False
    last = line.rsplit(None, 1)[-1]
    if _ENUMERATOR.match(following) and (not last[-1].isalnum() or _ENUMERATOR.match(line)):
        return False
    if full or finished:
        return full
    hanging = last[-1] == "," or (last.islower() and last in stop_words)
    return punctuated and (following[0].islower() or hanging) and not _BULLET.match(line)


def _mark_headings(text: str, blocks: list[Block]) -> list[Block]:
    """A heading is a short line with no stop, above running text."""
    stacked: list[int] = []
    for index, (start, end, _) in enumerate(blocks):
        if marker := _MARKED_HEADING.match(text, start, end):
            blocks[index] = Block(marker.end(), end, "heading")
        elif bullet := _BULLET.match(text, start, end):
            blocks[index] = Block(bullet.end(), end)
            _promote(blocks, stacked)
        elif end - start < 400 and _could_head(text[start:end]):
            stacked.append(index)
        elif end - start > 100 or ends_sentence(text[start:end]):
            _promote(blocks, stacked)
        else:
            stacked.clear()
    return blocks


def _promote(blocks: list[Block], stacked: list[int]) -> None:
    for index in stacked if len(stacked) <= _MAX_STACKED_HEADINGS else stacked[-1:]:
        blocks[index] = blocks[index]._replace(kind="heading")
    stacked.clear()


def _could_head(line: str) -> bool:
    words = line.split()
    if len(words) > _MAX_HEADING_WORDS or max(map(len, words)) > 40:
        return False
    if line.isupper() and any(word[0].isdigit() for word in words[:2]):
        return True  # "SEC. 2. DEFINITIONS."
    return not (ends_sentence(line) or line[-1] in ",;:—-" or line[0].islower() or "\n" in line)
