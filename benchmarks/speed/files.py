"""A plain text as a file of each format. Every line is a paragraph, or a heading if short."""

import io
import re
import textwrap
from html import escape

import docx

LINES_ON_A_PAGE = 60


def _blocks(text: str) -> list[tuple[str, bool]]:
    """Each line, and whether it is a heading."""
    lines = filter(None, (" ".join(line.split()) for line in text.splitlines()))
    return [(line, len(line) < 40 and line[-1].isalpha()) for line in lines]


def plain(text: str) -> bytes:
    return text.encode()


def markdown(text: str) -> bytes:
    marked = "\n\n".join("## " * heading + line for line, heading in _blocks(text))
    return marked.replace(" was ", " *was* ").encode()


def html(text: str) -> bytes:
    tags = (
        f"<h2>{escape(line)}</h2>" if heading else f"<p>{escape(line)}</p>"
        for line, heading in _blocks(text)
    )
    body = "".join(tags).replace(" was ", " <i>was</i> ")
    head = '<head><meta charset="utf-8"></head>'
    return f"<!doctype html><html>{head}<body><article>{body}</article></body></html>".encode()


def word(text: str) -> bytes:
    file, result = docx.Document(), io.BytesIO()
    end = file.add_paragraph()  # inserting takes constant time, and appending does not
    for line, heading in _blocks(text):
        end.insert_paragraph_before().add_run(line).bold = heading
    file.save(result)
    return result.getvalue()


def pdf(text: str) -> bytes:
    lines = [row for line, _ in _blocks(text) for row in (*textwrap.wrap(line, 110), "")]
    starts = range(0, len(lines), LINES_ON_A_PAGE)
    return pdf_of_pages([lines[start : start + LINES_ON_A_PAGE] for start in starts])


def pdf_of_pages(pages: list[list[str]]) -> bytes:
    """A4 pages of these lines, in Helvetica."""
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]/MediaBox[0 0 595 842]>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ]
    for lines in pages:
        shown = "".join("(" + re.sub(r"[\\()]", r"\\\g<0>", line) + ")'\n" for line in lines)
        stream = f"BT/F 9 Tf 12 TL 60 790 Td\n{shown}ET"
        objects += [
            "<</Type/Page/Parent 2 0 R/Resources<</Font<</F 3 0 R>>>>"
            f"/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(stream)}>>stream\n{stream}\nendstream",
        ]
    file, index = bytearray(b"%PDF-1.4\n"), ""
    for number, body in enumerate(objects, 1):
        index += f"{len(file):010} 00000 n \n"
        file += f"{number} 0 obj\n{body}\nendobj\n".encode("cp1252", "replace")
    size = len(objects) + 1
    ending = (
        f"xref\n0 {size}\n0000000000 65535 f \n{index}"
        f"trailer<</Size {size}/Root 1 0 R>>\nstartxref\n{len(file)}\n%%EOF\n"
    )
    return bytes(file) + ending.encode()
