import io
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Pt

import museec


def saved(file):
    result = io.BytesIO()
    file.save(result)
    return result.getvalue()


def with_part(data, name, content):
    """The archive with one part added or replaced."""
    result = io.BytesIO()
    source = zipfile.ZipFile(io.BytesIO(data))
    with zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as copy:
        for each in {*source.namelist(), name}:
            copy.writestr(each, content if each == name else source.read(each))
    return result.getvalue()


def test_styles_tables_and_running_heads(outline):
    file = docx.Document()
    file.sections[0].header.paragraphs[0].text = "A running head."
    file.add_heading("The new bridge", 0)
    file.add_paragraph("Cost\t2", file.styles.add_style("toc 1", 1))
    file.add_heading("Cost", 1)
    file.add_paragraph("It costs\tfour\nmillion.")
    cells = file.add_table(1, 3).rows[0].cells
    cells[0].text = "12"
    cells[1].merge(cells[2]).text = "This cell is a sentence."
    file.add_paragraph("print(1)", file.styles.add_style("Source Code", 1))
    chapter = file.styles.add_style("Kapitel", 1)
    chapter.base_style = file.styles["Heading 1"]
    file.add_paragraph("Plan", chapter)
    file.add_paragraph("Pour the piers", "List Bullet")
    assert outline(saved(file)) == [
        "# The new bridge",
        "# Cost",
        "It costs four million.",
        "This cell is a sentence.",
        "# Plan",
        "Pour the piers",
    ]
    assert museec.read(saved(file)).title == "The new bridge"


@pytest.mark.parametrize("bold", [True, False])
def test_headings_typed_without_styles(outline, bold):
    file = docx.Document()
    file.core_properties.title = "The template's title"
    for heading, size in (("The new bridge", 18), ("Cost", None)):
        run = file.add_paragraph().add_run(heading)
        run.bold, run.font.size = bold, size and Pt(size)
        file.add_paragraph("The council approved it on Monday.")
    assert outline(saved(file))[::2] == ["# The new bridge", "# Cost"]
    assert museec.read(saved(file)).title == "The new bridge"


def test_tracked_changes_are_accepted_and_hidden_text_is_left_out(outline):
    def run(text, properties=""):
        return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'

    box = f"<w:txbxContent><w:p>{run('In a box.')}</w:p></w:txbxContent>"
    file = docx.Document()
    xml = f"""
        <w:sdt {nsdecls("w")} xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006">
        <w:sdtContent><w:p>{run("It is ")}
            <w:ins>{run("not ")}</w:ins><w:del><w:r><w:delText>very </w:delText></w:r></w:del>
            <w:moveFrom>{run("moved ")}</w:moveFrom>{run("secretly ", "<w:vanish/>")}
            <w:r><w:instrText>HYPERLINK</w:instrText></w:r><w:hyperlink>{run("safe.")}</w:hyperlink>
            <w:r><mc:AlternateContent>
                <mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>
            </mc:AlternateContent></w:r>
        </w:p></w:sdtContent></w:sdt>"""
    file.element.body.insert(0, parse_xml(xml))
    assert outline(saved(file)) == ["It is not safe.", "In a box."]


def test_external_entities_are_not_read(tmp_path):
    (tmp_path / "private.txt").write_text("Private words.")
    xml = (
        f'<!DOCTYPE d [<!ENTITY x SYSTEM "{tmp_path.as_uri()}/private.txt">]>'
        f"<w:document {nsdecls('w')}><w:body><w:p><w:r><w:t>Open.&x;</w:t></w:r></w:p></w:body>"
        "</w:document>"
    )
    assert museec.read(with_part(saved(docx.Document()), "word/document.xml", xml)).text == "Open."


def test_only_xml_counts_towards_the_unpacked_limit():
    empty, large = saved(docx.Document()), bytes(50_000_001)
    assert museec.read(with_part(empty, "word/media/photo.bmp", large)).text == ""
    with pytest.raises(museec.TooLargeError, match=r"unpacked .* 50,000,000 bytes"):
        museec.read(with_part(empty, "word/document.xml", large))


def test_refusals_name_the_cause():
    whole, old_office = saved(docx.Document()), b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504)
    for data, cause in [
        (whole[:-500], "corrupt"),
        (with_part(whole, "word/document.xml", "<w:document"), "corrupt"),
        (with_part(b"PK\x05\x06" + bytes(18), "xl/workbook.xml", "<a/>"), "ZIP archive"),
        (old_office, "97-2003"),
        (old_office + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
    ]:
        with pytest.raises(museec.InputError, match=cause):
            museec.read(data)


@pytest.mark.parametrize("flag", ["hidden", "strike", "double_strike"])
def test_text_that_a_style_hides_is_left_out(outline, flag):
    file = docx.Document()
    for name, kind in (("Note", 1), ("Secret", 2)):
        base = file.styles.add_style(f"Base {name}", kind)
        setattr(base.font, flag, True)
        file.styles.add_style(name, kind).base_style = base
    file.add_paragraph("It is public.").add_run(" It is secret.", "Secret")
    shown = file.add_paragraph("Never say this.", "Note").add_run("Say this.")
    setattr(shown.font, flag, False)
    assert outline(saved(file)) == ["It is public.", "Say this."]


def test_superscripts_and_subscripts(outline):
    file = docx.Document()
    file.styles.add_style("Low", 2).font.subscript = True
    paragraph = file.add_paragraph()
    for text in ("On the 4", "^t", "^h", " it held 10", "^-", "^6", " g of CO"):
        paragraph.add_run(text.lstrip("^")).font.superscript = text[0] == "^"
    paragraph.add_run("2", "Low")
    assert outline(saved(file)) == ["On the 4th it held 10⁻⁶ g of CO₂"]


def math(tag, **parts):
    inside = "".join(f"<m:{k}><m:r><m:t>{v}</m:t></m:r></m:{k}>" for k, v in parts.items())
    return f"<m:oMath><m:{tag}>{inside}</m:{tag}></m:oMath>"


@pytest.mark.parametrize(
    ("xml", "text"),
    [
        ('<w:r><w:sym w:font="Symbol" w:char="F06D"/><w:t>g</w:t></w:r>', "µg"),
        ('<w:r><w:sym w:font="Symbol" w:char="00B3"/></w:r>', "≥"),
        ('<w:r><w:rPr><w:rFonts w:ascii="Symbol"/></w:rPr><w:t>m</w:t></w:r>', "µ"),
        ('<w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>', "→"),
        ('<w:r><w:sym w:font="Webdings" w:char="F021"/></w:r>', "\ufffd"),
        ("<m:oMath><m:r><m:t>p=0.05</m:t></m:r></m:oMath>", "p=0.05"),
        (math("sSup", e="10", sup="6"), "10⁶"),
        (math("f", num="a+1", den="2"), "((a+1)/2)"),
        (math("rad", e="2"), "√2"),
        (math("d", e="x"), "(x)"),
    ],
)
def test_symbols_and_formulas_stay_in_their_sentence(outline, xml, text):
    file = docx.Document()
    paragraph = file.add_paragraph("It is ")
    paragraph._p.extend(parse_xml(f"<w:p {nsdecls('w', 'm')}>{xml}</w:p>"))
    paragraph.add_run(" now.")
    assert outline(saved(file)) == [f"It is {text} now."]
