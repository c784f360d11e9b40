"""Paragraphs, headings and hard wraps in plain text."""

import random
import textwrap

import pytest

import museec
from museec_toolkit.layout import find_blocks, find_title

STOP_WORDS = {"the", "a", "it", "we", "of", "and", "to", "for", "with", "can", "את"}
PROSE = {
    "en": "The council approved the new bridge on Monday after Mayor Okafor withdrew her "
    "objection. Work on the northern pier starts in March, and Harbour Road will close for "
    "six weeks. Drivers are asked to use the ferry until the first lane opens in the autumn.",
    "de": "Der Stadtrat hat am Montag den Bau der neuen Brücke über den Fluss beschlossen. Die "
    "Arbeiten am nördlichen Pfeiler beginnen im März, und die Hafenstraße bleibt sechs Wochen "
    "gesperrt. Autofahrer sollen bis zum Herbst die Fähre am alten Zollhaus benutzen.",
    "he": "מועצת העיר אישרה ביום שני את הקמת הגשר החדש לאחר דיון ארוך ומתוח. העבודות בגדה הצפונית "
    "יתחילו בחודש מרץ, ודרך הנמל תיסגר לתנועה למשך שישה שבועות. הנהגים מתבקשים להשתמש במעבורת "
    "עד שהנתיב הראשון ייפתח בסתיו הקרוב, ולהימנע מנסיעה בשעות העומס של הבוקר.",
    "ar": "وافق مجلس المدينة يوم الاثنين على بناء الجسر الجديد بعد نقاش طويل. تبدأ الأعمال في "
    "الضفة الشمالية في شهر مارس، وسيغلق طريق الميناء ستة أسابيع. وطلب المجلس من السائقين "
    "استخدام العبارة حتى يفتح المسار الأول في الخريف المقبل أمام حركة السيارات.",
}


def layout(text):
    """Each block on one line, with "# " before a heading."""
    return [
        "# " * (kind == "heading") + " ".join(text[start:end].split())
        for start, end, kind in find_blocks(text, STOP_WORDS)
    ]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\u2028"])
@pytest.mark.parametrize(
    ("text", "sentences", "headings"),
    [
        ("The council approved\nthe new bridge. Work starts soon.", 2, 0),
        ("History\nThe town grew. It had a mill.\nClimate\nWinters are cold.", 3, 2),
    ],
)
def test_wraps_and_headings_are_not_sentences(text, sentences, headings, newline):
    summary = museec.summarize(text.replace("\n", newline), method="lead", language="en")
    assert (len(summary.ranking), len(summary.documents[0].headings)) == (sentences, headings)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\n\n", " \n    "])
@pytest.mark.parametrize("width", [30, 45, 60, 72, 80, 100])
@pytest.mark.parametrize("language", PROSE)
def test_wrapping_changes_no_block(language, width, newline):
    prose = PROSE[language]
    heading = " ".join(prose.split()[:2])
    lines = [heading, "", *textwrap.wrap(prose, width), "", *textwrap.wrap(prose, width)]
    assert layout(newline.join(lines)) == [f"# {heading}", prose, prose]


def test_wrapped_chinese_is_joined():
    prose = "市议会星期一批准了修建新桥的计划，北岸的工程将在三月开始。港口路将封闭六个星期，" * 3
    text = "新桥获批\n" + "\n".join(textwrap.wrap(prose + "请改乘渡轮。", 24))
    assert [block.kind for block in find_blocks(text, ())] == ["heading", "paragraph"]


def test_ragged_wraps_are_joined():
    lines = textwrap.wrap(" ".join([PROSE["de"]] * 4), 60)
    text = "".join(line + (" " if index % 4 == 1 else "\n") for index, line in enumerate(lines))
    assert len(layout(text)) == 1


@pytest.mark.parametrize(
    "text",
    [
        "The council approved the\nHarbour Road bridge.",
        "On Monday the council met with Mayor\nOkafor to discuss the bridge.",
        "המועצה אישרה את\nהגשר החדש.",
        "the council approved\nthe new bridge. work starts soon.",
        "The council approved\nthe new bridge",
    ],
)
def test_one_broken_sentence_is_joined(text):
    assert layout(text) == [" ".join(text.split())]


@pytest.mark.parametrize(
    "text",
    [
        "hey\nare you coming tonight?\nyes after the match\nok see you there",
        "so we agreed to ship the new build\nand then we talked about the budget\nnobody objected",
        "Ann: We ship on Friday\nBob: Fine, but the login page still needs a great deal of work.",
        "ann: we ship on friday and\nbob: no we do not.\nann: why not",
        "[10:02] Ann: Ready\n[10:03] Bob: Not yet, the build is still running on my machine.",
        "דנה: מתחילים\nיואב: עוד לא, אני עדיין מחכה לתוצאות של הבדיקה האחרונה.",
        "张三：开始吧\n李四：还不行，我还在等最后一次测试的结果。",
        "Great screen.\nThe battery lasts two days\nToo heavy to carry around.\nI like it",
        "We ship the build on Friday\nBob fixes the login page.\nAnn writes the release notes",
        "Bring these:\nTent\nStove\nThe walk starts at nine and ends at the lake.",
        "Shopping\nmilk\neggs\nbread",
        "1. Fix the login\n2. Ship the build\nAfter that we can all take the rest of the day off.",
        "From: Ann\nTo: Bob\nSubject: Friday\nHi Bob,\nCan we ship on Friday?\nThanks,\nAnn",
        "Only one line and no stop",
        "IN 1999 WE WON.\nNOBODY EXPECTED IT OF SUCH A YOUNG TEAM.",
    ],
)
def test_lines_that_people_type_each_stay_a_paragraph(text):
    assert layout(text) == text.split("\n")


def test_bullets_are_left_out_and_wrapped_items_joined():
    text = (
        "Decisions\n"
        "- The bridge will be built in steel, since concrete\n  would take a year longer\n"
        "• Harbour Road closes for six weeks, starting on the\n  first Monday of March.\n"
        "* Ferries run all night"
    )
    assert layout(text) == [
        "# Decisions",
        "The bridge will be built in steel, since concrete would take a year longer",
        "Harbour Road closes for six weeks, starting on the first Monday of March.",
        "Ferries run all night",
    ]


def test_clauses_of_a_bill_are_parted_but_references_to_them_are_not():
    text = """\
SEC. 2. GRANTS FOR THE REPAIR OF BRIDGES, TUNNELS AND OTHER
              CROSSINGS.

    (a) The Secretary may make a grant to any town named in subsection
(b) if the town--
            (1) has inspected each of its bridges within the past two
        years; and
            (2) pays a fifth of the cost.
"""
    assert layout(text) == [
        "# SEC. 2. GRANTS FOR THE REPAIR OF BRIDGES, TUNNELS AND OTHER CROSSINGS.",
        "(a) The Secretary may make a grant to any town named in subsection (b) if the town--",
        "(1) has inspected each of its bridges within the past two years; and",
        "(2) pays a fifth of the cost.",
    ]


@pytest.mark.parametrize(
    ("top", "headings"),
    [
        ("The new bridge\n==============\n", ["The new bridge"]),
        ("## The new bridge\n", ["The new bridge"]),
        ("2. Results\n2.1 Traffic\n", ["2. Results", "2.1 Traffic"]),
        ("What to look for\n", ["What to look for"]),
        ("Study 2: traffic on the bridge\n", ["Study 2: traffic on the bridge"]),
    ],
)
def test_headings(top, headings):
    assert layout(top + PROSE["en"]) == [*(f"# {each}" for each in headings), PROSE["en"]]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Our town\nIt grew fast. It had a mill.", "Our town"),
        ("Our town\r\rIt grew fast.\rClimate\rWinters are cold.", "Our town"),
        ("Our town\nHistory\nIt grew fast.\nClimate\nWinters are cold.", "Our town"),
        ("History\r\nIt grew fast.\r\nClimate\r\nWinters are cold.", None),
        ("It grew fast.\n\nIt had a mill.", None),
    ],
)
def test_title(text, title):
    block = find_title(text, find_blocks(text, STOP_WORDS))
    assert (block and text[block.start : block.end]) == title


def test_blocks_are_ordered_trimmed_and_lose_no_word():
    pieces = ["The", "bridge", "of", "גשר", "桥", ".", "。", ":", ",", "- ", "# ", "(a) ", "1. "]
    pieces += [" ", " ", " ", "\n", "\n", "\r\n", "\f", "---", "\xa0", "a long run of small words"]
    generator = random.Random(1)
    for _ in range(2000):
        text = "".join(generator.choices(pieces, k=generator.randrange(60)))
        blocks = find_blocks(text, STOP_WORDS)
        museec.Document(text, blocks=blocks)  # checks their order
        found = [text[start:end] for start, end, _ in blocks]
        assert all(piece and piece == piece.strip() for piece in found)
        assert [*filter(str.isalnum, "".join(found))] == [*filter(str.isalnum, text)]
