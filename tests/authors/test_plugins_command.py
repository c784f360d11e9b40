"""`museec plugins`, with distributions laid out on disk as an installer leaves them."""

import json
import os
import subprocess
import sys

import pytest

RIVAL = """
from pathlib import Path
from museec import Component, Option, hookimpl
from museec_toolkit.language import Preprocessor

class Rival(Preprocessor):
    def __init__(self, **options):
        super().__init__()

@hookimpl
def museec_languages():
    options = [
        Option("register", str, "plain", "How formal the text is.", choices=["plain", "formal"]),
        Option("depth", int, 2, "Suffixes to strip.", 0, 5),
        Option("lexicon", Path, None, "Extra words."),
    ]
    return [Component("en", "Another English.", Rival, options)]
"""


@pytest.fixture(scope="module")
def museec(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    for name, source in {"acme_english": RIVAL, "acme_broken": "import no_such_library"}.items():
        (site / f"{name}.py").write_text(source)
        info = site / f"{name}-2.5.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 2.5\n")
        (info / "entry_points.txt").write_text(f"[museec]\nmain = {name}\n")

    def run(*arguments, **variables):
        return subprocess.run(
            [sys.executable, "-m", "museec", *arguments],
            env=os.environ | {"PYTHONPATH": str(site), "COLUMNS": "80"} | variables,
            input="One two three. Four five six.",
            capture_output=True,
            encoding="utf-8",
        )

    return run


def test_the_list_shows_origins_options_clashes_and_failures(museec):
    listing = museec("plugins").stdout
    text = " ".join(listing.split())
    assert "acme-english 2.5 languages en options" in text
    assert 'en.register (plain | formal, default "plain") How formal the text is.' in text
    assert "en.depth (int, minimum 0, maximum 5, default 2) Suffixes to strip." in text
    assert "en.lexicon (path) Extra words." in text
    assert "language en: acme-english:en or museec:en; set MUSEEC_PREFER" in text
    assert "acme-broken:main: ModuleNotFoundError: No module named 'no_such_library'" in text
    assert max(map(len, listing.splitlines())) <= 80


def test_json_has_the_same_facts(museec):
    done = museec("plugins", "en", "--format", "json", MUSEEC_PREFER="acme-english")
    listing = json.loads(done.stdout)
    assert listing["distributions"]["acme-english"] == "2.5"
    rival, built_in = listing["components"]
    assert (rival["distribution"], rival["plugin"]) == ("acme-english", "main")
    assert (built_in["distribution"], built_in["kind"]) == ("museec", "language")
    assert rival["options"][1] == {
        "name": "en.depth",
        "type": "int",
        "default": 2,
        "help": "Suffixes to strip.",
        "minimum": 0,
        "maximum": 5,
        "choices": [],
    }
    claimants = ["acme-english", "museec"]
    assert listing["clashes"] == [
        {"kind": "language", "name": "en", "distributions": claimants, "winner": "acme-english"}
    ]
    assert [each["distribution"] for each in listing["failures"]] == ["acme-broken"]


def test_a_topic_narrows_the_list_and_adds_help(museec):
    text = museec("plugins", "methods", "Acme_English").stdout
    assert "method lead (plugin lead): The opening sentences" in text
    assert "language en (plugin main): Another English." in text
    assert "objective tf" not in text


def test_a_distribution_that_failed_to_load_can_be_asked_for(museec):
    done = museec("plugins", "acme-broken")
    assert done.returncode == 0
    assert "no_such_library" in done.stdout


def test_an_unknown_topic_is_an_error(museec):
    done = museec("plugins", "nothing")
    assert (done.returncode, done.stdout) == (1, "")
    assert "museec: no kind, component or distribution is named 'nothing'" in done.stderr


def test_operators_can_restrict_what_is_loaded(museec):
    done = museec("plugins", MUSEEC_PLUGINS="museec:commands, acme-english")
    assert "acme-english 2.5" in done.stdout
    assert "objectives" not in done.stdout
    assert "acme-broken" not in done.stdout + done.stderr


def test_operators_can_choose_a_strangers_language_over_a_built_in(museec):
    summarize = ("summarize", "-", "--language", "en", "--method", "lead", "--format", "json")
    assert "several plugins claim" in museec(*summarize).stderr
    summary = json.loads(museec(*summarize, MUSEEC_PREFER="acme-english").stdout)
    assert summary["documents"][0]["preprocessor"] == "acme-english:en"
