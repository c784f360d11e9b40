"""Spanish."""

from museec_toolkit.language import word_list
from museec_toolkit.snowball import SnowballPreprocessor


class Spanish(SnowballPreprocessor):
    stop_words = word_list("""
        el la los las lo un una uno unos unas al del este esta esto estos estas ese esa eso esos
        esas aquel aquella aquello aquellos aquellas éste ésta mi mis tu tus su sus nuestro nuestra
        nuestros nuestras todo toda todos todas cada otro otra otros otras algún alguno alguna
        algunos algunas ningún ninguno ninguna mismo misma mismos mismas mucho mucha muchos muchas
        varios varias ambos ambas tal tales tanto cualquier
        yo me mí tú te ti él ella ello ellos ellas le les se sí nos nosotros nosotras os vosotros
        usted ustedes que qué quien quién quienes cual cuál cuales cuyo cuya cuyos cuyas algo nada
        alguien nadie
        ser soy eres es somos son era eran fue fueron sido siendo será serán sería serían sea sean
        estar estoy está estamos están estaba estaban estuvo esté haber he has ha hemos han hay
        había habían hubo habrá habría haya hayan hubiera puede pueden podía podría pudo debe deben
        a ante bajo con contra de desde durante en entre hacia hasta mediante para por según sin
        sobre tras
        y e o u ni pero sino aunque porque pues si como cómo cuando cuándo donde dónde mientras
        no más menos muy tan también tampoco ya aún así entonces aquí allí ahí solo sólo además
        luego
    """)
    titles = word_list("sr sra srta sres dra lic ing gral sta sto dña av avda ej ee")
    abbreviations = word_list("ud uds uu aprox hab cía ed jr st")
    number_labels = word_list("""
        núm no pág págs pp art cap vol fig tel ene feb abr ago sept oct nov dic
    """)
    dependent_openers = word_list("""
        él ella ello ellos ellas su sus este esta esto estos estas ese esa eso esos esas éste ésta
        aquel aquella dicho dicha ambos ambas otro otra pero y o pues además también tampoco así
        asimismo entonces luego allí ahí finalmente posteriormente
    """)

    def __init__(self) -> None:
        super().__init__("spanish")
