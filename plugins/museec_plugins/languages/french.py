"""French."""

from museec_toolkit.language import word_list
from museec_toolkit.snowball import SnowballPreprocessor


class French(SnowballPreprocessor):
    stop_words = word_list("""
        le la les un une des du de au aux ce cet cette ces mon ma mes ton ta tes son sa ses notre
        nos votre vos leur leurs tout toute tous toutes chaque quelque quelques plusieurs aucun
        aucune autre autres même mêmes tel telle tels telles quel quelle quels quelles certains
        certaines
        c d j l m n s t qu jusqu lorsqu puisqu quoiqu quelqu
        je me moi tu te toi il elle on nous vous ils elles se soi lui eux y en ça cela ceci celui
        celle ceux celles ci là qui que quoi dont où lequel laquelle lesquels lesquelles auquel
        duquel chacun chacune rien
        être suis es est sommes êtes sont étais était étions étiez étaient été étant fut furent
        sera seront serait seraient soit soient avoir ai as a avons avez ont avais avait
        aviez avaient eu eut ayant aura auront aurait auraient ait aient
        peut peuvent pouvait pourrait pu doit doivent devait devrait
        à après avant avec chez contre dans depuis dès durant entre envers hors jusque lors malgré
        par parmi pendant pour sans selon sous sur vers via afin
        et ou mais donc or ni car si comme quand lorsque puisque parce quoique tandis comment
        pourquoi ne pas non oui plus moins très trop aussi encore déjà alors ainsi puis ici
        cependant toutefois pourtant également
    """)
    titles = word_list("mm mme mmes mlle pr mgr st ste c.-à-d")
    abbreviations = word_list("av apr env éd bd hab ex")
    number_labels = word_list("art vol chap fig pp tél op janv févr avr juil sept oct nov déc")
    dependent_openers = word_list("""
        il elle ils elles lui eux son sa ses leur leurs ce c cet cette ces cela ça ceci celui celle
        ceux celles mais et ou or car donc ainsi alors aussi puis ensuite enfin cependant toutefois
        pourtant néanmoins
    """)
    elides = True

    def __init__(self) -> None:
        super().__init__("french")
