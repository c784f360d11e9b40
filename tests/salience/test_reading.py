"""Summaries that a reader would not object to."""

import pytest

import museec
from museec_toolkit.fragments import find_debris
from museec_toolkit.readable import echoes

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


def test_sentences_that_differ_in_a_number_are_different_facts():
    shared = {"sale", "rose", "sharp", "north"}
    assert echoes(shared | {"quick"}, shared | {"2021"})
    assert not echoes(shared | {"2020"}, shared | {"2021"})


def test_filler_does_not_use_up_the_budget():
    text = BODY + "Nobody was there at the time."
    summary = museec.summarize(text, objective="pos_f", words=16)
    assert summary.text == "The harbour board approved a new sea wall on Monday."
