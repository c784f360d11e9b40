import pytest

import museec
from toys import SAMPLE

REPORTS = [
    "A bakery in the old town won a prize for its rye bread. A fire closed the central railway "
    "station on Tuesday night. Buses carried stranded passengers to nearby towns.",
    "The central railway station was closed by a fire on Tuesday night. Investigators suspect a "
    "faulty heater in a storeroom. The zoo has named its new giraffe after a local poet.",
    "Heavy snow is forecast for the hills this weekend. Fire closed the central railway station "
    "late on Tuesday. The mayor praised the crews who fought the blaze.",
    "School holidays will start a week earlier next year. On Tuesday night a fire closed the "
    "central railway station. A chess club is looking for new members.",
]


@pytest.mark.parametrize("words", [14, 30, 60])
@pytest.mark.parametrize("documents", [REPORTS, REPORTS[::-1], [*REPORTS, REPORTS[0] + " "]])
def test_what_several_report_ranks_first_and_is_said_once(documents, words):
    summary = museec.summarize(documents, words=words)
    assert "railway station" in summary.ranking[0].text
    assert summary.text.count("railway station") == 1
    for sentence in summary.sentences:
        assert documents[sentence.document][sentence.start : sentence.end] == sentence.text


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ("How much does the lens weigh?", "three tonnes"),
        ("When was the light automated?", "1987"),
        ("who trimmed the wicks", "They trimmed"),
        ("Was anybody killed?", "no worker"),
    ],
)
@pytest.mark.parametrize("limit", [{"sentences": 1}, {"words": 30}, {"characters": 200}])
def test_a_query_keeps_its_answer(query, answer, limit):
    assert answer in museec.summarize(SAMPLE.read_text(), query=query, **limit).text


@pytest.mark.parametrize(
    ("text", "query", "answer"),
    [
        ("שכר הדירה עלה השנה. הגג דולף בחורף. הדיירים עזבו.", "מה קרה לגג?", "הגג דולף"),
        ("ارتفع الإيجار هذا العام. السقف يسرب الماء. غادر السكان.", "ماذا حدث للسقف؟", "السقف"),
        ("Die Miete stieg stark. Das Hausdach ist undicht. Alle zogen aus.", "Dach", "Hausdach"),
        ("今年房租上涨了。屋顶冬天漏水。房客都搬走了。", "屋顶怎么了", "屋顶"),
        ("Kodi imepanda mwaka huu. Paa linavuja sana. Wapangaji wameondoka.", "paa", "Paa"),
    ],
)
def test_a_query_works_in_any_language(text, query, answer):
    assert answer in museec.summarize(text, query=query, sentences=1).text


def test_a_query_that_matches_nothing_gives_the_plain_summary():
    text = SAMPLE.read_text()
    assert museec.summarize(text, query="zebras").text == museec.summarize(text).text


def test_an_answer_longer_than_the_limit_is_cut_rather_than_left_out():
    text = "Rent rose. The roof leaks whenever the wind blows in from the western hills."
    summary = museec.summarize(text, query="roof", words=5)
    assert (summary.text, summary.sentences[0].cut) == ("The roof leaks whenever the", True)


def test_shared_stop_words_are_no_match():
    text, query = SAMPLE.read_text(), "What is the price of a giraffe?"
    assert (
        museec.summarize(text, query=query, words=30).text == museec.summarize(text, words=30).text
    )


@pytest.mark.parametrize("mark", ["", "## "])
@pytest.mark.parametrize("limit", [{"sentences": 1}, {"words": 12}])
def test_a_question_in_the_text_leads_to_its_answer(mark, limit):
    pairs = {
        "How do I reset my password?": "Click the link on the sign-in page.",
        "How long does delivery take?": "About five working days.",
        "Do you ship abroad?": "We only ship within Canada.",
    }
    text = "\n\n".join(f"{mark}{question}\n{answer}" for question, answer in pairs.items())
    page = museec.read(text.encode(), "text/markdown" if mark else "text/plain")
    summary = museec.summarize(page, query="how long is delivery?", **limit)
    assert "five working days" in summary.text


def test_a_set_that_fits_whole_still_says_each_thing_once():
    summary = museec.summarize(
        [
            "A fire destroyed the mayor’s office on Tuesday. Police suspect arson. Rain fell.",
            "On Tuesday a fire destroyed the mayor's office. Police suspect arson! Snow fell.",
        ]
    )
    assert [summary.text.count(word) for word in ("fire", "arson", "Rain", "Snow")] == [1] * 4
