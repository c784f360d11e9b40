"""Word documents, as they read with every tracked change accepted."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

from museec import Document, InputError, MuseecError
from museec_plugins.readers.assembly import Piece, assemble
from museec_plugins.readers.inputs import check_limit, files_extra
from museec_plugins.readers.word_text import UNSEEN, Run, W, Wording, is_bold, joined, value
from museec_toolkit.layout import ends_sentence

with files_extra("Word files"):
    import docx

MAX_UNPACKED_BYTES = 50_000_000  # of XML; pictures are never unpacked
MAX_PARTS = 10_000

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
# Word stores the names of its own styles in English, whatever language it shows them in.
_HEADING_STYLE = re.compile(r"title|subtitle|heading (\d)")
_SKIPPED_STYLE = re.compile(r"^toc |^index \d|table of figures|^(source ?)?code\b|preformatted")
_BODY_LEVEL = 10  # Word's outline level for body text, counted from 1
_USUAL_HALF_POINTS = 22
_MAX_BOLD_HEADING = 100  # characters


class WordReader:
    def read(self, data: bytes) -> Document:
        if data.startswith(_OLD_OFFICE):
            if "EncryptedPackage".encode("utf-16-le") in data:
                raise InputError("the Word file is encrypted; save a copy without a password")
            raise InputError("this is an Office 97-2003 file, such as .doc; save it as .docx")
        try:
            file = docx.Document(_unpack(data))
            pieces = list(_pieces(file.element.body, file.styles.element))
            # python-docx makes up this title for a file that has no properties.
            title = file.core_properties.title.replace("Word Document", "")
        except MuseecError:
            raise
        except Exception:  # zipfile, zlib, lxml and python-docx each fail in their own ways
            raise InputError("the file is corrupt, or is not a Word document") from None
        return assemble(pieces, stored=title)


def _unpack(data: bytes) -> io.BytesIO:
    """A copy with only the XML filled in, since python-docx would unpack all, at any size."""
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(result, "w") as copy:
        check_limit("the Word file", len(source.infolist()), MAX_PARTS, "parts")
        parts = {part.filename: part for part in source.infolist()}
        if not any(name.startswith("word/") for name in parts):
            raise InputError("this is a ZIP archive, but not a Word document (.docx)")
        xml = {name for name in parts if name.endswith((".xml", ".rels"))}
        size = sum(parts[name].file_size for name in xml)
        check_limit("the unpacked Word file", size, MAX_UNPACKED_BYTES, "bytes")
        for name, part in parts.items():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile  # the others cannot be stopped at the size given
            with source.open(part) as content:
                copy.writestr(name, content.read(part.file_size if name in xml else 0))
    return result


def _styles(root: Any) -> dict[str | None, tuple[str, int]]:
    """The name and outline level of each style."""
    by_id = {style.get(f"{W}styleId"): style for style in root.iter(f"{W}style")}
    styles = {}
    for key, style in by_id.items():
        name = (value(style, "name") or "").lower()
        if heading := _HEADING_STYLE.fullmatch(name):
            styles[key] = name, int(heading[1] or name == "subtitle")
        else:
            level = _level(style) or _level(by_id.get(value(style, "basedOn"), style))
            styles[key] = name, level or _BODY_LEVEL
    return styles


def _pieces(body: Any, definitions: Any) -> Iterator[Piece]:
    styles, wording = _styles(definitions), Wording(definitions)
    for paragraph in body.iter(f"{W}p"):
        around = {ancestor.tag for ancestor in paragraph.iterancestors()}
        style, level = styles.get(value(paragraph, "pPr", "pStyle"), ("", _BODY_LEVEL))
        if around & UNSEEN or _SKIPPED_STYLE.search(style):
            continue
        runs = wording.runs(paragraph)
        text, level = joined(runs), _level(paragraph) or level
        # Body text is sometimes given a heading's style for its looks.
        if level < _BODY_LEVEL and not (len(text) > 200 and ends_sentence(text)):
            yield Piece(text, "heading", level)
        elif f"{W}tc" in around or style == "caption":
            yield Piece(text, "cell")
        elif "list" in style or value(paragraph, "pPr", "numPr", "numId"):
            yield Piece(text, "item")
        elif _is_bold_heading(text, runs):
            # It ranks below the styled headings, and higher the larger its font.
            half_points = value(runs[0].element, "rPr", "sz") or ""
            size = int(half_points) if half_points.isdigit() else _USUAL_HALF_POINTS
            yield Piece(text, "heading", _BODY_LEVEL + 1 / (1 + size))
        else:
            yield Piece(text)


def _is_bold_heading(text: str, runs: list[Run]) -> bool:
    short = 0 < len(text.strip()) <= _MAX_BOLD_HEADING and not ends_sentence(text.strip())
    return short and all(is_bold(run) for run in runs if run.text.strip())


def _level(element: Any) -> int | None:
    level = value(element, "pPr", "outlineLvl")
    return int(level) + 1 if level else None
