"""Other extractive summarizers, each held to a limit in words or characters.

Each is imported when first called, so that a measured process holds only the one that it runs.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache
from importlib.metadata import version

from museec import Limit

LANGUAGES = {
    "ar": "arabic",
    "de": "german",
    "en": "english",
    "es": "spanish",
    "fr": "french",
    "he": "hebrew",
    "ru": "russian",
    "zh": "chinese",
}
NO_SUMY_STOP_WORDS = {"ru"}
NOT_IN_SUMMA = {"he", "zh"}
WORD = re.compile(r"[\u4e00-\u9fff]|[^\W\u4e00-\u9fff]+")  # a Chinese character is a word


def length(text: str, unit: str) -> int:
    if unit == "characters":
        return len(text)
    return sum(any(map(str.isalnum, run)) for run in text.split())


def fill(ranked: Iterable[tuple[int, str]], limit: Limit) -> str:
    """From (position, sentence) pairs, best first, each that still fits, in source order."""
    space = limit.unit == "characters"
    room, chosen = limit.value + space, []
    for position, sentence in ranked:
        sentence = " ".join(sentence.split())
        if (cost := length(sentence, limit.unit) + space) <= room:
            room -= cost
            chosen.append((position, sentence))
    return " ".join(sentence for _, sentence in sorted(chosen))


class Tokenizer:
    """For sumy, whose own is slower and downloads data."""

    def __init__(self, language: str) -> None:
        self.language = language

    def to_sentences(self, text: str) -> list[str]:
        import sentencex

        return [each for each in sentencex.segment(self.language, text) if each.strip()]

    def to_words(self, sentence: str) -> list[str]:
        return WORD.findall(sentence)


@cache
def _sumy_summarizer(kind: type, language: str) -> Callable:
    """Set up as in sumy's README, with a stemmer and stop words."""
    from sumy.nlp.stemmers import Stemmer
    from sumy.utils import get_stop_words

    summarizer = kind(Stemmer(LANGUAGES[language]))
    if language not in NO_SUMY_STOP_WORDS:
        summarizer.stop_words = get_stop_words(LANGUAGES[language])
    return summarizer


def _sumy(kind: type, text: str, language: str, limit: Limit) -> str:
    from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence

    ranked = []

    def keep_ranking(best_first: list) -> list:
        ranked.extend((each.order, str(each.sentence)) for each in best_first)
        return []

    # Not by sumy's PlaintextParser, with which it scores far lower on hard-wrapped text.
    tokenizer = Tokenizer(language)
    sentences = [Sentence(each, tokenizer) for each in tokenizer.to_sentences(text)]
    document = ObjectDocumentModel([Paragraph(sentences)])
    _sumy_summarizer(kind, language)(document, keep_ranking)
    return fill(ranked, limit)


def lexrank(text: str, language: str, limit: Limit) -> str:
    from sumy.summarizers.lex_rank import LexRankSummarizer

    return _sumy(LexRankSummarizer, text, language, limit)


def luhn(text: str, language: str, limit: Limit) -> str:
    from sumy.summarizers.luhn import LuhnSummarizer

    return _sumy(LuhnSummarizer, text, language, limit)


def summa(text: str, language: str, limit: Limit) -> str:
    from summa.summarizer import summarize

    scored = summarize(text, 1, language=LANGUAGES[language], scores=True) or []
    order = sorted(range(len(scored)), key=lambda index: -scored[index][1])
    return fill(((index, scored[index][0]) for index in order), limit)


def lede_summary(text: str, language: str, limit: Limit) -> str:
    """lede counts only characters, so under a word limit they shrink until the summary fits."""
    import lede

    characters = limit.value
    if limit.unit == "words":
        characters *= 1.15 * len(" ".join(text.split())) / max(length(text, "words"), 1)
    while True:
        summary = lede.summarize(text, max_length=int(characters)).summary
        if length(summary, limit.unit) <= limit.value:
            return summary
        characters = min(characters * 0.97, len(summary) - 1)


PEERS = {"lede": lede_summary, "summa": summa, "sumy LexRank": lexrank, "sumy Luhn": luhn}


def supports(peer: str, language: str) -> bool:
    return peer != "summa" or language not in NOT_IN_SUMMA


def versions() -> str:
    return ", ".join(f"{name} {version(name)}" for name in ("lede", "summa", "sumy"))
