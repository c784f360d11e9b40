"""A damaged file is either used, or refused with an error of ours."""

import json
from importlib.resources import files
from pathlib import Path

import pytest

import museec
from fuzz import generators
from museec_toolkit.corpora import read_corpus

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

TEXT = "The dam opened in May. It leaked in June. Crews mended the dam. The town stayed dry."
RECORD = {
    "id": "dam",
    "lang": "en",
    "documents": [{"title": "The dam", "name": "a.txt", "text": TEXT}, "Rain fell."],
    "references": ["The dam leaked."],
    "limit": {"unit": "words", "value": 8},
    "query": "What leaked?",
    "answers": ["dam"],
}
MARKDOWN = """---
title: The dam
---
# The dam

It *opened* in [May](a.html).[^1] <b>It leaked.</b>

- [x] Crews came.

| a | b |
|---|---|
| It held. | `2` |

<h2>End</h2>
"""
SAMPLES = Path(__file__).parents[1] / "readers/samples"


def damaged(chance, data):
    if chance.random() < 0.7:
        return json.dumps(generators.damaged_json(chance, data)).encode()
    encoding = chance.choice(["utf-8", "utf-16"])
    return generators.damaged_bytes(chance, json.dumps(data).encode(encoding))


def test_corpora(tmp_path):
    path, outcomes = tmp_path / "corpus.jsonl", set()
    for chance in generators.rounds(500):
        path.write_bytes(data := damaged(chance, RECORD))
        try:
            for record in read_corpus(path):
                museec.summarize(record.documents, **record.settings({}))
            outcomes.add("used")
        except museec.InputError as error:
            assert str(path) in str(error), data
            outcomes.add("refused")
        except museec.SettingError as error:
            assert error.field in ("language", "limit", "query", "tokens.tokenizer"), data
    assert outcomes == {"used", "refused"}


@pytest.mark.parametrize(
    ("plugin", "name", "method"),
    [("muse", "model.json", "muse"), ("salience", "weights.json", "poly")],
)
def test_models(tmp_path, plugin, name, method):
    model, outcomes = json.loads((files("museec_plugins") / plugin / name).read_bytes()), set()
    for number, chance in enumerate(generators.rounds(150)):
        path = tmp_path / f"{number}.json"  # a new name, since models are cached
        path.write_bytes(damaged(chance, model))
        try:
            options = {f"{plugin}.model": path}
            assert museec.summarize(TEXT, words=12, method=method, options=options).text
            outcomes.add("used")
        except museec.InputError as error:
            assert str(path) in str(error)
            outcomes.add("refused")
        except museec.NotInstalledError as error:
            assert "needs the feature" in str(error)
        path.unlink()
    assert outcomes == {"used", "refused"}


@pytest.mark.parametrize(
    "name", ["hebrew.txt", "a.md", "report.html", "report.docx", "hebrew-pango.pdf"]
)
def test_documents(name):
    whole = MARKDOWN.encode() if name == "a.md" else (SAMPLES / name).read_bytes()
    for chance in generators.rounds(40):
        try:
            document = museec.read(generators.damaged_bytes(chance, whole), name=name)
        except museec.InputError as error:
            assert str(error).startswith(f"{name}: ")
        else:
            for each in museec.summarize(document, method="lead").sentences:
                assert each.text.split() == document.text[each.start : each.end].split()
