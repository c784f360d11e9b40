"""Polish, on pystempel."""

from museec_plugins.languages import stempel
from museec_toolkit.language import word_list
from museec_toolkit.snowball import SnowballPreprocessor


class Polish(SnowballPreprocessor):
    stop_words = word_list("""
        ja mnie mi mną ty ciebie cię ci tobie on jego go jemu mu niego niemu nim ona jej ją niej nią
        ono my nas nam nami wy was wam oni one ich im je nich nimi się siebie sobie sobą
        mój moja moje mojego mojej nasz nasza nasze naszego naszej naszych swój swoja swoje swojego
        swojej swoich swoim swoją swego swej swych
        ten ta to te tego tej temu tym tych tymi tę tą taki taka takie takiego takiej takich takim
        który która które którzy którego której któremu którym których którymi którą
        jaki jaka jakie jakiś kto kogo co czego czym coś ktoś nic nikt każdy każda każde wszystko
        wszyscy wszystkie wszystkich sam sama samo inny inna inne innych wiele wielu kilka
        być jestem jesteś jest jesteśmy są był była było byli były będzie będą by byłby
        został została zostało zostały zostali ma mają miał miała może mogą można
        w we z ze na do od o u po za przy przed przez nad pod dla bez między ku według wobec wśród
        podczas około
        i a oraz lub albo ani czy ale lecz jednak natomiast więc zatem bo ponieważ gdyż że iż aby
        żeby jeśli jeżeli gdy gdyby kiedy choć chociaż jak jako niż gdzie dlaczego dlatego
        nie tak też także również już jeszcze tylko nawet bardzo bardziej aż tu tutaj tam wtedy
        potem no
    """)
    titles = word_list("""
        mgr inż doc hab ks św gen płk kpt ul pl np tzw tj tzn m.in godz por zob ds woj ang łac ur zm
        pt
    """)
    abbreviations = word_list("itd itp tys proc br ub wyd dz im")
    number_labels = word_list("nr art ust poz pkt str tel ok min rys tab")
    dependent_openers = word_list("""
        on ona ono oni one jego jej ich ten ta to te tego tej tym taki taka takie i a ale lecz
        jednak natomiast więc zatem dlatego ponadto
        także również potem następnie wtedy tam tymczasem
    """)

    def __init__(self) -> None:
        super().__init__("polish")
        stempel.tries()  # loaded now, not in the middle of a text

    def stem(self, words: list[str]) -> list[str]:
        # Snowball then trims the endings that it makes up for names: "obama" to "obamieć".
        return super().stem(list(map(_lemma, words)))


def _lemma(word: str) -> str:
    lemma = stempel.lemma(word) if word.isalpha() else word
    # It guesses from endings, and a wild guess ("nato" to "na") keeps little of the word.
    return lemma if lemma[:3] == word[:3] else word
