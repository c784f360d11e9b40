"""The HTML report, in real Chromium."""

import random
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import museec
from browser import chromium, page  # noqa: F401
from museec import Document, Entity, Sentence, Source, Span, Substitution, Summary

# ruff: noqa: F811

ENGLISH = "The port closed after the storm. Ferries resume on Friday. Schools stay open."
HEBREW = "NASA שיגרה לוויין חדש. הלוויין יצלם את הים התיכון. המשימה תימשך שנתיים."
ARABIC = "افتتح الجسر الجديد اليوم. حضر الحفل آلاف السكان."
PERSIAN = "پل تازه امروز باز شد. هزاران نفر به جشن آمدند."
NARROW = {"width": 360, "height": 640}
WIDE = {"width": 1280, "height": 800}


def report(summary):
    return museec.default_summarizer().registry.get("formatter", "html").format(summary)


def lead(documents, **settings):
    return museec.summarize(documents, method="lead", **settings)


def depots(count):
    return "\n\n".join(f"Depot {number} shipped crates to the coast." for number in range(count))


def by_hand(text, sentence):
    source = Source(text, None, None, "en", "en", ())
    return Summary(sentence.text, "en", "", (source,), (sentence,), lambda: [sentence])


def texts(page, selector):
    return page.locator(selector).filter(visible=True).all_inner_texts()


@pytest.fixture
def show(page, tmp_path):
    """Open a summary's report as a file."""

    def show(summary):
        (tmp_path / "report.html").write_text(report(summary), "utf-8")
        page.goto((tmp_path / "report.html").as_uri())

    return show


def test_chosen_sentences_are_highlighted_in_the_whole_source(page, show):
    summary = lead("Storm news\n\n" + ENGLISH, sentences=2)
    show(summary)
    chosen = ["The port closed after the storm.", "Ferries resume on Friday."]
    assert texts(page, "#summary a") == texts(page, "article mark") == chosen
    assert texts(page, "article p") == ["Storm news", ENGLISH]
    assert page.title() == "Storm news"
    expect(page.locator("article").get_by_role("heading")).to_have_text("Storm news")
    expect(page.locator("footer")).to_contain_text(summary.signature)


def test_the_list_has_every_score_in_source_order_or_by_rank(page, show):
    show(lead(["Ann ran far. Bob swam fast.", "Cy slept late."], sentences=1, language="en"))
    rows = ["1 1.00 Ann ran far. doc 1", "3 0.333 Bob swam fast. doc 1"]
    rows.append("2 0.500 Cy slept late. doc 2")
    listed = page.locator("#sentences li").filter(visible=True)
    expect(listed).to_have_text(rows)
    page.get_by_label("By rank").check()
    expect(listed).to_have_text(sorted(rows))
    assert texts(page, "#sentences mark") == ["Ann ran far."]


@pytest.mark.parametrize("size", [WIDE, NARROW], ids=["wide", "narrow"])
def test_documents_are_picked_from_a_list(page, show, size):
    page.set_viewport_size(size)
    show(lead([Document(ENGLISH, name="news/port.txt"), Document(HEBREW, title="חלל"), ARABIC]))
    assert texts(page, "article") == [ENGLISH]
    for label, text in (("Document 3", ARABIC), ("חלל", HEBREW), ("port.txt", ENGLISH)):
        page.get_by_role("link", name=label).click()
        assert texts(page, "article") == [text]


@pytest.mark.parametrize("size", [WIDE, NARROW], ids=["wide", "narrow"])
@pytest.mark.parametrize("others", [[], [ENGLISH]], ids=["alone", "in a set"])
def test_clicking_a_sentence_jumps_to_its_place(page, show, size, others):
    page.set_viewport_size(size)
    show(lead([*others, depots(450)], sentences=1))
    for number in (420, 3, 250):
        wanted = f"Depot {number} shipped crates to the coast."
        page.locator(".in-order a", has_text=wanted).click()
        expect(page.locator(":target")).to_have_text(wanted)
        expect(page.locator(":target")).to_be_in_viewport(ratio=0.99)


def test_it_works_by_keyboard(page, show):
    show(lead([ENGLISH, HEBREW], sentences=2))
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(":target")).to_have_text("NASA שיגרה לוויין חדש.")
    for key in ("Tab", "ArrowRight", "Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_label("By rank")).to_be_checked()
    expect(page.locator(":target")).to_have_text("Ferries resume on Friday.")


def test_the_summary_can_be_selected_with_the_mouse(page, show):
    show(lead([ENGLISH, ENGLISH], sentences=1))
    box = page.locator("#summary li").bounding_box()
    page.mouse.move(box["x"] + 4, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] - 4, box["y"] + box["height"] / 2, steps=4)
    page.mouse.up()
    assert page.evaluate("getSelection().toString()").strip() == "The port closed after the storm."


def test_each_document_reads_in_its_own_direction(page, show):
    show(lead([HEBREW, ARABIC, PERSIAN, "שלום means peace in Hebrew."], sentences=4))
    directions = "all => all.map(each => getComputedStyle(each).direction)"
    for selector in ("article", "#summary a", ".in-order p:has(mark)"):
        assert page.locator(selector).evaluate_all(directions) == ["rtl", "rtl", "rtl", "ltr"]
    languages = page.locator("article").evaluate_all("all => all.map(each => each.lang)")
    assert languages[:3] == ["he", "ar", "fa"]


def test_cuts_substitutions_and_entities_are_marked(page, show):
    text = "However, she left New\n  York, her home, in May."
    spans = (Span(9, 28), Span(39, 47))
    entities = (Entity(0, 7, "person", "Dr. Lee"), Entity(13, 21, "place", "New York"))
    sentence = Sentence(0, 0, len(text), "Dr. Lee left New York in May.", 1, 1.0, spans)
    sentence = replace(sentence, substitutions=(Substitution(9, 12, "Dr. Lee"),), entities=entities)
    show(by_hand(text, sentence))
    assert texts(page, "#summary a") == [sentence.text]
    for part in ("article", "#sentences"):
        assert texts(page, f"{part} del") == ["However,", "she", ", her home,"]
    for part in ("article", "#sentences", "#summary"):
        assert texts(page, f"{part} ins") == ["Dr. Lee"]
        assert texts(page, f"{part} u[title=person]") == ["Dr. Lee"]
        assert texts(page, f"{part} u[title=place]") == ["New York"]
    expect(page.locator("article del").first).to_have_css("text-decoration-line", "line-through")


def test_real_compression_and_entities_are_marked(page, show):
    text = "Marie Curie (a physicist who was born in Warsaw) won the Nobel Prize."
    summary = lead(text, language="en", words=7, compress=True, postprocess=["entities"])
    show(summary)
    assert texts(page, "#summary a") == [each.text for each in summary.sentences]
    assert texts(page, "article del") == ["(a physicist who was born in Warsaw)"]
    entities = [entity.text for each in summary.sentences for entity in each.entities]
    assert "Marie Curie" in entities
    assert texts(page, "article u") == texts(page, "#summary u") == entities


def test_entities_are_not_misplaced_when_a_plugin_rewords_silently(page, show):
    text, entities = "Sales rose in Peru.", (Entity(12, 16, "place", "Peru"),)
    sentence = Sentence(0, 0, 19, "Sales up in Peru.", 1, 1.0, (Span(0, 19),), entities=entities)
    show(by_hand(text, sentence))
    assert texts(page, "#summary u") == ["Peru"]
    assert texts(page, "article u") == []


def test_a_sentence_cut_to_fit_is_highlighted_up_to_the_cut(page, show):
    show(lead("so we met and agreed to ship", words=3))
    assert texts(page, "article mark.cut") == texts(page, "#summary .cut") == ["so we met"]
    assert texts(page, "article") == ["so we met and agreed to ship"]


def test_hard_wrapped_text_keeps_its_paragraphs(page, show):
    first = "The council approved the new\nbridge over the river today.\nWork starts in the spring."
    show(lead((first + "\n\nIt will take about two years\nto finish.").replace("\n", "\r\n")))
    paragraphs = [" ".join(each.split()) for each in texts(page, "article p")]
    assert paragraphs == [" ".join(first.split()), "It will take about two years to finish."]


def test_a_long_text_with_no_line_breaks_is_shown_in_parts(page, show):
    text = " ".join(depots(450).split())
    show(lead(text))
    parts = page.locator("article p").all_text_contents()
    assert len(parts) == 3
    assert "".join(parts) == text


def test_printing_shows_every_document(page, show):
    show(lead([ENGLISH, HEBREW]))
    page.emulate_media(media="print")
    assert texts(page, "article") == [ENGLISH, HEBREW]


def test_markup_in_any_field_stays_text(page, show):
    markup = "\"'><img src=x onerror=alert(1)></title></style><script>1</script>&amp;{style}"
    text = f"{markup}\n\nSales rose {markup} today."
    summary = lead([Document(text, title=markup, name=markup)] * 2, language="en")
    first = summary.sentences[0]
    first = replace(
        first,
        substitutions=(Substitution(first.start, first.start + 1, markup),),
        entities=(Entity(0, 3, markup, first.text[:3]),),
    )
    alone = replace(by_hand(text, first), signature=markup)
    alone = replace(alone, documents=(Source(text, markup, markup, markup, markup, ()),))
    for each in (summary, alone):
        show(each)
        assert page.locator("img, script").count() == 0
        assert f"rose {markup} today." in texts(page, "article")[0]
    assert page.title() == markup
    assert page.locator("#summary u").get_attribute("title") == markup


def test_no_text_is_lost_or_added(page):
    pieces = ["Port", "closed", "גשר", "<b>", "&lt;", "🙂", ". ", "? ", " ", "\n", "\r\n", "\n\n"]
    pieces += ["# ", "- ", "----", "今天。", "\u2028", "\t"]
    pick = random.Random(0)
    sources = ["".join(pick.choices(pieces, k=pick.randrange(60))) for _ in range(150)]
    page.set_content(report(lead(sources, ratio=0.3, truncate=True, language="en")))
    shown = page.locator("article").all_text_contents()
    assert ["".join(each.split()) for each in shown] == ["".join(each.split()) for each in sources]


def test_nothing_overflows_a_narrow_screen(page, show):
    page.set_viewport_size(NARROW)
    long = Document(f"See https://example.org/{'x' * 300} now.", title="T" * 200)
    for documents in ([long], [long] * 9):
        show(lead(documents))
        assert page.evaluate("document.documentElement.scrollWidth") == NARROW["width"]


def test_it_works_in_a_sandboxed_frame_under_a_strict_policy(page):
    digest = re.search(r"'sha256-[^']+'", report(museec.summarize([])))[0]
    policy = f"default-src 'none'; style-src {digest}; base-uri http://127.0.0.1 about:"
    page.set_content(
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
        '<base href="http://127.0.0.1/"><iframe sandbox width="1100" height="600"></iframe>'
    )
    html = '<base href="about:srcdoc">' + report(lead([ENGLISH, HEBREW], sentences=2))
    page.locator("iframe").evaluate("(frame, html) => frame.srcdoc = html", html)
    frame = page.frame_locator("iframe")
    frame.locator("#summary a").last.click()
    expect(frame.locator(":target")).to_be_visible()
    expect(frame.locator("article").first).to_be_hidden()


@pytest.mark.parametrize("documents", [[], "", [" \n", ""]])
def test_an_empty_summary_says_so(documents):
    assert "There is nothing to summarize." in report(museec.summarize(documents))


def test_half_a_surrogate_pair_does_not_stop_the_page_being_saved():
    assert b"caf?.txt" in report(lead(Document(ENGLISH, name="caf\udce9.txt"))).encode()


def test_the_page_grows_in_proportion_to_a_set():
    small, large = (len(report(lead([ENGLISH] * count, language="en"))) for count in (100, 1000))
    assert large < 10.5 * small
