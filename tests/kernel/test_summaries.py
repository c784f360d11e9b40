"""What holds for every summary."""

import json
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import museec
from toys import RANKERS, SAMPLE, count_words, random_text

PIECES = [
    *[
        "The mill ",
        "river ",
        "Dr. ",
        "3.5 ",
        "well-known ",
        "He left",
        "שָׁלוֹם ",
        "المدينة ",
        "今天下雨",
    ],
    *[
        ". ",
        ". ",
        "! ",
        "。",
        ", ",
        "\n",
        "\r\n\r\n",
        "  ",
        '"',
        "(",
        ")",
        "😀",
        "\u200f",
        "\ud800",
    ],
]
texts = st.lists(st.sampled_from(PIECES), max_size=60).map("".join)
limits = st.one_of(
    st.tuples(st.sampled_from(["words", "characters", "sentences"]), st.integers(1, 40)),
    st.tuples(st.just("ratio"), st.floats(0.01, 1)),
)


@settings(max_examples=600, derandomize=True, deadline=None)
@given(
    st.lists(texts, min_size=1, max_size=3), limits, st.sampled_from(list(RANKERS)), st.booleans()
)
def test_summaries_are_verbatim_ranked_and_within_the_limit(documents, limit, ranker, truncate):
    summary = museec.summarize(
        documents, limit=museec.Limit(*limit), language="en", truncate=truncate, **RANKERS[ranker]
    )
    unit, value = limit
    sizes = {
        "words": count_words(summary.text),
        "characters": len(summary.text),
        "sentences": len(summary.sentences),
    }
    assert sizes.get(unit, 0) <= value
    assert bool(summary.sentences) == bool(summary.ranking)
    for sentence in summary.ranking:
        source = documents[sentence.document][sentence.start : sentence.end]
        assert sentence.text == " ".join(source.split()) != ""
    assert [each.rank for each in summary.ranking] == list(range(1, len(summary.ranking) + 1))
    scores = [each.score for each in summary.ranking]
    assert scores == sorted(scores, reverse=True)
    places = [(each.document, each.start) for each in summary.sentences]
    assert places == sorted(set(places))
    assert set(summary.sentences) <= set(summary.ranking)


@pytest.mark.parametrize("ranker", RANKERS)
@pytest.mark.parametrize("ratio", [0.29, 0.9])
def test_a_long_summary_fills_its_ratio_and_no_more(ranker, ratio):
    words = iter(range(10**6))
    text = " ".join(
        f"Depot {i % 7} sent {' '.join(f'w{next(words)}' for _ in range(3 + i % 9))}."
        for i in range(400)
    )
    used = count_words(museec.summarize(text, ratio=ratio, **RANKERS[ranker]).text)
    assert 0.98 * ratio <= used / count_words(text) <= ratio


def test_truncate_fills_the_limit_exactly():
    summary = museec.summarize(
        "One two three. Four five six.", words=5, method="lead", truncate=True
    )
    assert summary.text == "One two three. Four five"
    assert [sentence.cut for sentence in summary.sentences] == [False, True]


def test_a_cut_falls_between_words():
    assert museec.summarize("It rose 1.5 points today.", characters=10).text == "It rose"
    assert museec.summarize("Supercalifragilistic", characters=5).text == "Super"


def test_a_set_names_its_documents_and_languages():
    documents = [
        museec.Document("The bridge opened on Monday after two years of work.", title="Bridge"),
        "הגשר נפתח ביום שני אחרי שנתיים של עבודה.",
        "Traffic on the new bridge was light during the first week.",
    ]
    summary = museec.summarize(documents)
    assert [each.document for each in summary.sentences] == [0, 1, 2]
    assert [each.language for each in summary.documents] == ["en", "he", "en"]
    assert (summary.language, summary.documents[0].title) == ("en", "Bridge")


def test_a_summary_can_be_pickled():
    summary = museec.summarize(SAMPLE.read_text())
    copy = pickle.loads(pickle.dumps(summary))
    assert (copy, copy.ranking) == (summary, summary.ranking)


def test_the_signature_tells_settings_apart_without_quoting_the_query():
    signature = museec.summarize("A b.", language="iw", objective="tf", ratio=0.5).signature
    assert signature == f"lang:he|method:poly|objective:tf|limit:0.5r|version:{museec.__version__}"
    first, second = (museec.summarize("A b.", query=query).signature for query in ("pay", "debt"))
    assert first != second
    assert "pay" not in first


def test_threads_and_a_new_process_agree():
    requests = [(random_text(seed, 60), each) for seed in range(3) for each in RANKERS.values()]

    def run(request):
        return museec.summarize(request[0], **request[1]).to_dict(ranking=True)

    with ThreadPoolExecutor(4) as pool:
        here = list(pool.map(run, requests))
    script = (
        "import json, sys, museec; print(json.dumps([museec.summarize(text, **settings)"
        ".to_dict(ranking=True) for text, settings in json.load(sys.stdin)]))"
    )
    backwards = json.dumps(requests[::-1])
    output = subprocess.check_output([sys.executable, "-c", script], input=backwards, text=True)
    assert json.loads(output)[::-1] == here


def test_each_sentence_of_a_large_set_names_its_document():
    documents = [f"Depot {number} shipped crates." if number % 7 else "" for number in range(1201)]
    ranking = museec.summarize(documents, language="en").ranking
    assert sorted(each.text for each in ranking) == sorted(filter(None, documents))
    assert all(documents[each.document] == each.text for each in ranking)
