"""Prepare what stands inside a page's sentences, which trafilatura would cut out or flatten."""

import re
from typing import Any

from museec_plugins.readers.notation import fraction, root, script, shifted
from museec_toolkit.layout import ends_sentence

_INLINE = {
    *("a", "abbr", "b", "br", "button", "cite", "code", "em", "font", "i", "ins", "kbd", "label"),
    *("mark", "output", "q", "samp", "small", "span", "strong", "sub", "sup", "time", "u", "var"),
    *("bdi", "dfn", "img", "tt", "wbr"),
}
_UNSEEN_CLASS = re.compile(r"hidden|hide|noprint|sr-only|screen-reader")
_RAISED_STYLE = re.compile(r"vertical-align\s*:\s*(sup|sub)", re.I)
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")  # lxml reads but won't write
_WORDING = re.compile(r"\w")


def write_out_notation(page: Any) -> None:
    """Turn superscripts, subscripts and inline MathML into text."""
    for math in page.xpath(".//math[not(@display='block' or ancestor::math)]"):
        # MediaWiki hides the formula, and shows a picture of it.
        for wrapper in math.xpath("parent::span[following-sibling::*[1][self::img]]"):
            wrapper.attrib.clear()
        _replace(math, _formula(math))
    for element in reversed(list(page.iter("sup", "sub", "span"))):  # inner ones first
        style = _RAISED_STYLE.search(element.get("style", ""))
        position = style[1].lower() if style else element.tag
        if position != "span":
            text = element.text_content()
            if (written := shifted(text, position)) != text:
                _replace(element, written)


def protect_sentences(body: Any) -> None:
    """Take from words in running text the tags and classes that would mark a block as clutter."""
    for block in body.xpath("descendant-or-self::*[*]"):
        if block.tag in _INLINE or not _is_running_text(block):
            continue
        children = list(block)
        if _is_afterthought(children[-1]):
            children.pop()
        while children:
            element = children.pop()
            if element.tag not in _INLINE:
                continue
            children += element
            if not _UNSEEN_CLASS.search(element.get("class", "")):
                element.attrib.pop("class", None)
            element.attrib.pop("id", None)
            if element.tag == "q":
                _replace(element, f"“{element.text_content()}”")
            elif element.tag in ("button", "label", "output"):
                element.tag = "span"


def is_paragraph(block: Any) -> bool:
    """Whether it holds sentences and no other block."""
    if any(each.tag not in _INLINE for each in block.iterdescendants()):
        return False
    finished = ends_sentence(block.text_content().rstrip())
    return finished or (len(block) > 0 and _is_afterthought(block[-1]))


def _is_running_text(block: Any) -> bool:
    if any(_WORDING.search(text or "") for text in (block.text, *(each.tail for each in block))):
        return True
    return block.tag in ("p", "li") and ends_sentence(block.text_content().rstrip())


def _is_afterthought(last: Any) -> bool:
    """Whether it follows the block's last sentence, as a "Share" button does."""
    previous = last.getprevious()
    before = last.getparent().text if previous is None else previous.tail
    own = last.text_content() + (last.tail or "")
    return ends_sentence((before or "").rstrip()) and not ends_sentence(own.rstrip())


def _replace(element: Any, text: str) -> None:
    del element[:]
    element.tag, element.text = "span", _NOT_XML.sub("", text)


def _formula(element: Any) -> str:
    parts = [_formula(child) for child in element]
    match element.tag, parts:
        case "annotation" | "annotation-xml" | "mphantom", _:
            return ""
        case "mfrac", [above, below]:
            return fraction(above, below)
        case "msqrt", _:
            return root("".join(parts))
        case "mroot", [base, degree]:
            return root(base, degree)
        case "msup" | "mover", [base, above]:
            return base + script(above, "sup")
        case "msub" | "munder", [base, below]:
            return base + script(below, "sub")
        case "msubsup" | "munderover", [base, below, above]:
            return base + script(below, "sub") + script(above, "sup")
        case "mfenced", _:
            return f"{element.get('open', '(')}{','.join(parts)}{element.get('close', ')')}"
        case "mtable" | "mtr" | "mspace", _:
            return " ".join(parts) or " "
    text = element.text or ""
    return (text if element.tag == "mtext" else text.strip()) + "".join(parts)
