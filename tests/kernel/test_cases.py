"""Inputs that other summarizers get wrong, through every method and objective."""

import math

import pytest

import museec
from toys import RANKERS, count_words


@pytest.fixture(params=RANKERS)
def summarize(request):
    return lambda text, **settings: museec.summarize(text, **RANKERS[request.param], **settings)


def test_a_ratio_that_rounds_to_nothing_still_gives_a_summary(summarize):
    summary = summarize("The dam opened. The dam leaked. Crews fixed the dam.", ratio=0.2)
    assert 1 <= count_words(summary.text) <= 2


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("The council approved\nthe new bridge. Work starts soon.", 2),
        ("History\nThe town grew. It had a mill.\nClimate\nWinters are cold.", 3),
        ("Bring fruit (e.g. Gala apples). Dr. Lee pays.", 2),
        ("»Es kostet ca. 40 Euro.« Sie zahlte am 3. Mai.", 2),
        ("מי ניצח? הקבוצה ניצחה! כולם שמחו.", 3),
        ('צה"ל הודיע. ירד גשם. ד"ר כהן בא.', 3),
        ("今天下雨。比赛取消了", 2),
    ],
)
def test_a_text_under_the_limit_keeps_every_sentence(summarize, text, count):
    summary = summarize(text)
    assert len(summary.ranking) == len(summary.sentences) == count


def test_chinese_gets_no_added_spaces_and_can_use_the_whole_limit(summarize):
    assert summarize("今天下雨。比赛取消了", characters=10).text == "今天下雨。比赛取消了"


def test_a_transcript_without_punctuation_is_cut_verbatim(summarize):
    text = "so we met and agreed to ship " * 100
    summary = summarize(text, words=20)
    (sentence,) = summary.sentences
    assert sentence.cut
    assert sentence.text == text[sentence.start : sentence.end] == " ".join(text.split()[:20])


def test_stop_words_alone_rank_earliest_first(summarize):
    ranking = summarize("It is. So it is. . .").ranking
    assert [sentence.start for sentence in ranking] == [0, 7]
    assert all(math.isfinite(sentence.score) for sentence in ranking)


@pytest.mark.parametrize("text", ["", " \n", []])
def test_nothing_to_read_gives_an_empty_summary(summarize, text):
    summary = summarize(text)
    assert (summary.text, summary.sentences, summary.ranking) == ("", (), ())


def test_a_repeated_sentence_is_chosen_once(summarize):
    text = "The port closed after the storm. " * 3 + "Ferries resume on Friday. Schools stay open."
    assert len({sentence.text for sentence in summarize(text, sentences=2).sentences}) == 2
    assert len(summarize(text).sentences) == 3


def test_a_sentence_limit_is_met_exactly(summarize):
    assert len(summarize("Ann ran. Bob swam. Cy slept. Di read.", sentences=3).sentences) == 3


def test_a_word_limit_keeps_sentences_whole(summarize):
    summary = summarize("Prices rose sharply. Wages did not.", words=4)
    assert summary.text in ("Prices rose sharply.", "Wages did not.")


def test_every_sentence_has_a_score_and_a_span(summarize):
    summary = summarize("Rent rose. The roof leaks. Tenants left.", sentences=1)
    assert sorted(each.spans for each in summary.ranking) == [((0, 10),), ((11, 26),), ((27, 40),)]
    assert summary.sentences == summary.ranking[:1]


def test_the_callers_sentences_are_not_split(summarize):
    summary = summarize(museec.Document.from_sentences(["ok. next item", "ship friday"]))
    assert [sentence.text for sentence in summary.sentences] == ["ok. next item", "ship friday"]


def test_a_long_text_is_ranked_whole(summarize):
    summary = summarize(" ".join(f"Depot {i} shipped crates." for i in range(20_000)), words=40)
    assert len(summary.ranking) == 20_000
    assert len(summary.sentences) == 10


@pytest.mark.parametrize("name", RANKERS)
def test_a_query_is_followed_or_refused(name):
    text, settings = "Rent rose. The roof leaks.", {"query": "roof", "sentences": 1}
    if name == "salience":
        assert museec.summarize(text, **settings).text == "The roof leaks."
    else:
        with pytest.raises(museec.SettingError, match=r"takes no query.*salience"):
            museec.summarize(text, **settings, **RANKERS[name])
