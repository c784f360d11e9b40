"""Time each reader on an article and on a book: `python benchmarks/readers.py`."""

import io
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import docx
from pypdfium2 import PdfDocument, PdfMatrix

import museec
from museec_toolkit.layout import find_blocks

ROOT = Path(__file__).parent.parent
LINES = [line for line in (ROOT / "examples/lighthouse.txt").read_text("utf-8").split("\n") if line]
SIZES = (4_300, 100_000, 1_000_000)  # words


def paragraphs(words: int) -> list[tuple[str, bool]]:
    """Each text, and whether it is a heading."""
    copies = round(words / len(" ".join(LINES).split()))
    return [(line, not line.endswith(".")) for line in LINES] * copies


def text(words: int) -> bytes:
    return "\n\n".join(line for line, _ in paragraphs(words)).encode()


def markdown(words: int) -> bytes:
    marked = "\n\n".join("## " * heading + line for line, heading in paragraphs(words))
    return marked.replace("tower", "*tower*").encode()


def html(words: int) -> bytes:
    tags = (
        f"<h2>{line}</h2>" if heading else f"<p>{line}</p>" for line, heading in paragraphs(words)
    )
    return f"<article>{''.join(tags)}</article>".replace("tower", "<i>tower</i>").encode()


def word(words: int) -> bytes:
    file, result = docx.Document(), io.BytesIO()
    end = file.add_paragraph()
    for line, heading in paragraphs(words):
        end.insert_paragraph_before().add_run(line).bold = heading
    file.save(result)
    return result.getvalue()


def pdf(sample: str, words: int) -> bytes:
    """Copies of a sample's pages, laid out eight to a sheet to stay under the page limit."""
    path = ROOT / "tests/readers/samples" / sample
    source, one, file = PdfDocument(path), PdfDocument.new(), PdfDocument.new()
    form, sheet = source.page_as_xobject(0, one), one.new_page(600, 3000)
    for place in reversed(range(8)):
        copy = form.as_pageobject()
        copy.transform(PdfMatrix().translate(0, 300 * place))
        sheet.insert_obj(copy)
    sheet.gen_content()
    file.import_pages(one, [0] * round(words / len(sheet.get_textpage().get_text_range().split())))
    file.save(result := io.BytesIO())
    return result.getvalue()


def milliseconds(run: Callable[[], object], repeats: int) -> str:
    times = []
    for _ in range(repeats):
        start = time.process_time()
        run()
        times.append(time.process_time() - start)
    return f"{1000 * min(times):,.2f}"


def main() -> None:
    makers = {
        "text": text,
        "markdown": markdown,
        "html": html,
        "word": word,
        "pdf": partial(pdf, "report-libreoffice.pdf"),
        "pdf, Hebrew": partial(pdf, "hebrew-libreoffice.pdf"),
    }
    print("CPU ms", *(f"{words:,} words" for words in SIZES), sep="\t")
    for name, make in makers.items():
        runs = (partial(museec.read, make(words), name.partition(",")[0]) for words in SIZES)
        print(name, *map(milliseconds, runs, (10, 2, 1)), sep="\t", flush=True)
    runs = (partial(find_blocks, text(words).decode(), ()) for words in SIZES)
    print("layout", *map(milliseconds, runs, (100, 5, 2)), sep="\t")


if __name__ == "__main__":
    main()
