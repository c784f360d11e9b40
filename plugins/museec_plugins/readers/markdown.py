"""Markdown: CommonMark with tables, strikethrough, front matter, footnotes and task lists."""

import html
import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token

from museec import Document
from museec_plugins.readers.assembly import Piece, assemble
from museec_plugins.readers.inputs import check_limit, decode

MAX_BYTES = 10_000_000

_FRONT_MATTER = re.compile(
    r"(---|\+\+\+)\s*\n(?=[\w-]+ ?[:=])(.*?)\n(?:\1|\.\.\.)\s*$", re.S | re.M
)
# Some keyboards type one after "#", where CommonMark wants a plain space.
_HARD_SPACE = re.compile(r"^(#{1,6}|[-*+])\xa0", re.M)
_TITLE = re.compile(r"^title ?[:=] *(?![>|])[\"']?(.*[^\"'\s])", re.M)
# What the parser leaves as text: task boxes, alerts, footnote marks and display formulas.
_EXTENSIONS = re.compile(r"^\[[ xX]\] |^\[![A-Z]+\]|\[\^[\w-]{1,40}\]:?|\$\$[^$]++\$\$")
_HIDDEN_HTML = re.compile(r"<!--.*?(?:-->|$)|<(script|style|pre)\b.*?(?:</\1>|$)", re.S | re.I)
_HTML_HEADING = re.compile(r"\s*<h([1-6])\b[^<>]*+>(?:(?!</h).)*+</h\1>\s*$", re.S | re.I)
_BLOCK_TAG = re.compile(r"</?(?:br|p|div|li|t[dh]|h[1-6]|summary)\b[^<>]*+>", re.I)
_TAG = re.compile(r"<[^<>]++>")


class MarkdownReader:
    def __init__(self) -> None:
        self._parser = MarkdownIt("js-default", {"html": True})
        self._parser.parse("*a*")  # it compiles its rules on first use, which threads must not race

    def read(self, data: bytes) -> Document:
        check_limit("the Markdown file", len(data), MAX_BYTES, "bytes")
        text, title = "\n".join(decode(data).splitlines()).lstrip("\n"), None
        text = _HARD_SPACE.sub(r"\1 ", text)
        if front := _FRONT_MATTER.match(text):
            text, title = text[front.end() :], _TITLE.search(front[2])
        return assemble(_pieces(self._parser.parse(text)), title[1] if title else None)


def _pieces(tokens: list[Token]) -> Iterator[Piece]:
    for index, token in enumerate(tokens):
        if token.type == "html_block":
            yield _html_piece(token.content)
        elif token.type == "inline":
            text, tag = _EXTENSIONS.sub("", _plain(token.children or ())), tokens[index - 1].tag
            if tag.startswith("h"):
                yield Piece(text, "heading", int(tag[1]))
            elif tag in ("td", "th"):
                yield Piece(text, "cell")
            else:
                yield Piece(text, "item" if tokens[index - 2].tag == "li" else "paragraph")


def _plain(tokens: Sequence[Token]) -> str:
    parts, struck = [], 0
    for token in tokens:
        if token.tag == "s":
            struck += token.nesting  # without its line, struck text would read as true
        elif token.tag == "br" or (token.type == "html_inline" and _BLOCK_TAG.match(token.content)):
            parts.append(" " if token.type == "softbreak" else "\n")
        elif token.type in ("text", "code_inline") and not struck:
            parts.append(token.content)
    return "".join(parts)


def _html_piece(source: str) -> Piece:
    """The wording of an HTML block, without the `files` extra that whole pages need."""
    source = " ".join(_HIDDEN_HTML.sub("", source).split())
    text = html.unescape(_TAG.sub("", _BLOCK_TAG.sub("\n\n\n", source)))
    heading = _HTML_HEADING.match(source)
    return Piece(text, "heading", int(heading[1])) if heading else Piece(text, "cell")
