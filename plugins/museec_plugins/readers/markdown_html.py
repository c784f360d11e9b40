"""The HTML inside Markdown, without the `files` extra that whole pages need."""

import html
import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from museec_plugins.readers.notation import STRUCK_STYLE, shifted

_HIDDEN = re.compile(r"<!--.*?(?:-->|$)|<(script|style|pre)\b.*?(?:</\1>|$)", re.S | re.I)
_TAG = re.compile(r"(<[/!?]?[a-zA-Z][^<>]*+>)")
_NAME = re.compile(r"</?([\w:-]*)")
_BLOCK = re.compile(r"br|p|div|li|t[dh]|h[1-6]|summary")
_NEEDS_NO_END = re.compile(r"|br|hr|img|wbr|p|li|t[dhr]|d[dt]|col|center")
_ATTRIBUTE = re.compile(r"\s[\w:-]++\s*+=|/>$")
_MAX_SCRIPT_DEPTH = 8


@dataclass(slots=True, eq=False)
class Tag:
    source: str
    partner: "Tag | None" = None

    @property
    def name(self) -> str:
        return str(_NAME.findall(self.source)[0]).lower()

    @property
    def closes(self) -> bool:
        return self.source.startswith("</")

    @property
    def is_markup(self) -> bool:
        """Otherwise it is text, as in "List<String>" or "replace <name>"."""
        marked = self.partner or self.closes or _ATTRIBUTE.search(self.source)
        return bool(marked or _NEEDS_NO_END.fullmatch(self.name))

    @property
    def strikes(self) -> bool:
        return self.name in ("s", "del", "strike") or bool(STRUCK_STYLE.search(self.source))


Parts = list[str | Tag]


def split_html(source: str) -> Parts:
    parts = _TAG.split(" ".join(_HIDDEN.sub("", source).split()))
    return [Tag(part) if index % 2 else html.unescape(part) for index, part in enumerate(parts)]


def wordings(blocks: list[Parts]) -> Iterator[str]:
    """The text of each block. An element may open in one block and close in another."""
    _pair(part for parts in blocks for part in parts if isinstance(part, Tag))
    struck = 0  # without its line, struck text would read as true
    for parts in blocks:
        texts: list[str] = []
        scripts: deque[int] = deque(maxlen=_MAX_SCRIPT_DEPTH)  # where each open one starts
        for part in parts:
            if isinstance(part, str) or not part.is_markup:
                if not struck:
                    texts.append(part if isinstance(part, str) else part.source)
                continue
            if part.partner and (part.partner if part.closes else part).strikes:
                struck += -1 if part.closes else 1
            if _BLOCK.fullmatch(part.name):
                texts.append("\n" if part.name == "br" else "\n\n\n")
            elif part.name in ("sup", "sub") and not part.closes:
                scripts.append(len(texts))
            elif part.name in ("sup", "sub") and scripts:
                start = scripts.pop()
                texts[start:] = [shifted("".join(texts[start:]), part.name)]
        yield "".join(texts)


def _pair(tags: Iterable[Tag]) -> None:
    opened: defaultdict[str, list[Tag]] = defaultdict(list)
    for tag in tags:
        waiting = opened[tag.name]
        if not tag.closes:
            waiting.append(tag)
        elif waiting:
            tag.partner = waiting.pop()
            tag.partner.partner = tag
