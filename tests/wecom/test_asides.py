"""The languages that are compressed without a parser."""

import pytest

# A sentence with {} for the aside's words, a harmless aside, a negated one and a hedged one.
LANGUAGES = {
    "he": ("הגשר הישן ({}) נפתח היום לתנועה.", "גשר אבן צר", "שלא שופץ", "וכנראה גם המנהרה"),
    "ar": ("افتتح الجسر القديم ({}) اليوم.", "جسر حجري ضيق", "وليس النفق", "وربما النفق"),
    "fa": ("پل قدیمی ({}) امروز باز شد.", "یک پل سنگی", "که کار نمی‌کرد", "احتمالاً تونل هم"),
    "ru": ("Старый мост ({}) открыли сегодня.", "каменная арка", "но не тоннель", "якобы новый"),
    "zh": ("这座老桥（{}）今天通车了。", "一座石拱桥", "不含隧道", "可能还有隧道"),
    "fr": ("Le vieux pont ({}) a rouvert hier.", "une arche en pierre", "pas le quai", "peut-être"),
    "es": ("El puente viejo ({}) abrió ayer.", "un arco de piedra", "no el túnel", "supuestamente"),
    "pl": ("Stary most ({}) otwarto wczoraj.", "kamienny łuk", "nie tunel", "rzekomo nowy"),
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_aside_goes_unless_it_negates_or_hedges(language, shortest):
    template, harmless, *guarded = LANGUAGES[language]
    bare = template.replace(" ({})", "").replace("（{}）", "")
    assert shortest(template.format(harmless), language) == bare
    for text in map(template.format, guarded):
        assert shortest(text, language) == text


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("he", "הגשר הישן – גשר אבן צר – נפתח היום.", "הגשר הישן נפתח היום."),
        ("he", 'דובר צה"ל (קצין בכיר) ביקר בגשר.', 'דובר צה"ל ביקר בגשר.'),
        ("ar", "افتتح الجسر - جسر حجري ضيق - اليوم.", "افتتح الجسر اليوم."),
        ("es", "El puente —un arco de piedra— abrió ayer.", "El puente abrió ayer."),
        ("zh", "这座老桥——一座石拱桥——今天通车了。", "这座老桥今天通车了。"),
        ("ru", "Мост не открыли [3], [4, 7].", "Мост не открыли."),
        ("fr", "Le pont mesure 30 mètres (98 pieds) de long.", "Le pont mesure 30 mètres de long."),
        ("fr", "Le pont (une arche (en pierre) étroite) a rouvert.", "Le pont a rouvert."),
    ],
)
def test_what_is_left_reads_as_a_sentence(language, text, expected, shortest):
    assert shortest(text, language) == expected


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("ru", "Анна — хороший врач, а Иван — хороший юрист."),
        ("ru", "Поезд Москва — Нижний Новгород — Казань ушёл утром."),
        ("ru", "Метод описан в [4] очень подробно."),
        ("he", "הגשר הישן (שֶׁלֹּא שׁוּפַּץ) נפתח היום."),
        ("he", 'השר אמר: "הגשר (גשר אבן צר) נפתח היום".'),
        ("ar", "صدر كتاب (الجسر القديم) الذي كتبه المهندس."),
        ("ar", "بلغت الطاقة السنوية (60 مليون طن) هذا العام."),
        ("ar", "يعادل الحمض بواسطة (NaHCO3) الذي يفرزه البنكرياس."),
        ("fr", "Il a dit « le pont (une arche) a rouvert » hier."),
        ("fr", "Les candidat(e)s visés au point (b) votent demain."),
        ("fr", "Le maire [de la ville] a rouvert le pont."),
        ("es", "El paro subió al 12% (entre los jóvenes) este año."),
        ("es", "El puente (un arco de piedra abrió ayer."),
        ("zh", "他写道：“这座老桥（一座石拱桥）今天通车了”。"),
    ],
)
def test_what_only_looks_like_an_aside_stays(language, text, shortest):
    assert shortest(text, language) == text


def test_a_sentence_loses_at_most_twelve_units(shortest):
    assert shortest(f"Voici{' un pont (une arche en pierre)' * 20}.", "fr").count("(") == 8
