"""The toolkit finds sentences, words and offsets. A language adds word lists and a stemmer."""

from simplemma import Lemmatizer

from museec_toolkit.language import Preprocessor, word_list

# Drops the stress mark, and turns the letter ʼ into the apostrophe that the dictionary has.
_SPELLING = str.maketrans({"\u0301": None, "ʼ": "'"})
# Words arrive in lower case, where the dictionary takes these for forms of кий, "a stick".
_KYIV = word_list("київ києва києву києвом києві")


class Ukrainian(Preprocessor):
    stop_words = word_list("""
        я мене мені ти тебе тобі він його нього йому ним вона її неї їй нею ній воно ми нас нам
        ви вас вам вони їх них їм ними себе собі мій моя моє мої наш наша наше наші ваш ваші
        свій своя своє свої свого своєї своїй своїм своїх свою їхній їхня їхнє їхні
        цей ця це ці цього цієї цьому цій цим цими цих цю той та те ті того тієї тим тих ту
        такий така таке такі таких весь вся все всі всього всіх усе усі усіх сам сама саме кожен
        інший інша інше інші інших деякі який яка яке які якого якої якому якій яким якими яких яку
        хто кого що чого чим де куди коли як чому скільки
        бути є був була було були буде будуть б би могти може можна
        в у на з із зі зо до від для по за під над при про без через між перед після біля серед
        о об щодо крім проти протягом
        і й а але або чи ні якщо щоб бо хоча тому отже також теж проте однак адже тобто ніж
        не ж же лише тільки навіть вже уже ще ось дуже більш менш так тут там тоді потім тепер
    """)
    titles = word_list("вул просп пров проф акад доц св ім напр смт оз пп")
    abbreviations = word_list("""
        рр ст грн коп тис млн млрд обл ін див стор рис табл буд кв км хв англ лат укр нар пом
    """)
    dependent_openers = word_list("""
        він вона воно вони його її їх їхній їхня їхнє їхні йому їй їм цей ця це ці цього такий така
        таке такі той ті і а але або проте однак тому отже також теж тоді потім там тут крім адже
        водночас натомість зрештою
    """)

    def __init__(self) -> None:
        super().__init__()
        self._lemmatizer = Lemmatizer(cache_max_size=0)  # the preprocessor has its own cache

    def stem(self, words: list[str]) -> list[str]:
        spellings = (word.translate(_SPELLING) or word for word in words)
        return [
            "київ" if word in _KYIV else self._lemmatizer.lemmatize(word, "uk").lower()
            for word in spellings
        ]
