"""The language preprocessors and the detector. Each module loads on first use."""

from museec import Component, Detector, Language, hookimpl, lazy


@hookimpl
def museec_languages() -> list[Component[Language]]:
    return [
        Component("generic", "Any language.", lazy("museec_toolkit.language:Preprocessor")),
        Component("en", "English.", lazy(f"{__name__}.english:English"), aliases=["eng"]),
    ]


@hookimpl
def museec_detectors() -> list[Component[Detector]]:
    return [
        Component("fasttext", "176 languages, offline.", lazy(f"{__name__}.detection:FastText"))
    ]
