import io
import zlib
from pathlib import Path

import pypdfium2
import pytest

import museec

SAMPLES = Path(__file__).parent / "samples"
FULL = "The council approved the new bridge after a long debate and"  # a line that was wrapped
PICTURE = "q 600 0 0 800 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q "


def line(text, y, x=72, size=11, font="Helvetica", matrix="1 0 0 1"):
    return f"BT /{font} {size} Tf {matrix} {x} {y} Tm ({text}) Tj ET "


def lines(texts, y, **style):
    return "".join(line(text, y - 13 * index, **style) for index, text in enumerate(texts))


def pdf(*pages, rotate=0):
    """A file of these content streams. PDFium works out the table of objects by itself."""
    fonts = "".join(
        f"/{name} <</Type /Font /Subtype /Type1 /BaseFont /{name}>>"
        for name in ("Helvetica", "Helvetica-Bold", "Courier")
    )
    kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        b"<</Type /Catalog /Pages 2 0 R>>",
        f"<</Type /Pages /Kids [{kids}] /Count {len(pages)} /MediaBox [0 0 600 800] "
        f"/Rotate {rotate} /Resources <</Font <<{fonts}>>>>>>".encode(),
    ]
    for content in pages:
        packed = zlib.compress(content.encode(), 1)
        objects += [
            b"<</Type /Page /Parent 2 0 R /Contents %d 0 R>>" % (len(objects) + 2),
            b"<</Length %d /Filter /FlateDecode>>\nstream\n%b\nendstream" % (len(packed), packed),
        ]
    body = b"".join(b"%d 0 obj\n%b\nendobj\n" % each for each in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + b"trailer <</Root 1 0 R>>\n%%EOF"


@pytest.mark.parametrize("producer", ["libreoffice", "chromium", "pango"])
@pytest.mark.parametrize("language", ["hebrew", "arabic"])
def test_right_to_left_text_comes_out_as_it_was_typed(language, producer):
    typed = (SAMPLES / f"{language}.txt").read_text("utf-8")
    document = museec.read(SAMPLES / f"{language}-{producer}.pdf")
    assert document.text.split() == typed.split()
    assert document.title == typed.splitlines()[0]


def test_a_sentence_runs_on_past_running_heads_footnotes_and_page_numbers(outline):
    def page(number, texts):
        head = line(f"Chapter {'AB'[number % 2]} of the report {number}", 730)
        return head + lines(texts, 690) + line(f"Page {number} of 3", 70, x=280)

    footnote = line("1 See the minutes.", 110, size=8)
    data = pdf(
        page(1, [FULL, FULL]) + footnote,
        page(2, ["Mayor Okafor signed it.", "Work starts soon."]),
        page(3, ["It ends in 2031."]),
    )
    assert outline(data) == [
        f"{FULL} {FULL} Mayor Okafor signed it.",
        "Work starts soon.",
        "1 See the minutes.",
        "It ends in 2031.",
    ]


def test_lines_that_differ_only_in_a_number_are_not_running_heads():
    pages = [[f"Depot {page}{row} shipped crates." for row in range(9)] for page in range(1, 5)]
    text = museec.read(pdf(*(lines(page, 770) for page in pages))).text
    assert text.split() == " ".join(" ".join(page) for page in pages).split()


def test_text_in_a_narrow_margin_is_kept(outline):
    assert outline(pdf(line("It rained all day.", 780) + line("It dried.", 20))) == [
        "It rained all day.",
        "It dried.",
    ]


def test_columns_bold_headings_code_and_stamps(outline):
    data = pdf(
        line("Cost", 713, font="Helvetica-Bold")
        + lines(["The bridge will cost four million", "pounds, of which the county and"], 700)
        + lines(["Harbour Trust will each pay half.", "Tolls are to cover the upkeep."], 700, x=320)
        + line("cost = 4", 674, x=320, font="Courier")
        + line("DRAFT COPY", 300, size=40, matrix="0.7 0.7 -0.7 0.7")
    )
    assert outline(data) == [
        "# Cost",
        "The bridge will cost four million pounds, of which the county and Harbour Trust will "
        "each pay half. Tolls are to cover the upkeep.",
    ]


def test_a_page_on_its_side_reads_the_same(outline):
    texts = [FULL, "Mayor Okafor signed it."]
    data = pdf("0 1 -1 0 800 0 cm " + lines(texts, 600) + line("7", 230), rotate=90)
    assert outline(data) == [" ".join(texts)]


def test_hyphens_at_line_ends(outline):
    texts = ["Public transport needs trans-", "port links, and a well-", "known archi-", "tect."]
    data = pdf(lines([*texts, "All is well and known."], 700))
    assert outline(data)[0].startswith(
        "Public transport needs transport links, and a well-known architect."
    )


def test_a_blank_page_is_empty_and_a_scan_with_a_text_layer_is_read():
    assert museec.read(pdf("")).text == ""
    assert museec.read(pdf(PICTURE + lines([FULL, FULL], 700))).text == f"{FULL} {FULL}"


def test_absurd_sizes_do_not_crash():
    assert museec.read(pdf(line("Tiny print.", 700, size=0.01))).text == "Tiny print."
    huge = f"{1e36:f} 0 0 {1e36:f} 0 0 cm "
    assert museec.read(pdf(huge * 2 + lines([FULL] * 3, 700))).text == ""


def test_refusals_name_the_cause():
    for data, cause in [
        (pdf(PICTURE), "scanned"),
        (pdf(line("Cover sheet", 700), *[PICTURE + line("Copy 17", 20)] * 2), "scanned"),
        ((SAMPLES / "encrypted.pdf").read_bytes(), "encrypted"),
        ((SAMPLES / "hebrew-pango.pdf").read_bytes()[:3000], "corrupt"),
        (pdf(line(r"\025\026\003\027\030\003\031\032", 700)), "which letters"),
    ]:
        with pytest.raises(museec.InputError, match=cause):
            museec.read(data)


def test_too_many_pages_are_refused():
    file, data = pypdfium2.PdfDocument.new(), io.BytesIO()
    for _ in range(3001):
        file.new_page(100, 100).close()
    file.save(data)
    file.close()
    with pytest.raises(museec.TooLargeError, match="3,000 pages"):
        museec.read(data.getvalue())


def test_a_small_file_that_unpacks_to_a_huge_one_is_refused():
    with pytest.raises(museec.TooLargeError, match="unpacked PDF"):
        museec.read(pdf(*[" " * 10_000_000] * 21))


@pytest.mark.parametrize(
    ("before", "script", "rise", "after", "text"),
    [
        ("10", "6", 4, " litres", "10⁶ litres"),
        ("10", "-3", 6, ", or less", "10⁻³, or less"),
        ("2", "n", 4, " litres", "2ⁿ litres"),
        ("H", "2", -2, "O", "H₂O"),
        ("its 4", "th", 4, " load", "its 4th load"),
        ("10", "6", 0, " litres", "106 litres"),
    ],
)
def test_superscripts_and_subscripts(outline, before, script, rise, after, text):
    content = (
        f"BT /Helvetica 11 Tf 72 700 Td (The tank holds {before}) Tj "
        f"/Helvetica 7 Tf {rise} Ts ({script}) Tj /Helvetica 11 Tf 0 Ts ({after} now.) Tj ET"
    )
    assert outline(pdf(content)) == [f"The tank holds {text} now."]
