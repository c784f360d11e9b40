"""The plugins that ship with museec give the same summary through the server."""

import json
from importlib import resources
from pathlib import Path

import pytest

import museec
from museec_server.v1 import summarizer_pb2 as pb

ROOT = Path(__file__).parents[2]
SAMPLE = (ROOT / "examples/lighthouse.txt").read_text("utf-8")
FILES = ROOT / "tests/readers/samples"


@pytest.mark.parametrize(
    "settings",
    [
        {"method": "muse"},
        {"objective": "salience", "query": "who paid?"},
        {"compress": True},
        {"method": "lead", "postprocess": ["anaphora", "entities"]},
    ],
)
def test_methods_compressors_and_postprocessors(server, settings):
    got, expected = server.summarize(SAMPLE, **settings), museec.summarize(SAMPLE, **settings)
    assert (got.text, got.signature) == (expected.text, expected.signature)
    for one, other in zip(got.sentences, expected.sentences, strict=True):
        assert [(each.start, each.end) for each in one.spans] == list(other.spans)
        assert [each.type for each in one.entities] == [each.type for each in other.entities]


@pytest.mark.parametrize("name", ["report.html", "report.docx", "hebrew-pango.pdf", "arabic.txt"])
def test_readers_and_languages(server, name):
    document = pb.Document(file=(FILES / name).read_bytes(), name=name)
    got = server.stub.Summarize(pb.SummarizeRequest(documents=[document], include_texts=True))
    expected = museec.summarize(museec.read(FILES / name))
    assert (got.text, got.language) == (expected.text, expected.language)
    assert got.documents[0].text == expected.documents[0].text != ""


def test_a_named_model_and_tokenizer(start, tmp_path):
    words = {"type": "WordLevel", "vocab": {"?": 0}, "unk_token": "?"}
    tokenizer = tmp_path / "tokenizer.json"
    tokenizer.write_text(json.dumps({"pre_tokenizer": {"type": "Whitespace"}, "model": words}))
    files = {
        "muse.model": resources.files("museec_plugins.muse") / "model.json",
        "tokens.tokenizer": tokenizer,
    }
    server = start(*(f"--model={label}:mine={path}" for label, path in files.items()))
    names = dict.fromkeys(files, "mine")
    got = server.summarize(SAMPLE, method="muse", limit={"tokens": 60}, options=names)
    expected = museec.summarize(SAMPLE, method="muse", tokens=60, options=files)
    assert (got.text, got.signature) == (expected.text, expected.signature)
