"""The 75 features on the real parser, against values worked out on paper."""

import numpy as np
import pytest

import museec
from museec import Document
from museec_plugins.muse.catalogue import BASIC, LINGUISTIC

SENTENCES = [
    "Anna Lee opened the steel bridge in Paris on Monday.",
    "She quickly paid 500 dollars and picked up the old key.",
    "The old key is not small.",
    "Anna Lee will visit Google in Paris.",
]
TITLE = "Anna Lee quickly opened the steel bridge"
WORDS = np.array([10, 11, 6, 7])
PER_WORD = {
    "share_noun": [2, 2, 1, 0],
    "share_propn": [4, 0, 0, 4],
    "share_verb": [1, 2, 0, 1],
    "share_adj": [0, 1, 2, 0],
    "share_adv": [0, 1, 0, 0],
    "share_pron": [0, 1, 0, 0],
    "share_num": [0, 1, 0, 0],
    "share_adp": [2, 1, 0, 1],
    "share_det": [1, 1, 1, 0],
    "share_aux": [0, 0, 1, 1],
    "share_conj": [0, 1, 0, 0],
    "share_part": [0, 0, 1, 0],
    "share_nominal": [6, 2, 1, 4],
    "share_nominal_verb": [7, 4, 1, 5],
    "share_nominal_adj": [6, 3, 3, 4],
    "share_verb_adv": [1, 3, 0, 1],
    "share_content": [7, 6, 3, 5],
    "pattern_adj_noun": [0, 1, 1, 0],
    "pattern_noun_noun": [2, 0, 0, 1],
    "pattern_noun_verb": [1, 0, 0, 0],
    "pattern_verb_noun": [1, 0, 0, 1],
    "pattern_noun_adp_noun": [2, 0, 0, 1],
    "entity_share": [4, 2, 0, 4],
    "entity_person": [1, 0, 0, 1],
    "entity_organisation": [0, 0, 0, 1],
    "entity_place": [1, 0, 0, 1],
    "entity_date": [1, 0, 0, 0],
    "entity_amount": [0, 1, 0, 0],
    "mwe_share": [4, 4, 2, 2],
}
# A term that occurs once in each of two sentences has a TFISF of 2·(1 - ln 2/ln 4), which is 1.
ON_PAPER = {
    **{name: counts / WORDS for name, counts in PER_WORD.items()},
    "noun_tf": [9 / 6, 3 / 2, 2, 7 / 4],
    "noun_tfisf": [6, 2, 1, 4],
    "noun_key": [4, 0, 0, 4],
    "noun_cov": [1, 0, 0, 1],
    "noun_title_o": [1, 0, 0, 1 / 2],
    "verb_tf": [1, 1, 0, 1],
    "verb_tfisf": [1, 2, 0, 1],
    "verb_key": [1, 0, 0, 0],
    "verb_cov": [1, 0, 0, 0],
    "verb_title_o": [1, 0, 0, 0],
    "modifier_tf": [0, 3 / 2, 3 / 2, 0],
    "modifier_tfisf": [0, 2, 2, 0],
    "modifier_key": [0, 2, 2, 0],
    "modifier_cov": [0, 1, 1, 0],
    "modifier_title_o": [0, 1, 0, 0],
    "opens_with_pronoun": [0, 1, 0, 0],
    "has_finite_verb": [1, 1, 1, 1],
    "past_tense": [1, 1, 0, 0],
    "entity_mentions": [3, 1, 0, 3],
    "entity_distinct": [3, 1, 0, 3],
    "entity_tf": [5 / 3, 1, 0, 5 / 3],
    "entity_tfisf": [3, 1, 0, 3],
    "entity_cov": [1, 0, 0, 1],
    "entity_title_o": [1, 0, 0, 1],
    "entity_d_cov_j": [2 / 5, 0, 0, 2 / 5],
    "entity_new": [3, 1, 0, 1],
    "entity_top": [1, 0, 0, 1],
    # anna lee, steel bridge; old key, pick up; old key; anna lee.
    "mwe_count": [2, 2, 1, 1],
    "mwe_length": [2, 2, 2, 2],
    "mwe_compounds": [2, 0, 0, 1],
    "mwe_particles": [0, 1, 0, 0],
    "mwe_tf": [3 / 2, 3 / 2, 2, 2],
    "mwe_tfisf": [2, 2, 1, 1],
    "mwe_cov": [1, 0, 0, 1],
    "mwe_title_o": [1, 0, 0, 1],
    "mwe_d_cov_j": [1 / 4, 1 / 4, 1 / 4, 1 / 4],
}
LEMMAS = [
    "anna lee open steel bridge paris monday",
    "quickly pay 500 dollar pick old key",
    "old key small",
    "anna lee visit google paris",
]


def prepare(documents, language="en"):
    return museec.default_summarizer().prepare(documents, language=language)


def value(job, name):
    return job.get("feature", name).score(job).tolist()


@pytest.fixture(scope="module")
def job():
    return prepare(Document.from_sentences(SENTENCES, TITLE))


def test_there_are_as_many_features_as_in_the_paper():
    assert (len(BASIC), len(LINGUISTIC)) == (31, 75)
    assert {*BASIC, *LINGUISTIC} <= set(museec.default_summarizer().registry.names("feature"))


@pytest.mark.parametrize("name", [name for name in LINGUISTIC if not name.startswith("lemma_")])
def test_a_feature_has_the_value_worked_out_on_paper(job, name):
    assert value(job, name) == pytest.approx(list(ON_PAPER[name]))


@pytest.mark.parametrize("name", [name for name in LINGUISTIC if name.startswith("lemma_")])
def test_a_lemma_feature_is_the_basic_one_on_the_text_written_as_lemmas(job, name):
    lemmas = prepare(Document.from_sentences(LEMMAS, "anna lee quickly open steel bridge"), "und")
    assert value(job, name) == pytest.approx(value(lemmas, name.removeprefix("lemma_")))


def test_a_repeated_name_is_one_entity_and_a_phrase_seen_once_is_no_expression():
    job = prepare(Document.from_sentences(["Paris is Paris.", "A very small key."]))
    assert value(job, "entity_mentions") == [2, 0]
    assert value(job, "entity_distinct") == [1, 0]
    assert value(job, "has_finite_verb") == [1, 0]
    assert value(job, "mwe_count") == [0, 0]


def test_each_document_of_a_set_is_parsed_in_its_own_language():
    german = Document("Angela Merkel macht die Tür auf.", language="de")
    job = prepare([german, "He picked up the key."])
    assert value(job, "mwe_particles") == [1, 1]
    assert value(job, "mwe_compounds") == [1, 0]


def test_features_are_finite_with_no_nouns_names_or_title():
    job = prepare("It is. So it is. . .")
    assert np.isfinite([value(job, name) for name in LINGUISTIC]).all()


def test_a_language_with_no_parser_is_an_error():
    with pytest.raises(museec.NotInstalledError, match="need a parser, and there is none for 'he'"):
        value(prepare("הגשר נפתח היום.", "he"), "share_noun")
