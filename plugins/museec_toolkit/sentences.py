"""Split paragraphs into sentences, in any script and in linear time."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from museec import Block
from museec_toolkit.words import normalise

WIDE_STOPS = "。！？｡"
STOPS = frozenset(".!?…؟۔।॥։።။។‼⁇⁈⁉" + WIDE_STOPS)
CLOSERS = "\"'”’“‘»«›)]}」』）】》"

_STOP = f"[{re.escape(''.join(sorted(STOPS)))}]"
# The stop and all that belongs with it: more stops, closing quotes and citation marks.
_ENDING = re.compile(
    rf"({_STOP}{_STOP}*+(?: \.(?!\w))*+)"
    rf"(?:[\"'”’»›)\]}}」』）】》]|[“‘«](?!\w)|\s[»”](?!\w)|\[\d[\d,–-]{{0,15}}\])*+(\s*+)"
)
_NEXT_WORD = re.compile(r"[\"'“‘«„(]*([^\W\d_]+)(?![\w.])")
_DOTTED = re.compile(r"(?:[^\W\d_]{1,2}\.)+[^\W\d_]{1,2}")
_GLUED_RUN = re.compile(r"[^\s/@.\\_=]{0,40}(?:\.(?!\w)|\s|$)")
_LETTER = re.compile(r"[^\W\d_]")
_OPENERS = "\"'“‘«„»([{`"
_ASIDE = 60  # characters; a stop this near to both brackets of an aside ends nothing


@dataclass(frozen=True)
class SentenceRules:
    """Words are in lower case, without their last dot."""

    titles: Collection[str] = ()  # never end a sentence: "dr", "e.g"
    abbreviations: Collection[str] = ()  # end one only before a capitalised stop word: "etc"
    stop_words: Collection[str] = ()
    ordinals: bool = False  # "3." can mean "third"


def split_sentences(
    text: str, blocks: Sequence[Block], rules: SentenceRules
) -> list[tuple[int, int, int]]:
    """The start, end and block index of each sentence. Blocks have no white space at their ends."""
    # Each is a block, where a sentence ends, where the next starts, and whether that is certain.
    breaks: list[tuple[int, int, int, bool]] = []
    doubtful = 0
    for index, (start, end, kind) in enumerate(blocks):
        if kind == "heading":
            continue
        for match in _ENDING.finditer(text, start, end) if kind == "paragraph" else ():
            stop, following = match.span(2)
            if following < end and _ends(text, match, start, rules):
                certain = not text[following].islower() or text[match.start() - 1] == " "
                doubtful += not certain
                breaks.append((index, stop, following, certain))
                start = following
        breaks.append((index, end, end, True))

    # A stop before a small letter ends a sentence only for writers who use no capitals.
    lower_case = 2 * doubtful >= len(breaks) - sum(block.kind != "heading" for block in blocks) + 1
    sentences, start, current = [], 0, -1
    for index, stop, following, certain in breaks:
        if index != current:
            start, current = blocks[index].start, index
        if certain or lower_case:
            sentences.append((start, stop, index))
            start = following
    return sentences


def _ends(text: str, match: re.Match[str], start: int, rules: SentenceRules) -> bool:
    marks, position, following = match[1], match.start(), match.end()
    if marks[-1] in WIDE_STOPS:
        return True
    if text[following] in ",;:)،" or not _LETTER.search(text, start, position):
        return False  # the sentence goes on, or all we have is a list number
    before = text[max(start, position - 24) : position]
    word = "" if before[-1].isspace() else before.rsplit(None, 1)[-1].lstrip(_OPENERS)
    if not match[2] and not _glued(text, word, marks, following):
        return False
    if _in_aside(text, max(start, position - _ASIDE), following):
        return False
    if marks != "." or match.start(2) > position + 1:
        return not text[following].islower() or (marks in "?!" and match.start(2) == position + 1)
    key = normalise(word.lower())
    if key in rules.titles:
        return False
    if (
        key in rules.abbreviations
        or (len(key) == 1 and key.isalpha())
        or ("." in key and _DOTTED.fullmatch(key))
        or (rules.ordinals and key.isdigit() and len(key) <= 2)
    ):
        after = _NEXT_WORD.match(text, following)
        return bool(after and after[1].istitle() and after[1].lower() in rules.stop_words)
    return True


def _glued(text: str, word: str, marks: str, following: int) -> bool:
    """Whether a stop with no space after it ends a sentence, unlike in "3.5" or "example.org"."""
    first, second = text[following], text[following + 1 : following + 2]
    if not first.isalpha():
        return False
    if marks[-1] not in ".?!":
        return True
    if len(word) < 2 or "/" in word or "@" in word or _DOTTED.fullmatch(word):
        return False
    if first.isupper():
        return not second.isupper() and bool(_GLUED_RUN.match(text, following))
    return not first.islower() and second.isalpha()


def _in_aside(text: str, start: int, following: int) -> bool:
    opening = text.rfind("(", start, following)
    if opening < 0 or text.find(")", opening, following) >= 0:
        return False
    closing = text.find(")", following, following + _ASIDE)
    return closing >= 0 and text.find("(", following, closing) < 0
