"""German."""

from museec_toolkit.language import word_list
from museec_toolkit.snowball import SnowballPreprocessor


def _declined(stems: str) -> frozenset[str]:
    endings = ("e", "em", "en", "er", "es")
    return frozenset(stem + ending for stem in word_list(stems) for ending in endings)


class German(SnowballPreprocessor):
    stop_words = _declined("""
        ein kein mein dein sein ihr unser eur dies jen jed welch solch manch all beid ander einig
        viel
    """) | word_list("""
        der die das des dem den dessen deren denen ein kein mein dein sein ihr unser euer dies
        derselbe dieselbe dasselbe denselben demselben derselben mehr mehrere mehreren viel
        ich mich mir du dich dir er ihn ihm sie ihnen es wir uns euch sich man selbst
        wer wen wem was wo wann wie warum etwas nichts jemand niemand
        bin bist ist sind seid sei seien war warst waren wäre wären gewesen
        haben habe hast hat habt hatte hatten hätte hätten gehabt
        werden werde wirst wird wurde wurden würde würden worden geworden
        können kann kannst konnte konnten könnte könnten müssen muss musste mussten müsste
        sollen soll sollte sollten wollen will wollte wollten dürfen darf durfte dürfte möchte
        ab an am ans auf aufs aus außer bei beim bis durch für gegen gegenüber hinter in im ins
        innerhalb mit nach neben ohne pro seit statt trotz über um unter von vom vor während wegen
        zu zum zur zwischen
        und oder aber sondern denn doch sowie sowohl weder dass ob obwohl weil wenn falls als da
        bevor nachdem indem sodass wobei wodurch
        nicht auch noch schon nur sehr so dann dort hier nun ja nein zwar etwa also wieder jedoch
        dabei dadurch dafür dagegen daher damit danach daran darauf daraus darin darüber darunter
        davon dazu deshalb allerdings zudem außerdem bzw
    """)
    titles = word_list("""
        hr fr st hl dipl ing bzw ca vgl ggf inkl evtl sog bspw z.b d.h u.a v.a geb gest
    """)
    abbreviations = word_list("""
        usw str mio mrd jh jhd chr co hrsg aufl lat engl franz griech dt std ff zzgl insb allg ehem
        bzgl rd
    """)
    number_labels = word_list("""
        nr abs art bd abb tab kap tel op max min jan feb febr apr aug sep sept okt nov dez
    """)
    ordinals = True
    dependent_openers = _declined("dies jen solch sein ihr beid") | word_list("""
        er sie es ihn ihm ihnen sein ihr dies dessen deren aber und oder doch denn auch jedoch
        dennoch trotzdem daher deshalb deswegen somit also dabei dadurch dafür dagegen damit danach
        daneben dann daran darauf daraufhin daraus darin darüber darunter davon dazu dort hierbei
        hierfür hierzu zudem außerdem allerdings ebenso ebenfalls ferner stattdessen andererseits
        anschließend schließlich so
    """)

    def __init__(self) -> None:
        super().__init__("german")
