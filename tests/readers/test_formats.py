"""What holds for every format."""

import contextlib
import random
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import museec

SAMPLES = Path(__file__).parent / "samples"
REPORTS = ["report.html", "report.docx", "report-libreoffice.pdf", "report-chromium.pdf"]


@pytest.mark.parametrize("name", REPORTS)
def test_every_format_gives_the_prose_title_and_headings_of_its_source(name):
    """The PDFs break paragraphs across pages, and Chromium's has a running head and foot."""
    source = (SAMPLES / "report.html").read_text("utf-8")
    prose = re.sub("<[^>]*>", "", " ".join(re.findall("<(?:p|li)>(.*)<", source)))
    summary = museec.summarize(museec.read(SAMPLES / name), method="lead", words=1000)
    assert summary.text == prose.replace("&amp;", "&")
    assert len(summary.sentences) == 12
    document = summary.documents[0]
    assert all(document.text[each.start : each.end] == each.text for each in summary.sentences)
    headings = [document.text[start:end] for start, end in document.headings]
    assert headings == [document.title, "Cost and timing", "Watching the river"]
    assert document.title == "Replacing the Mill Lane Bridge"


@pytest.mark.parametrize("name", [*REPORTS[:3], "arabic-pango.pdf"])
def test_a_damaged_file_is_read_or_refused_but_never_crashes(name):
    whole, generator = (SAMPLES / name).read_bytes(), random.Random(1)
    for _ in range(40):
        data = bytearray(whole[: generator.choice([None, generator.randrange(len(whole))])])
        for _ in range(3):
            data[generator.randrange(len(data))] = generator.randrange(256)
        with contextlib.suppress(museec.InputError):
            document = museec.read(bytes(data), name=name)
            assert all(document.text[start:end].strip() for start, end, _ in document.blocks)


def test_threads_may_share_the_readers():
    paths = [SAMPLES / name for name in REPORTS] * 5
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(museec.read, paths)) == list(map(museec.read, paths))


@pytest.mark.parametrize("media_type", ["html", "markdown"])
def test_nothing_linked_is_fetched(media_type, tmp_path):
    (tmp_path / "private.txt").write_text("Private words.")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/a"
        page = (
            f'<!DOCTYPE html SYSTEM "{url}" [<!ENTITY x SYSTEM "{tmp_path.as_uri()}/private.txt">]>'
            f'\n\n<meta http-equiv="refresh" content="0; url={url}"><link href="{url}">\n\n'
            f'<p>The bridge is open &x; today.</p><img src="{url}"><iframe src="{url}"></iframe>'
            f'<script src="{url}"></script>\n\n![picture]({url})'
        )
        text = museec.read(page.encode(), media_type).text
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert "The bridge is open" in text and "Private" not in text


@pytest.mark.parametrize("media_type", ["html", "markdown"])
@pytest.mark.parametrize("block", ["{}", "<div>{}</div>"])
@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("10<sup>6</sup> or 10<sup><b>-3</b></sup>", "10⁶ or 10⁻³"),
        ("1<sup>1</sup>/<sub>2</sub> t of CO<sub>2</sub>", "1¹/₂ t of CO₂"),
        ("2<sup>n</sup> or 10<sup>0.5</sup>", "2ⁿ or 10^(0.5)"),
        ("the 4<sup>th</sup> Acme<sup>®</sup>", "the 4th Acme®"),
        ("<sub>only 20 left</sub>", "only 20 left"),
        ("<del>not <b>at all</b></del> <s>never</s> free", "free"),
        ('<span style="color:red; text-decoration: line-through">$90</span> $50', "$50"),
    ],
)
def test_raised_lowered_and_struck_text_stays_true(outline, media_type, block, source, text):
    data = block.format(f"It is {source} now.").encode()
    assert outline(data, media_type) == [f"It is {text} now."]
