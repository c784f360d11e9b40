"""Settings, checked against the installed plugins before any text is read."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from pathlib import Path

from museec import settings as defaults
from museec.components import Value, quote
from museec.discovery import Offer
from museec.errors import SettingError, TooLargeError
from museec.limits import DEFAULT_LIMIT, UNITS, Limit
from museec.protocols import LengthUnit
from museec.registry import Registry, file_stamp
from museec.settings import Settings
from museec.version import __version__

# Which components of these kinds run is only known once the text is.
_CHOSEN_LATER = {"language", "detector", "solver", "parser", "feature"}


class Plan:
    def __init__(self, registry: Registry, settings: Settings) -> None:
        if unknown := settings.keys() - Settings.__annotations__:
            known = ", ".join(Settings.__annotations__)
            raise SettingError(f"unknown setting {quote(min(unknown))}; available: {known}")
        self.registry = registry
        self.limit = _limit(settings)
        if settings.get("truncate") not in (None, False, True):
            raise SettingError("truncate must be True or False", "truncate")
        self.truncate = bool(settings.get("truncate"))
        self.language = settings.get("language")
        if self.language is not None:
            self.find_language(self.language)
        self.detector = settings.get("detector") or defaults.DEFAULT_DETECTOR
        if settings.get("detector"):
            registry.find("detector", self.detector)

        self.method = registry.find("method", settings.get("method") or defaults.DEFAULT_METHOD)
        self.objective = self._objective(settings.get("objective"))
        self.query = self._query(settings.get("query"))
        compress = settings.get("compress")
        name = defaults.DEFAULT_COMPRESSOR if compress is True else compress
        self.compressor = registry.find("compressor", name) if name else None
        if self.compressor and self.truncate:
            raise SettingError("truncate cannot be combined with compress", "truncate")
        names = settings.get("postprocess") or ()
        if not isinstance(names, Iterable):
            raise SettingError("postprocess must be a list of names", "postprocess")
        self.postprocessors = [
            registry.find("postprocessor", name)
            for name in dict.fromkeys([names] if isinstance(names, str) else names)
        ]
        unit = self._unit()
        steps = [self.method, self.objective, self.compressor, *self.postprocessors]
        self._steps = [offer for offer in steps if offer]
        used = [*self._steps, unit] if unit else self._steps
        self.options = self._options(settings.get("options") or {}, used)
        for offer in self._steps:
            registry.create(offer, self.options)  # so that a bad model fails now
        self.unit: LengthUnit | None = registry.create(unit, self.options) if unit else None

    def find_language(self, tag: str) -> tuple[str, Offer]:
        """A tag as people write it (`HE`, `iw`, `he-IL`): its plain form, and its preprocessor."""
        distribution, colon, name = str(tag).strip().rpartition(":")
        name = name.lower().replace("_", "-")
        primary = name.split("-")[0]
        for candidate in (name, primary):
            if self.registry.has("language", candidate):
                offer = self.registry.find("language", distribution + colon + candidate)
                return offer.component.name, offer
        if not distribution and re.fullmatch("[a-z]{2,3}", primary):
            return primary, self.registry.find("language", defaults.FALLBACK_LANGUAGE)
        return name, self.registry.find("language", tag)

    @cached_property
    def signature(self) -> str:
        """Everything but the text and its language that decides the summary."""
        parts = [f"{offer.kind}:{self.registry.label(offer)}" for offer in self._steps]
        unit, value = self.limit
        parts.append(f"limit:{value}{unit[0] if unit in UNITS else unit}")
        if self.truncate:
            parts.append("fill:truncate")
        if self.query:
            parts.append(f"query:{_digest(self.query.encode(errors='replace'))}")
        parts += [f"{label}:{_shown(value)}" for label, value in sorted(self.options.items())]
        return "|".join([*parts, f"version:{__version__}"])

    def _objective(self, name: str | None) -> Offer | None:
        if "objective" in self.method.component.accepts:
            return self.registry.find("objective", name or defaults.DEFAULT_OBJECTIVE)
        if name:
            method = self.method.component.name
            raise SettingError(f"the method {method!r} takes no objective", "objective")
        return None

    def _query(self, query: str | None) -> str | None:
        if query is None:
            return None
        if not isinstance(query, str) or not query.strip():
            raise SettingError("a query must hold some text", "query")
        if len(query) > defaults.MAX_QUERY_CHARACTERS:
            most = defaults.MAX_QUERY_CHARACTERS
            raise TooLargeError(f"a query holds at most {most:,} characters", "query")
        ranker = self.objective or self.method
        if "query" not in ranker.component.accepts:
            able = [each for each in self.registry.offers if "query" in each.component.accepts]
            raise SettingError(
                f"the {ranker.kind} {ranker.component.name!r} takes no query; these do: "
                + ", ".join(f"{offer.kind} {offer.component.name}" for offer in able),
                "query",
            )
        return query

    def _unit(self) -> Offer | None:
        unit = self.limit.unit
        if unit in UNITS:
            return None
        if not self.registry.has("unit", unit.rpartition(":")[2]):
            known = ", ".join([*UNITS, *self.registry.names("unit")])
            raise SettingError(f"unknown unit {quote(unit)}; available: {known}", "limit")
        return self.registry.find("unit", unit)

    def _options(self, given: Mapping[str, object], used: list[Offer]) -> dict[str, Value]:
        if not isinstance(given, Mapping):
            raise SettingError("options must map `plugin.option` to a value", "options")
        options = {}
        for label, value in given.items():
            declarations = self.registry.option(label)
            for offer, option in declarations:
                if offer in used or offer.kind in _CHOSEN_LATER:
                    options[label] = option.check(value, label)
            if label not in options:
                owner = declarations[0][0]
                raise SettingError(
                    f"{label} has no effect: the {owner.kind} {owner.component.name!r} is unused",
                    label,
                )
        return options


def _limit(settings: Mapping[str, object]) -> Limit:
    given = [(unit, settings.get(unit)) for unit in (*UNITS, "tokens")]
    match settings.get("limit"):
        case (str(unit), value):
            given.append((unit, value))
        case None:
            pass
        case _:
            raise SettingError("limit must be a museec.Limit(unit, value)", "limit")
    limits = [Limit(unit, value) for unit, value in given if value is not None]  # type: ignore[arg-type]
    if len(limits) > 1:
        units = " and ".join(limit.unit for limit in limits)
        raise SettingError(f"give one limit, not {units}", "limit")
    return limits[0].check() if limits else DEFAULT_LIMIT


def _shown(value: Value) -> str:
    """Signatures end up in logs, so a value that may be the user's text is only a digest."""
    if isinstance(value, Path):
        return _file_digest(value, file_stamp(value))
    plain = re.fullmatch(r"[\w.:+-]{1,24}", str(value))
    return str(value) if plain else _digest(str(value).encode(errors="replace"))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:8]


@lru_cache(maxsize=32)
def _file_digest(path: Path, _stamp: object) -> str:
    """Names a file by its content, so that a signature is the same on every machine."""
    return _digest(path.read_bytes()) if path.is_file() else path.name
