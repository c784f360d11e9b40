from pathlib import Path

import pytest

import museec
from museec_toolkit import records
from museec_toolkit.corpora import read_corpus

SAMPLE = Path(__file__).parent / "samples/harbour.jsonl"
GOOD = b'{"text": "Rain fell.", "references": ["Rain."]}\n'


def test_a_record_has_every_field_of_its_line():
    record = read_corpus(SAMPLE)[1]
    assert (record.id, record.language, record.limit) == ("bridge", "en", ("words", 10))
    assert (record.documents[0].title, len(record.references)) == ("Bridge", 2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_a_corpus_reads_the_same_however_it_was_saved(tmp_path, encoding, ending):
    path = tmp_path / "corpus.jsonl"
    path.write_text(SAMPLE.read_text("utf-8") + "\n \n", encoding, newline=ending)
    assert read_corpus(path) == read_corpus(SAMPLE)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (b"", "the line is empty"),
        (b'{"text": "Rain', "not JSON"),
        (b'{"a":' * 100_000, "nested too deeply"),
        (b'[{"text": "Rain fell."},', "a JSON array"),
        (b'"Rain fell."', "must be a JSON object"),
        (b'{"text": "caf\xe9"}', "not UTF-8"),
        (b"{}", 'needs "documents"'),
        (b'{"documents": [{"body": "Rain."}]}', 'needs "text"'),
        (b'{"text": " ", "references": ["Rain."]}', "no text"),
        (b'{"text": "Rain fell."}', 'no "references"'),
        (b'{"text": "Rain fell.", "references": [""]}', "is empty"),
        (b'{"text": "Rain fell.", "references": [1]}', "list of strings"),
        (b'{"text": "Rain fell.", "limit": 5}', '"limit" must look like'),
        (b'{"text": "Rain fell.", "limit": {"unit": "words", "value": 0}}', "above 0"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_named_by_its_number(tmp_path, line, message):
    path = tmp_path / "corpus.jsonl"
    path.write_bytes(GOOD + line + b"\n" + GOOD)
    with pytest.raises(museec.InputError, match=f"corpus.jsonl, line 2: .*{message}"):
        read_corpus(path)


def test_an_overlong_line_is_refused_without_shifting_the_numbers_after_it(tmp_path, monkeypatch):
    monkeypatch.setattr(records, "MAX_FILE_BYTES", 60)
    (tmp_path / "corpus.jsonl").write_bytes(b"x" * 200 + b"\n" + GOOD)
    long, good = records.read_lines(tmp_path / "corpus.jsonl")
    assert good == (2, GOOD.decode())
    with pytest.raises(museec.TooLargeError):
        records.parse_line(long[1])


def test_an_empty_or_absent_corpus_is_an_error(tmp_path):
    (tmp_path / "empty.jsonl").touch()
    for name, message in (("empty.jsonl", "no records"), ("absent", "No such"), ("", "folders")):
        with pytest.raises(museec.InputError, match=message):
            read_corpus(tmp_path / name)


def make_folder(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)
    return folder


def test_a_folder_pairs_documents_and_sets_with_their_references(tmp_path):
    documents = ["documents/a.txt", "documents/a.2.txt", "documents/set/x.txt", "documents/set/y"]
    references = [
        "references/a.B.txt",
        "references/a.txt",
        "references/a.2.txt",
        "references/set/1",
    ]
    folder = make_folder(tmp_path, *documents, *references, "documents/.DS_Store")
    found = {
        record.id: ([each.text for each in record.documents], list(record.references))
        for record in read_corpus(folder)
    }
    assert found == {
        "a": (documents[:1], references[:2]),
        "a.2": (documents[1:2], references[2:3]),
        "set": (documents[2:], references[3:]),
    }


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        ("documents/b.txt", "has no reference"),
        ("references/b.txt", "matches nothing"),
        ("documents/a.md", "would share their references"),
    ],
)
def test_a_file_without_one_partner_is_an_error(tmp_path, extra, message):
    with pytest.raises(museec.InputError, match=message):
        read_corpus(make_folder(tmp_path, "documents/a.txt", "references/a.txt", extra))
