"""Marks that carry no wording change nothing."""

import random
import re
import unicodedata

import pytest

import museec
from languages.helpers import analyze, language
from languages.samples import SAMPLES, sample


def after(pattern, mark):
    def change(text):
        chance = random.Random(0).random
        return re.sub(pattern, lambda match: match[0] + mark * (chance() < 0.5), text)

    return change


CHANGES = {
    "Hebrew points": after("[א-ת]", "\u05bc\u05b8"),
    "Arabic vowels": after("[ء-ي]", "\u064e"),
    "tatweel": after("[ب-ي]", "ــ"),
    "non-joiner": after(r"\w", "\u200c"),
    "no non-joiner": lambda text: text.replace("\u200c", ""),
    "direction marks": after("(?s).", "\u200f"),
    "NFD": lambda text: unicodedata.normalize("NFD", text),
    "attached emoji": after(r"\S(?=\s)", "👩🏽‍🔬"),
    "emoji": after(r"\S(?=\s)", " ❤️"),
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("tag", SAMPLES)
def test_marks_change_neither_the_language_nor_the_sentences_chosen(tag, change):
    def outcome(text):
        summary = museec.summarize(text, objective="tf", words=12)
        for sentence in summary.sentences:
            assert sentence.text == " ".join(text[sentence.start : sentence.end].split())
        analysis = analyze(text, tag)
        ranks = [sentence.rank for sentence in sorted(summary.ranking, key=lambda s: s.start)]
        chosen = [sentence.rank for sentence in summary.sentences]
        return summary.language, ranks, chosen, analysis.vocabulary, analysis.words.tolist()

    assert outcome(CHANGES[change](sample(tag))) == outcome(sample(tag))


@pytest.mark.parametrize("text", ["Tiếng Việt ở đây", "한국어 문장", "ᾅδης", "آب أمس"])
def test_letters_with_several_marks_are_composed(text):
    decomposed = unicodedata.normalize("NFD", text)
    assert language("generic").terms(decomposed) == text.lower().split()
    assert analyze(decomposed, "generic").token_ends[-1] == len(decomposed)
