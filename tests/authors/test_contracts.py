"""`museec.testing` passes every built-in, and catches each fault that it claims to."""

import io
import itertools
import threading
from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest

import museec
from museec import Coverage, Entity, Parse, Program, Ranking, Span, Substitution, Token
from museec.testing import CHECKED_KINDS, check
from museec_toolkit.language import Preprocessor

REGISTRY = museec.default_summarizer().registry
BUILT_IN = [
    (offer.kind, offer.component.name)
    for offer in REGISTRY.offers
    if offer.distribution == "museec" and offer.kind in CHECKED_KINDS
]
PROSE = "The ferry left the harbour at dawn. It carried forty cars and reached the island by noon."


def word_file():
    import docx

    document, file = docx.Document(), io.BytesIO()
    document.add_paragraph(PROSE)
    document.save(file)
    return file.getvalue()


def pdf_file():
    page = f"BT /F1 10 Tf 20 700 Td ({PROSE}) Tj ET"
    return (
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
        "2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
        "3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources"
        "<</Font<</F1<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj\n"
        f"4 0 obj<</Length {len(page)}>>stream\n{page}\nendstream endobj\n"
        "trailer<</Root 1 0 R>>\n%%EOF"
    ).encode()


def html_file():
    return f"<html><body><article><h1>Ferry</h1><p>{PROSE}</p></article></body></html>".encode()


def tokenizer_file(folder):
    from tokenizers import Tokenizer, models, pre_tokenizers

    tokenizer = Tokenizer(models.WordLevel({"?": 0}, unk_token="?"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.save(str(folder / "tokenizer.json"))
    return folder / "tokenizer.json"


@pytest.fixture(scope="module")
def engine():
    """Remembers its parses: 75 features would otherwise parse the same texts over and over."""
    engine = museec.Summarizer()
    parser = engine.registry.get("parser", "spacy")
    parse = cache(parser.parse)
    parser.parse = lambda texts, *rest, **keywords: parse(tuple(texts), *rest, **keywords)
    return engine


@pytest.mark.parametrize(("kind", "name"), BUILT_IN)
def test_built_ins_keep_their_contracts(kind, name, engine, tmp_path):
    samples, options = [], {}
    if kind == "reader":
        files = {".docx": word_file, ".pdf": pdf_file, ".html": html_file}
        aliases = REGISTRY.find(kind, name).component.aliases
        samples = [make() for ending, make in files.items() if ending in aliases]
        samples = samples or [PROSE.encode()]
    if name == "tokens":
        options = {"tokens.tokenizer": tokenizer_file(tmp_path)}
    check(kind, name, samples, options=options, summarizer=engine if kind == "feature" else None)


def run_check(kind, component, samples=(), accepts=()):
    declared = [museec.Component("xx", "", lambda: component, accepts=accepts)]
    plugin = type("Plugin", (), {f"museec_{kind}s": museec.hookimpl(lambda self: declared)})()
    check(kind, "xx", samples, summarizer=museec.Summarizer([plugin]))


def language(change=lambda found, text: {}, rewrite=lambda document: document, **methods):
    """The generic language, with something changed in its input or its result."""
    sound = Preprocessor()

    def analyze(document):
        found = sound.analyze(rewrite(document))
        return replace(found, **change(found, document.text))

    sound_methods = {"analyze": analyze, "terms": sound.terms, "count_words": sound.count_words}
    return "language", SimpleNamespace(**sound_methods | methods)


def in_utf16(found, text):
    widths = np.array([0, *(1 + (ord(each) > 0xFFFF) for each in text)]).cumsum()
    names = ("starts", "ends", "token_starts", "token_ends")
    return {name: widths[getattr(found, name)] for name in names}


def objective(make):
    return "objective", SimpleNamespace(program=lambda job: make(job, np.ones(len(job.analysis))))


def covering(sentences=None, concepts=None, weights=(1.0,), levels=None):
    def make(job, ones):
        owners = np.arange(len(ones))
        zeros = np.zeros_like(owners)
        coverage = Coverage(
            sentences(owners) if sentences else owners,
            zeros + (concepts or 0),
            np.array(weights),
            levels,
        )
        return Program(ones, coverage)

    return objective(make)


def divisible(job, ones):
    return Program(ones, token_weights=np.ones(len(job.analysis.terms)), divisible=True)


def spoil_the_job(job, ones):
    job.analysis.stop[:] = False
    return Program(ones)


def method(make):
    return "method", SimpleNamespace(rank=lambda job: make(np.arange(len(job.analysis))))


def postprocessor(change):
    def process(job, extracts):
        return [replace(each, **change(each)) for each in extracts]

    return "postprocessor", SimpleNamespace(process=process)


def parser(token):
    def parse(texts, language):
        return [Parse([token(text, 0), token(text, 1)], [], "ud") for text in texts]

    return "parser", SimpleNamespace(supports=lambda language: True, parse=parse)


def token(text, index, head=0):
    return Token(text[index : index + 1], index, index + 1, "", "X", "", {}, head, "dep")


def plain(kind, **methods):
    return kind, SimpleNamespace(**methods)


def relaxed(program):
    return REGISTRY.get("solver", "cbc").solve(replace(program, integers=0))


counter = itertools.count()
FAULTS = [
    ("museec.Analysis", language(analyze=lambda document: [])),
    ("`stop` as an array of bool", language(lambda found, _: {"stop": found.stop * 1})),
    ("one value per token", language(lambda found, _: {"capital": found.capital[1:]})),
    ("every token", language(lambda found, _: {"token_counts": found.token_counts + 1})),
    ("each term once", language(lambda found, _: {"vocabulary": ["a"] * len(found.stop)})),
    ("index `vocabulary`", language(lambda found, _: {"terms": found.terms + 1})),
    ("lie in the text", language(in_utf16)),
    ("without overlap", language(lambda found, text: {"headings": [Span(0, len(text))]})),
    ("inside their sentence", language(lambda found, _: {"starts": found.starts + 1})),
    ("white space", language(rewrite=lambda each: museec.Document(each.text.lstrip()))),
    ("every word", language(lambda found, _: {"headings": []})),
    ("never split", language(rewrite=lambda each: museec.Document(each.text.replace("\n", " ")))),
    ("`characters`", language(lambda found, _: {"characters": found.ends - found.starts})),
    ("`count_words`", language(count_words=len)),
    ("same terms", language(terms=lambda text: text.upper().split())),
    ("museec.Program", objective(lambda job, ones: ones)),
    ("`relevance` as an array", objective(lambda job, ones: Program(ones[1:]))),
    ("finite `relevance`", objective(lambda job, ones: Program(ones * np.nan))),
    ("`token_weights` as", objective(lambda job, ones: Program(ones, token_weights=ones))),
    ("`unwanted`", objective(lambda job, ones: Program(ones, unwanted=ones))),
    ("square", objective(lambda job, ones: Program(ones, overlap=lambda asked: asked))),
    ("0 or more", objective(lambda job, ones: Program(ones, None, lambda i: -np.outer(i, i)))),
    ("`divisible`", objective(divisible)),
    ("`concepts` as an array of int64", covering(concepts=0.5)),
    ("leave the job unchanged", objective(spoil_the_job)),
    ("same result", objective(lambda job, ones: Program(ones * next(counter)))),
    ("any thread", plain("formatter", format=lambda summary: threading.current_thread().name)),
    ("museec.Ranking", method(lambda order: order)),
    ("every sentence once", method(lambda order: Ranking(order * 0, -order))),
    ("never rise", method(lambda order: Ranking(order, order))),
    ("`skip`", method(lambda order: Ranking(order, -order, order))),
    ("budget", plain("compressor", compress=lambda job, r: [*map(job.extract, r.order.tolist())])),
    ("once at most", plain("postprocessor", process=lambda job, extracts: extracts * 2)),
    ("in their sentence", postprocessor(lambda each: {"spans": (Span(0, len(each.text)),)})),
    ("just the words", postprocessor(lambda each: {"text": "Not " + each.text})),
    (
        "just the words",
        postprocessor(lambda each: {"substitutions": (Substitution(*each.spans[0], "It"),)}),
    ),
    ("entities", postprocessor(lambda each: {"entities": (Entity(1, 4, "place", each.text[:3]),)})),
    ("one value per sentence", plain("feature", score=lambda job: np.ones(3))),
    ("a linear program", plain("solver", solve=lambda program: program.upper)),
    ("an integer program", plain("solver", solve=relaxed)),
    ("language tag", plain("detector", detect=lambda text: "en" if text else None)),
    ("whole number", plain("unit", measure=lambda texts: [len(each) / 4 for each in texts])),
    ("by itself", plain("unit", measure=lambda texts: [len(texts)] * len(texts))),
    ("museec.Document", plain("reader", read=bytes.decode)),
    ("not UnicodeDecodeError", plain("reader", read=lambda data: museec.Document(data.decode()))),
    ("return a str", plain("formatter", format=museec.Summary.to_dict)),
    ("support the language", plain("parser", supports=lambda language: False)),
    ("one parse per", plain("parser", supports=bool, parse=lambda texts, language: [])),
    ("tokens whose offsets", parser(lambda text, index: token(text, index)._replace(start=9))),
    ("index the tokens", parser(lambda text, index: token(text, index, head=2))),
    ("lead to a root", parser(lambda text, index: token(text, index, head=1 - index))),
]


@pytest.mark.parametrize(("rule", "plugin"), FAULTS, ids=[rule for rule, _ in FAULTS])
def test_each_fault_is_named(rule, plugin):
    kind, component = plugin
    with pytest.raises(museec.PluginError, match=f"the {kind} 'xx' must .*{rule}.*; it did not on"):
        run_check(kind, component, [b"A file."] if kind == "reader" else [])


@pytest.mark.parametrize(
    "plugin",
    [
        covering(sentences=np.flip),
        covering(concepts=1),
        covering(weights=[1.0, 2.0], levels=np.array([2])),
        covering(weights=[-1.0]),
    ],
    ids=["out of order", "unknown concept", "rising weights", "negative weight"],
)
def test_malformed_coverage_is_caught(plugin):
    with pytest.raises(museec.PluginError, match="the objective 'xx' returned a bad program"):
        run_check(*plugin)


@pytest.mark.parametrize(
    "plugin",
    [language(), covering(), method(lambda order: Ranking(order, -order)), parser(token)],
    ids=lambda plugin: plugin[0],
)
def test_the_same_plugins_pass_without_their_faults(plugin):
    run_check(*plugin)


def test_a_query_is_tried_on_those_that_accept_one():
    plugin = objective(lambda job, ones: None if job.query else Program(ones))
    run_check(*plugin)
    with pytest.raises(museec.PluginError):
        run_check(*plugin, accepts=["query"])


def test_a_crash_keeps_its_traceback_and_names_the_sample():
    plugin = plain("detector", detect=lambda text: {}[text])
    with pytest.raises(KeyError) as caught:
        run_check(*plugin, ["My sample."])
    assert caught.value.__notes__ == ["raised while checking the detector 'xx' on 'My sample.'"]


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (("command", "plugins"), {}, "no check for 'command'"),
        (("language", "uk-typo"), {}, "unknown language"),
        (("reader", "text"), {}, "bytes of a sample"),
        (("formatter", "json"), {"json.typo": 1}, "unknown option"),
        (("objective", "tf"), {"frequent_sequences.top": 1}, "no effect"),
    ],
)
def test_a_check_that_would_test_the_wrong_thing_is_refused(arguments, options, message):
    with pytest.raises(museec.SettingError, match=message):
        check(*arguments, options=options)
