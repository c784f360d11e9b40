import json
import re
import sys

import pytest

import museec

TEXT = "Prices rose, sharply. Wages didn't, alas. Rents, too, went up. 雨 fell \ud800 hard."


def count(text):
    return len(re.findall(r"\w+|[^\w\s]+", text))


@pytest.fixture
def options(tmp_path):
    """A tokenizer of words and punctuation that also truncates, pads and adds special tokens."""
    tokenizer = {
        "version": "1.0",
        "added_tokens": [],
        "truncation": {"max_length": 3, "strategy": "LongestFirst", "stride": 0},
        "padding": {"strategy": {"Fixed": 50}, "direction": "Right"}
        | {"pad_id": 0, "pad_type_id": 0, "pad_token": "?"},
        "pre_tokenizer": {"type": "Whitespace"},
        "post_processor": {"type": "BertProcessing", "sep": ["?", 0], "cls": ["?", 0]},
        "model": {"type": "WordLevel", "vocab": {"?": 0}, "unk_token": "?"},
    }
    (tmp_path / "tokenizer.json").write_text(json.dumps(tokenizer))
    return {"tokens.tokenizer": tmp_path / "tokenizer.json"}


def test_only_the_text_own_tokens_are_counted(options):
    summary = museec.summarize(TEXT, tokens=12, method="lead", language="en", options=options)
    assert summary.text == "Prices rose, sharply. Wages didn't, alas."
    assert "limit:12tokens" in summary.signature


@pytest.mark.parametrize("settings", [{}, {"method": "lead", "truncate": True}, {"query": "rents"}])
def test_no_summary_is_over_the_limit(options, settings):
    for size in range(1, 26):
        summary = museec.summarize(TEXT, tokens=size, language="en", options=options, **settings)
        assert 0 < count(summary.text) <= size


def test_a_missing_or_wrong_tokenizer_is_an_error(tmp_path):
    with pytest.raises(museec.SettingError, match=r"tokens\.tokenizer=FILE"):
        museec.summarize(TEXT, tokens=5)
    (tmp_path / "vocab.json").write_text('{"a": 1}')
    for name, message in (("vocab.json", "not a tokenizer"), ("gpt2", "cannot read")):
        with pytest.raises(museec.InputError, match=message):
            museec.summarize(TEXT, tokens=5, options={"tokens.tokenizer": tmp_path / name})


def test_without_the_extra_the_error_says_what_to_install(options, monkeypatch):
    monkeypatch.setitem(sys.modules, "tokenizers", None)
    with pytest.raises(museec.NotInstalledError, match=r"pip install .*\[tokens\]"):
        museec.summarize(TEXT, tokens=5, options=options)
