"""Markdown: CommonMark with tables, strikethrough, front matter and the common extensions."""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from museec import Document
from museec_plugins.readers.assembly import Piece, assemble
from museec_plugins.readers.inputs import check_limit, decode
from museec_plugins.readers.markdown_html import Parts, Tag, split_html, wordings

MAX_BYTES = 10_000_000

_FRONT_MATTER = re.compile(
    r"(---|\+\+\+)\s*\n(?=[\w-]+ ?[:=])(.*?)\n(?:\1|\.\.\.)\s*$", re.S | re.M
)
# Some keyboards type one after "#", where CommonMark wants a plain space.
_HARD_SPACE = re.compile(r"^(#{1,6}|[-*+])\xa0", re.M)
_TITLE = re.compile(r"^title ?[:=] *(?![>|])[\"']?(.*[^\"'\s])", re.M)
# What the parser leaves as text: task boxes, alerts, footnote marks and attributes.
_OPENING_MARK = re.compile(r"^\[[ xX]\] |^\[![A-Z]+\]")
_FOOTNOTE = re.compile(r"\[\^[\w-]{1,40}\]:?")
_ATTRIBUTES = r"\{(?::|[#.](?=[^\W\d]))[^{}]{1,200}+\}"
_LEADING_ATTRIBUTES, _LAST_ATTRIBUTES = re.compile(f"^{_ATTRIBUTES}"), re.compile(f"{_ATTRIBUTES}$")
_CALLOUT = re.compile(
    r":{3,}+ *+(?:\{[^{}]*+\}|[\w-]++)?(?P<title>.*)"
    r'|(?P<indents>!!!|\?\?\?\+?) ++[a-zA-Z-]++(?: inline(?: end)?)?(?: ++"(?P<quoted>.*)")? *+'
)
_DISPLAY_FORMULA = re.compile(r"\$\$(?:[^$\n]|\n(?!\s*\n))++\$\$ *+$", re.M)
_HTML_HEADING = re.compile(r"\s*<h([1-6])\b[^<>]*+>(?:(?!</h).)*+</h\1>\s*$", re.S | re.I)


class MarkdownReader:
    def __init__(self) -> None:
        self._parser = MarkdownIt("js-default", {"html": True})
        for rule in (_callout, _display_formula):
            self._parser.block.ruler.before("fence", rule.__name__, rule, {"alt": ["paragraph"]})
        self._parser.parse("*a*")  # it compiles its rules on first use, which threads must not race

    def read(self, data: bytes) -> Document:
        check_limit("the Markdown file", len(data), MAX_BYTES, "bytes")
        text, title = "\n".join(decode(data).splitlines()).lstrip("\n"), None
        text = _HARD_SPACE.sub(r"\1 ", text)
        if front := _FRONT_MATTER.match(text):
            text, title = text[front.end() :], _TITLE.search(front[2])
        return assemble(_pieces(self._parser.parse(text)), title[1] if title else None)


def _callout(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """A block rule for the lines that open or close a box: ":::tip", ":::" and "!!! note"."""
    start = state.bMarks[line] + state.tShift[line]
    match = _CALLOUT.fullmatch(state.src, start, state.eMarks[line])
    if match and not silent:
        state.line = line + 1
        state.push("callout_open", "td", 1)  # as in a cell, its title counts only if a sentence
        title = state.push("inline", "", 0)
        title.content, title.children = (match["title"] or match["quoted"] or "").strip(" []:"), []
        if match["indents"]:  # its text would be taken for code
            state.blkIndent += 4
            state.md.block.tokenize(state, line + 1, end)
            state.blkIndent -= 4
        state.push("callout_close", "td", -1)
    return bool(match)


def _display_formula(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """A block rule that skips "$$...$$" on lines of its own."""
    match = _DISPLAY_FORMULA.match(state.src, state.bMarks[line] + state.tShift[line])
    if match and not silent:
        state.line = min(line + match[0].count("\n") + 1, end)
    return bool(match)


def _pieces(tokens: list[Token]) -> Iterator[Piece]:
    places = [index for index, token in enumerate(tokens) if token.type in ("html_block", "inline")]
    blocks = [
        _parts(token.children or ()) if token.type == "inline" else split_html(token.content)
        for token in (tokens[index] for index in places)
    ]
    for index, text in zip(places, wordings(blocks), strict=True):
        tag = tokens[index - 1].tag
        if tokens[index].type == "html_block":
            heading = _HTML_HEADING.match(tokens[index].content)
            yield Piece(text, "heading", int(heading[1])) if heading else Piece(text, "cell")
        elif tag.startswith("h"):
            yield Piece(text, "heading", int(tag[1]))
        elif tag in ("td", "th"):
            yield Piece(text, "cell")
        else:
            yield Piece(text, "item" if tokens[index - 2].tag == "li" else "paragraph")


def _parts(tokens: Sequence[Token]) -> Parts:
    parts: Parts = []
    for index, token in enumerate(tokens):
        if token.type == "text":
            text = _FOOTNOTE.sub("", token.content)
            if index == 0:
                text = _OPENING_MARK.sub("", text)
            elif tokens[index - 1].type in ("link_close", "image"):
                text = _LEADING_ATTRIBUTES.sub("", text)
            parts.append(_LAST_ATTRIBUTES.sub("", text) if index == len(tokens) - 1 else text)
        elif token.type == "code_inline":
            parts.append(token.content)
        elif token.type == "html_inline":
            parts.append(Tag(token.content))
        elif token.tag == "s":
            parts.append(Tag("<s>" if token.nesting > 0 else "</s>"))
        elif token.tag == "br":
            parts.append(" " if token.type == "softbreak" else "\n")
    return parts
