"""The language preprocessors and the detector. Each module loads on first use.

Each of the ten main languages is a plugin with its own entry point, so that it can be left out.
This module is the plugin for all the rest.
"""

from museec import Component, Detector, Language, hookimpl, lazy


class LanguagePlugin:
    """Offers the class `name` of the module of that name."""

    def __init__(self, tag: str, name: str, aliases: str) -> None:
        create = lazy(f"{__name__}.{name.lower()}:{name}")
        self.component: Component[Language] = Component(
            tag, f"{name}.", create, aliases=aliases.split()
        )

    @hookimpl
    def museec_languages(self) -> list[Component[Language]]:
        return [self.component]


ARABIC = LanguagePlugin("ar", "Arabic", "ara arb arz")
CHINESE = LanguagePlugin("zh", "Chinese", "zho chi cmn")
ENGLISH = LanguagePlugin("en", "English", "eng")
FRENCH = LanguagePlugin("fr", "French", "fra fre")
GERMAN = LanguagePlugin("de", "German", "deu ger")
HEBREW = LanguagePlugin("he", "Hebrew", "heb iw")
PERSIAN = LanguagePlugin("fa", "Persian", "fas per pes prs")
POLISH = LanguagePlugin("pl", "Polish", "pol")
RUSSIAN = LanguagePlugin("ru", "Russian", "rus")
SPANISH = LanguagePlugin("es", "Spanish", "spa")

# Snowball's name for each language, its tag, and its other tags. Arabic is here for those who
# leave out its own plugin.
_SNOWBALL = """
    arabic ar ara arb arz, armenian hy hye arm, basque eu eus baq, catalan ca cat, czech cs ces cze,
    danish da dan, dutch nl nld dut, esperanto eo epo, estonian et est, finnish fi fin,
    greek el ell gre, hindi hi hin, hungarian hu hun, indonesian id ind in, irish ga gle,
    italian it ita, lithuanian lt lit, nepali ne nep, norwegian no nor nb nob nn nno,
    portuguese pt por, romanian ro ron rum mo, serbian sr srp, sesotho st sot, swedish sv swe,
    tamil ta tam, turkish tr tur, yiddish yi yid ji
"""


@hookimpl
def museec_languages() -> list[Component[Language]]:
    components: list[Component[Language]] = [
        Component("generic", "Any language.", lazy("museec_toolkit.language:Preprocessor"))
    ]
    for name, tag, *aliases in map(str.split, _SNOWBALL.split(",")):
        create = lazy(f"{__name__}.others:Stemmed", tag, name)
        about = f"{name.title()}: Snowball stems and stop words."
        components.append(Component(tag, about, create, aliases=aliases, fallback=True))
    for name, tag, alias in (("Japanese", "ja", "jpn"), ("Thai", "th", "tha")):
        create = lazy(f"{__name__}.others:Segmented", tag)
        about = f"{name}: word segmentation and stop words."
        components.append(Component(tag, about, create, aliases=[alias], fallback=True))
    return components


@hookimpl
def museec_detectors() -> list[Component[Detector]]:
    return [
        Component("fasttext", "176 languages, offline.", lazy(f"{__name__}.detection:FastText"))
    ]
