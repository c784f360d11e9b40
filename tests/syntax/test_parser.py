import json
import random
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

import museec
from museec_plugins.spacy_parser import pipeline
from museec_plugins.spacy_parser.models import MODELS

SENTENCES = [
    "Angela Merkel visited Paris in 2015.",
    "The firm, founded in 1990, did not pay $1.5 million.",
    "It rained. Then it stopped.",
    "ok",
]


def spacy_parser(**options):
    options = {f"spacy.{name}": value for name, value in options.items()}
    return museec.Summarizer().registry.get("parser", "spacy", options)


@pytest.fixture(scope="module")
def parser():
    return spacy_parser()


def shape(parse):
    return [(token.lemma, token.tag, token.head, token.relation) for token in parse.tokens]


def assert_well_formed(text, parse):
    for items in (parse.tokens, parse.entities):
        position = 0
        for item in items:
            assert position <= item.start < item.end
            assert text[item.start : item.end] == item.text == item.text.strip()
            position = item.end
    assert all(0 <= token.head < len(parse.tokens) for token in parse.tokens)


def test_english_is_parsed(parser):
    [parse] = parser.parse(["She sold boats."], "en")
    assert parse.scheme == "clearnlp"
    assert shape(parse)[:3] == [
        ("she", "PRP", 1, "nsubj"),
        ("sell", "VBD", 1, "ROOT"),
        ("boat", "NNS", 1, "dobj"),
    ]
    assert (parse.tokens[2].pos, parse.tokens[2].morphology) == ("NOUN", {"Number": "Plur"})


def test_entity_types_have_one_spelling_in_both_languages(parser):
    [english] = parser.parse(["Angela Merkel visited Microsoft in Paris."], "en")
    [german] = parser.parse(["Angela Merkel besuchte Microsoft in Paris."], "de")
    assert german.scheme == "tiger"
    for parse in (english, german):
        assert [entity.type for entity in parse.entities] == ["person", "organization", "place"]


def test_a_text_is_one_sentence_with_one_root(parser):
    [parse] = parser.parse(["It rained all day. Then the sun came out."], "en")
    assert sum(token.head == index for index, token in enumerate(parse.tokens)) == 1


def test_leaving_out_entities_changes_no_token(parser):
    [full], [bare] = (parser.parse(SENTENCES[:1], "en", entities=flag) for flag in (True, False))
    assert full.entities and not bare.entities
    assert full.tokens == bare.tokens


def test_a_parse_depends_on_neither_batch_nor_thread(parser):
    alone = [parser.parse([text], "en")[0] for text in SENTENCES]
    with ThreadPoolExecutor(4) as pool:
        batches = list(pool.map(lambda _: parser.parse(SENTENCES[::-1], "en"), range(8)))
    assert all(batch[::-1] == alone for batch in batches)


def test_line_breaks_and_invisible_characters_change_no_parse(parser):
    messy = "\ufeff Angela\xa0Mer\xadkel \u200b visited\r\n  Paris\tin 2015. "
    clean, parse = parser.parse([SENTENCES[0], messy], "en")
    assert shape(parse) == shape(clean)
    assert parse.entities[0].text == "Angela\xa0Mer\xadkel"
    assert_well_formed(messy, parse)


def test_offsets_hold_in_any_text(parser):
    rng = random.Random(5)
    pieces = [
        *" \n\x00\ud83d\u200b😀שלום中.-'(",
        "don't",
        "Ann Lee",
        "http://a.example/b",
        "!" * 12,
    ]
    texts = ["", " \n", *("".join(rng.choices(pieces, k=rng.randrange(30))) for _ in range(40))]
    for text, parse in zip(texts, parser.parse(texts, "en"), strict=True):
        assert_well_formed(text, parse)


@pytest.mark.parametrize(
    "middle", ["so we met and agreed " * 250, "(" * 50_000, "x" * 50_000], ids=lambda text: text[0]
)
def test_an_overlong_text_is_parsed_to_its_end(parser, middle):
    text = f"They said {middle} in London."
    [parse] = parser.parse([text], "en")
    assert_well_formed(text, parse)
    assert [token.text for token in parse.tokens[-2:]] == ["London", "."]


def test_the_vocabulary_does_not_grow_without_end(monkeypatch):
    monkeypatch.setattr(pipeline, "_MAX_NEW_STRINGS", 50)
    model = pipeline.Pipeline(MODELS["en"].folder)
    model.parse([" ".join(f"word{number}" for number in range(60))], False)
    assert "word7" in model._nlp.vocab.strings
    model.parse(["Go."], False)
    assert "word7" not in model._nlp.vocab.strings


@pytest.fixture
def luxembourgish(tmp_path):
    """The German pipeline, labelled as one for a language that museec has no model for."""
    folder = shutil.copytree(MODELS["de"].folder, tmp_path / "lb_news" / "lb_news-3.8.0")
    meta = json.loads((folder / "meta.json").read_bytes()) | {"lang": "lb", "name": "news"}
    (folder / "meta.json").write_text(json.dumps(meta))
    return folder


def test_a_folder_adds_its_language(parser, luxembourgish):
    assert not parser.supports("lb")
    summary = museec.summarize(
        "Angela Merkel wohnt in Berlin.",
        language="lb",
        method="lead",
        postprocess=["entities"],
        options={"spacy.folder": luxembourgish},
    )
    assert [entity.text for entity in summary.sentences[0].entities] == ["Angela Merkel", "Berlin"]


def test_an_installed_package_adds_its_language(luxembourgish, tmp_path, monkeypatch):
    (tmp_path / "lb_news/__init__.py").write_text(
        f"import spacy\ndef load(**_): return spacy.load({str(luxembourgish)!r})"
    )
    (info := tmp_path / "lb_news-3.8.0.dist-info").mkdir()
    (info / "METADATA").write_text("Name: lb_news\nVersion: 3.8.0\n")
    (info / "entry_points.txt").write_text("[spacy_models]\nlb_news = lb_news\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert spacy_parser(package="lb_news").supports("lb")
    assert spacy_parser().parse(["Es regnet."], "lb")[0].tokens[0].text == "Es"


def test_the_package_option_is_never_a_path():
    with pytest.raises(museec.SettingError, match="must name an installed spaCy pipeline"):
        spacy_parser(package=str(MODELS["en"].folder))


def test_a_folder_that_is_no_pipeline_is_refused(tmp_path):
    with pytest.raises(museec.InputError, match="is not a spaCy pipeline"):
        spacy_parser(folder=tmp_path)


def test_a_damaged_pipeline_is_named(luxembourgish):
    (luxembourgish / "config.cfg").write_text("[broken")
    with pytest.raises(museec.InputError, match=r"cannot load the spaCy pipeline .*lb_news"):
        spacy_parser(folder=luxembourgish).parse(["Es regnet."], "lb")


def test_a_pipeline_with_no_parser_is_refused(tmp_path):
    pipeline.spacy.blank("nl").to_disk(tmp_path)
    with pytest.raises(museec.SettingError, match="has no dependency parser"):
        spacy_parser(folder=tmp_path).parse(["Het regent."], "nl")
