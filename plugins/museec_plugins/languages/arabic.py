"""Arabic: spelling evened out by pyarabic, and lemmas that look past attached particles."""

import re

from pyarabic import araby
from simplemma.strategies import DefaultDictionaryFactory

from museec_toolkit.language import Preprocessor, prefixed, word_list

_PRONOUNS = ("ه", "ها", "هم", "هما", "هن", "نا", "ك", "كم")
_PREFIX = re.compile("[وف]?[بكلس]?")
_AFFIXES = re.compile("(?:[وف]?(?:[بك]?ال|لل)|و(?=...))?(..+?)(?:ات|ون|ين|ية|ة|ي)?")


def _plain(text: str) -> str:
    """Without the hamzas and dots that writers often leave out."""
    text = araby.normalize_hamza(text, method="tasheel")
    return str(araby.normalize_teh(text).replace(araby.ALEF_MAKSURA, araby.YEH))


def _spellings(words: frozenset[str]) -> frozenset[str]:
    bare = {re.sub("[أإآ]", araby.ALEF, word) for word in words}
    return words | bare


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
            الذي التي الذين اللذان اللتان اللذين اللتين اللاتي اللواتي ما ماذا لماذا متى أين كيف كم هل
            أن إن لأن بأن كأن لكن بل ثم أو أم أما إما إذا إذ لو لولا كي لكي حيث حين عندما بينما كما
            لما مما بما فيما لذلك لذا كذلك بذلك لهذا بهذا بهذه لهذه هكذا لا لم لن ليس ليست قد لقد سوف
            إلا غير سوى كل بكل لكل بعض أي أية جميع مثل أيضا فقط جدا يا إنما ألا
            كان كانت كانوا يكون تكون يكن تكن تم يتم تمت
            """,
        )
        - word_list("فهم فلك فكان فكم وهم ولي فعلي وكم فلي ولدى")
        | word_list("و ف ب ل ك ال بال لل وال وهم فكان فى")
    )
    titles = word_list("أ.د")
    abbreviations = word_list("إلخ الخ")
    dependent_openers = _spellings(
        prefixed(
            "و ف",
            """
            هو هي هما هذا هذه هؤلاء ذلك تلك لكن لكنه لكنها لكنهم لذلك لذا لهذا كذلك بذلك هكذا بالتالي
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
        return _plain("\n".join(map(self._lemma, words))).split("\n")

    def _lemma(self, word: str) -> str:
        known = self._lemmas.get
        if lemma := known(word):
            return lemma
        for size in range(_PREFIX.match(word).end() + 1):
            rest = word[size:]
            if size and word[size - 1 : size + 1] == "لل":
                rest = "ا" + rest
            if len(rest) > 2 and (lemma := known(rest)):
                return lemma
            for pronoun in _PRONOUNS:
                if rest.endswith(pronoun) and len(host := rest[: -len(pronoun)]) > 2:
                    if lemma := (host[-1] == "ت" and known(host[:-1] + "ة")) or known(host):
                        return lemma
        parts = _AFFIXES.fullmatch(word)
        return parts[1] if parts else word
