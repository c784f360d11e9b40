"""`compress=True`, as callers see it."""

import json
import random
import re
import subprocess
import sys

import pytest

import museec
from museec_plugins.wecom.units import MAX_PARSED_WORDS

SENTENCES = [
    "The harbour bridge (a narrow arch of grey stone) reopened to traffic on Monday.",
    "The council, which owns the harbour bridge, approved the costly repairs.",
    "Engineers (a team from the coast) replaced the deck of the bridge.",
    "The ferry—an old steel boat—carried the traffic during the winter.",
    "However, drivers did not like the long queues at the harbour.",
    "Shops near the bridge (bakers and grocers) lost trade, and the market moved to the square.",
]
TEXT = " ".join(SENTENCES)
HEBREW = "הגשר הישן (גשר אבן צר מאוד) נפתח היום לתנועה. העירייה (בעלת הגשר) שילמה על כל התיקונים."
CHINESE = "这座老桥（一座很窄的石拱桥）今天重新通车了。市政府（桥的主人）支付了全部维修费用。"
OBJECTIVES = museec.default_summarizer().registry.names("objective")
METHODS = [{"method": "lead"}, {"method": "muse"}, *({"objective": each} for each in OBJECTIVES)]


def compress(documents=TEXT, language="en", **settings):
    return museec.summarize(documents, compress=True, language=language, **settings)


def kept(summary, sentence):
    return [summary.documents[sentence.document].text[a:b] for a, b in sentence.spans]


def test_compression_makes_room_for_another_sentence():
    assert museec.summarize(TEXT, method="lead", words=19).text == SENTENCES[0]
    summary = compress(" ".join(SENTENCES[:3]), method="lead", words=14)
    assert summary.text == (
        "The harbour bridge reopened to traffic on Monday. The council approved the costly repairs."
    )
    assert kept(summary, summary.sentences[1]) == ["The council", "approved the costly repairs."]


def test_room_that_is_left_puts_units_back():
    assert compress(" ".join(SENTENCES[:2]), method="lead", words=18).text == (
        f"The harbour bridge reopened to traffic on Monday. {SENTENCES[1]}".replace(
            ", which owns the harbour bridge,", ""
        )
    )
    summary = compress(" ".join(SENTENCES[:2]), method="lead", words=19)
    assert summary.text == f"The harbour bridge reopened to traffic on Monday. {SENTENCES[1]}"


def test_datelines_and_citations_never_come_back():
    first = "LONDON (Reuters) - The council closed the old harbour bridge [4]."
    text = f"{first} Drivers told Reuters that {'very ' * 30}long queues formed."
    assert compress(text, method="lead", words=20).text == (
        "The council closed the old harbour bridge."
    )


def test_a_text_that_fits_is_left_whole():
    assert compress(words=1000).text == TEXT
    assert compress("").text == ""


def test_a_sentence_limit_still_drops_asides():
    [sentence] = compress(method="lead", sentences=1).sentences
    assert "arch" not in sentence.text and sentence.text.startswith("The harbour bridge reopened")


def test_when_nothing_fits_the_best_sentence_is_cut():
    [sentence] = compress(method="lead", words=3).sentences
    assert (sentence.text, sentence.cut) == ("The harbour bridge", True)


def test_a_transcript_without_full_stops_is_still_cut():
    text = "Hello there everyone. " + " ".join(f"So depot {i} shipped crates" for i in range(100))
    summary = compress(text, method="lead", words=50)
    assert summary.text == museec.summarize(text, method="lead", language="en", words=50).text
    assert summary.sentences[-1].cut


@pytest.mark.parametrize("method", METHODS, ids=lambda each: next(iter(each.values())))
def test_every_method_gets_whole_sentences_where_only_compressed_ones_fit(method):
    summary = compress(words=8, **method)
    assert summary.sentences and not any(each.cut for each in summary.sentences)
    assert len(summary.text.split()) <= 8


def test_the_objective_decides_which_unit_goes():
    text = "The mill (a tower of brick) stands by the river (a slow brown stream). Rain fell."

    class Liking:
        def __init__(self, word):
            self.word = word

        def program(self, job):
            weights = 0.1 + (job.analysis.terms == job.analysis.term_index[self.word])
            return museec.Program(weights[:2] * [100, 0], token_weights=weights)

        @museec.hookimpl
        def museec_objectives(self):
            return [museec.Component("liking", "Likes a word.", lambda: self)]

    for word, other in (("brick", "stream"), ("stream", "brick")):
        engine = museec.Summarizer([Liking(word)])
        summary = engine.summarize(text, objective="liking", words=10, compress=True, language="en")
        assert word in summary.text and other not in summary.text


def test_a_query_keeps_its_words_and_its_best_match_whole():
    assert "grocers" not in compress(sentences=6).text
    summary = compress(sentences=6, query="Which team of engineers replaced the deck? Grocers?")
    assert SENTENCES[2] in summary.text and "grocers" in summary.text
    assert "stone" not in summary.text


def test_each_document_of_a_set_is_compressed_in_its_own_language():
    texts = {"en": TEXT, "he": HEBREW, "zh": CHINESE}
    documents = [museec.Document(text, language=language) for language, text in texts.items()]
    summary = compress(documents, method="lead", sentences=3)
    assert [each.document for each in summary.sentences] == [0, 1, 2]
    assert not re.search("[(（]", summary.text)


@pytest.mark.parametrize("words", [3, 1000])
def test_a_language_without_lists_is_refused_at_any_length(words):
    with pytest.raises(museec.SettingError, match=r"cannot compress 'it'.*ar, de, en"):
        compress("Il ponte (un arco) è aperto oggi.", "it", words=words)


def test_english_without_a_parser_is_refused():
    allowed = [f"museec:{name}" for name in ("languages", "lead", "wecom")]
    with pytest.raises(museec.NotInstalledError, match="parser"):
        museec.Summarizer(allow=allowed).summarize(TEXT, method="lead", compress=True)


def test_too_much_to_parse_is_refused():
    text = " ".join(f"Depot {i} shipped crates." for i in range(MAX_PARSED_WORDS // 3))
    with pytest.raises(museec.TooLargeError, match="100,000 words"):
        compress(text, method="lead", ratio=0.9)


def test_only_candidates_are_parsed():
    parser, seen = museec.default_summarizer().prepare("").parser("en"), []

    class Counting:
        supports = parser.supports

        def parse(self, texts, language, **options):
            seen.extend(texts)
            return parser.parse(texts, language, **options)

        @museec.hookimpl
        def museec_parsers(self):
            return [museec.Component("counting", "Counts sentences.", Counting)]

    text = " ".join(f"Depot {i} shipped crates of fruit to the port on Monday." for i in range(400))
    museec.Summarizer([Counting()]).summarize(text, method="lead", compress=True, language="en")
    assert 0 < len(seen) < 40


def test_the_command_line_gives_the_same_sentences():
    command = [sys.executable, "-m", "museec", "summarize", "-", "--format", "json"]
    flags = ["--compress", "--words", "12", "--language", "he"]
    done = subprocess.run(
        [*command, *flags], input=HEBREW.encode(), capture_output=True, check=True
    )
    expected = compress(HEBREW, "he", words=12).to_dict()["sentences"]
    assert json.loads(done.stdout)["sentences"] == expected
    assert len(expected[0]["spans"]) == 2


@pytest.mark.parametrize("seed", range(40))
def test_spans_are_a_subsequence_of_the_source_within_the_limit(seed):
    generator = random.Random(seed)
    language, text = generator.choice([("en", TEXT), ("en", TEXT), ("he", HEBREW), ("zh", CHINESE)])
    debris = [" "] * 40 + ["  ", "\n", "\u00a0", " \u200f", " 😀 ", " (", ") ", ' "', " — ", ", "]
    text = re.sub(" ", lambda _: generator.choice(debris), text)
    unit, most = generator.choice([("words", 60), ("characters", 300), ("sentences", 4)])
    limit = generator.randint(1, most)
    summary = compress(text, language, **{unit: limit}, **generator.choice(METHODS))

    count_words = (
        museec.default_summarizer().prepare("", language=language).languages[0].count_words
    )
    lengths = {"words": count_words(summary.text), "characters": len(summary.text)}
    assert 0 < lengths.get(unit, len(summary.sentences)) <= limit
    for sentence in summary.sentences:
        edges = [sentence.start, *(edge for span in sentence.spans for edge in span), sentence.end]
        assert edges == sorted(edges)
        pieces = "".join(kept(summary, sentence))
        assert "".join(pieces.lower().split()) == "".join(sentence.text.lower().split())
