"""Ranking with a model: the shipped one, a user's, and broken ones."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import museec
from museec import Component, Document, hookimpl

SAMPLE = Path(__file__).with_name("model_v1.json")
LIGHTHOUSE = Path(__file__).parents[2] / "examples" / "lighthouse.txt"
TEXT = "Rain fell all night. Two roads in the north were closed. Crews cleared the mud early."


def muse(text, engine=museec, language="en", model=None, **settings):
    options = {"muse.model": model} if model else {}
    return engine.summarize(text, method="muse", language=language, options=options, **settings)


@pytest.fixture
def model(tmp_path):
    def write(weights, **fields):
        path = tmp_path / "model.json"
        path.write_text(json.dumps({"kind": "muse", "version": 1, "weights": weights, **fields}))
        return path

    return write


def engine_with(score):
    class Feature:
        def score(self, job):
            return score(job)

    class Plugin:
        @hookimpl
        def museec_features(self):
            return [Component("mine", "A stranger's feature.", Feature)]

    return museec.Summarizer([Plugin()])


def test_a_version_1_model_scores_the_weighted_sum_of_scaled_features():
    # pos_l scales to 0, 1/2, 1 and len_w (4, 7 and 5 words) to 0, 1, 1/3.
    ranking = muse(TEXT, model=SAMPLE, sentences=1).ranking
    assert [each.text[:4] for each in ranking] == ["Crew", "Two ", "Rain"]
    assert [each.score for each in ranking] == pytest.approx([0.75 - 0.25 / 3, 0.125, 0])


def test_a_model_may_use_a_strangers_feature(model):
    engine = engine_with(lambda job: np.array(["road" in job.text(i) for i in range(3)]))
    assert muse(TEXT, engine, model=model({"mine": 1}), sentences=1).text.startswith("Two roads")


def test_a_feature_that_is_constant_but_for_rounding_counts_for_nothing(model):
    engine = engine_with(lambda job: np.array([0.3, 0.1 + 0.2, 0.3]))
    assert {each.score for each in muse(TEXT, engine, model=model({"mine": 1})).ranking} == {0}


@pytest.mark.parametrize("values", [[1, 2], [1, np.nan, 2], [np.inf] * 3, 1, None, ["a", "b", "c"]])
def test_a_feature_that_breaks_its_contract_is_named(model, values):
    with pytest.raises(museec.PluginError, match="'mine' must give one finite number"):
        muse(TEXT, engine_with(lambda job: values), model=model({"pos_f": 1, "mine": 1}))


def test_a_missing_feature_is_named(model):
    with pytest.raises(museec.NotInstalledError, match="needs the feature 'mine'"):
        muse(TEXT, model=model({"pos_f": 1, "mine": 1}))


@pytest.mark.parametrize(
    ("weights", "fields", "message"),
    [
        ({"tf": 1}, {"version": 2}, "format version 2"),
        ({"tf": 1}, {"kind": "salience"}, "not a 'muse' model"),
        (None, {}, "must map features to numbers"),
        ([1], {}, "must map features to numbers"),
        ({"tf": "1"}, {}, "must map features to numbers"),
        ({"tf": True}, {}, "must map features to numbers"),
        ({"tf": 10**400, "key": 0.5}, {}, "must map features to numbers"),
        ({"tf": 1e308, "key": 1e308}, {}, "must map features to numbers"),
        ({"tf": float("nan")}, {}, "not a finite number"),
        ({}, {}, "no feature any weight"),
        ({"tf": 0}, {}, "no feature any weight"),
    ],
)
def test_a_corrupt_or_newer_model_is_refused(model, weights, fields, message):
    with pytest.raises(museec.InputError, match=message):
        muse(TEXT, model=model(weights, **fields))


def test_a_model_cut_short_is_refused(tmp_path):
    (tmp_path / "cut.json").write_bytes(SAMPLE.read_bytes()[:40])
    with pytest.raises(museec.InputError, match="not a model file"):
        muse(TEXT, model=tmp_path / "cut.json")


def test_the_shipped_model_prefers_the_sentence_that_ties_the_text_together():
    sentences = [
        "A gull sat on a fence post that morning.",
        "The storm flooded the harbour, sank two ferries and closed the coast road.",
        "Divers reached the sunken ferries in the harbour.",
        "Somebody had left a blue bicycle outside.",
        "The coast road stayed closed after the storm.",
    ]
    assert (
        muse(Document(" ".join(sentences), "Storm floods harbour"), words=14).text == sentences[1]
    )


def test_scores_are_the_same_in_every_process():
    expected = muse(LIGHTHOUSE.read_text("utf-8")).ranking
    code = (
        "import sys, museec; text = open(sys.argv[1], encoding='utf-8').read()\n"
        "ranking = museec.summarize(text, method='muse', language='en').ranking\n"
        "print([(each.start, each.score) for each in ranking])"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7", "OPENBLAS_NUM_THREADS": "3"}
    printed = subprocess.check_output([sys.executable, "-c", code, LIGHTHOUSE], env=environment)
    assert printed.decode().strip() == str([(each.start, each.score) for each in expected])


@pytest.mark.parametrize(
    ("text", "settings", "count"),
    [
        ("The dam opened. The dam leaked. Crews fixed the dam.", {"ratio": 0.2}, 1),
        ("Ann ran. Bob swam. Cy slept. Di read.", {"sentences": 3}, 3),
        ("Prices rose sharply. Wages did not.", {"words": 4}, 1),
        ("Rain fell. Rain fell. It stopped.", {}, 2),
        ("מי ניצח? הקבוצה ניצחה! כולם שמחו.", {"language": "he"}, 3),
        ("今天下雨。比赛取消了", {"language": "zh"}, 2),
        ("", {}, 0),
        (" \n", {}, 0),
        (["", "Rain fell.", Document("", "A title alone")], {}, 1),
    ],
)
def test_small_texts_give_as_many_sentences_as_they_should(text, settings, count):
    assert len(muse(text, **settings).sentences) == count


def test_a_repeated_sentence_is_chosen_once():
    text = "The port closed after the storm. " * 3 + "Ferries resume on Friday. Schools stay open."
    assert len({each.text for each in muse(text, sentences=2).sentences}) == 2


def test_a_transcript_with_no_punctuation_is_cut():
    text = "so we met and agreed to ship " * 100
    [sentence] = muse(text, words=20).sentences
    assert sentence.cut and sentence.text in text and len(sentence.text.split()) == 20


def test_a_text_of_stop_words_ranks_the_earliest_first():
    assert muse("It is. So it is. . .").ranking[0].start == 0


def test_twenty_thousand_sentences_are_all_ranked():
    text = " ".join(f"Depot {i} shipped crates." for i in range(20_000))
    assert len(muse(text).ranking) == 20_000


def test_a_query_is_refused():
    with pytest.raises(museec.SettingError, match="takes no query"):
        muse("Rent rose. The roof leaks.", query="roof")
