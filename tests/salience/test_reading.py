"""Summaries that a reader would not object to."""

import pytest

import museec
from museec_toolkit.echoes import Gist
from museec_toolkit.fragments import find_debris

BODY = (
    "The harbour board approved a new sea wall on Monday. The sea wall will protect the fish "
    "market from winter storms. Engineers expect the work to last two years. Local traders have "
    "asked for a wall since the flood. "
)
RANKERS = [{}, {"objective": "tf"}, {"objective": "cosine"}, {"method": "muse"}]


@pytest.mark.parametrize("ranker", RANKERS)
@pytest.mark.parametrize(
    "debris",
    [
        "Figure 2: The harbour board and the new sea wall.",
        "\n\nThe new sea wall at the harbour fish market\n\nPhoto: harbour board sea wall.",
        "The harbour sea wall costs are shown in Table 3.",
        '"The harbour sea wall will protect the harbour.',
        "Sea wall.",
        '"Will the harbour board build the sea wall?"',
        "\n\nSubject: The harbour board and the new sea wall.\n\n",
        "Will the harbour board build the sea wall?",
        "The harbour board lists these parts of the sea wall:\n\n",
    ],
)
def test_debris_is_not_chosen_however_well_it_scores(ranker, debris):
    text = BODY + debris + " Fishing boats will moor at the north quay during the work."
    for limit in ({"words": 24}, {"words": 45}, {"sentences": 2}):
        for sentence in museec.summarize(text, **limit, **ranker).sentences:
            assert sentence.text not in debris


@pytest.mark.parametrize(
    "text",
    [
        'He said "no" twice.',
        'צה"ל הודיע על כך.',
        'הכתבה פורסמה ב"עיתון הנמל" אתמול.',
        'قال المهندس لـ"الصحيفة" إن الجدار جاهز.',
        'The laptop has a 13" screen.',
        "Every book gets an ISBN.",
        "Costs rose sharply (Table 3).",
        "(CNN) The wall (a long one) held.",
        "Table tennis returned in 2020.",
    ],
)
def test_ordinary_sentences_are_not_debris(text):
    assert find_debris([text]) == [False]


@pytest.mark.parametrize("ranker", RANKERS)
@pytest.mark.parametrize("opener", ["He says", "However,"])
def test_a_summary_does_not_open_by_pointing_back(ranker, opener):
    text = (
        f"Rain fell all day on a quiet coast far from any city or road or railway line. {opener} "
        "the sea wall will protect the harbour market. The harbour market needs repairs."
    )
    summary = museec.summarize(text, words=11, **ranker)
    assert summary.text == "The harbour market needs repairs."


@pytest.mark.parametrize("ranker", RANKERS)
def test_two_sentences_that_say_the_same_are_not_both_chosen(ranker):
    text = BODY + "On Monday the harbour board approved the new sea wall."
    assert museec.summarize(text, sentences=3, **ranker).text.count("approved") <= 1


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("Sales rose sharply in the north.", "In the north, sales rose sharply in 2021.", True),
        ("Sales rose sharply up north in 2020.", "Sales rose sharply up north in 2021.", False),
        ("The jury found Adams guilty of fraud.", "The jury found Baker guilty of fraud.", False),
        ("The harbour bridge carries lorries.", "The harbour bridge never carries lorries.", False),
        ("הגשר הישן נפתח לתנועה השבוע.", "הגשר הישן לא נפתח לתנועה השבוע.", False),
    ],
)
def test_a_number_a_name_or_a_negation_makes_another_fact(first, second, same):
    job = museec.Summarizer().prepare(f"{first} {second}")
    assert Gist(job, 1).echoes(Gist(job, 0)) == same


def test_flawed_sentences_are_taken_before_most_of_the_limit_goes_unused():
    text = (
        '"The plant will close in June. Four hundred jobs will go," the director said. "We will '
        'fight this. The workers will strike on Monday," the union said. The plant opened in 1961.'
    )
    assert len(museec.summarize(text, words=28).text.split()) > 20


@pytest.mark.parametrize("ranker", RANKERS)
def test_a_stray_line_does_not_stand_for_an_unpunctuated_transcript(ranker):
    documents = ["so we met and agreed to ship " * 100, "Thanks for watching."]
    summary = museec.summarize(documents, **ranker)
    assert summary.sentences[0].cut
    assert 90 < len(summary.text.split()) <= 100


def test_filler_does_not_use_up_the_budget():
    text = BODY + "Nobody was there at the time."
    summary = museec.summarize(text, objective="pos_f", words=16)
    assert summary.text == "The harbour board approved a new sea wall on Monday."


def test_a_count_of_sentences_is_not_met_with_the_shortest():
    mail = (
        "From: Harbour office\nTo: All crews\nSubject: Ferry moved\n\nHello all,\n\n"
        "The first ferry is moved to 14 March because the engine tests failed. Could you update "
        "your calendars by Friday? We need two more deckhands for the night crossing.\n\n"
        "Thanks,\nThe office\n\nSent from my phone"
    )
    assert museec.summarize(mail, sentences=1).text.startswith("The first ferry is moved")
