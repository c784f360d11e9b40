import pytest

import museec


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"method": "pol"}, "unknown method 'pol'; available: lead, muse, poly"),
        ({"objective": "tff"}, "unknown objective 'tff'; available: bigram, cosine"),
        ({"language": "englsh"}, "unknown language 'englsh'; available: ar"),
        ({"compress": "zip"}, "unknown compressor 'zip'; available: wecom"),
        ({"postprocess": ["x"]}, "unknown postprocessor 'x'; available: anaphora, entities"),
        ({"word": 5}, "unknown setting 'word'; available: words"),
        ({"limit": museec.Limit("pages", 1)}, "unknown unit 'pages'; available: words"),
        ({"limit": 100}, "limit must be a museec.Limit"),
        ({"words": 0}, "words must be a whole number above 0"),
        ({"characters": -5}, "characters must be a whole number above 0"),
        ({"sentences": 1.5}, "sentences must be a whole number"),
        ({"words": float("inf")}, "words must be a whole number"),
        ({"words": True}, "words must be a whole number"),
        ({"words": "10"}, "words must be a whole number"),
        ({"ratio": 20}, "ratio must be above 0 and at most 1"),
        ({"ratio": float("nan")}, "ratio must be above 0"),
        ({"words": 5, "sentences": 1}, "give one limit, not words and sentences"),
        ({"truncate": "no"}, "truncate must be True or False"),
        ({"postprocess": True}, "postprocess must be a list of names"),
        ({"query": " "}, "a query must hold some text"),
        ({"method": "lead", "objective": "tf"}, "the method 'lead' takes no objective"),
        ({"options": {"poly.exakt": True}}, "unknown option 'poly.exakt'; available: .*poly.exact"),
        ({"options": {"poly.exact": "maybe"}}, "poly.exact must be true or false"),
        ({"options": {"poly.seconds": 0}}, "poly.seconds must be at least"),
        ({"options": {"poly.solver": "glpk"}}, "unknown solver 'glpk'; available: cbc"),
        ({"options": {"frequent_sequences.top": 5}}, "frequent_sequences.top has no effect"),
    ],
)
def test_a_bad_setting_says_what_is_accepted(settings, message):
    with pytest.raises(museec.SettingError, match=message):
        museec.summarize("Rent rose.", **settings)


@pytest.mark.parametrize("documents", [None, 7, b"bytes", ["text", None], {"name": "text"}])
def test_only_text_is_summarized(documents):
    with pytest.raises(museec.InputError, match="must be a str"):
        museec.summarize(documents)


@pytest.mark.parametrize("documents", ["a" * 20_000_001, ["a" * 7_000_000] * 3], ids=["one", "set"])
def test_too_much_text_is_refused(documents):
    with pytest.raises(museec.TooLargeError, match="20,000,000 characters"):
        museec.summarize(documents)


def test_an_endless_set_is_refused():
    with pytest.raises(museec.TooLargeError, match="100,000 documents"):
        museec.summarize(iter(lambda: "a", None))


def test_sentences_must_be_a_list():
    with pytest.raises(museec.InputError, match="list of str"):
        museec.Document.from_sentences("one sentence")


def test_blocks_must_lie_in_the_text():
    with pytest.raises(museec.InputError, match="blocks must lie in the text"):
        museec.Document("short", blocks=[museec.Block(0, 9)])
