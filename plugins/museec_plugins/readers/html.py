"""HTML: the article, without navigation, advertisements, readers' comments and code blocks."""

import re
from collections.abc import Iterator
from typing import Any

from museec import Document, InputError
from museec_plugins.readers.assembly import Piece, assemble
from museec_plugins.readers.inputs import check_limit, decode, files_extra

with files_extra("HTML"):
    import trafilatura
    from lxml import etree, html  # type: ignore[import-untyped]
    from trafilatura.metadata import extract_title
    from trafilatura.settings import Extractor

MAX_BYTES = 20_000_000
MAX_ELEMENTS = 100_000

# trafilatura keeps some of these, and all of them when it finds little else.
_UNWANTED = etree.XPath(
    "//*[self::nav or self::footer or self::template or self::noscript or self::rt or self::del"
    " or self::s or self::strike or self::sup[a] or self::a[sup or @class='headerlink']"
    " or (@hidden and @hidden!='until-found') or @role='navigation']"
)
_KINDS = {"head": "heading", "item": "item", "cell": "cell"}
_INLINE = {"hi", "ref", "code", "lb"}
_SPACE = re.compile(r"\s+")


class HtmlReader:
    def read(self, data: bytes) -> Document:
        check_limit("the HTML file", len(data), MAX_BYTES, "bytes")
        page = _parse(decode(data))
        if page is None:
            return Document("")
        for element in _UNWANTED(page):
            if element.getparent() is not None:
                element.drop_tree()
        title = extract_title(page)
        preformatted = [Piece(each.text_content()) for each in page.iter("pre")]
        for element in list(page.iter("pre")):
            element.drop_tree()
        options = Extractor(output_format="python", fast=True, comments=False)
        # Below this size it would give up on structure and return every word on the page.
        options.min_extracted_size = 1
        article: Any = trafilatura.bare_extraction(page, options=options)
        pieces = list(_pieces(article.body, "paragraph")) if article else []
        if not any(piece.kind != "heading" and piece.text.strip() for piece in pieces):
            pieces += preformatted  # not code, then, but plain text dressed as a page
        document = assemble(pieces, title)
        if not document.text and page.find(".//script") is not None:
            raise InputError("the page has no text until its scripts run; save it from a browser")
        return document


def _parse(text: str) -> Any:
    # As UTF-8, so that the parser ignores what the page says of its encoding.
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    page = etree.fromstring(text.encode(errors="replace"), parser) if text else None
    for error in parser.error_log.filter_from_fatals():
        raise InputError(f"the HTML cannot be parsed past line {error.line}: {error.message}")
    if page is not None:
        check_limit("the page", int(page.xpath("count(//*)")), MAX_ELEMENTS, "elements")
    return page


def _pieces(element: Any, kind: Any) -> Iterator[Piece]:
    """Flatten trafilatura's tree, in which blocks may hold both text and other blocks."""
    kind = _KINDS.get(element.tag, kind)
    level = int(element.get("rend", "h2")[1]) if element.tag == "head" else 0
    parts = [_SPACE.sub(" ", element.text or "")]
    for child in element:
        if child.tag in _INLINE:
            parts.append("\n" if child.tag == "lb" else _SPACE.sub(" ", "".join(child.itertext())))
        else:
            yield Piece("".join(parts), kind, level)
            yield from _pieces(child, kind)
            parts = []
        parts.append(_SPACE.sub(" ", child.tail or ""))
    yield Piece("".join(parts), kind, level)
