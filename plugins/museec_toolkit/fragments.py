"""Spot pieces of text that a reader would not accept as a sentence of a summary."""

import re

import numpy as np

from museec import Bools, Ints
from museec_toolkit.characters import PlainText

_SHORT = 5  # words
_ENDING = 24  # characters
_HANGING = ",;:-—،؛，；："

_PICTURES = (
    "Table|Fig(?:ure|\\.)?|Tabelle|Abb(?:ildung|\\.)|Tableau|Tabla|Figura|Tabela|Rys(?:unek|\\.)"
    "|Таблица|Рис(?:унок|\\.)|טבלה|איור|جدول|شکل|شكل|图|表"
)
_CREDITS = "Photo|Image|Picture|Credit|Source|Foto|Bild|Quelle|Fuente|Фото|צילום|المصدر|图片来源"
_HEADERS = "From|To|Cc|Subject|Sent|Date|Von|An|Betreff|De|Objet|Asunto|От|Кому"  # of a mail
_CAPTION = re.compile(rf"[(\[]?(?:(?:{_PICTURES}) ?S?\d+[.:：]|(?:{_CREDITS}) ?[:：]|©)")
_REFERENCE = re.compile(rf"(?:{_PICTURES}) S?\d|\[\d+\]|https?://|(?:{_HEADERS}): ")
_ISBN = re.compile(r"ISBN:? [\d-]{10}")
# "...are shown in Table 2." says nothing without the table.
_POINTER = re.compile(rf" (?:(?:{_PICTURES})s? S?\d+[A-Za-z]?|pp\. ?\d+[-–]\d+)\.?$")
# Any quotation mark but the one inside צה"ל.
_QUOTE = re.compile(r'["״“”„«»「」](?!(?<=[^\W\d_]["״])[^\W\d_])')
# The mark in 13" may be inches, and the one in ב"הארץ" may open a quotation after a prefix.
_UNSURE_QUOTE = re.compile(r'["״](?:(?<=\d.)|(?<=[^\W\d_].)[^\W\d_]{2})')


def find_fragments(
    endings: list[str], words: Ints, content: Ints, numbers: Ints, headless: Bools
) -> Bools:
    """List stubs, labels and debris, judged against the habits of the document itself.

    `endings` is each sentence's last character before any closing quote, with "." for every stop.
    `content` and `numbers` count its tokens that are not stop words, and those that are numbers.
    `headless` marks those that open with a stop word in lower case.
    """
    count = len(words)
    typical = int(np.sort(words)[count // 2]) if count else 0
    fragment: Bools = (content == 0) | (words < min(_SHORT, typical / 2)) | (2 * numbers > words)
    if np.count_nonzero(headless) < 0.3 * count:
        fragment |= headless
    stopped = endings.count(".")
    if 0.2 * count < stopped < count:
        unstopped = np.array([ending != "." for ending in endings], bool)
        fragment |= unstopped & ((words < _SHORT) | (stopped > 0.7 * count))
        fragment |= np.array([ending in _HANGING for ending in endings], bool)
    return fragment


def find_debris(texts: list[str]) -> list[bool]:
    """Captions, pointers to tables, references, asides, questions and halves of quotations.

    It reads the texts, each on one line, so it is for the few sentences that may be selected.
    """
    joined = "\n".join(texts)
    plain = texts if joined.isascii() else PlainText(joined).text.split("\n")
    return [_is_debris(each.strip() or text) for each, text in zip(plain, texts, strict=True)]


def _is_debris(text: str) -> bool:
    if text[0] in ",;" or text[-1] in ",،，" or is_question(text):
        return True
    if text[0] == "(" and text.find(")") >= len(text) - 2:
        return True
    if len(_QUOTE.findall(text)) % 2 and not _UNSURE_QUOTE.search(text):
        return True
    return bool(
        _CAPTION.match(text)
        or _REFERENCE.match(text)
        or _POINTER.search(text[-_ENDING:])
        or _ISBN.search(text)
        or "doi:" in text
    )


def is_question(text: str) -> bool:
    return text.rstrip("\"'”’»«“ ").endswith(("?", "؟", "？"))
