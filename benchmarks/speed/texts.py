"""Text of any length, drawn from the corpora."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import cycle, islice
from pathlib import Path

from museec_toolkit.corpora import read_corpus

WORD = re.compile(r"[\u4e00-\u9fff]{1,2}|[^\s\u4e00-\u9fff]+")  # in Chinese, two characters
WARM_UP_WORDS = 4_000


def corpus(path: Path) -> list[str]:
    return [document.text for record in read_corpus(path) for document in record.documents]


@cache
def documents(corpora: Path, language: str) -> list[str]:
    """Every distinct text in a language, those of dev/ first."""
    found = []
    for folder in ("dev", "train", "query"):
        # Spread evenly, so that a short stretch mixes the corpora as a long one does.
        files = map(corpus, sorted(corpora.glob(f"{folder}/*-{language}.jsonl")))
        placed = [((i + 0.5) / len(each), text) for each in files for i, text in enumerate(each)]
        found += [text for _, text in sorted(placed)]
    return list(dict.fromkeys(found)) or _treebank(corpora, language)


def _treebank(corpora: Path, language: str) -> list[str]:
    """For languages with no other corpus: a treebank's sentences, five to a paragraph."""
    [path] = corpora.glob(f"gold/{language}_*.conllu")
    sentences = re.findall(r"^# text = (.*)", path.read_text("utf-8"), re.MULTILINE)
    return [" ".join(sentences[start : start + 5]) for start in range(0, len(sentences), 5)]


@cache
def draw(corpora: Path, language: str, sizes: tuple[int, ...]) -> list[str]:
    """A text of each size in words. They share nothing until the corpora run out."""
    supply = cycle(documents(corpora, language))
    return [_take(supply, words) for words in sizes]


def _take(supply: Iterator[str], words: int) -> str:
    parts = []
    while words:
        text = next(supply)
        ends = [match.end() for match in islice(WORD.finditer(text), words)]
        parts.append(text[: ends[-1]])
        words -= len(ends)
    return "\n\n".join(parts)


def pieces(text: str, words: int) -> list[str]:
    """The text, cut after every so many words."""
    starts = [match.start() for match in islice(WORD.finditer(text), 0, None, words)]
    return [text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
