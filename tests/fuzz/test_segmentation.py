"""What must hold of any text."""

import re
from itertools import pairwise

import numpy as np
import pytest

import museec
from fuzz import generators
from languages import helpers
from languages.helpers import analyze, language
from museec_toolkit import sentences

TAGS = ["en", "he", "ar", "fa", "de", "fr", "pl", "generic"]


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
    assert len(set(analysis.vocabulary)) == len(analysis.vocabulary)


def test_offsets_and_lengths_are_true_and_no_wording_is_lost():
    for chance in generators.rounds(1000):
        check(chance.choice(TAGS), museec.Document(generators.text(chance)))


def test_the_callers_blocks_may_fall_anywhere():
    for chance in generators.rounds(500):
        text = generators.text(chance)
        edges = sorted(chance.randint(0, len(text)) for _ in range(5))
        kinds = "paragraph", "paragraph", "heading", "sentence"
        blocks = [museec.Block(*span, chance.choice(kinds)) for span in pairwise(edges)]
        del blocks[chance.randrange(len(blocks))]
        check(chance.choice(TAGS), museec.Document(text, blocks=blocks))


def outcome(text, tag):
    analysis = analyze(text, tag)
    return analysis.words.tolist(), analysis.terms.tolist(), analysis.vocabulary


def test_marks_on_letters_and_padding_change_no_sentence_or_term():
    for chance in generators.rounds(300):
        tag, text = chance.choice(TAGS), generators.text(chance)
        marked = re.sub(r"\w", "\\g<0>\u200f", text)
        assert outcome(f"\ufeff\n{marked} \n\n", tag) == outcome(text, tag)


def test_the_short_cut_for_plain_stops_agrees_with_the_rules(monkeypatch):
    for chance in generators.rounds(500):
        tag, text = chance.choice(TAGS), generators.text(chance)
        with monkeypatch.context() as patch:
            patch.setattr(sentences, "_PLAIN_STOP", re.compile("(?!)"))
            by_the_rules = outcome(text, tag)
        assert outcome(text, tag) == by_the_rules


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It fell .  . Crews came.", ["It fell .  .", "Crews came."]),
        ("Il dit : « Viens !  » Elle part.", ["Il dit : « Viens !  »", "Elle part."]),
        ("Sign here. ___", ["Sign here. ___"]),
        ("100. Mix the flour.", ["100. Mix the flour."]),
        ("See \ufb01gs. 2 for it.", ["See \ufb01gs. 2 for it."]),
    ],
    ids=["two spaces", "two before a quote", "no wording", "long list number", "ligature"],
)
def test_sentences_that_fuzzing_found_wrongly_split(text, expected):
    assert helpers.sentences(text) == expected


def test_the_end_of_a_text_does_not_divide_its_first_word():
    assert language("en").terms("n\u0e31今") == language("en").terms("n\u0e31今.")


def test_summaries_are_verbatim_and_keep_to_the_limit():
    for chance in generators.rounds(200):
        texts = [generators.text(chance) for _ in range(chance.randint(1, 2))]
        unit, limit = chance.choice(["words", "characters"]), chance.randint(1, 30)
        summary = museec.summarize(texts, **{unit: limit})
        assert (len if unit == "characters" else spaced_words)(summary.text) <= limit
        for each in summary.sentences:
            assert each.text.split() == texts[each.document][each.start : each.end].split()
