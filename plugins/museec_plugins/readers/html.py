"""HTML: the article, without navigation, advertisements, readers' comments and code blocks."""

import re
import warnings
from collections.abc import Iterator
from typing import Any

from museec import Document, InputError, TooLargeError
from museec_plugins.readers.assembly import Piece, assemble
from museec_plugins.readers.html_inline import is_paragraph, protect_sentences, write_out_notation
from museec_plugins.readers.html_posts import gather_posts
from museec_plugins.readers.inputs import check_limit, decode, files_extra
from museec_plugins.readers.notation import STRUCK_STYLE

# trafilatura's downloader, which we never call, warns of this on import.
warnings.filterwarnings("ignore", "SOCKS support in urllib3")
with files_extra("HTML"):
    from lxml import etree, html  # type: ignore[import-untyped]
    from trafilatura import bare_extraction
    from trafilatura.settings import Extractor
    from trafilatura.xpaths import BODY_XPATH

MAX_BYTES = 20_000_000
MAX_ELEMENTS = 100_000
MAX_TAGS = 500_000  # every "<": a rough count, which can be made before the tree is built
MAX_DEPTH = 400

# trafilatura keeps some of these always, and the rest when it finds little else.
_UNWANTED = """.//*[
    self::script or self::style or self::template or self::noscript
    or self::nav or self::footer or @role='navigation'
    or self::del or self::s or self::strike or self::rt
    or self::sup[a] or self::a[.='¶' or .='#']
    or self::a[sup][translate(normalize-space(), '[]() ', '') = translate(sup, '[]() \n\t', '')]
    or (@hidden and @hidden!='until-found')
]"""
_MISPLACED = """head/*[not(
    self::title or self::meta or self::link or self::base or self::style or self::script
)]"""
_ANCHORS = ".//a[not(@href) or (starts-with(@href, '#') and (parent::h2 or parent::h3))]"
_AMONG_PARAGRAPHS = "descendant-or-self::*[p]/*[self::div or self::section]"
_MAX_TITLE_CHARACTERS = 300
_KINDS = {"head": "heading", "item": "item", "cell": "cell"}
_INLINE = {"hi", "ref", "code", "lb"}
_END = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)
_SPACE = re.compile(r"\s+")


class HtmlReader:
    def read(self, data: bytes) -> Document:
        check_limit("the HTML file", len(data), MAX_BYTES, "bytes")
        page = _parse(decode(data))
        loads_more = page.xpath("boolean(//script|//frame|//iframe)")
        styled = page.xpath(".//*[@style]")
        struck = [each for each in styled if STRUCK_STYLE.search(each.get("style"))]
        for element in page.xpath(_UNWANTED) + struck:
            element.tag = "unwanted"
        etree.strip_elements(page, "unwanted", with_tail=False)
        write_out_notation(page)
        title = _title(page)
        preformatted = [Piece(each.text_content()) for each in page.iter("pre")]
        etree.strip_elements(page, "pre", with_tail=False)
        pieces = _article(page)
        if not any(piece.kind != "heading" and piece.text.strip() for piece in pieces):
            pieces += preformatted  # not code, then, but plain text dressed as a page
        document = assemble(pieces, title)
        if not document.text and loads_more:
            raise InputError("the page's text is in frames or scripts; save it from a browser")
        if not document.text and page.xpath("normalize-space(body)"):
            raise InputError("the page has no article, only menus or sidebars")
        return document


def _parse(text: str) -> Any:
    check_limit("the page", text.count("<"), MAX_TAGS, "tags")
    # As UTF-8, so that the parser ignores what the page says of its encoding.
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    # Browsers read on past an end tag that comes too early, and lxml does not.
    page = etree.fromstring(f"<html>{_END.sub('', text)}".encode(errors="replace"), parser)
    if parser.error_log.filter_from_fatals() or page.xpath("/*" * (MAX_DEPTH + 1)):
        raise TooLargeError(f"the page nests elements over the limit of {MAX_DEPTH} deep")
    check_limit("the page", int(page.xpath("count(//*)")), MAX_ELEMENTS, "elements")
    # Where <body> is left out, lxml keeps HTML5's elements in the head.
    if misplaced := page.xpath(_MISPLACED):
        body = page.find("body")
        body = etree.SubElement(page, "body") if body is None else body
        misplaced[-1].tail, body.text = (misplaced[-1].tail or "") + (body.text or ""), None
        body[:0] = misplaced
    return page


def _title(page: Any) -> str | None:
    """<title> often adds the site's name, and <h1> is often nothing else, so look for both."""

    def texts(path: str) -> list[str]:
        nodes = (each.xpath(".//text()|.//br") for each in page.xpath(path))
        joined = (
            "".join(node if isinstance(node, str) else " " for node in each) for each in nodes
        )
        return [" ".join(text.split()) for text in joined]

    declared = "".join(texts("(//title[not(ancestor::svg)])[1]"))[:_MAX_TITLE_CHARACTERS]
    shown = max((text for text in texts("//h1|//h2") if text in declared), key=len, default="")
    if 3 * len(shown) > len(declared):
        return shown
    top = texts("//h1")
    return top[0] if len(top) == 1 and top[0] not in declared else declared or None


def _article(page: Any) -> list[Piece]:
    body = page.find("body")
    if body is None:
        return []
    # trafilatura would cut dates out of their sentences, and take anchored headings for menus.
    for anchor in body.xpath(_ANCHORS):
        anchor.tag = "span"
    etree.strip_tags(body, "time")
    protect_sentences(body)
    gather_posts(body, BODY_XPATH[0](page))
    containers = {element for find in BODY_XPATH for element in find(page)}
    # Among paragraphs, it would drop the text that stands bare in a <div>.
    for element in body.xpath(_AMONG_PARAGRAPHS):
        if element not in containers and is_paragraph(element):
            element.tag = "p"
    if is_paragraph(body):  # it would put spaces around each element
        body.tag = "p"
        inner, body = body, etree.SubElement(page, "body")
        body.append(inner)
    if not containers:
        # From a page that marks no article it would take the paragraphs only.
        body.tag = "main"
        body.attrib.clear()
        etree.SubElement(page, "body").append(body)
    options = Extractor(output_format="python", fast=True, comments=False)
    # Below this size it gives up on structure, so a short page needs a lower one.
    size = len(_SPACE.sub(" ", body.text_content()))
    options.min_extracted_size = min(options.min_extracted_size, size // 4 + 1)
    article: Any = bare_extraction(page, options=options)
    return list(_pieces(article.body, "paragraph")) if article else []


def _pieces(element: Any, kind: Any) -> Iterator[Piece]:
    """Flatten trafilatura's tree, in which blocks may hold both text and other blocks."""
    kind = _KINDS.get(element.tag, kind)
    level = int(element.get("rend", "h6")[1]) if element.tag == "head" else 0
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
