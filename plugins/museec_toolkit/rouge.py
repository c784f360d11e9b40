"""ROUGE (Lin, 2004) in any script. On English it equals the `rouge-score` package with stemming."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from statistics import fmean
from typing import Literal, NamedTuple

from museec import SettingError
from museec_toolkit.characters import PlainText
from museec_toolkit.words import find_words

Tokens = Sequence[str]
Grams = Counter[tuple[str, ...]]
Combine = Literal["mean", "best"]

_ENGLISH_WORD = re.compile("[a-z0-9]+")
_HAN_AND_KANA = "\u3005-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af"
_PIECE = re.compile(f"[{_HAN_AND_KANA}]|[^{_HAN_AND_KANA}'\"]+")
_ARABIC_SPELLING = str.maketrans("أإآ", "ااا")


class Score(NamedTuple):
    precision: float
    recall: float
    f: float


def tokens(text: str, language: str | None = None) -> list[str]:
    """The words that ROUGE compares: in lower case, without vowel points, stop words included.

    English follows `rouge-score`: runs of a-z and 0-9, Porter-stemmed above three characters.
    Other languages are not stemmed, and each Chinese or Japanese character is a word.
    """
    english = re.match("en($|[-_])", language or "", re.IGNORECASE)
    if english and (found := _ENGLISH_WORD.findall(PlainText(text).text.lower())):
        return [_stem(word) if len(word) > 3 else word for word in found]
    text = unicodedata.normalize("NFKC", text).casefold().translate(_ARABIC_SPELLING)
    return [piece for word in find_words(PlainText(text)).texts for piece in _PIECE.findall(word)]


def ngrams(words: Tokens, n: int) -> Grams:
    return Counter(zip(*(words[start:] for start in range(n)), strict=False))


def rouge_n(summary: Tokens, reference: Tokens, n: int) -> Score:
    """The overlap of n-grams, each counted as often as both texts hold it."""
    return _overlap(ngrams(summary, n), ngrams(reference, n))


def rouge_l(summary: Tokens, reference: Tokens) -> Score:
    """The longest common subsequence of the two whole texts."""
    # Hyyrö's bit-parallel form of the usual table: a row is one integer, and its zeros are matches.
    places: dict[str, int] = {}
    for place, word in enumerate(reference):
        places[word] = places.get(word, 0) | 1 << place
    row = ones = (1 << len(reference)) - 1
    for word in summary:
        matches = row & places.get(word, 0)
        row = ((row + matches) | (row - matches)) & ones
    return _score(len(reference) - row.bit_count(), len(summary), len(reference))


def rouge_su4(summary: Tokens, reference: Tokens) -> Score:
    """The overlap of single words, and of ordered pairs with at most four words between them."""

    def grams(words: Tokens) -> Grams:
        found = ngrams(words, 1)
        for distance in range(1, 6):
            found.update(zip(words, words[distance:], strict=False))
        return found

    return _overlap(grams(summary), grams(reference))


MEASURES: dict[str, Callable[[Tokens, Tokens], Score]] = {
    "rouge-1": partial(rouge_n, n=1),
    "rouge-2": partial(rouge_n, n=2),
    "rouge-l": rouge_l,
    "rouge-su4": rouge_su4,
}


def rouge(
    summary: str,
    references: str | Sequence[str],
    language: str | None = None,
    combine: Combine = "mean",
) -> dict[str, Score]:
    """Every measure: the mean over the references, or that of the reference with the best F."""
    if combine not in ("mean", "best"):
        raise SettingError(f"combine must be mean or best, not {combine!r}", "combine")
    texts = [references] if isinstance(references, str) else references
    if not texts:
        raise SettingError("ROUGE needs at least one reference", "references")
    ours, theirs = tokens(summary, language), [tokens(text, language) for text in texts]
    results = {}
    for name, measure in MEASURES.items():
        scores = [measure(ours, reference) for reference in theirs]
        if combine == "best":
            scores = [max(scores, key=lambda score: score.f)]
        results[name] = Score(*map(fmean, zip(*scores, strict=True)))
    return results


def _overlap(summary: Grams, reference: Grams) -> Score:
    return _score((summary & reference).total(), summary.total(), reference.total())


def _score(matches: int, in_summary: int, in_reference: int) -> Score:
    if not matches:
        return Score(0.0, 0.0, 0.0)
    f = 2 * matches / (in_summary + in_reference)
    return Score(matches / in_summary, matches / in_reference, f)


@lru_cache(maxsize=100_000)
def _stem(word: str) -> str:
    return _porter()(word)


@cache
def _porter() -> Callable[[str], str]:
    # NLTK's, as in rouge-score: Snowball's Porter stems one word in 65 differently. Slow to import.
    from nltk.stem.porter import PorterStemmer  # type: ignore[import-untyped]

    stem: Callable[[str], str] = PorterStemmer().stem
    return stem
