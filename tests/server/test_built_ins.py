"""The plugins that ship with museec give the same summary through the server."""

import json
from importlib import resources
from pathlib import Path

import pytest
from grpc import StatusCode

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
    ],
)
def test_methods_queries_and_compression(server, settings):
    got, expected = server.summarize(SAMPLE, **settings), museec.summarize(SAMPLE, **settings)
    assert (got.text, got.signature) == (expected.text, expected.signature)
    for one, other in zip(got.sentences, expected.sentences, strict=True):
        assert [(each.start, each.end) for each in one.spans] == list(other.spans)


def test_compression_anaphora_and_entities_together_in_utf16(server):
    text = (
        "Maria Keller grew up in a small town with very few shops 😀. "
        "She founded the bakery (a tiny one on the corner) in Berlin in 1990."
    )
    got = server.summarize(
        text,
        query="bakery",
        limit={"words": 10},
        compress=True,
        postprocess=["anaphora", "entities"],
        offset_unit="OFFSET_UNIT_UTF16",
    )

    def piece(span):
        return text.encode("utf-16-le")[2 * span.start : 2 * span.end].decode("utf-16-le")

    [sentence] = got.sentences
    assert got.text == "Maria Keller founded the bakery in Berlin in 1990."
    assert " ".join(map(piece, sentence.spans)) == "She founded the bakery in Berlin in 1990."
    assert [(piece(each), each.text) for each in sentence.substitutions] == [
        ("She", "Maria Keller")
    ]
    assert ("place", "Berlin") in [(e.type, got.text[e.start : e.end]) for e in sentence.entities]


def test_a_language_with_no_parser_says_what_is_needed(server):
    error = server.failure("הגשר נפתח היום.", postprocess=["entities"])
    assert error.code() == StatusCode.FAILED_PRECONDITION and "parser" in error.details()


@pytest.mark.parametrize(
    ("name", "media_type"),
    [
        ("report.html", "text/html; charset=utf-8"),
        ("report.docx", "application/vnd.openxmlformats-officedocument.wordprocessingml.document"),
        ("hebrew-pango.pdf", "application/pdf"),
        ("arabic.txt", "text/plain"),
    ],
)
def test_readers_and_languages(server, name, media_type):
    document = pb.Document(file=(FILES / name).read_bytes(), media_type=media_type)
    got = server.stub.Summarize(pb.SummarizeRequest(documents=[document], include_texts=True))
    expected = museec.summarize(museec.read(FILES / name))
    assert (got.text, got.language) == (expected.text, expected.language)
    assert got.documents[0].text == expected.documents[0].text != ""


def test_a_corrupt_model_stops_the_start(refusal, tmp_path):
    (tmp_path / "news.json").write_text('{"kind": "mu')
    assert "news.json" in refusal("--model", f"muse.model:news={tmp_path / 'news.json'}")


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
