import json
import random
import subprocess
import sys

import numpy as np
import pytest

import museec
from museec import Component, Extract, Span

CURIE = "Marie Curie was born in Warsaw. She moved to Paris in 1891."
ORDERS = [["anaphora", "entities"], ["entities", "anaphora"]]


class Plugin:
    """The real pipeline, with the choice of sentences in the test's hands."""

    def __init__(self, *picks):
        self.picks = picks

    @museec.hookimpl
    def museec_methods(self):
        return [Component("picked", "", lambda: self)]

    @museec.hookimpl
    def museec_units(self):
        return [Component("squared", "", lambda: self)]

    def rank(self, job):
        indices = np.arange(len(job.analysis))
        skip = ~np.isin(indices, indices[list(self.picks)])
        return museec.Ranking(np.argsort(skip, kind="stable"), np.zeros(len(skip)), skip)

    def measure(self, texts):
        """A unit in which a whole is longer than its parts."""
        return [len(text.split()) ** 2 for text in texts]


def summarize(documents, *picks, **settings):
    """A summary of the sentences picked, by default the last."""
    picks = picks or [-1]
    limit = {} if settings.keys() & {"words", "characters", "limit"} else {"sentences": len(picks)}
    settings = {"language": "en", "postprocess": ["anaphora"]} | limit | settings
    return museec.Summarizer([Plugin(*picks)]).summarize(documents, method="picked", **settings)


def marked(sentence):
    assert all(sentence.text[each.start : each.end] == each.text for each in sentence.entities)
    return [(each.text, each.type) for each in sentence.entities]


def test_a_substitution_is_recorded_with_its_source_offsets():
    [sentence] = summarize(CURIE).sentences
    assert sentence.text == "Marie Curie moved to Paris in 1891."
    assert sentence.substitutions == ((32, 35, "Marie Curie"),)
    assert sentence.spans == ((32, len(CURIE)),)


@pytest.mark.parametrize(
    ("before", "sentence", "expected"),
    [
        ("Ann Lee wrote novels.", "Her books sold well.", "Ann Lee's books sold well."),
        ("Ann Lee wrote novels.", "The critics praised her.", "The critics praised Ann Lee."),
        ("Tom Hale retired.", "In May he sold his farm.", "In May Tom Hale sold his farm."),
        ("Tom Hale sailed. He fished. He swam.", "He slept.", "Tom Hale slept."),
        ("Tom Hale married Ann Lee.", "He was thirty.", "Tom Hale was thirty."),
        ("Prime Minister Ann Lee spoke.", "She promised reform.", "Ann Lee promised reform."),
        ("Tom Hale was born in Leeds.", "His father sang.", "Tom Hale's father sang."),
        ("Martin Luther King Jr. spoke.", "He sat down.", "Martin Luther King Jr. sat down."),
        ("Mrs Hale spoke first.", "She promised reform.", "Mrs Hale promised reform."),
        (
            "At the end of a long and rainy afternoon, Ann\nLee spoke.",
            '"We won," she said.',
            '"We won," Ann Lee said.',
        ),
        ("Norway lies in the north.", "It has a long coast.", "Norway has a long coast."),
        ("The Red Cross was founded in 1863.", "Its aims grew.", "The Red Cross's aims grew."),
    ],
)
def test_a_pronoun_with_one_reading_is_replaced(before, sentence, expected):
    assert summarize(f"{before} {sentence}").text == expected


@pytest.mark.parametrize(
    ("before", "sentence"),
    [
        ("Tom Hale met John Reed.", "He was late."),
        ("Tom Hale met John Hale.", "He was late."),
        ("Tom Hale called a doctor.", "He came at once."),
        ("Tom Hale's father was a baker.", "He died in 1950."),
        ("Tom Hale and John Reed sailed.", "He fell ill."),
        ("Tom Hale died in May.", "She never married again."),
        ("He waved. Tom Hale smiled.", "He walked away."),
        ("Microsoft hired a quarterback.", "He started in May."),
        ("Tom Hale coached the team.", "The quarterback lost his nerve."),
        ("Tom Hale stayed at home.", "In his speech, John Reed promised reform."),
        ("Tom Hale arrived.", '"He is a thief," the crowd shouted.'),
        ("Tom Hale arrived.", "‘He is a thief,’ the crowd shouted."),
        ("“Tom Hale came by. We talked.", "He looked well.”"),
        ("Tom Hale arrived.", "He'd walked all night."),
        ("Tom Hale wrote the rule.", "He or she must sign."),
        ("Tom Hale arrived.", "His Majesty was asleep."),
        ("Norway lies in the north.", "It rains a lot."),
        ("Norway lies in the north.", "It is hard to farm there."),
        ("Norway lies in the north.", "It is said that trolls live there."),
        ("Norway lies in the north.", "It is the pride of Norway."),
        ("Norway built a tunnel.", "It has four lanes."),
        ("Ann Lee and Tom Hale sailed.", "They fell ill."),
    ],
)
def test_a_doubtful_quoted_or_fixed_pronoun_is_left(before, sentence):
    assert summarize(f"{before} {sentence}").text == sentence


def test_a_pronoun_is_left_when_the_summary_has_its_antecedent():
    text = "Ann Lee was born in Leeds. She grew tall. She rowed. She won."
    assert summarize(text, 0, 2).text == "Ann Lee was born in Leeds. She rowed."
    assert summarize(text, 1, 3).text == "Ann Lee grew tall. She won."


def test_a_pronoun_is_replaced_when_the_summary_suggests_someone_else():
    text = "Tom Hale built boats. Ships came. Trade grew. John Reed sold nets. He grew rich."
    assert summarize(text, 0, 4).text == "Tom Hale built boats. John Reed grew rich."


def test_an_antecedent_is_never_taken_from_another_document():
    assert summarize(["Ann Lee was born in Leeds.", "She rowed."]).text == "She rowed."


def test_a_surname_stands_in_only_where_the_text_uses_it_and_room_is_short():
    text = f"The prize went to Curie. {CURIE}"
    assert summarize(text, words=7).text == "Marie Curie moved to Paris in 1891."
    assert summarize(text, words=6).text == "Curie moved to Paris in 1891."
    assert summarize(CURIE, words=6).text == "She moved to Paris in 1891."


def test_no_sentence_is_lost_to_a_substitution():
    rng = random.Random(6)
    text = f"{CURIE} Ships came. Tom Hale built boats. His yard grew. Trade rose."
    made = 0
    for unit, low, high in [("words", 3, 14), ("characters", 20, 65), ("squared", 60, 130)] * 6:
        settings = {"limit": museec.Limit(unit, rng.randint(low, high))}
        plain, resolved = (
            summarize(text, 1, 4, postprocess=steps, **settings) for steps in ([], ["anaphora"])
        )
        assert [each.spans for each in resolved.sentences] == [s.spans for s in plain.sentences]
        size = len(resolved.text.split())
        lengths = {"words": size, "characters": len(resolved.text), "squared": size**2}
        assert lengths[unit] <= settings["limit"].value
        made += resolved.text != plain.text
    assert 0 < made < 18


def test_a_unit_that_does_not_add_up_is_measured_whole():
    text = f"{CURIE} Ships came."
    summary = summarize(text, 1, 2, limit=museec.Limit("squared", 70))
    assert summary.text == "She moved to Paris in 1891. Ships came."


@pytest.mark.parametrize("steps", ORDERS)
def test_entities_hold_after_compression_and_substitution(steps):
    text = "Marie Curie was born in Warsaw. However, she opened a laboratory (a shed) in Paris."
    [sentence] = summarize(text, compress=True, postprocess=steps).sentences
    assert sentence.text == "Marie Curie opened a laboratory in Paris."
    assert sentence.substitutions == ((41, 44, "Marie Curie"),)
    assert marked(sentence) == [("Marie Curie", "person"), ("Paris", "place")]


@pytest.mark.parametrize("steps", ORDERS)
def test_entities_hold_in_a_cut_sentence(steps):
    text = "Tom Hale built boats. He sailed to\n  Norway in the spring of 1950."
    extracts = [Extract(1, "He sailed to Norway", (Span(22, 43),), cut=True)]
    job = museec.Summarizer().prepare(text, language="en", postprocess=steps)
    for step in steps:
        extracts = job.get("postprocessor", step).process(job, extracts)
    assert marked(extracts[0]) == [("Tom Hale", "person"), ("Norway", "place")]


def test_only_the_sentences_near_the_summary_are_parsed(monkeypatch):
    parser, texts = museec.default_summarizer().registry.get("parser", "spacy"), []
    parse = type(parser).parse

    def counting(self, batch, *arguments, **flags):
        texts.extend(batch)
        return parse(self, batch, *arguments, **flags)

    monkeypatch.setattr(type(parser), "parse", counting)
    text = "".join(f"Depot {number} shipped crates. " for number in range(2000)) + CURIE
    assert summarize(text, postprocess=ORDERS[0]).text.startswith("Marie Curie")
    assert len(texts) < 10


def test_each_document_of_a_set_is_tagged_in_its_own_language():
    documents = ["Ann Lee left in 1990.", museec.Document("Sie wohnt in Köln.", language="de")]
    english, german = summarize(documents, 0, 1, postprocess=["entities"]).sentences
    assert marked(english) == [("Ann Lee", "person"), ("1990", "date")]
    assert marked(german) == [("Köln", "place")]


def test_entities_says_what_a_language_without_a_parser_needs():
    with pytest.raises(museec.NotInstalledError, match=r"parser for the language 'he'.*spaCy"):
        summarize("הגשר נפתח היום.", language="he", postprocess=["entities"])


@pytest.mark.parametrize("language", ["he", "de"])
def test_anaphora_says_what_another_language_needs(language):
    with pytest.raises(museec.SettingError, match=f"English only.*'{language}' would need"):
        summarize("Sie ging.", language=language)


def test_an_empty_text_gives_an_empty_summary():
    assert museec.summarize(" ", language="en", postprocess=ORDERS[0]).text == ""


def test_the_command_line_shows_entities_in_json():
    flags = ["--language=en", "--method=lead", "--format=json", "--postprocess=anaphora,entities"]
    command = [sys.executable, "-m", "museec", "summarize", "-", *flags]
    output = subprocess.run(command, input=CURIE, capture_output=True, text=True, check=True).stdout
    place = {"start": 13, "end": 18, "type": "place", "text": "Paris"}
    assert place in json.loads(output)["sentences"][1]["entities"]
