"""Look components up by name, check their options, and create them on first use."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from museec.components import Option, Value, quote
from museec.discovery import Offer, canonical, discover
from museec.errors import InputError, MuseecError, NotInstalledError, PluginError, SettingError

Options = Mapping[str, Value]


class Registry:
    def __init__(
        self,
        plugins: Iterable[object] = (),
        allow: Collection[str] | None = None,
        prefer: Collection[str] | None = None,
    ) -> None:
        self.offers, self.failures = discover(plugins, _setting(allow, "MUSEEC_PLUGINS"))
        self._prefer = [canonical(name) for name in _setting(prefer, "MUSEEC_PREFER") or ()]
        known = sorted({offer.distribution for offer in self.offers})
        if absent := [name for name in self._prefer if name not in known]:
            raise SettingError(f"cannot prefer {absent[0]!r}; available: {', '.join(known)}")
        self._claims: dict[tuple[str, str], list[Offer]] = defaultdict(list)
        self._options: dict[str, list[tuple[Offer, Option]]] = defaultdict(list)
        for offer in self.offers:
            for name in {offer.component.name, *offer.component.aliases}:
                self._claims[_key(offer.kind, name)].append(offer)
            for option in offer.component.options:
                self._options[f"{offer.component.name}.{option.name}"].append((offer, option))
        # Components with no options are as many as the plugins; option values are endless.
        self._plain = lru_cache(maxsize=None)(_create)
        self._configured = lru_cache(maxsize=32)(_create)

    def names(self, kind: str) -> list[str]:
        return sorted({offer.component.name for offer in self.offers if offer.kind == kind})

    def has(self, kind: str, name: str) -> bool:
        return _key(kind, name) in self._claims

    def label(self, offer: Offer) -> str:
        """A component's name, with its distribution if others claim the name too."""
        name = offer.component.name
        claimants = {each.distribution for each in self._claims[_key(offer.kind, name)]}
        return f"{offer.distribution}:{name}" if len(claimants) > 1 else name

    def find(self, kind: str, name: str) -> Offer:
        """The component that `name`, or `distribution:name`, stands for."""
        distribution, _, bare = str(name).rpartition(":")
        claims = self._claims.get(_key(kind, bare), [])
        if distribution:
            claims = [offer for offer in claims if offer.distribution == canonical(distribution)]
        if not claims:
            message = f"unknown {kind} {quote(name)}; available: {', '.join(self.names(kind))}"
            if self.failures:
                message += "; some plugins failed to load, see `museec plugins`"
            if os.environ.get("MUSEEC_PLUGINS"):
                message += "; MUSEEC_PLUGINS restricts the plugins"
            raise SettingError(message, kind)
        if len(claims) > 1:
            for preferred in self._prefer:
                claims = [offer for offer in claims if offer.distribution == preferred] or claims
            claims = [offer for offer in claims if not offer.component.fallback] or claims
        if len(claims) > 1:
            choices = " or ".join(f"{offer.distribution}:{bare}" for offer in claims)
            raise SettingError(f"several plugins claim the {kind} {bare!r}; use {choices}", kind)
        return claims[0]

    def option(self, label: str) -> list[tuple[Offer, Option]]:
        """Every declaration of `component.option`."""
        if label not in self._options:
            known = ", ".join(sorted(self._options))
            raise SettingError(f"unknown option {quote(label)}; available: {known}", "options")
        return self._options[label]

    def create(self, offer: Offer, options: Options | None = None) -> Any:
        """The working object, given those of `options` that are its own."""
        if not offer.component.options:
            return self._plain(offer)
        values = []
        for option in offer.component.options:
            label = f"{offer.component.name}.{option.name}"
            given = options is not None and label in options
            value = option.check(options[label], label) if options and given else option.default
            values.append((option.name, value))
        # A file that changed on disk is loaded afresh.
        stamps = tuple(file_stamp(value) for _, value in values if isinstance(value, Path))
        return self._configured(offer, tuple(values), stamps)

    def get(self, kind: str, name: str, options: Options | None = None) -> Any:
        return self.create(self.find(kind, name), options)


def _key(kind: str, name: str) -> tuple[str, str]:
    """Language tags are the same in any case, and with either separator."""
    return kind, name.lower().replace("_", "-") if kind == "language" else name


def file_stamp(path: Path) -> tuple[int, int, int]:
    try:
        status = path.stat()
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read {path}: {getattr(error, 'strerror', error)}") from None
    return status.st_ino, status.st_mtime_ns, status.st_size


def _create(offer: Offer, values: tuple[tuple[str, Value], ...] = (), _stamps: object = ()) -> Any:
    label = f"the {offer.kind} {offer.component.name!r} of {offer.distribution}"
    try:
        return offer.component.create(**dict(values))
    except MuseecError:
        raise
    except ModuleNotFoundError as error:
        raise NotInstalledError(f"{label} needs the module {error.name!r}") from error
    except Exception as error:
        raise PluginError(f"{label} failed to load: {type(error).__name__}: {error}") from error


def _setting(given: Collection[str] | None, variable: str) -> Collection[str] | None:
    if given is not None:
        return [given] if isinstance(given, str) else given
    return os.environ.get(variable, "").replace(",", " ").split() or None
