"""Find the spaCy pipeline for a language. spaCy itself is not imported until there is work."""

import json
import threading
from collections.abc import Sequence
from functools import lru_cache
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from museec import InputError, NotInstalledError, Parse, SettingError
from museec_plugins.spacy_parser.models import INSTALL_EXTRA, MODELS

if TYPE_CHECKING:
    from museec_plugins.spacy_parser.pipeline import Pipeline

_LOADING = threading.Lock()


class SpacyParser:
    def __init__(self, folder: Path | None, package: str | None) -> None:
        # A package's name starts with its language. Of several, the first by name is used.
        packages = sorted(entry_points(group="spacy_models").names)
        self._packages = {name.partition("_")[0]: name for name in reversed(packages)}
        self._chosen: dict[str, Path | str] = {}
        if folder and package:
            raise SettingError("give spacy.folder or spacy.package, not both", "spacy.package")
        if folder:
            self._chosen[_language_of(folder)] = folder
        if package is not None:
            # Checked against the list, because spaCy would take any other name for a path.
            if package not in packages:
                known = ", ".join(packages) or "there are none"
                message = f"spacy.package must name an installed spaCy pipeline: {known}"
                raise SettingError(message, "spacy.package")
            self._chosen[package.partition("_")[0]] = package

    def supports(self, language: str) -> bool:
        return language in self._chosen or language in MODELS or language in self._packages

    def parse(self, texts: Sequence[str], language: str, *, entities: bool = True) -> list[Parse]:
        source = self._find(language)
        with _LOADING:
            pipeline = _load(source, self if language in self._chosen else None)
        return pipeline.parse(texts, entities)

    def _find(self, language: str) -> Path | str:
        if not self.supports(language):
            raise NotInstalledError(f"no spaCy pipeline is installed for {language!r}")
        model = MODELS.get(language)
        fetched = model.folder if model and model.installed else None
        source = self._chosen.get(language) or fetched or self._packages.get(language)
        commands = [] if find_spec("spacy") else [INSTALL_EXTRA]
        if not source:
            commands.append(f"museec models install {language}")
        if commands or not source:
            where = "in museec's source folder, " * (INSTALL_EXTRA in commands)
            raise NotInstalledError(
                f"the parser for {language!r} is not installed; {where}run: {' && '.join(commands)}"
            )
        return source


@lru_cache(maxsize=8)
def _load(source: Path | str, _owner: object) -> "Pipeline":
    """Engines share the default pipelines. A chosen one is read again by each new parser, since
    its folder may have changed."""
    from museec_plugins.spacy_parser.pipeline import Pipeline

    return Pipeline(source)


def _language_of(folder: Path) -> str:
    try:
        return str(json.loads((folder / "meta.json").read_bytes())["lang"])
    except (OSError, ValueError, LookupError, TypeError):
        message = f"{folder} is not a spaCy pipeline: it has no meta.json that names a language"
        raise InputError(message, "spacy.folder") from None
