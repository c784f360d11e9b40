"""Lay out the report. It holds no script: links, radio buttons and report.css do all the work."""

import re
from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from html import escape
from importlib.resources import files
from itertools import accumulate, groupby
from os.path import basename

from museec import Sentence, Source, Summary
from museec_plugins.report.marks import mark
from museec_plugins.report.sources import Piece, direction, paragraphs

_PAGE = """\
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src '{digest}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{style}</style>
</head>
<body>
<header><h1><bdi>{title}</bdi></h1><p>{facts}</p></header>
<main>
<section id="summary" aria-label="Summary">
<header><h2>Summary</h2></header>
<div class="scroll">{summary}</div>
</section>
<section id="sources" aria-label="Sources">
<header><h2>{sources_heading}</h2><p>{legend}</p></header>
<div class="{layout}"><div>{documents}</div></div>
</section>
<section id="sentences" aria-label="Sentences">
<header><h2>Sentences</h2><p role="radiogroup" aria-label="Order">
<label><input type="radio" name="order" id="in-order" checked>Source order</label>
<label><input type="radio" name="order" id="by-rank">By rank</label>
</p></header>
<div class="columns" aria-hidden="true"><b>Rank</b><i>Score</i></div>
<div class="scroll in-order">{in_order}</div>
<div class="scroll by-rank">{by_rank}</div>
</section>
</main>
<footer>museec <code>{signature}</code></footer>
</body>
</html>
"""
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_BATCH = 20_000  # characters of HTML


class Report:
    def __init__(self) -> None:
        self._style = files(__package__).joinpath("report.css").read_text("utf-8")
        self._digest = "sha256-" + b64encode(sha256(self._style.encode()).digest()).decode()

    def format(self, summary: Summary) -> str:
        sources = summary.documents
        is_set = len(sources) > 1
        scripts = [
            f'lang="{escape(each.language)}" dir="{direction(each.text)}"' for each in sources
        ]
        chosen = {each.rank for each in summary.sentences}
        shown, rows = [], {}
        pieces: list[list[Piece]] = [[] for _ in sources]
        for sentence in sorted(summary.ranking, key=lambda each: (each.document, each.start)):
            index = sentence.document
            in_summary, in_source = mark(sentence, sources[index].text)
            place, tag = f"d{index + 1}-{sentence.start}", "span"
            origin = f" <small>doc {index + 1}</small>" if is_set else ""
            cut = ' class="cut"' * sentence.cut
            if sentence.rank in chosen:
                tag = "mark"
                shown.append(
                    f'<li {scripts[index]}><a href="#{place}"><span{cut}>{in_summary}</span>'
                    f"{origin}</a></li>\n"
                )
            html = f'<{tag} id="{place}"{cut}>{in_source}</{tag}>'
            pieces[index].append(Piece(sentence.start, sentence.end, html))
            rows[sentence.rank] = (
                f'<li><a href="#{place}"><b>{sentence.rank}</b> <i>{sentence.score:#.3g}</i> '
                f"<p {scripts[index]}><{tag}{cut}>{in_source}</{tag}>{origin}</p></a></li>\n"
            )

        counts = Counter(each.document for each in summary.sentences)
        documents = [
            f'<div class="document">{_pick(index, source, counts[index]) if is_set else ""}'
            f'<article tabindex="0" {scripts[index]}><div id="d{index + 1}">'
            f"{_batches('div', paragraphs(source, pieces[index]))}</div></article></div>\n"
            for index, source in enumerate(sources)
        ]
        page = _PAGE.format(
            digest=self._digest,
            style=self._style,
            title=escape(_title(sources)),
            facts=escape(_facts(summary)),
            summary=_batches("ul", shown) or "<p>There is nothing to summarize.</p>",
            sources_heading="Sources" if is_set else "Source",
            layout="set" if is_set else "single",
            legend=_legend(summary.sentences),
            documents="".join(documents),
            in_order=_batches("ul", list(rows.values())),
            by_rank=_batches("ul", [rows[rank] for rank in sorted(rows)]),
            signature=escape(summary.signature),
        )
        # The page says that it is UTF-8, which has no room for half a surrogate pair.
        return _SURROGATE.sub("?", page)


def _label(source: Source) -> str:
    return source.title or basename(source.name or "")


def _title(sources: Sequence[Source]) -> str:
    if len(sources) == 1:
        return _label(sources[0]) or "Summary"
    return f"Summary of {len(sources):,} documents"


def _facts(summary: Summary) -> str:
    languages = Counter(source.language for source in summary.documents).most_common()
    total = len(summary.ranking)
    facts = [f"{len(summary.sentences):,} of {total:,} sentence{'s' * (total != 1)}"]
    return " · ".join(facts + [language for language, _ in languages])


def _legend(sentences: Sequence[Sentence]) -> str:
    used = {
        "<mark>chosen</mark>": True,
        "<del>removed</del>": any(each.spans != ((each.start, each.end),) for each in sentences),
        "<ins>substituted</ins>": any(each.substitutions for each in sentences),
        "<u>entity</u>": any(each.entities for each in sentences),
        '<span class="cut">cut to fit</span>': any(each.cut for each in sentences),
    }
    return " ".join(key for key, present in used.items() if present)


def _pick(index: int, source: Source, chosen: int) -> str:
    """A document's entry in the list of documents."""
    label = escape(_label(source) or f"Document {index + 1}")
    name = f' title="{escape(source.name)}"' if source.name else ""
    count = f"<mark>{chosen:,} chosen</mark>" if chosen else ""
    return (
        f'<a href="#d{index + 1}"{name}><small>doc {index + 1} {count}</small> '
        f'<span dir="auto">{label}</span></a>'
    )


def _batches(tag: str, items: Sequence[str]) -> str:
    """Group the items, so that a browser can leave the groups that are out of sight for later."""
    numbered = zip(accumulate(map(len, items)), items, strict=True)
    return "".join(
        f"<{tag}>{''.join(item for _, item in batch)}</{tag}>"
        for _, batch in groupby(numbered, lambda pair: pair[0] // _BATCH)
    )
