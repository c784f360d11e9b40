import json
import random
from math import log
from pathlib import Path

import numpy as np
import pytest

import museec
from museec_plugins.salience import training
from museec_plugins.salience.features import WORD_FEATURES, Concepts
from museec_plugins.salience.network import Network
from museec_toolkit.model_files import write_model
from toys import SAMPLE

VERSION_1 = Path(__file__).with_name("model_v1.json")


def test_word_features_match_values_worked_out_on_paper():
    document = museec.Document("The cat saw Rex. Rex ran in 1999.", title="Rex")
    job = museec.Summarizer().prepare(document, language="en")
    column = Concepts(job).word_features(4)[:, job.analysis.term_index["rex"]]
    expected = {
        "log_count": log(2),
        "log_share": log(4 / 8),
        "spread": 2,
        "log_delay": 0,
        "in_opening": log(2 + np.exp(-1)),
        "position": 0.25,
        "opens_paragraph": 0.5,
        "opens_section": log(2.25),
        "centrality": 1,
        "place_in_sentence": 0.375,
        "variety_after": 1,
        "log_length": log(3 / 3),
        "capitalised": 0.5,  # a sentence's first word says nothing
        "in_title": 1,
    }
    found = dict(zip(WORD_FEATURES, column.tolist(), strict=True))
    assert {name: found[name] for name in expected} == pytest.approx(expected, abs=1e-6)


def test_the_network_clips_then_adds_its_two_paths():
    data = {
        "features": {"x": {"lowest": 0, "highest": 2, "direct": [1, 0], "hidden": [3]}},
        "hidden_bias": [-1],
        "output": [[0.5, -1]],
        "output_bias": [0, 1],
    }
    result = Network.from_json(data, ("x",)).predict(np.array([[0, 9]], np.float32))
    assert result.tolist() == [[0, 4.5], [1, 0]]


def test_training_learns_where_a_corpus_keeps_its_point(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "_STEPS", 400)
    generator, engine = random.Random(0), museec.Summarizer()

    def sentences():
        def word():
            return "".join(generator.choices("bcdfgklmnprt", k=6))

        return [" ".join(word() for _ in range(8)).capitalize() + "." for _ in range(10)]

    texts = [sentences() for _ in range(12)]
    examples = [
        museec.Example(engine.prepare(" ".join(text), words=8, language="en"), text[-1:])
        for text in texts
    ]
    trainer = engine.registry.get("trainer", "salience")
    model = trainer.train(examples, print)
    assert trainer.train(examples, print) == model
    write_model(tmp_path / "last.json", model)
    unseen = sentences()
    settings = {"words": 8, "language": "en"}
    assert engine.summarize(" ".join(unseen), **settings).text != unseen[-1]
    options = {"salience.model": tmp_path / "last.json"}
    assert engine.summarize(" ".join(unseen), **settings, options=options).text == unseen[-1]


def test_a_version_1_model_opens():
    summary = museec.summarize(SAMPLE.read_text(), words=20, options={"salience.model": VERSION_1})
    assert summary.text.startswith("The Skerrow Point Lighthouse is a granite tower")


@pytest.mark.parametrize(
    "damage",
    [
        lambda model: model.pop("pairs"),
        lambda model: model["words"]["features"].pop("spread"),
        lambda model: model["words"]["hidden_bias"].append(0),
        lambda model: model["words"].update(output_bias=[1e300, None]),
        lambda model: model.update(words=[]),
    ],
)
def test_a_damaged_model_is_a_clear_error(tmp_path, damage):
    model = json.loads(VERSION_1.read_text())
    damage(model)
    write_model(tmp_path / "bad.json", model)
    with pytest.raises(museec.InputError, match="not a whole salience model"):
        museec.summarize("Rent rose.", options={"salience.model": tmp_path / "bad.json"})
