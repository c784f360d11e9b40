import pytest

import museec

PAGE = """\
---
layout: post
title: "Bridges: a guide"
---

[![build](badge.svg)](https://example.org)

Cost
----

The **deck** is _steel_ ([source](https://example.org "tip")) and
costs 2 &times; more.[^1] Run `make` ~~never~~ <kbd>now</kbd>.

```python
print("Fenced code.")
```

    Indented code.

<!-- A hidden remark. -->
<script>alert("A script.")</script>

- [x] Pour the piers
  - Nested item

> [!NOTE]
> Quoted words.

| Part | Remark |
|---|---|
| 12 | This cell is a sentence. |

<h2 align="center">Upkeep</h2>

<p>Paint it <b>every</b> year.</p>

[^1]: Prices are from last spring.
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_only_the_wording_is_read(outline, newline):
    data = PAGE.replace("\n", newline).encode("utf-8-sig")
    assert outline(data, "text/markdown") == [
        "# Cost",
        "The deck is steel (source) and costs 2 × more. Run make now.",
        "Pour the piers",
        "Nested item",
        "Quoted words.",
        "This cell is a sentence.",
        "# Upkeep",
        "Paint it every year.",
        "Prices are from last spring.",
    ]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (PAGE, "Bridges: a guide"),
        ("# Bridges\n\nThey span.\n\n## Cost\n\nIt is high.", "Bridges"),
        ("#\xa0Bridges\nThey span.", "Bridges"),
        ("Bridges\n\nThey span rivers and roads.", "Bridges"),
        ("## History\n\nThey are old.\n\n## Cost\n\nIt is high.", None),
        ("They span.\n\n# Cost\n\nIt is high.", None),
    ],
)
def test_title(text, title):
    summary = museec.summarize(museec.read(text.encode(), "markdown"), method="lead")
    assert summary.documents[0].title == title


def test_a_file_of_code_has_an_empty_summary():
    assert museec.summarize(museec.read(b"```\nprint(1)\n```", "markdown")).text == ""


def test_a_file_that_is_all_table_keeps_its_cells(outline):
    assert outline(b"|Task|\n|-|\n|Pour the piers|", "markdown") == ["Task", "Pour the piers"]


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(museec.TooLargeError, match="10,000,000 bytes"):
        museec.read(b"a" * 10_000_001, "markdown")


@pytest.mark.parametrize(
    "text",
    [
        "Replace <name> with your login.",
        "Put <title> in a List<String> and press <del> twice.",
        "If a<b and c>d then stop.",
        "It costs $$5 or $$6 now.",
        "$$5 is less than $$6 is.",
        "Write {#id} after it.",
        "!!! What a day it was.",
    ],
)
def test_text_that_only_looks_like_markup_is_kept(outline, text):
    assert outline(f"{text}\n\n<del>Old.</del>".encode(), "markdown") == [text]


@pytest.mark.parametrize(
    ("source", "blocks"),
    [
        (":::tip\nTake the ferry.\n:::\nGo.", ["Take the ferry.", "Go."]),
        ("::: warning Mind the gap.\nGo.\n:::", ["Mind the gap.", "Go."]),
        (
            '!!! note "Heads up"\n    It shuts.\n\n    It opens.\n\nGo.',
            ["It shuts.", "It opens.", "Go."],
        ),
        ("- Go.\n\n    !!! note\n\n        It shuts.\n- Stop.", ["Go.", "It shuts.", "Stop."]),
        ("## Usage {#usage}\n\nSee [it](a){.big} now.\n{: .note}", ["# Usage", "See it now."]),
        ("It is so:\n$$\na\n- b\n$$\nGo.", ["It is so:", "Go."]),
        ("<del>\n\nIt is shut.\n\n</del>\n\nIt is open.", ["It is open."]),
        ("Match `[^abc]` here.", ["Match [^abc] here."]),
    ],
)
def test_extensions_leave_only_their_wording(outline, source, blocks):
    assert outline(source.encode(), "markdown") == blocks
