"""A source document as HTML, with a place to jump to for every sentence."""

import re
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from museec import Source

_LINE_BREAK = re.compile(r"\r\n|[\n\r\f\v\x85\u2028\u2029]")
_BREAKS = re.compile(rf"(?:{_LINE_BREAK.pattern})\s*")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_SAMPLED = 2000  # characters
# In sentences and the gaps between them. A browser stalls on a book with no line breaks.
_LONGEST_PARAGRAPH = 400


class Piece(NamedTuple):
    """The source's `start:end`, as HTML."""

    start: int
    end: int
    html: str


def direction(text: str) -> str:
    """Goes by the script, so that it also holds for languages that we know nothing about."""
    letters = "".join(filter(str.isalpha, text[:: len(text) // _SAMPLED + 1]))
    # A third is enough: Latin names and addresses take more letters than the words around them.
    return "rtl" if 3 * len(_RIGHT_TO_LEFT.findall(letters)) > len(letters) else "ltr"


def paragraphs(source: Source, sentences: Sequence[Piece]) -> list[str]:
    """The whole text, with what lies between its sentences and headings left as it is."""
    text = source.text
    headings = [
        Piece(start, end, f'<b role="heading" aria-level="3">{escape(text[start:end])}</b>')
        for start, end in source.headings
    ]
    broken = sum(bool(_LINE_BREAK.search(text, start, end)) for start, end, _ in sentences)
    wrapped = 4 * broken > len(sentences)
    found: list[list[str]] = [[]]
    position = 0
    for start, end, html in [*sorted([*sentences, *headings]), Piece(len(text), len(text), "")]:
        for match in _BREAKS.finditer(text, position, start):
            found[-1].append(escape(text[position : match.start()]))
            position = match.end()
            # In hard-wrapped text, it takes a blank line to end a paragraph.
            if wrapped and len(_LINE_BREAK.findall(match[0])) == 1:
                found[-1].append("\n")
            else:
                found.append([])
        found[-1] += escape(text[position:start]), html
        position = end
        if len(found[-1]) > _LONGEST_PARAGRAPH:
            found.append([])
    return [f"<p>{html}</p>\n" for html in map("".join, found) if html.strip()]
