"""What a call returns."""

import base64
import random
from pathlib import Path

import pytest

import museec
from museec_server.offsets import Unit
from museec_server.v1 import summarizer_pb2 as pb

SAMPLE = (Path(__file__).parents[2] / "examples/lighthouse.txt").read_text("utf-8")
MIXED = "יום 😀 חג\n\nהגשר 🌉 נפתח היום. Le café 𝒳 a fermé.  כולם 👩‍👩‍👧 שמחו מאוד."
UNITS = {"CODE_POINTS": ("utf-32-le", 4), "UTF16": ("utf-16-le", 2), "UTF8": ("utf-8", 1)}


def piece(text, span, unit):
    encoding, width = UNITS[unit]
    return text.encode(encoding)[span.start * width : span.end * width].decode(encoding)


def file(data, **fields):
    return {"file": base64.b64encode(data).decode(), **fields}


def rows(sentences):
    def ranges(items):
        return [(each.start, each.end, getattr(each, "text", "")) for each in items]

    return [
        (
            *(each.document, each.start, each.end, each.text, each.rank, each.score, each.cut),
            *map(ranges, (each.spans, each.substitutions, each.entities)),
        )
        for each in sentences
    ]


@pytest.mark.parametrize(
    ("fields", "settings"),
    [
        ({}, {}),
        ({"limit": {"words": 40}}, {"words": 40}),
        ({"limit": {"characters": 300}}, {"characters": 300}),
        ({"limit": {"sentences": 2}}, {"sentences": 2}),
        ({"limit": {"ratio": 0.2}}, {"ratio": 0.2}),
        ({"truncate": True, "method": "lead"}, None),
        ({"objective": "gillick", "language": "de"}, None),
        ({"objective": "tf", "options": {"poly.exact": "true"}}, None),
        ({"detector": "fasttext"}, None),
    ],
)
def test_the_summary_is_the_librarys(server, fields, settings):
    expected = museec.summarize(SAMPLE, **(settings or fields))
    got = server.summarize(SAMPLE, include_ranking=True, **fields)
    assert got.text == expected.text != ""
    assert (got.language, got.signature) == (expected.language, expected.signature)
    assert rows(got.sentences) == rows(expected.sentences)
    assert rows(got.ranking) == rows(expected.ranking)


def test_every_setting_and_result_field_is_in_the_contract():
    def fields(*messages):
        return {name for message in messages for name in message.DESCRIPTOR.fields_by_name}

    assert set(museec.Settings.__annotations__) <= fields(pb.SummarizeRequest, pb.Limit)
    assert set(museec.Document.__annotations__) <= fields(pb.Document)
    assert set(museec.Sentence.__annotations__) == fields(pb.Sentence)
    assert set(museec.Source.__annotations__) == fields(pb.Source)
    assert set(museec.Summary.__annotations__) - {"_rank_all"} <= fields(pb.SummarizeResponse)


def test_the_ranking_and_texts_come_only_when_asked_for(server):
    plain = server.summarize(SAMPLE)
    assert not plain.ranking and not plain.documents[0].text
    assert server.summarize(SAMPLE, include_texts=True).documents[0].text == SAMPLE


@pytest.mark.parametrize("text", ["", " \n"])
def test_nothing_to_read_gives_an_empty_summary(server, text):
    got = server.summarize(text)
    assert (got.text, len(got.sentences), len(got.documents)) == ("", 0, 1)


def test_each_document_of_a_set_keeps_its_own_details(server):
    got = server.summarize(
        documents=[
            {"text": "The port closed.", "title": "Storm", "name": "a"},
            {"sentences": ["ok. next item", "ship friday"], "language": "fr"},
        ],
        language="en",
    )
    details = [(each.name, each.title, each.language) for each in got.documents]
    assert details == [("a", "Storm", "en"), ("", "", "fr")]
    places = [(each.document, each.start, each.end) for each in got.sentences]
    assert places == [(0, 0, 16), (1, 0, 13), (1, 14, 25)]


@pytest.mark.parametrize("unit", UNITS)
def test_offsets_come_in_the_unit_asked_for(server, unit):
    got = server.summarize(
        documents=[{"text": "🙂 Hello there."}, {"text": MIXED, "language": "he"}],
        postprocess=["stamp"],
        offset_unit=f"OFFSET_UNIT_{unit}",
        include_ranking=True,
    )
    assert [piece(MIXED, each, unit) for each in got.documents[1].headings] == ["יום 😀 חג"]
    originals = ["הגשר 🌉 נפתח היום.", "Le café 𝒳 a fermé.", "כולם 👩‍👩‍👧 שמחו מאוד."]
    for sentence, original in zip(got.sentences[1:], originals, strict=True):
        assert piece(MIXED, sentence, unit) == piece(MIXED, sentence.spans[0], unit) == original
        assert piece(MIXED, sentence.substitutions[0], unit) == original[0]
        assert piece(sentence.text, sentence.entities[0], unit) == original.split()[-1]
        assert sentence in got.ranking


@pytest.mark.parametrize("unit", UNITS)
def test_offsets_convert_both_ways(unit):
    encoding, width = UNITS[unit]
    converter, rng = Unit(pb.OffsetUnit.Value(f"OFFSET_UNIT_{unit}")), random.Random(1)
    for _ in range(100):
        text = "".join(rng.choices("a é\ufeffא今😀", k=rng.randrange(30)))
        offsets = rng.choices(range(len(text) + 1), k=5)
        expected = {each: len(text[:each].encode(encoding)) // width for each in offsets}
        assert converter.from_code_points(text, offsets) == expected
        back = converter.to_code_points(text, expected.values())
        assert back == {value: key for key, value in expected.items()}


def test_blocks_are_given_in_the_requests_unit(server):
    blocks = [
        {"end": 7, "kind": "BLOCK_KIND_HEADING"},
        {"start": 13, "end": 27, "kind": "BLOCK_KIND_SENTENCE"},
    ]
    document = {"text": "😀 News menu It is. It was. footer", "blocks": blocks}
    got = server.summarize(documents=[document], offset_unit="OFFSET_UNIT_UTF16")
    assert [(each.start, each.end, each.text) for each in got.sentences] == [
        (13, 27, "It is. It was.")
    ]


def test_a_file_is_decoded_and_its_text_returned(server):
    text = "הגשר נפתח היום. כולם שמחו."
    got = server.summarize(documents=[file(text.encode("utf-16"))], include_texts=True)
    assert got.text == got.documents[0].text == text


@pytest.mark.parametrize("hint", [{"media_type": "text/x-shout"}, {"name": "a.shout"}])
def test_a_strangers_reader_gets_its_files_and_options(server, hint):
    got = server.summarize(documents=[file(b"Rent rose.", **hint)], options={"shout.loud": "true"})
    assert (got.text, got.documents[0].title) == ("RENT ROSE.", "Own")


def test_a_strangers_method_and_unit_work(server):
    got = server.summarize(method="trouble", limit={"custom": {"unit": "vowels", "value": 5}})
    assert got.text == "The roof leaks."


def test_a_file_option_takes_the_name_that_the_operator_gave(server):
    got = server.summarize("Rent rose.", postprocess=["stamp"], options={"stamp.file": "hash"})
    assert got.text == "#ent rose."


def test_a_formatter_runs_with_its_options(server):
    formatter = museec.default_summarizer().registry.get("formatter", "json", {"json.texts": True})
    got = server.summarize(SAMPLE, format="json", options={"json.texts": "true"})
    assert got.formatted == formatter.format(museec.summarize(SAMPLE))


def test_describe_lists_plugins_options_and_limits(server, stamp_file):
    got = server.stub.Describe(pb.DescribeRequest())
    assert got.version == museec.__version__
    assert (got.limits.workers, got.limits.max_characters) == (2, 20_000_000)
    components = {(each.kind, each.name): each for each in got.components}
    assert len(components) == len(got.components)
    assert components["method", "poly"].is_default and not components["method", "lead"].is_default
    assert components["unit", "vowels"].distribution == "stranger"
    options = {option.name: option for each in got.components for option in each.options}
    assert (options["poly.exact"].type, options["poly.exact"].default_value) == ("bool", "false")
    assert (options["stamp.file"].type, options["stamp.file"].choices) == ("file", ["hash"])
    assert str(stamp_file.parent) not in str(got)
