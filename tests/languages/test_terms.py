import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import museec
from languages.helpers import analyze, language, stops, tokens
from languages.samples import SAMPLES, sample
from museec_plugins.languages.english import English
from museec_toolkit import vocabulary
from museec_toolkit.characters import PlainText
from museec_toolkit.language import Preprocessor, word_list
from museec_toolkit.words import find_words


@pytest.mark.parametrize(
    ("tag", "forms"),
    [
        ("en", "looks look looked LOOKING ｌｏｏｋ"),
        ("en", "ﬁnd find"),
        ("he", "ילד הילד ילדים והילדים כשהילדים"),
        ("he", "נתניהו לנתניהו ונתניהו"),
        ("he", 'צה"ל צה״ל בצה"ל'),
        ("ar", "كتاب ـكتاب الكتاب والكتاب بالكتاب للكتاب كتابها"),
        ("ar", "مدرسة المدرسة مدرستهم ومدرستها"),
        ("ar", "أوباما اوباما"),
        ("fa", "کتاب كتاب کتاب‌ها کتابهای"),
        ("fa", "می‌رود میرود"),
        ("ru", "книга книги книгой"),
        ("ru", "ёлка елка"),
        ("de", "Straße Strasse Straßen"),
        ("fr", "maison maisons"),
        ("es", "canción canciones"),
        ("pl", "miasto miasta miastem"),
        ("it", "città Città"),
        ("nl", "boek boeken"),
    ],
)
def test_forms_of_a_word_share_a_term(tag, forms):
    terms = language(tag).terms(forms)
    assert terms == terms[:1] * len(forms.split())


def test_a_first_letter_is_not_taken_for_a_hebrew_prefix():
    assert language("he").terms("שלום בית מלך") == ["שלום", "בית", "מלך"]


@pytest.mark.parametrize(
    ("tag", "words"),
    [
        ("en", "The it’s isn't"),
        ("he", "של ושל שהוא כשהיא וכדי בכל"),
        ("ar", "في وفي فإن الى إلى وعليها"),
        ("fa", "که كه می‌شود آن‌ها"),
        ("ru", "который её ее"),
        ("zh", "我们的這些"),
        ("de", "einem Dieser für"),
        ("fr", "qu'il l’a jusqu'à"),
        ("es", "según él"),
        ("pl", "się który"),
    ],
)
def test_function_words_are_stop_words_with_whatever_is_attached(tag, words):
    assert set(stops(words, tag)) == {True}


@pytest.mark.parametrize(
    ("tag", "words"),
    [
        ("en", "willing owned cans mines computer system world"),
        ("he", "שאלה עמים שמות"),
        ("ar", "فهم أمهات"),
        ("de", "Meinung Wille"),
        ("fr", "tons sons avions"),
        ("es", "unir parar comer"),
        ("ru", "тема дома какао"),
        ("pl", "nato tama"),
    ],
)
def test_content_words_never_stem_onto_stop_words(tag, words):
    assert set(stops(words, tag)) == {False}


def test_a_subclass_needs_no_care_for_empty_stems_or_stop_words():
    class Plurals(Preprocessor):
        stop_words = word_list("la")

        def stem(self, words):
            return [word.removesuffix("s") for word in words]

    analysis = Plurals().analyze(museec.Document("la las casas s"))
    assert analysis.vocabulary == ["la", "la_", "casa", "s"]
    assert analysis.stop.tolist() == [True, False, False, False]


@pytest.mark.parametrize(
    ("tag", "text", "expected"),
    [
        ("en", "Don't re-use 1.5 of 'em", "Don't re use 1 5 of em"),
        ("fr", "L'eau qu’il boit", "L eau qu il boit"),
        ("generic", "שָׁלוֹם كَتَبَ हिन्दी", "שָׁלוֹם كَتَبَ हिन्दी"),
        ("zh", "😀𠮷今天下雨iPhone比赛", "𠮷 今天 下雨 iPhone 比赛"),
        ("ja", "今日は雨です", "今日 は 雨 です"),
        ("th", "วันนี้ฝนตกหนัก", "วัน นี้ ฝน ตกหนัก"),
    ],
)
def test_words(tag, text, expected):
    assert tokens(text, tag) == expected.split()


def test_a_word_limit_counts_spaced_runs_and_unspaced_words():
    assert language("en").count_words("A well-known U.S. firm — (1,200 staff)") == 6
    assert language("zh").count_words("今天下雨，比赛取消") == 4


@pytest.mark.parametrize("tag", SAMPLES)
def test_a_text_with_nothing_to_stem_has_terms(tag):
    preprocessor = museec.default_summarizer().registry.find("language", tag).component.create()
    assert preprocessor.terms("a" * 60) == ["a" * 60]


def test_terms_do_not_depend_on_earlier_texts_or_other_threads(monkeypatch):
    monkeypatch.setattr(vocabulary, "_MOST_CHARACTERS", 200)
    words = " ".join(map(sample, SAMPLES)).split()
    texts = [" ".join(random.Random(seed).choices(words, k=30)) for seed in range(200)]

    def result(preprocessor, text):
        analysis = preprocessor.analyze(museec.Document(text))
        return analysis.vocabulary, analysis.terms.tolist(), analysis.stop.tolist()

    shared = English()
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda text: result(shared, text), texts))
    assert together == [result(English(), text) for text in texts]


def test_the_cache_of_terms_is_bounded(monkeypatch):
    monkeypatch.setattr(vocabulary, "_MOST_CHARACTERS", 10)
    asked = []
    cache = vocabulary.Vocabulary(lambda words: asked.extend(words) or words, ())
    for word in ("mill", "mill", "watercourse", "mill"):
        cache.look_up(find_words(PlainText(word)))
    assert asked == ["mill", "watercourse", "mill"]


def test_words_keep_their_own_terms_when_they_share_a_slot_or_the_letters_of_a_key(monkeypatch):
    monkeypatch.setattr(vocabulary, "_SLOT_BITS", 1)
    monkeypatch.setattr(vocabulary, "_BATCH", 7)
    # The last two differ only above the 16 bits that a key has for a letter.
    words = [*("a" * size for size in range(12, 20)), "ab", "ba", "\u4e00", "\U00024e00"]
    preprocessor = Preprocessor()
    for seed in range(50):
        chosen = random.Random(seed).choices(words, k=seed % 20)
        assert preprocessor.terms(" ".join(chosen)) == chosen


def test_capitals_are_marked():
    assert analyze("We met Émile").capital.tolist() == [True, False, True]
