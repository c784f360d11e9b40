"""Languages that have no module of their own, with stop words from stopwordsiso."""

import stopwordsiso

from museec_toolkit.language import Preprocessor, word_list
from museec_toolkit.snowball import SnowballPreprocessor

_ORDINALS = {"cs", "da", "et", "fi", "hu", "no", "sr", "tr"}
_ELIDING = {"ca", "it"}

# stopwordsiso has none for these.
_STOP_WORDS = {
    "ne": """
        र वा तर पनि नै त भने कि यो त्यो यी ती यस
        त्यस म हामी तिमी तपाईं ऊ उनी उनले उनको आफ्नो को का की
        के मा ले लाई बाट सँग लागि छ छन् छैन हो
        हुन् थियो थिए भयो भएको हुने गरेको गर्न एक सबै कुनै जुन
    """,
    "sr": """
        и а али или да не ни ли је су сам си смо сте
        био била било били ће би се у на за од до из са с
        о по к код као што који која које ја ти он она
        оно ми ви они га му их им тај та то овај ова ово
        i a ali ili da ne ni li je su sam si smo ste
        bio bila bilo bili će bi se u na za od do iz sa s
        o po k kod kao što koji koja koje ja ti on ona
        ono mi vi oni ga mu ih im taj ta to ovaj ova ovo
    """,
    "ta": """
        ஒரு மற்றும் அல்லது ஆனால் இந்த அந்த இது அது இவை
        அவை நான் நாம் நீ நீங்கள் அவன் அவள் அவர் அவர்கள்
        என் தன் அதன் என்று என என்ற என்பது உள்ள உள்ளது இல்லை இருந்து இருந்தது போது மேலும் மிகவும் பல
    """,
    "yi": """
        דער די דאס דעם א אן און אדער אבער אז אויב ווי וואס ווער איך דו ער זי עס מיר איר זיי זיך מען
        איז זענען זיינען געווען האט האבן וועט אין אויף פון צו מיט פאר ביי נאך ניט נישט אויך
    """,
}


def _stop_words(tag: str) -> frozenset[str]:
    return word_list(_STOP_WORDS.get(tag) or " ".join(stopwordsiso.stopwords(tag)))


class Stemmed(SnowballPreprocessor):
    def __init__(self, tag: str, algorithm: str) -> None:
        self.stop_words = _stop_words(tag)
        self.ordinals = tag in _ORDINALS
        self.elides = tag in _ELIDING
        super().__init__(algorithm)


class Segmented(Preprocessor):
    """The toolkit finds the words of scripts that have no spaces."""

    def __init__(self, tag: str) -> None:
        self.stop_words = _stop_words(tag)
        super().__init__()
