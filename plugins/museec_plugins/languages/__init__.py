"""The language preprocessors and the detector. Each module loads on first use."""

from museec import Component, Detector, Language, hookimpl, lazy

# Tag, name (of the module and its class), and the other tags that people use.
_DEDICATED = (
    ("ar", "Arabic", "ara arb arz"),
    ("de", "German", "deu ger"),
    ("en", "English", "eng"),
    ("es", "Spanish", "spa"),
    ("fa", "Persian", "fas per pes prs"),
    ("fr", "French", "fra fre"),
    ("he", "Hebrew", "heb iw"),
    ("pl", "Polish", "pol"),
    ("ru", "Russian", "rus"),
    ("zh", "Chinese", "zho chi cmn"),
)


@hookimpl
def museec_languages() -> list[Component[Language]]:
    return [
        Component("generic", "Any language.", lazy("museec_toolkit.language:Preprocessor")),
        *(
            Component(
                tag, f"{name}.", lazy(f"{__name__}.{name.lower()}:{name}"), aliases=aliases.split()
            )
            for tag, name, aliases in _DEDICATED
        ),
    ]


@hookimpl
def museec_detectors() -> list[Component[Detector]]:
    return [
        Component("fasttext", "176 languages, offline.", lazy(f"{__name__}.detection:FastText"))
    ]
