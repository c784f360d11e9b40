import pytest

import museec

PAGE = """\
<!doctype html>
<title>Bridge approved | The Courier</title>
<style>p { color: red }</style>
<header><h1>The Courier</h1><nav><a href="/">Home</a> <a href="/sport">Sport</a></nav></header>
<div class="cookie-banner"><p>We use cookies to improve your visit to this site.</p></div>
<article>
  <h2>Bridge approved</h2>
  <p>On <time>Monday</time> the council <b>approved</b> the <a href="/b">new
     bridge</a>.<sup><a href="#note">[1]</a></sup> It costs <del>three</del> four million.</p>
  <script>track("A script.")</script>
  <p hidden>A hidden paragraph.</p>
  <div><h3><a name="plan"></a>The plan<a href="#plan">¶</a></h3></div>
  <p>Engineers will check it with <code>strain</code> gauges<br>every week.<br><br>
     Work starts soon.</p>
  <pre><code>print("A code block.")</code></pre>
  <ul><li>Pour the piers<ul><li>North first</li></ul></li></ul>
  <blockquote><p>It is overdue.</p><p>We are glad.</p></blockquote>
  <table><tr><td>12</td><td>This cell is a sentence.</td></tr></table>
</article>
<aside><p>Read our ten best stories of the year, chosen by the editors.</p></aside>
<div id="comments"><p>What a waste of money this bridge is going to be for us all.</p></div>
<footer><p>All rights reserved by the publisher of this newspaper.</p></footer>
"""


def test_only_the_article_is_read(outline):
    assert outline(PAGE.encode(), "text/html") == [
        "# Bridge approved",
        "On Monday the council approved the new bridge. It costs four million.",
        "# The plan",
        "Engineers will check it with strain gauges every week.",
        "Work starts soon.",
        "Pour the piers",
        "North first",
        "It is overdue.",
        "We are glad.",
        "This cell is a sentence.",
    ]
    assert museec.read(PAGE.encode()).title == "Bridge approved"


@pytest.mark.parametrize(
    ("page", "blocks"),
    [
        ("<p>One sentence.</p>", ["One sentence."]),
        ("No tags at all.", ["No tags at all."]),
        ("<div>One block.</div><div>Another.</div>", ["One block.", "Another."]),
        ("<p>Inside.</p></body></html><p>After the end.</p>", ["Inside.", "After the end."]),
        ("<pre>Plain text that\nis wrapped.</pre>", ["Plain text that is wrapped."]),
        ("<font>" * 300 + "<p>Never closed.", ["Never closed."]),
        ("<p>A control&#1; character.<s>x</s>&#2;</p>", ["A control character."]),
        (
            '<div><a href="/">Home</a> <a href="/a">About</a></div><h1>News</h1><p>It rained.</p>',
            ["# News", "It rained."],
        ),
        (" \n", []),
    ],
    ids=lambda value: value[-25:] if isinstance(value, str) else "",
)
def test_small_and_untidy_pages(outline, page, blocks):
    assert outline(page.encode(), "html") == blocks


@pytest.mark.parametrize(
    ("declared", "encoding"),
    [("windows-1255", "cp1255"), ("windows-1255", "utf-8"), ("utf-8", "utf-16"), ("", "cp1255")],
)
def test_encodings(outline, declared, encoding):
    sentence = "מועצת העיר אישרה ביום שני את הקמת הגשר החדש מעל הנחל."
    page = f'<meta charset="{declared}"><p>{sentence}</p>'
    assert outline(page.encode(encoding), "html") == [sentence]


@pytest.mark.parametrize(
    ("page", "error", "cause"),
    [
        (b'<div id="app"></div><script src="app.js"></script>', museec.InputError, "scripts"),
        (b"<aside>More stories</aside>", museec.InputError, "no article"),
        (b"<div>" * 20_000, museec.TooLargeError, "400 deep"),
        (b"<br>" * 100_001, museec.TooLargeError, "100,000 elements"),
        (b"<p>Go.</p>" * 250_001, museec.TooLargeError, "500,000 tags"),
        (b" " * 20_000_001, museec.TooLargeError, "20,000,000 bytes"),
    ],
    ids=["scripted", "no article", "deep", "many elements", "many tags", "large"],
)
def test_refusals_name_the_cause(page, error, cause):
    with pytest.raises(error, match=cause):
        museec.read(page, "html")


@pytest.mark.parametrize("top", ["<title>Port</title>", '<meta charset="utf-8">', "<head><link>"])
@pytest.mark.parametrize(
    "rest",
    [
        "<article><p>The port closed.</p><p>It opens today.</p></article>",
        "<nav>Home</nav><main><p>The port closed.</p><p>It opens today.</p></main>",
        "<section>The port closed.</section><p>It opens today.</p>",
    ],
)
def test_the_optional_body_tag_may_be_left_out(top, rest):
    document = museec.read(f"<!doctype html>{top}{rest}".encode(), "html")
    assert document.text == museec.read(f"{top}<body>{rest}".encode(), "html").text
    assert document.text.split() == ["The", "port", "closed.", "It", "opens", "today."]


def test_a_sentence_that_stands_bare_in_a_div_is_kept():
    paragraph = f"<p>{'The port closed after storms hit the coast. ' * 8}</p>"
    bare = '<div>It opens <b>today</b>.</div><div class="share">Share this story.</div>'
    text = museec.read(f"<article>{paragraph}{bare}{paragraph}</article>".encode(), "html").text
    assert "It opens today." in text and "Share" not in text


STORY = [f"Ship {number} left the port before the storm hit the coast. " * 6 for number in range(3)]


@pytest.mark.parametrize(
    "post",
    [
        "<article>{}</article>",
        '<div class="post">{}</div>',
        '<div class="article-text">{}</div><div class="ad-slot">Buy now.</div>',
        "<div><article>{}</article></div>",
        '<article class="post"><div class="entry-content">{}</div></article>',
    ],
)
@pytest.mark.parametrize("around", ["{}", "<main>{}</main>", "<article>{}</article>"])
def test_every_post_of_a_list_is_read(outline, around, post):
    posts = "".join(post.format(f"<h2>Update</h2><p>{text}</p>") for text in STORY)
    blocks = outline(around.format(posts).encode(), "html")
    assert blocks == [block for text in STORY for block in ("# Update", text.strip())]


@pytest.mark.parametrize(
    "other",
    [
        '<article class="teaser">{}</article>',
        '<article class="card">{}</article>',
        '<div class="related"><article>{}</article></div>',
        '<aside><div class="post">{}</div></aside>',
    ],
)
def test_other_articles_neither_replace_nor_join_the_story(outline, other):
    other = other.format(f"<h2>Also</h2><p>{'Read about the flower show. ' * 12}</p>")
    story = f"<article><h1>Storm</h1><p>{STORY[0]}</p><p>{STORY[1]}</p></article>"
    blocks = outline(f"<main>{other}{story}{other}</main>".encode(), "html")
    assert blocks == ["# Storm", STORY[0].strip(), STORY[1].strip()]


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ('<a href="/x">the 4<sup>th</sup> of July</a>', "the 4th of July"),
        ('it<a href="#note"><sup>1</sup></a>', "it"),
        *(
            (f'<span class="{name}">this</span>', "this")
            for name in ("author", "timestamp", "meta", "byline", "tags", "menuselection")
        ),
        ('<b><span id="author">this</span></b>', "this"),
        ('<span class="meta" style="display:none">not</span> this', "this"),
        ("<button>Save</button> <label>Name</label> <q>no</q>", "Save Name “no”"),
        ("<math><msup><mi>x</mi><mn>2</mn></msup><annotation>x^2</annotation></math>", "x²"),
        ("<math><mn>1</mn><mfrac><mn>1</mn><mn>2</mn></mfrac></math>", "1(1/2)"),
        ('10<span style="vertical-align: super">6&#1;.5</span>', "10^(6.5)"),
    ],
)
@pytest.mark.parametrize("block", ["<p>{}</p>", "<ul><li>{}</li></ul>", "<div>{}</div>"])
def test_a_sentence_keeps_its_words(outline, block, source, text):
    block = block.format(f'We saw {source} today. <span class="share">Share</span>')
    page = f"<article><p>{STORY[0]}</p>{block}<p>{STORY[1]}</p></article>"
    assert outline(page.encode(), "html")[1:-1] == [f"We saw {text} today."]
