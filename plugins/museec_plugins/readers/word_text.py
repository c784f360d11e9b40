"""The wording of a Word paragraph: what its styles hide or raise, its symbols and its formulas."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from museec_plugins.readers.notation import fraction, root, script, shifted

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_M = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
# Deleted text, the old place of moved text, pronunciation guides and second copies of text boxes.
UNSEEN = {f"{W}del", f"{W}moveFrom", f"{W}rt", _FALLBACK}
_CHARACTERS = {f"{W}tab": " ", f"{W}br": "\n", f"{W}cr": "\n", f"{W}noBreakHyphen": "-"}
_POSITIONS = {"superscript": "sup", "subscript": "sub"}
_OFF = (None, "0", "false", "off")
_TOGGLES = ("vanish", "strike")
_HIDING = (*_TOGGLES, "dstrike")
_MAX_STYLE_DEPTH = 50  # styles can be based on each other in a ring

# What these fonts draw for each code. Word stores a code as it is, or with 0xF000 added.
_SYMBOL = (
    " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_"
    "‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼"
    "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⟩∫"
)
_SYMBOL_CODES = [*range(0x20, 0x7F), *range(0xA0, 0xE6), 0xF1, 0xF2]
_FONTS = {
    font: {code + offset: sign for code, sign in signs for offset in (0, 0xF000)}
    for font, signs in {
        "Symbol": zip(_SYMBOL_CODES, _SYMBOL, strict=True),
        "Wingdings": zip(
            b"JL\xa7\xa8\xdf\xe0\xe7\xe8\xfb\xfc\xfd\xfe", "☺☹▪☐←→←→✗✓☒☑", strict=True
        ),
    }.items()
}

_Format = dict[str, str]


class Run(NamedTuple):
    text: str
    position: str | None  # "sup" or "sub"
    element: Any


class Wording:
    """Reads the paragraphs of a file that has these styles."""

    def __init__(self, styles: Any) -> None:
        by_id = {style.get(f"{W}styleId"): style for style in styles.iter(f"{W}style")}
        own = {key: (_format(style), value(style, "basedOn")) for key, style in by_id.items()}
        self._formats: dict[str | None, _Format] = {}
        for key, style in by_id.items():
            found, base = own[key]
            for _ in range(_MAX_STYLE_DEPTH):
                if base not in own:
                    break
                inherited, base = own[base]
                found = inherited | found
            self._formats[key] = found
            if style.get(f"{W}type") == "paragraph" and style.get(f"{W}default") not in _OFF:
                self._formats[None] = found

    def runs(self, paragraph: Any) -> list[Run]:
        """The visible runs, also inside links, fields and insertions, but not inside text boxes."""
        style = self._formats.get(value(paragraph, "pPr", "pStyle"), {})
        return [run for run in self._runs(paragraph, style) if run.text]

    def _runs(self, element: Any, style: _Format) -> Iterator[Run]:
        for child in element:
            if child.tag == f"{W}r":
                yield self._run(child, style)
            elif child.tag == f"{_M}oMath":
                yield Run(self._formula(child, style), None, child)
            elif child.tag not in UNSEEN and child.tag not in (f"{W}pPr", f"{_M}oMathPara"):
                yield from self._runs(child, style)

    def _run(self, run: Any, style: _Format) -> Run:
        direct = _format(run)
        named = self._formats.get(direct.get("rStyle", ""), {})
        found = style | named
        for flag in _TOGGLES:
            if flag in named:  # in a character style, these reverse the paragraph's style
                found[flag] = str(int((named[flag] in _OFF) != (style.get(flag) in _OFF)))
        found |= direct
        if any(found.get(flag) not in _OFF for flag in _HIDING):
            return Run("", None, run)
        text = "".join(_characters(child, found.get("font")) for child in run)
        return Run(text, _POSITIONS.get(found.get("vertAlign", "")), run)

    def _formula(self, element: Any, style: _Format) -> str:
        if element.tag in (f"{_M}r", f"{W}r"):
            return self._run(element, style).text
        if element.tag in UNSEEN:
            return ""
        kind = str(element.tag).removeprefix(_M)
        parts = [(child.tag, self._formula(child, style)) for child in element]

        def part(name: str) -> str:
            return "".join(text for tag, text in parts if tag == _M + name)

        def sign(name: str, usual: str) -> str:
            found = element.find(f"{_M}{kind}Pr/{_M}{name}")
            return usual if found is None else str(found.get(f"{_M}val", ""))

        scripts = script(part("sub"), "sub") + script(part("sup"), "sup")
        match kind:
            case "f":
                return fraction(part("num"), part("den"))
            case "rad":
                return root(part("e"), part("deg"))
            case "sSub" | "sSup" | "sSubSup":
                return part("e") + scripts
            case "sPre":
                return scripts + part("e")
            case "limLow" | "limUpp":
                return part("e") + script(part("lim"), "sub" if kind == "limLow" else "sup")
            case "nary":
                return f"{sign('chr', '∫')}{scripts} {part('e')}"
            case "acc" | "bar":
                return part("e") + sign("chr", "\u0302" if kind == "acc" else "\u0305")
            case "d":
                inside = sign("sepChr", "|").join(text for tag, text in parts if tag == f"{_M}e")
                return sign("begChr", "(") + inside + sign("endChr", ")")
        gap = " " if kind in ("func", "m", "mr", "eqArr") else ""
        return gap.join(text for _, text in parts if text)


def joined(runs: list[Run]) -> str:
    # Word may cut one exponent into several runs.
    groups = groupby(runs, lambda run: run.position)
    texts = ((position, "".join(run.text for run in group)) for position, group in groups)
    return "".join(shifted(text, position) if position else text for position, text in texts)


def is_bold(run: Run) -> bool:
    return value(run.element, "rPr", "b") not in _OFF


def value(element: Any, *path: str) -> str | None:
    """The value of the property at `path`: "" if it has none, and None if it is absent."""
    for name in path:
        element = next(element.iterchildren(W + name), None)
        if element is None:
            return None
    found: str = element.get(f"{W}val", "")
    return found


def _format(element: Any) -> _Format:
    """What a run or style itself says of the properties that change the wording."""
    found = {}
    for each in next(element.iterchildren(f"{W}rPr"), ()):
        name = str(each.tag).removeprefix(W)
        if name in (*_HIDING, "vertAlign", "rStyle"):
            found[name] = each.get(f"{W}val", "")
        elif name == "rFonts" and (font := each.get(f"{W}ascii") or each.get(f"{W}asciiTheme")):
            found["font"] = font
    return found


def _characters(element: Any, font: str | None) -> str:
    if element.tag in (f"{W}t", f"{_M}t"):
        text: str = element.text or ""
        return text.translate(_FONTS[font]) if font in _FONTS else text
    if element.tag == f"{W}sym":
        code, font = int(element.get(f"{W}char", "FFFD"), 16), element.get(f"{W}font", "")
        # Showing that a sign is missing is better than closing the gap.
        unknown = "dings" in font or 0xD800 <= code < 0xF900
        return _FONTS.get(font, {}).get(code, "\ufffd" if unknown else chr(code))
    return _CHARACTERS.get(element.tag, "")
