"""Discovery, names and options, with real distributions on the path."""

import dataclasses
import subprocess
import sys

import numpy as np
import pytest

import museec
from museec import Component, Option
from toys import plugin

TEXT = "Rent rose in May. The roof leaks badly. Tenants left the house."


@dataclasses.dataclass
class Pick:
    index: int = 0

    def program(self, job):
        return museec.Program(np.arange(len(job.analysis)) == self.index)


def offering(name, index):
    return f"""
import numpy, museec
class Pick:
    def program(self, job):
        return museec.Program(1.0 * (numpy.arange(len(job.analysis)) == {index}))
@museec.hookimpl
def museec_objectives():
    return [museec.Component({name!r}, "Picks one.", Pick)]
"""


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install(name, source):
        (tmp_path / f"{name}.py").write_text(source)
        info = tmp_path / f"{name}-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
        # The same entry point name each time, which must not make one hide another.
        (info / "entry_points.txt").write_text(f"[museec]\nmine = {name}\n")
        monkeypatch.syspath_prepend(tmp_path)
        sys.modules.pop(name, None)

    return install


def test_every_built_in_loads():
    assert museec.Summarizer().registry.failures == []


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import absent_module", "No module named 'absent_module'"),
        ("raise SystemExit(3)", "SystemExit"),
        ("x = 1", "no function marked @museec.hookimpl"),
        (offering("x", 0).replace("museec_objectives", "museec_objective"), "unknown hook"),
        (offering("x", 0).replace("museec_objectives()", "museec_objectives(job)"), "job"),
        (offering("x", 0).replace("return [museec", "return [1, museec"), "museec.Component"),
        (offering("x", 0).replace("Pick)]", "Pick, aliases='ab')]"), "must be lists"),
    ],
)
def test_a_broken_plugin_is_reported_and_skipped(install, caplog, source, cause):
    install("broken", source)
    install("sound", offering("last", 2))
    engine = museec.Summarizer()
    (failure,) = engine.registry.failures
    assert failure.distribution == "broken"
    assert cause in failure.error
    assert "skipped the plugin broken:mine" in caplog.text
    assert engine.summarize(TEXT, objective="last", sentences=1).text == "Tenants left the house."


def test_a_name_that_two_claim_fails_only_when_used(install):
    install("one", offering("pick", 1))
    install("two", offering("pick", 2))
    engine = museec.Summarizer()
    assert engine.summarize(TEXT).text == TEXT
    with pytest.raises(museec.SettingError, match="use one:pick or two:pick"):
        engine.summarize(TEXT, objective="pick")
    summary = engine.summarize(TEXT, objective="one:pick", sentences=1)
    assert summary.text == "The roof leaks badly."
    assert "objective:one:pick" in summary.signature
    for chosen in (museec.Summarizer(prefer=["two"]), museec.Summarizer(allow=["museec", "two"])):
        assert chosen.summarize(TEXT, objective="pick", sentences=1).text.startswith("Tenants")


def test_an_option_is_declared_once_and_takes_values_or_text():
    component = Component("pick", "Picks one.", Pick, [Option("index", int, 0, "Which.", 0, 2)])
    engine = museec.Summarizer([plugin(objectives=[component])])

    def start(options):
        summary = engine.summarize(TEXT, objective="pick", sentences=1, options=options)
        return summary.sentences[0].start

    assert [start({}), start({"pick.index": 1}), start({"pick.index": "2"})] == [0, 18, 40]
    with pytest.raises(museec.SettingError, match=r"pick\.index must be at most 2"):
        start({"pick.index": 3})
    assert "pick" not in museec.Summarizer().registry.names("objective")


def test_a_component_that_cannot_be_created_names_itself():
    engine = museec.Summarizer([plugin(methods=[Component("bad", "Fails.", lambda: 1 / 0)])])
    with pytest.raises(museec.PluginError, match="the method 'bad' of local failed to load"):
        engine.summarize(TEXT, method="bad")


def test_a_method_must_rank_every_sentence():
    class Partial:
        def rank(self, job):
            return museec.Ranking(np.array([0]), np.ones(1))

    engine = museec.Summarizer([plugin(methods=[Component("partial", "Ranks one.", Partial)])])
    with pytest.raises(museec.PluginError, match="must rank every sentence"):
        engine.summarize(TEXT, method="partial")


def test_the_limit_holds_whatever_a_postprocessor_adds():
    class Padding:
        def process(self, job, extracts):
            return [dataclasses.replace(each, text=each.text + " So there.") for each in extracts]

    engine = museec.Summarizer([plugin(postprocessors=[Component("pad", "Pads.", Padding)])])
    summary = engine.summarize(TEXT, method="lead", words=12, postprocess=["pad"])
    assert summary.text == "Rent rose in May. So there. The roof leaks badly. So there."


def test_loading_every_plugin_imports_no_solver_model_or_server():
    script = (
        "import sys, museec; museec.Summarizer(); "
        "print(*{'mip', 'grpc', 'spacy', 'fasttext', 'simplemma', 'Stemmer'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
