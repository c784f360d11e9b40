import museec
from museec.testing import check

TEXT = (
    "Новий міст через Дніпро відкрили в Києві 2021 р. після шести років будівництва. "
    "Проф. Коваленко з інституту ім. Патона перевірила опори мосту. "
    "Ремонт вул. Набережної коштував 40 млн. грн. Тепер мостом їздять трамваї."
)


def test_keeps_the_contract():
    check("language", "uk", [TEXT])


def test_abbreviations_do_not_end_sentences():
    summary = museec.summarize(TEXT, sentences=9)
    assert summary.documents[0].preprocessor == "uk"
    openings = [each.text.split()[0] for each in summary.sentences]
    assert openings == ["Новий", "Проф.", "Ремонт", "Тепер"]


def test_forms_of_a_word_are_one_term():
    for forms in (
        "міст мосту мостом",
        "Київ Києва Києві",
        "річка річці рі́чкою",
        "об'єкт об’єкта обʼєктів",
        "будувати будує будували",
    ):
        analysis = museec.default_summarizer().prepare(forms, language="uk").analysis
        assert len(set(analysis.terms)) == 1, forms
