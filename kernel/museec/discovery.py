"""Find plugins and collect what they offer. One that fails is reported and skipped, whole."""

import logging
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from typing import Any, NamedTuple

import pluggy

from museec import hookspecs
from museec.components import Component
from museec.errors import SettingError

LOCAL = "local"  # stands for the distribution of plugins passed in as objects

log = logging.getLogger("museec")


@dataclass(frozen=True, eq=False)
class Offer:
    """A component, and where it came from."""

    kind: str
    component: Component[Any]
    distribution: str
    plugin: str


class Failure(NamedTuple):
    distribution: str
    plugin: str
    error: str


def discover(
    extra: Iterable[object], allow: Collection[str] | None
) -> tuple[list[Offer], list[Failure]]:
    """Load the installed plugins that `allow` admits, then the `extra` objects."""
    manager = pluggy.PluginManager("museec")
    manager.add_hookspecs(hookspecs)
    offers, failures = [], []
    installed = _installed(allow)
    given = [
        (LOCAL, getattr(plugin, "__name__", type(plugin).__name__), plugin) for plugin in extra
    ]
    for index, (distribution, name, source) in enumerate(installed + given):
        try:
            plugin = source.load() if index < len(installed) else source
            offers += [Offer(*pair, distribution, name) for pair in _components(manager, plugin)]
        except (Exception, SystemExit) as error:
            cause = " ".join(f"{type(error).__name__}: {error}".split())
            failures.append(Failure(distribution, name, cause))
            log.warning("skipped the plugin %s:%s: %s", distribution, name, cause)
    return offers, failures


def canonical(distribution: str) -> str:
    """A distribution's name as installers compare it."""
    return re.sub(r"[-_.]+", "-", distribution).lower()


def _installed(allow: Collection[str] | None) -> list[tuple[str, str, Any]]:
    # pluggy's own loader stops at the first failure, and drops plugins that share a name.
    name_of = cache(lambda distribution: canonical(distribution.name))
    found: list[tuple[str, str, Any]] = [
        (name_of(point.dist), point.name, point) for point in metadata.entry_points(group="museec")
    ]
    found.sort(key=lambda row: row[:2])
    if allow is None:
        return found
    labels = [{each, canonical(f"{each}:{name}")} for each, name, _ in found]
    wanted = {canonical(entry) for entry in allow}
    if unknown := wanted.difference(*labels):
        known = ", ".join(sorted({row[0] for row in found}))
        raise SettingError(f"cannot allow {min(unknown)!r}: not installed; available: {known}")
    return [row for row, names in zip(found, labels, strict=True) if names & wanted]


def _components(manager: pluggy.PluginManager, plugin: object) -> list[tuple[str, Component[Any]]]:
    """Call one plugin's hooks alone, so that each answer and each fault has a known owner."""
    try:
        manager.register(plugin)
        components = []
        for hook in manager.get_hookcallers(plugin) or ():
            if not hook.has_spec():
                known = ", ".join(f"museec_{kind}s" for kind in hookspecs.KINDS)
                raise ValueError(f"unknown hook {hook.name!r}; available: {known}")
            kind = hook.name.removeprefix("museec_").removesuffix("s")
            components += [(kind, component) for answer in hook() for component in answer]
        if not manager.get_hookcallers(plugin):
            raise ValueError("it has no function marked @museec.hookimpl")
    finally:
        if manager.is_registered(plugin):
            manager.unregister(plugin)
    for kind, component in components:
        if not isinstance(component, Component):
            raise TypeError(f"museec_{kind}s must return museec.Component objects")
    return components
