import random

import pytest
from rouge_score.rouge_scorer import RougeScorer

import museec
from museec_toolkit.rouge import rouge, rouge_su4, tokens

# Among them are words that the variants of Porter's stemmer treat differently.
WORDS = """the The a dies died dying skies days delays trying ecology ecological ones naïve café
don't well-known 1,500 3.14 U.S. snake_case forcefully running runs ran news (port) Ωmega “x”"""


def test_english_scores_equal_those_of_rouge_score():
    scorer = RougeScorer(["rouge1", "rouge2", "rougeL"], use_stemmer=True)
    chance = random.Random(0)
    for _ in range(150):
        summary, *references = (
            " ".join(chance.choices(WORDS.split(), k=chance.randrange(70)))
            for _ in range(chance.randint(2, 4))
        )
        ours, theirs = (
            rouge(summary, references, "en", "best"),
            scorer.score_multi(references, summary),
        )
        single, expected = rouge(summary, references[0], "en"), scorer.score(references[0], summary)
        for name in "12L":
            assert single[f"rouge-{name.lower()}"] == pytest.approx(expected[f"rouge{name}"])
            assert ours[f"rouge-{name.lower()}"].f == pytest.approx(theirs[f"rouge{name}"].fmeasure)


def test_su4_counts_words_and_pairs_up_to_four_words_apart():
    # 7 words and 6 + 5 + 4 + 3 + 2 pairs. "a f" is one of them, and "a g" is too far apart.
    reference = list("abcdefg")
    assert rouge_su4(list("af"), reference)[:2] == (3 / 3, 3 / 27)
    assert rouge_su4(list("ag"), reference)[:2] == (2 / 3, 2 / 27)
    assert rouge_su4(list("fa"), reference)[:2] == (2 / 3, 2 / 27)


def test_several_references_are_averaged():
    score = rouge("a b", ["a b", "a c d e"])["rouge-1"]
    assert score == pytest.approx(((1 + 1 / 2) / 2, (1 + 1 / 4) / 2, (1 + 1 / 3) / 2))


@pytest.mark.parametrize("language", [None, "en"])
@pytest.mark.parametrize(
    "text", ["הגשר נפתח היום", "افتتح الجسر اليوم", "今天下雨", "मौसम अच्छा है", "วันนี้ฝนตก"]
)
def test_a_text_in_any_script_matches_itself(text, language):
    assert set(rouge(text, text, language).values()) == {(1, 1, 1)}


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("שָׁלוֹם עוֹלָם", "he", "שלום עולם"),
        ("أَحْمَد كتـــب", "ar", "احمد كتب"),
        ("今天5G下雨。", "zh", "今 天 5g 下 雨"),
        ("हिन्दी भाषा", "hi", "हिन्दी भाषा"),
        ("L’e\u0301te\u0301 dure", "fr", "l été dure"),
        ("Run\u00adning dogs", "EN-gb", "run dog"),
    ],
)
def test_tokens_ignore_how_a_word_was_typed(text, language, expected):
    assert tokens(text, language) == expected.split()


def test_an_empty_summary_scores_zero_and_no_reference_is_an_error():
    assert set(rouge("", "Rain fell.").values()) == {(0, 0, 0)}
    with pytest.raises(museec.SettingError, match="at least one reference"):
        rouge("Rain fell.", [])
