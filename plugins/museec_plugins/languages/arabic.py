"""Arabic: spelling evened out by pyarabic, and lemmas that look past attached particles."""

import re
import warnings
from collections.abc import Iterator

from simplemma.strategies import DefaultDictionaryFactory

from museec_toolkit.language import Preprocessor, prefixed, word_list

with warnings.catch_warnings(action="ignore"):  # compiling it warns of bad escapes
    from pyarabic import araby

_PRONOUNS = ("ه", "ها", "هم", "هما", "هن", "نا", "ك", "كم")
_PRONOUN = re.compile(f"(?:{'|'.join(_PRONOUNS)})$")
_PARTICLES = ("ب", "ك", "ل", "س")
_AFFIXES = re.compile("(?:[وف]?(?:[بك]?ال|لل)|و(?=...))?(..+?)(?:ات|ون|ين|ية|ة|ي)?")


def _spellings(words: frozenset[str]) -> frozenset[str]:
    return words | word_list(re.sub("[أإآ]", araby.ALEF, " ".join(words)))


_WITH_PRONOUN = " ".join(
    word + pronoun
    for word in word_list("في من عن علي إلي لدي مع عند بين بعد ل ب أن إن لأن بأن لكن نفس بعض")
    for pronoun in _PRONOUNS
)


class Arabic(Preprocessor):
    stop_words = _spellings(
        prefixed(
            "و ف",
            _WITH_PRONOUN
            + """
            في من عن على إلى حتى مع عند لدى بين بعد قبل منذ خلال حول دون ضد نحو عبر ضمن تحت فوق أمام
            أثناء هو هي هم هما هن أنا نحن أنت أنتم لي هذا هذه هذان هؤلاء ذلك تلك أولئك هنا هناك
            الذي التي الذين اللذان اللتان اللذين اللتين اللاتي
            اللواتي ما ماذا لماذا متى أين كيف كم هل
            أن إن لأن بأن كأن لكن بل ثم أو أم أما إما إذا إذ لو لولا كي لكي حيث حين عندما بينما كما
            لما مما بما فيما لذلك لذا كذلك بذلك لهذا بهذا
            بهذه لهذه هكذا لا لم لن ليس ليست قد لقد سوف
            إلا غير سوى كل بكل لكل بعض أي أية جميع مثل أيضا فقط جدا يا إنما ألا
            كان كانت كانوا يكون تكون يكن تكن تم يتم تمت
            """,
        )
        - word_list("فهم فلك ولي")  # these are mostly nouns
        | word_list("و ف ب ل ك ال بال لل وال فى")
    )
    titles = word_list("أ.د")
    abbreviations = word_list("إلخ الخ")
    dependent_openers = _spellings(
        prefixed(
            "و ف",
            """
            هو هي هما هذا هذه هؤلاء ذلك تلك لكن
            لكنه لكنها لكنهم لذلك لذا لهذا كذلك بذلك هكذا بالتالي
            ثم بل كما أما أيضا إنه إنها إنهم منها منهم أضاف أضافت تابع
            """,
        )
        | word_list("هم وهم")
    )

    def __init__(self) -> None:
        super().__init__()
        self._lemmas = DefaultDictionaryFactory().get_dictionary("ar")

    def stem(self, words: list[str]) -> list[str]:
        # One call for all the words is many times faster than one each.
        lemmas = araby.normalize_hamza("\n".join(map(self._lemma, words)), method="tasheel")
        # Writers leave out hamzas and dots, and the dictionary often drops the feminine ending.
        lemmas = lemmas.replace(araby.ALEF_MAKSURA, araby.YEH).replace(araby.TEH_MARBUTA, "")
        return str(lemmas).split("\n")

    def _lemma(self, word: str) -> str:
        known = self._lemmas.get
        lemma = known(word) or next(filter(None, map(known, _readings(word))), None)
        if lemma:
            return lemma
        # A name or loan word loses just the affixes that are nearly sure.
        parts = _AFFIXES.fullmatch(word)
        return parts[1] if parts else word


def _readings(word: str) -> Iterator[str]:
    """What the word may be without its conjunction, preposition and pronoun, longest first."""
    conjunction = int(word[0] in "وف")
    for size in range(conjunction + word.startswith(_PARTICLES, conjunction) + 1):
        rest = word[size:]
        if size and word.startswith("لل", size - 1):
            rest = araby.ALEF + rest  # the article drops its alef after "for"
        if size and len(rest) > 2:
            yield rest
        if rest.endswith(_PRONOUNS) and len(host := _PRONOUN.sub("", rest)) > 2:
            if host[-1] == araby.TEH:
                yield host[:-1] + araby.TEH_MARBUTA
            yield host
