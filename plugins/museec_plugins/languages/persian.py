"""Persian. The toolkit hides the zero-width non-joiner, so words are listed without it."""

import re
from functools import cache

from simplemma.strategies import DefaultDictionaryFactory

from museec_toolkit.language import Preprocessor, word_list

# The plural, then the indefinite or a possessive.
_SUFFIXES = re.compile("(...+?)(?:ها(?:ی|یی|یم|یت|یش|یمان|یتان|یشان)?|ترین|ای|ی|اش|ش|شان)")


def _persian_letters(text: str) -> str:
    """Arabic keyboards and cp1256 have their own yeh and kaf."""
    return text.replace("ي", "ی").replace("ى", "ی").replace("ك", "ک").replace("ۀ", "ه")


def _spellings(words: str) -> frozenset[str]:
    arabic_yeh = words.replace("ی", "ي")
    return word_list(f"{words} {arabic_yeh} {arabic_yeh.replace('ک', 'ك')}")


@cache
def _lemmas() -> dict[str, str]:
    entries = DefaultDictionaryFactory().get_dictionary("fa").items()
    return {form.replace("\u200c", ""): lemma.replace("\u200c", "") for form, lemma in entries}


class Persian(Preprocessor):
    stop_words = _spellings("""
        و در به از که را با برای تا بر بی بدون درباره توسط بین میان روی زیر پس پیش نزد طی مانند
        این آن همین همان چنین چنان هر همه هیچ یک یکی برخی بعضی چند دیگر
        من تو او وی ما شما آنها آنان اینها ایشان خود
        خویش خودش مرا آنچه آنکه اینکه چه چرا کجا چگونه آیا
        یا اما ولی اگر چون زیرا بلکه بنابراین لذا وقتی سپس هم نیز همچنین نه فقط حتی هنوز خیلی بسیار
        اینجا آنجا است هست نیست هستم هستیم هستید هستند نیستند بود بودم بودیم بودند بوده نبود باشد
        باشند باشیم میباشد شد شده شدند شدن شود شوند میشود میشوند میشد نمیشود شدهاند
        کرد کرده کردند کردن کند کنند کنیم کنید میکند میکنند میکرد کردهاند
        خواهد خواهند باید نباید میتواند میتوان
        می نمی ها های هایی ای ی ام اند تر ترین
    """)
    titles = _spellings("ر.ک")
    abbreviations = _spellings("ه.ش ه.ق ق.م صص")
    dependent_openers = _spellings("""
        او وی آن این آنها آنان اینها ایشان همین چنین اما ولی و یا پس سپس بنابراین لذا زیرا همچنین
        بلکه البته
    """)

    def __init__(self) -> None:
        super().__init__()
        self._lemmas = _lemmas()

    def stem(self, words: list[str]) -> list[str]:
        return [self._lemma(_persian_letters(word)) for word in words]

    def _lemma(self, word: str) -> str:
        if word not in self._lemmas and (parts := _SUFFIXES.fullmatch(word)):
            word = parts[1]
        return self._lemmas.get(word, word)
