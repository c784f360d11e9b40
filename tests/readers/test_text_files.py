"""Plain text as people save it, and how a reader is chosen."""

import gzip
import random
import subprocess
import sys
from pathlib import Path

import pytest

import museec

SAMPLES = Path(__file__).parent / "samples"
ENGLISH = "The café opened in May. It’s busy – mostly on Sundays.\n\nPrices rose by €2 this year."
RUSSIAN = "Совет одобрил строительство нового моста. Работы начнутся в марте.\n\nДорогу закроют."
HEBREW = (SAMPLES / "hebrew.txt").read_text("utf-8")
ARABIC = (SAMPLES / "arabic.txt").read_text("utf-8").replace("٨٠", "80")


def understood(data):
    """The title, sentences and terms found in a file."""
    job = museec.default_summarizer().prepare(museec.read(data))
    text, found = job.documents[0].text, job.analysis
    sentences = [" ".join(text[a:b].split()) for a, b in zip(found.starts, found.ends, strict=True)]
    return job.documents[0].title, sentences, [found.vocabulary[term] for term in found.terms]


def run(*arguments, stdin=b""):
    command = [sys.executable, "-m", "museec", "summarize", "--method", "lead", *arguments]
    done = subprocess.run(command, input=stdin, capture_output=True, check=False)
    return done.returncode, done.stdout.decode().strip(), done.stderr.decode()


@pytest.mark.parametrize(
    ("text", "legacy"),
    [(ENGLISH, "cp1252"), (RUSSIAN, "cp1251"), (HEBREW, "cp1255"), (ARABIC, "cp1256")],
    ids=["en", "ru", "he", "ar"],
)
def test_encodings(text, legacy):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", legacy):
        assert museec.read(text.encode(encoding)).text == text, encoding


@pytest.mark.parametrize(
    "text", ["é", "It’s £5.", "שלום", "今天下雨。", "Go 🙂", "OTTO left.", "+AGE- ~{"]
)
def test_short_utf8(text):
    assert museec.read(text.encode()).text == text


def test_a_question_on_top_is_the_title():
    body = "Bridges fall when floods scour the gravel from under their piers. " * 2
    assert understood(f"Why do bridges fall?\n\n{body}".encode())[0] == "Why do bridges fall?"
    assert understood(f"Why do bridges fall?\n{body}".encode())[0] is None
    assert understood(f"It fell. But why?\n\n{body}".encode())[0] is None


def test_a_pdf_is_recognised_after_a_line_break():
    data = (SAMPLES / "report-chromium.pdf").read_bytes()
    assert museec.read(b"\r\n" + data).text == museec.read(data).text


def test_a_plain_english_file_loads_no_language_model(tmp_path):
    (tmp_path / "a.txt").write_text("The café and the mill, which were sold, reopened.", "utf-8")
    script = """
import sys, museec
print(museec.summarize(museec.read(sys.argv[1]), method="lead").language)
detector = museec.default_summarizer().registry.get("detector", "fasttext")
print("_model" in vars(detector))
"""
    output = subprocess.check_output([sys.executable, "-c", script, tmp_path / "a.txt"], text=True)
    assert output.split() == ["en", "False"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_first_accent_may_come_late(encoding):
    text = "The port closed after the storm. " * 30_000 + ENGLISH
    assert museec.read(text.encode(encoding)).text.endswith(ENGLISH)


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\n\n" + text.replace("\n", " \n\n\t\n") + "\n\n",
        lambda text: text.replace(". ", "."),
        lambda text: f"\x1b[32m{text}\x1b[0m\x00",
    ],
    ids=["crlf", "cr", "blank lines", "no space after a stop", "colours and padding"],
)
@pytest.mark.parametrize("text", [ENGLISH, RUSSIAN, HEBREW, ARABIC], ids=["en", "ru", "he", "ar"])
def test_untidy_text_reads_as_clean_text(text, change):
    assert understood(change(text).encode()) == understood(text.encode())


@pytest.mark.parametrize("top", ["Our new café\n", "Our new café\n\n", "Our new café\n=====\n"])
def test_a_title_on_top_is_the_title(top):
    _, *clean = understood(ENGLISH.encode())
    assert understood((top + ENGLISH).encode()) == ("Our new café", *clean)


@pytest.mark.parametrize("name", ["a", "a.txt", "a.md", "a.html", "a.pdf", "a.docx"])
def test_an_empty_file_gives_an_empty_summary(name):
    assert museec.summarize(museec.read(b"", name=name)).text == ""


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (random.Random(1).randbytes(2000), "binary file"),
        (gzip.compress(ENGLISH.encode()), "binary file .application/gzip"),
        (rb"{\rtf1\ansi Hello.\par}", "this is RTF"),
        (b"%!PS-Adobe-3.0\n/a 1 def", "this is PostScript"),
        (b'<?xml version="1.0"?>\n<note>Hello.</note>', "this is XML"),
        (b"MIME-Version: 1.0\r\nContent-Type: multipart/related;\r\n", "web archive"),
    ],
    ids=["noise", "gzip", "rtf", "ps", "xml", "mhtml"],
)
def test_other_kinds_of_file_are_refused_by_name(data, cause):
    with pytest.raises(museec.InputError, match=f"^a.txt: .*{cause}"):
        museec.read(data, name="a.txt")


@pytest.mark.parametrize("name", [None, "download", "report.txt"])
@pytest.mark.parametrize("sample", ["report.html", "report.docx", "report-chromium.pdf"])
def test_content_decides_when_the_name_does_not(sample, name):
    found = museec.read((SAMPLES / sample).read_bytes(), name=name)
    assert found.text == museec.read(SAMPLES / sample).text


@pytest.mark.parametrize(
    ("sample", "name", "cause"),
    [
        ("report-chromium.pdf", "a.html", "binary file .application/pdf"),
        ("report.docx", "a.md", "binary file .*wordprocessingml"),
        ("report.docx", "a.pdf", "not a PDF"),
        ("report.html", "a.docx", "not a Word document"),
    ],
)
def test_a_wrong_ending_is_refused(sample, name, cause):
    with pytest.raises(museec.InputError, match=cause):
        museec.read((SAMPLES / sample).read_bytes(), name=name)


@pytest.mark.parametrize(
    ("media_type", "name"),
    [
        ("Text/Markdown; charset=utf-8", "a.txt"),
        ("application/octet-stream", "A.MD"),
        (".md", None),
    ],
)
def test_the_media_type_comes_before_the_ending(media_type, name):
    assert museec.read(b"It is **bold**.", media_type, name=name).text == "It is bold."


def test_an_unknown_media_type_lists_the_readers():
    with pytest.raises(museec.SettingError, match="html, markdown, pdf"):
        museec.read(b"Hello.", "image/png")


@pytest.mark.parametrize("source", [None, 3, "a\0b"])
def test_a_source_that_is_no_path_is_refused(source):
    with pytest.raises(museec.InputError, match="path"):
        museec.read(source)


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "big.txt").open("wb") as file:
        file.truncate(museec.MAX_FILE_BYTES + 1)
    with pytest.raises(museec.TooLargeError, match="100,000,000 bytes"):
        museec.read(tmp_path / "big.txt")


@pytest.mark.parametrize(
    ("name", "cause"), [("absent.txt", "No such file"), ("", "directory"), ("a.png", "binary")]
)
def test_the_command_says_in_one_line_why_it_cannot_read(tmp_path, name, cause):
    (tmp_path / "a.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(50))
    status, output, errors = run(str(tmp_path / name))
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert errors.startswith(f"museec: {tmp_path / name}: ") and cause in errors


@pytest.mark.parametrize("sample", ["report.html", "hebrew-pango.pdf"])
def test_the_command_reads_standard_input_as_python_reads_the_file(sample):
    expected = museec.summarize(museec.read(SAMPLES / sample), method="lead").text
    assert run("-", stdin=(SAMPLES / sample).read_bytes()) == (0, expected, "")


def test_without_the_extra_the_error_gives_the_install_command():
    script = """
import sys, museec
sys.modules.update(dict.fromkeys(["pypdfium2", "docx", "trafilatura", "lxml"]))
print(museec.read(b"**Plain**", "markdown").text)
for data, kind in [(b"x", "pdf"), (b"x", "word"), (b"x", "html"), (b"%PDF-", "text")]:
    try:
        museec.read(data, kind)
    except museec.NotInstalledError as error:
        print(error)
"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert output.startswith("Plain\n") and output.count('pip install ".[files]"\n') == 4


@pytest.mark.parametrize("rare", ["Add ½ cup of milk.", "The café is ½ full.", "It costs ¥500."])
def test_one_or_two_signs_in_a_long_cp1252_file(rare):
    text = (Path(__file__).parents[2] / "examples/lighthouse.txt").read_text("utf-8") + rare
    assert museec.read(text.encode("cp1252")).text == text
