import pytest

import museec
from languages.helpers import analyze, language, sentences
from languages.samples import SAMPLES, sample


@pytest.mark.parametrize("tag", SAMPLES)
def test_each_language_finds_its_sentences_and_the_one_that_points_back(tag):
    assert sentences(sample(tag), tag) == SAMPLES[tag]
    assert analyze(sample(tag), tag).dependent.tolist() == [False, True, False]


# A bar marks each boundary.
@pytest.mark.parametrize(
    ("tag", "marked"),
    [
        ("en", "The council approved\nthe new bridge.| Work starts soon."),
        ("en", "Bring fruit (e.g. Gala apples).| Dr. Lee pays."),
        ("en", "The '90s were fun.| The boys' team won."),
        ("en", "It is ∯ here.| Price ♨ ok.| Fine."),
        ("en", "Hi 😀 you. 😀| There."),
        ("en", "J. R. Smith joined the U.S. Army.| He left the U.S.| The war was over."),
        ("en", "She said no.| Tom pointed to Fig. 2 and No. 5 instead."),
        ("en", "It took 500 ms.| The rest took longer, said Ms. May."),
        ("en", "It rose.[1][2]| It fell (see p. 4. Compare it) again."),
        ("en", "Smith et al. [6] found it.| mRNA levels rose."),
        ("en", 'He asked "why?" and left.| "Go home."| They went.'),
        ("en", "He wrote [...] Paris was gone.| Then it rained..."),
        ("en", "Pi is 3.14 on example.org and in Node.js, ASP.NET or Foo.Bar() too."),
        ("en", "Mail Ann.Lee@example.org or see https://example.org/a.Html?Q=1 now."),
        ("en", "The dam opened.|The dam leaked!|Crews came."),
        ("en", "1. Mix the flour.| 2. Bake it."),
        ("en", "It weighs 5 lbs. and is tall."),
        ("en", "the room was nice.| we left early.| would go again"),
        ("en", 'Okay .| so we start ?| Yeah , " the remote . "'),
        ("de", "»Es kostet ca. 40 Euro.«| Sie zahlte am 3. Mai."),
        ("de", "„Es regnet.“| Das 19. Jahrhundert endete 1900.| Niemand kam."),
        ("fr", 'Il est parti.|"Je reviens."|Personne ne le croit.| Quand ?|Demain.'),
        ("ru", "Это известно [7. С. 78], т.е. Иванов прав.| См. рис. 3 ниже."),
        ("he", "מי ניצח?| הקבוצה ניצחה!| כולם שמחו."),
        ("he", 'צה"ל הודיע.| ירד גשם.| ד"ר כהן בא.'),
        ("he", "א. כהן שילם מס.| הוא עזב.|איש לא ידע."),
        ("ar", "وصل الوفد .| بدأ الاجتماع .|و انتهى سريعا.|غادر الجميع"),
        ("zh", "今天下雨。|比赛取消了"),
        ("zh", '他说：“下雨了。”|她笑了。|"走吧，"她说（真的！）就走了。'),
        ("hi", "आज बारिश है।| मैच रद्द हुआ।"),
        ("generic", "Dr. Ng đến.| Trời mưa."),
    ],
)
def test_boundaries(tag, marked):
    assert sentences(marked.replace("|", ""), tag) == [part.strip() for part in marked.split("|")]


def test_headings_are_not_sentences():
    text = "History\nThe town grew. It had a mill.\nClimate\nWinters are cold."
    analysis = analyze(text)
    assert [text[start:end] for start, end in analysis.headings] == ["History", "Climate"]
    assert analysis.section.tolist() == [1, 1, 2]
    assert analysis.paragraph.tolist() == [0, 0, 1]
    marked = {term for term, index in analysis.term_index.items() if analysis.in_heading[index]}
    assert marked == {"histori", "climat"}


def test_a_line_on_top_is_the_title():
    assert analyze("The  Mill 🙂\n\nThe town grew. It had a mill.").title == "The Mill 🙂"


def test_a_line_of_spaces_parts_paragraphs():
    assert analyze("It rained.\n \nIt stopped.").paragraph.tolist() == [0, 1]


def test_the_callers_sentences_stay_whole():
    document = museec.Document.from_sentences(["ok. next item", " ", "ship friday"])
    assert language("en").analyze(document).words.tolist() == [3, 2]


def test_blocks_that_cut_a_word_each_keep_their_part():
    document = museec.Document("sunflower", blocks=[museec.Block(0, 3), museec.Block(3, 9)])
    analysis = language("en").analyze(document)
    assert (analysis.vocabulary, analysis.words.tolist()) == (["sun", "flower"], [1, 1])


def test_chinese_sentences_are_joined_without_spaces():
    assert museec.summarize("今天下雨。比赛取消了", method="lead").text == "今天下雨。比赛取消了"


def test_unclosed_quotes_do_not_join_sentences():
    assert len(analyze("“A bell rang. " * 2000)) == 2000


def test_a_footnote_mark_stays_with_its_sentence():
    summary = museec.summarize(
        "Profits rose in 2023.¹ Sales fell.²³ The tank holds 1.5·10⁶ litres."
    )
    assert [each.text for each in summary.sentences] == [
        "Profits rose in 2023.¹",
        "Sales fell.²³",
        "The tank holds 1.5·10⁶ litres.",
    ]
