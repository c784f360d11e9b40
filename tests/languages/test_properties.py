"""What must hold of any text."""

import random
import re
import unicodedata

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import museec
from languages.helpers import analyze, language
from languages.samples import SAMPLES, sample

PIECES = [
    *"aZ5אبـ今はกัé한ßİﬁﷺﹰ½_😀\u0301\u05b8\u064e\u0654\u1161\u200c\u200f\ufeff\ud800\0",
    *".!?。؟…\"'“”«»()[]-,#•\n\r\t\x1c\x85\xa0\u2028",
    *("  ", " ", " ", " ", ". ", "\n\n", "The ", "Dr", "word", "[1]", "שלום"),
]
TEXTS = st.lists(st.sampled_from(PIECES) | st.characters(), max_size=40).map("".join)


def spaced_words(text):
    return sum(any(map(str.isalnum, run)) for run in text.split())


def check(tag, document):
    text, preprocessor = document.text, language(tag)
    analysis = preprocessor.analyze(document)
    assert preprocessor.count_words(text) >= spaced_words(text)
    assert (analysis.ends[:-1] <= analysis.starts[1:]).all()
    assert (analysis.token_ends[:-1] <= analysis.token_starts[1:]).all()
    assert (analysis.token_starts < analysis.token_ends).all()
    assert (analysis.token_starts >= analysis.starts[analysis.sentence]).all()
    assert (analysis.token_ends <= analysis.ends[analysis.sentence]).all()
    covered = np.zeros(len(text), bool)
    for start, end in analysis.headings:
        covered[start:end] = True
    for index, (start, end) in enumerate(zip(analysis.starts, analysis.ends, strict=True)):
        piece = text[start:end]
        covered[start:end] = True
        assert piece and piece == piece.strip()
        assert analysis.characters[index] == len(" ".join(piece.split()))
        assert analysis.words[index] >= spaced_words(piece)
    if document.blocks is None:
        assert all(covered[index] for index, each in enumerate(text) if each.isalnum())
    assert all(analysis.vocabulary)


@pytest.mark.parametrize("tag", ["en", "he", "ar", "fa", "fr", "pl"])
@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(text=TEXTS, cut=st.integers(0, 40))
def test_offsets_and_lengths_are_true_and_no_wording_is_lost(tag, text, cut):
    check(tag, museec.Document(text))
    cut = min(cut, len(text))
    check(tag, museec.Document(text, blocks=[museec.Block(0, cut), museec.Block(cut, len(text))]))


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
