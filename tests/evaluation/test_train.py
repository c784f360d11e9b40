import json
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

import museec
from museec import Component, Document, Limit, Option
from museec_plugins.evaluation.train import train as command
from museec_toolkit.corpora import Record
from museec_toolkit.model_files import MAX_MODEL_BYTES, read_model, write_model
from museec_toolkit.training import train

SAMPLES = Path(__file__).parent / "samples"


class Place:
    """A stranger's method and trainer: it learns which sentence the references repeat."""

    def __init__(self, model=None, seed=0):
        self.model, self.seed = model and read_model(model, "place", 1), seed

    def train(self, examples, report):
        job, references = examples[0]
        place = [job.text(index) for index in range(len(job.analysis))].index(references[0])
        texts = [example.job.documents[0].text for example in examples]
        return {"kind": "place", "version": 1, "place": place, "seed": self.seed, "texts": texts}

    def rank(self, job):
        count = len(job.analysis)
        return museec.Ranking(np.roll(np.arange(count), -self.model["place"]), np.zeros(count))


class Plugin:
    @museec.hookimpl
    def museec_methods(self):
        return [Component("place", "", Place, [Option("model", Path, None, "")])]

    @museec.hookimpl
    def museec_trainers(self):
        return [Component("place", "", Place, [Option("seed", int, 0, "")])]


@pytest.fixture(scope="module")
def fit():
    engine = museec.Summarizer([Plugin()])
    records = [
        Record(str(n), [Document(f"Gulls cried. Depot {n % 10} shut.")], [f"Depot {n % 10} shut."])
        for n in range(20)
    ]
    settings = {"method": "place", "limit": Limit("sentences", 1), "language": "en"}
    return lambda output=None, **more: train(records, output, summarizer=engine, **settings | more)


def test_the_written_model_is_scored_on_texts_that_it_never_saw(fit, tmp_path):
    result = fit(tmp_path / "model.json")
    assert read_model(tmp_path / "model.json", "place", 1) == result.model
    assert (len(result.trained_on), len(result.held_out.ids)) == (16, 4)
    for name in result.held_out.ids:  # each text is in the corpus twice
        assert f"Gulls cried. Depot {int(name) % 10} shut." not in result.model["texts"]
    scores = {name: row["rouge-1"].score.mean for name, row in result.held_out.rows.items()}
    assert scores == {"lead": 0, "place": 1}


def test_the_seed_decides_the_split_and_reaches_the_trainer(fit):
    assert fit(seed=3).trained_on == fit(seed=3).trained_on != fit(seed=4).trained_on
    assert fit(seed=3).model["seed"] == 3
    assert fit(seed=3, options={"place.seed": "5"}).model["seed"] == 5


def test_share_1_trains_on_everything(fit):
    result = fit(share=1)
    assert (len(result.trained_on), result.held_out) == (20, None)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"method": "lead"}, "unknown trainer"),
        ({"share": 0}, "share must"),
        ({"share": float("nan")}, "share must"),
        ({"options": {"place.nope": 1}}, "unknown option"),
        ({"options": {"json.texts": True}}, "no effect on training"),
        ({"options": {"place.model": "old.json"}}, "no effect on training"),
        ({"output": "absent/folder/model.json"}, "cannot write"),
        ({"output": "."}, "not a regular file"),
    ],
)
def test_a_bad_argument_is_an_error(fit, arguments, message):
    with pytest.raises(museec.SettingError, match=message):
        fit(**arguments)


def test_the_model_may_not_replace_the_corpus(tmp_path):
    corpus = tmp_path / "corpus.jsonl"
    corpus.write_bytes((SAMPLES / "harbour.jsonl").read_bytes())
    (tmp_path / "link.json").symlink_to(corpus)
    with pytest.raises(museec.SettingError, match="the input"):
        train(corpus, tmp_path / "link.json")


@pytest.mark.parametrize(
    ("flags", "setting", "name"),
    [
        ([], "objective", "salience"),
        (["--method", "muse", "-o", "muse.generations=2"], "method", "muse"),
    ],
)
def test_the_command_writes_a_model_that_summarizes(tmp_path, flags, setting, name):
    model = tmp_path / "model.json"
    arguments = [str(SAMPLES / "harbour.jsonl"), "--output", str(model), *flags]
    result = CliRunner().invoke(command, arguments, catch_exceptions=False)
    assert "Trained on 2 records" in result.stdout
    assert "over lead" in result.stdout
    options = {f"{name}.model": model}
    assert museec.summarize("Rain fell.", options=options, **{setting: name}).text == "Rain fell."


def test_a_model_of_an_older_version_is_read():
    assert read_model(SAMPLES / "model-1.json", "example", 2)["weights"] == {"position": 0.5}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'{"kind": "muse", "vers', "not a model file"),
        (b"\x80\x04\x95", "not a model file"),
        (b"[" * 100_000, "not a model file"),
        (b"[1]", "no kind and version"),
        (b'{"kind": "salience", "version": 1}', "'salience' model, not a 'muse'"),
        (b'{"kind": "muse", "version": 2}', "format version 2"),
        (b'{"kind": "muse", "version": 1, "w": [NaN]}', "NaN is not a finite"),
        (b'{"kind": "muse", "version": 1, "w": [1e999]}', "not a finite"),
        (b" " * (MAX_MODEL_BYTES + 1), "over the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_model_file_is_an_error_that_names_it(tmp_path, content, message):
    (tmp_path / "model.json").write_bytes(content)
    with pytest.raises(museec.InputError, match=f"model.json .*{message}"):
        read_model(tmp_path / "model.json", "muse", 1)


def test_a_model_that_cannot_be_stored_leaves_the_old_file(tmp_path):
    write_model(tmp_path / "model.json", {"w": 1})
    with pytest.raises(museec.PluginError):
        write_model(tmp_path / "model.json", {"w": float("nan")})
    assert [json.loads(path.read_text()) for path in tmp_path.iterdir()] == [{"w": 1}]
