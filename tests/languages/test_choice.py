"""Tags, detection and fallbacks."""

import pytest
import Stemmer

import museec
from languages.helpers import language
from languages.samples import SAMPLES, sample
from museec_toolkit.language import Preprocessor

REGISTRY = museec.default_summarizer().registry
OTHERS = [name for name in REGISTRY.names("language") if name not in (*SAMPLES, "generic")]


def detect(text):
    return REGISTRY.get("detector", "fasttext").detect(text)


def source(text, **settings):
    return museec.summarize(text, method="lead", **settings).documents[0]


@pytest.mark.parametrize(
    ("tag", "written"),
    [
        ("he", "he iw heb HE he-IL he_IL"),
        ("zh", "zh-Hant zh-CN chi cmn"),
        ("fa", "per fa-AF"),
        ("no", "nb nn-NO"),
        ("pt", "pt-BR por"),
    ],
)
def test_tags_as_people_write_them(tag, written):
    assert {source("Yes.", language=each).language for each in written.split()} == {tag}


def test_any_other_language_falls_back_and_the_result_says_so():
    found = source("Hôm nay trời mưa rất to. Trận đấu đã bị hủy.")
    assert (found.language, found.preprocessor) == ("vi", "generic")


def test_every_snowball_language_is_offered():
    described = " ".join(offer.component.help.lower() for offer in REGISTRY.offers)
    assert not [name for name in Stemmer.algorithms() if name not in described + "dutch_porter"]


@pytest.mark.parametrize("tag", OTHERS)
def test_table_languages_load_and_have_stop_words(tag):
    words = " ".join(sorted(language(tag).stop_words))
    analysis = language(tag).analyze(museec.Document.from_sentences([words]))
    assert analysis.stop.sum() > 20


def test_a_dedicated_plugin_takes_over_from_the_table():
    class Dutch(Preprocessor):
        @museec.hookimpl
        def museec_languages(self):
            return [museec.Component("nl", "Dutch.", Dutch)]

    assert isinstance(museec.Summarizer(plugins=[Dutch()]).registry.get("language", "nl"), Dutch)


def test_arabic_can_be_left_out_and_is_then_stemmed_by_snowball():
    registry = museec.Registry(allow=["museec:languages", "museec:english"])
    assert registry.find("language", "ar").plugin == "languages"
    assert registry.get("language", "ar").terms("الكتاب") == ["كتاب"]
    assert REGISTRY.find("language", "ar").plugin == "arabic"


def test_each_document_of_a_set_is_read_in_its_own_language():
    summary = museec.summarize([sample(tag) for tag in SAMPLES], method="lead")
    assert [document.preprocessor for document in summary.documents] == list(SAMPLES)
    assert len(summary.ranking) == 30


@pytest.mark.parametrize(
    ("tag", "text"),
    [
        ("en", "Ann ran. Bob swam. Cy slept. Di read."),
        ("en", "ok. next item\nship friday"),
        ("en", "It is. So it is. . ."),
        ("en", "Rent rose. The roof leaks."),
        ("en", "Bring fruit (e.g. Gala apples). Dr. Lee pays."),
        ("en", "Depot 1 shipped crates. " * 200),
        ("en", "THE PORT CLOSED AFTER THE STORM."),
        ("en", "The word 北京 names the capital of China."),
        ("en", "The dam \ud800 opened\0 today."),
        ("en", "The figures for the year follow. " + "12 " * 2000),
        ("de", "»Es kostet ca. 40 Euro.« Sie zahlte am 3. Mai."),
        ("he", "מי ניצח? הקבוצה ניצחה!"),
        ("he", "חברת Microsoft השיקה את Windows Server היום"),
        ("zh", "今天下雨。比赛取消了"),
        ("zh", "這座橋樑於去年開通"),
        ("ja", "今日は雨で試合が中止になった。"),
        ("ko", "오늘은 비가 온다."),
        ("th", "วันนี้ฝนตกหนัก"),
        ("uk", "Сьогодні йде дощ, і гру скасували."),
        ("pt", "Bom dia a todos."),
        ("und", ""),
        ("und", "12 + 30 = 42 😀"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_short_and_awkward_texts_are_detected(tag, text):
    assert detect(text) == tag


@pytest.mark.parametrize("tag", ["de", "he", "ru", "zh"])
def test_a_foreign_opening_does_not_decide(tag):
    opening = (sample("en") + " ") * 6
    assert detect(opening + (sample(tag) + " ") * (3 * len(opening) // len(sample(tag)))) == tag
