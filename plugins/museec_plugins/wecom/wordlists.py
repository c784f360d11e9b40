"""The words that make a part of a sentence too important to drop, in each language."""

import re
from dataclasses import dataclass
from functools import cached_property, partial

from museec_toolkit.characters import PlainText
from museec_toolkit.words import normalise

_ONE_SPELLING = str.maketrans(
    {"’": "'", "׳": "'", "״": '"', "ё": "е", "ك": "ک"}
    | dict.fromkeys("أإآ", "ا")
    | dict.fromkeys("يى", "ی")
)


def _fold(text: str) -> str:
    return normalise(PlainText(text).text.lower()).translate(_ONE_SPELLING)


@dataclass(frozen=True)
class Words:
    """Words between spaces. `*` stands for any letters, and `_` for the space in a phrase."""

    listed: str
    prefix: str = r"\b"  # a pattern for what may come before one
    suffix: str = r"\b"

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        words = "|".join(map(re.escape, _fold(self.listed).split()))
        words = words.replace(r"\*", r"\w*").replace("_", " ")
        return re.compile(f"{_fold(self.prefix)}(?:{words}){self.suffix}")

    def found_in(self, text: str) -> bool:
        return bool(self._pattern.search(_fold(text)))


@dataclass(frozen=True)
class Lists:
    negations: Words
    conditions: Words  # and exceptions
    # In this order: hedges, contrasts and alternatives, attribution, and what introduces a name.
    hedges: Words
    # Where a dash also stands for "is" or for a verb left out, two dashes with one of these words
    # or a comma between them may well be two statements: "Анна — врач и Иван — юрист".
    gapping: Words | None = None

    def guards(self, text: str) -> bool:
        return any(each.found_in(text) for each in (self.negations, self.conditions, self.hedges))


# Hebrew and Arabic join "and", "the" and prepositions to the next word. Chinese has no spaces.
_hebrew = partial(Words, prefix=r"\b[ושהכבלמ]{0,3}")
_arabic = partial(Words, prefix=r"\b[وف]?[بلك]?(?:ال|ل)?")
_chinese = partial(Words, prefix="", suffix="")

LISTS = {
    "en": Lists(
        Words("""
            no not *n't cannot never none nothing nobody nowhere neither nor without hardly scarcely
            barely rarely seldom few unable unlikely impossible deny denie* refus* fail fails failed
            failing
        """),
        Words("""
            if unless until till provided providing assuming supposing except excepting excluding
            whether only solely long_as subject_to depending pending other_than apart_from
            aside_from in_case otherwise normali* adjusted corrected measured defined based_on
            relative_to compared in_effect as_amended as_added as_determined
        """),
        Words("""
            may might could would should must alleg* reportedly supposed* purported* apparent*
            possibl* probabl* perhaps maybe likely presum* seem* arguably almost nearly former
            formerly mostly partly partially in_part at_least at_most so_far estimat* unconfirmed
            unverified unproven disputed false* wrong* mistaken* incorrect* untrue fiction*
            suspected rumo* in_theory sic retracted overturned but although though albeit despite
            whereas instead rather or respectively ostensibl* judging for_now usually often
            generally mainly largely sometimes typically
            according say says said saying claim* told tells report reports reported believe* argue*
            as_it as_far stated citing wrote writes thinks thought opinion view
            referred_to hereinafter hereafter henceforth
        """),
    ),
    "de": Lists(
        Words("nicht nichts kein* nie niemals niemand* nirgend* ohne weder kaum selten"),
        Words("""
            wenn falls sofern soweit solange außer ausgenommen ausschließlich vorausgesetzt
            vorbehaltlich abgesehen ob nur lediglich sei_denn
        """),
        Words("""
            angeblich* vermutlich* mutmaßlich* möglich* wahrscheinlich* vielleicht wohl offenbar
            anscheinend scheinbar eventuell evtl fast beinahe ehemal* teilweise meist meistens
            zumindest mindestens höchstens bisher geschätzt* schätzung* unbestätigt* umstritten*
            fälschlich* falsch* irrtümlich* fiktiv* soll sollen sollte* könnte* dürfte* sei seien
            wäre* hätte* sic vorerst oft manchmal in_der_regel
            aber obwohl obgleich trotz sondern statt anstatt oder beziehungsweise bzw
            wie laut zufolge so gemäß angaben ansicht meinung sagt* behaupt* berichtet* erklärt*
            meint* im_folgenden nachfolgend
        """),
    ),
    "fr": Lists(
        Words("ne n pas non jamais aucun* rien ni sans nul* guère"),
        Words("""
            si s'il* sauf hormis hors excepté* moins_que condition sous_réserve seul* uniquement
        """),
        Words("""
            peut-être peut peuvent *rait *raient probabl* possibl* éventuel* présumé* prétend*
            supposé* apparemment sembl* soi-disant presque quasi* ancien* au_moins du_moins
            en_partie estim* provisoire* contesté* faux fausse* à_tort fictif fictive sic
            pour_l'instant pour_le_moment souvent parfois général*
            mais bien_que quoique malgré plutôt ou respectivement
            comme selon d'après dit dis* affirm* déclar* assur* indiqu* rapport* source*
            ci-après
        """),
    ),
    "es": Lists(
        Words("no nunca jamás ningún ningun* nada nadie ni sin tampoco apenas"),
        Words("si salvo excepto menos_que siempre_que condición solo sólo solamente únicamente"),
        Words("""
            quizá* tal_vez acaso puede* podría* habría* sería* probabl* posibl* presunt* supuest*
            aparente* parec* casi antigu* al_menos en_parte estim* provisional* fals* errónea*
            fictici* sic de_momento por_ahora a_menudo a_veces general*
            pero aunque sino pese pesar o u respectivamente
            como según de_acuerdo dijo dijeron dice* afirm* asegur* declar* inform* señal* fuente*
            en_adelante
        """),
    ),
    "pl": Lists(
        Words("nie nigdy żad* nic nikt nigdzie ani bez brak*"),
        Words("""
            jeśli jeżeli gdyby* o_ile chyba dopóki warunk* oprócz poza wyjątk* tylko jedynie
            wyłącznie
        """),
        Words("""
            może mogą mógł* mogł* możliw* prawdopodobn* rzekom* podobno ponoć przypuszczaln* zapewne
            domnieman* prawie niemal były była byłego najmniej przynajmniej częściowo szac*
            niepotwierdzon* niesłuszn* błędn* fałszyw* fikcyjn* sic na_razie zwykle często czasem
            ale lecz choć chociaż mimo pomimo jednak zamiast lub albo bądź odpowiednio
            według wg zdaniem zgodnie jak twierdz* mówi* powiedzia* poda* informuj* uważa*
            dalej
        """),
        gapping=Words("i a oraz to"),
    ),
    "ru": Lists(
        Words("не нет ни никогда никто ничего ничто никак* нигде нельзя без отсутств*"),
        Words("если пока услови* случае кроме исключ* только лишь бы"),
        Words("""
            может могут мог могл* возможн* вероятн* якобы предполож* предполага* видимо по-видимому
            кажется будто почти бывш* менее минимум частично оценк* неподтвержд* спорн* ошибочн*
            ложн* вымышлен* в_основ* обычно часто иногда правило
            но хотя однако несмотря вместо или либо соответственно
            как согласно словам данным мнению версии сообщ* заяв* утвержд* сказал* говор* счита*
            далее
        """),
        gapping=Words("и а это"),
    ),
    "he": Lists(
        _hebrew("לא אין אינו אינה אינם אינן איני אי בלי בלא ללא בלתי מעולם לעולם אף אל טרם"),
        _hebrew("אם אילו לו לולא אלמלא אלא תנאי כפוף מלבד חוץ למעט פרט רק בלבד עד"),
        _hebrew("""
            אולי ייתכן יתכן כנראה נראה לכאורה כביכול עשוי* עלול* אפשר ספק כמעט לשעבר לפחות חלקית
            משוער* הערכ* חשד חשוד* שמועה בטעות שגוי* כוזב* בדיוני* בינתיים לרוב לעתים לעיתים דרך_כלל
            אבל אך אולם למרות במקום או בהתאמה
            כפי לפי על_פי על-פי על־פי עפ"י ע"פ לדברי* לטענת* לדעת* לגרסת* כך אמר* טען טענ* טוען
            דיווח* נמסר
            להלן
        """),
        gapping=Words("ו*"),
    ),
    "ar": Lists(
        _arabic("لا لم لن ما ليس* غير دون بدون بلا عدم أبدا قط نفى نفت"),
        _arabic("إذا إن لو لولا شرط شريطة إلا عدا سوى استثناء فقط حتى حال"),
        _arabic("""
            ربما قد لعل يمكن ممكن محتمل* يحتمل مرجح أرجح يبدو مزعوم* زعم* يزعم مفترض* تقريبا يكاد
            سابق* أقل جزئيا تقدير* مشتبه خطأ كاذب* خيالي* غالبا عادة أحيانا عموما وجه_عام
            لكن* بل رغم بدلا أو أم توالي
            كما حسب وفق* طبقا نقلا قال* يقول* تقول قيل يقال قول* ذكر* صرح* ادعى يعتقد رأي* رواية
            يلي
        """),
        gapping=Words("و*"),
    ),
    "fa": Lists(
        Words("""
            نه نیست* نبود* نمی* نشد* نکرد* ندار* نداشت* نخواه* نباید نباش* نتوان* نداد* نشو* نکن*
            هیچ* هرگز بدون بی غیر* عدم
        """),
        Words("اگر مگر چنانچه شرط* مشروط صورتی جز بجز استثنا* فقط تنها"),
        Words("""
            شاید احتمال* ممکن ظاهرا گویا انگار تقریبا سابق پیشین حداقل دستکم دست_کم تخمین* برآورد*
            مظنون اشتباه* نادرست دروغ* خیالی فعلا معمولا اغلب گاهی
            اما ولی بلکه اگرچه هرچند گرچه رغم علیرغم یا ترتیب
            طبق بنابر بنا_بر گفت* میگوی* گوید گزارش* نقل ادعا* مدعی اعلام عقیده نظر روایت*
            از_این_پس
        """),
        gapping=Words("و"),
    ),
    "zh": Lists(
        _chinese("不 没 沒 无 無 未 非 否 别 別 勿 莫"),
        _chinese("如果 若 假如 倘 只 仅 僅 除 条件 條件 前提 为止 為止"),
        _chinese("""
            可能 或许 或許 也许 也許 大概 似乎 好像 疑 涉嫌 几乎 幾乎 前任 至少 部分 估
            预计 預計 暂 暫 传闻 傳聞 所谓 所謂 误 誤 假 虚构 虛構 通常 有时 有時
            但 却 卻 虽 雖 尽管 儘管 而是 或 分别 分別
            据 據 称 稱 说 說 表示 认为 認為 报道 報道 報導 指出
            以下
        """),
    ),
}
