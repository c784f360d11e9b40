"""Hebrew: words from hebrew-tokenizer, and lemmas that look past the prefix letters."""

import contextlib
import io
import re
import sys
import warnings
from collections.abc import Iterator

from simplemma.strategies import DefaultDictionaryFactory

from museec_toolkit.language import Preprocessor, prefixed, word_list

# Importing it prints the working directory, puts that on the import path, and warns.
_path = list(sys.path)
with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
    from hebrew_tokenizer.tokenizer import Tokenizer

    _TOKENIZER = Tokenizer()  # our own: the shared one keeps its last caller's option
sys.path[:] = _path

# "And", then "that" or "when", then a preposition or the article.
_PREFIXES = frozenset(
    conjunction + relative + particle
    for conjunction in ("", "ו")
    for relative in ("", "ש", "כש")
    for particle in ("", "ה", "ב", "ל", "כ", "מ", "מה", "בכ", "לכ", "מכ")
)
# Hebrew letters that touch a digit, a quote or another script.
_MIXED = re.compile(r"[^ א-ת](?:(?<=[א-ת].)|(?=[א-ת]))")
_LONGEST_RUN = 40  # the tokenizer takes quadratic time
_QUOTED = re.compile(r'[ובלכמשה]{1,3}"(?=[א-ת]{3})')
_LEADING_PREFIX_LETTERS = re.compile(r"[ובלכמשה]*(?=...)")

_PRONOUNS = """
    אני אתה הוא היא אנחנו אנו אתם הם הן זה זו זאת זהו זוהי אלה אלו
    אותי אותך אותו אותה אותנו אותם אותן לי לך לו לה לנו לכם להם להן בו בה בהם בהן
"""
_PARTICLES = """
    את של על אל עם עד בין לפני אחרי לאחר אצל בלי ללא לפי כדי כמו בגלל למרות בתוך מתוך לגבי כלפי
    גם רק אף לא אין יש אם כי אך כל כך עוד כבר אז יותר היה הייתה היתה היו יהיה תהיה יהיו
    אינו אינה אינם אינן עליו עליה עליהם אליו אליה אליהם ממנו ממנה מהם מהן
"""
# These read as a prefix and a function word, but are mostly words in their own right.
_LOOKALIKES = prefixed("ו", "שאל שאלה שאלו")


class Hebrew(Preprocessor):
    # Prefixes stand alone before a number or a quote.
    stop_words = (
        frozenset(prefix + quote for prefix in _PREFIXES for quote in ("", '"')) - word_list("כשל")
        | prefixed("ו ש וש כש וכש", _PRONOUNS + _PARTICLES) - _LOOKALIKES
        | prefixed("ב ל מ כ וב ול ומ שב של", "כל כך זה זו זאת אותו אותה אותם איזה כמה")
        | prefixed(
            "ו",
            """
            או אבל אלא אולם אשר כאשר מאשר לכן אולי אפילו הרי האם כן לכך עקב בשל מן מאז אחר
            כיוון מכיוון מפני משום אילו כאילו כלומר כגון תוך תחת מול נגד עבור בעוד לעומת באמצעות
            מה מי איך למה מדוע מתי איפה איזה איזו כמה שם כאן פה מאוד עדיין שוב ביותר בלבד
            הזה הזו הזאת האלה האלו הללו ההוא שלי שלנו שלכם שלהם שלהן עצמו עצמה עצמם כולם כולו
            איתו איתה איתם עמו עמה ביניהם להיות הייתי היינו הינו הינה ידי פי
            """,
        )
    )
    titles = word_list("פרופ דר")
    abbreviations = word_list("רח")
    number_labels = word_list("עמ מס טל")
    dependent_openers = prefixed(
        "ו",
        """
        הוא היא הם הן זה זו זאת זהו זוהי אלה אלו אך אבל אולם אלא לכן לפיכך כך בכך גם כן אז אף עוד
        בנוסף לעומת מנגד כלומר לדבריו לדבריה לדבריהם שם
        """,
    )

    def __init__(self) -> None:
        super().__init__()
        self._lemmas = DefaultDictionaryFactory().get_dictionary("he")

    def cuts(self, words: str) -> Iterator[int]:
        """Part the prefix from `ב2020`, `הDNA` and `ב"הארץ`. Other words are single tokens."""
        end = 0
        while mixed := _MIXED.search(words, end):
            start = words.rfind(" ", 0, mixed.start()) + 1
            end = words.find(" ", start) % (len(words) + 1)
            yield from (start + edge for edge in self._edges(words[start:end]))

    def _edges(self, word: str) -> list[int]:
        if quoted := _QUOTED.match(word):
            return [quoted.end()]
        tokens = _TOKENIZER.tokenize(word) if len(word) <= _LONGEST_RUN else ()
        # Only where its Hebrew tokens start and end is used, since it drops some other text.
        edges = [edge for group, _, _, span in tokens if group == "HEBREW" for edge in span]
        # It also breaks some acronyms and names at their quote marks.
        return [edge for edge in edges if not {"'", '"'} & set(word[max(edge - 1, 0) : edge + 1])]

    def stem(self, words: list[str]) -> list[str]:
        return [self._lemma(word) for word in words]

    def _lemma(self, word: str) -> str:
        for size in range(min(len(word) - 1, 6)):
            if word[:size] in _PREFIXES and (lemma := self._lemmas.get(word[size:])):
                return lemma
        # A name or loan word: there is no telling its prefix from its first letters, so both go.
        letters = _LEADING_PREFIX_LETTERS.match(word)
        return word[letters.end() :] if letters else word
