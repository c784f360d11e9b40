"""The options of readers and formatters, which a command uses itself."""

from typing import Any

from museec import Offer, Registry, Settings


def split_options(
    settings: Settings, registry: Registry, formatter: Offer | None
) -> tuple[Settings, dict[str, Any]]:
    """The settings for the engine, which refuses options it has no use for, and those kept back."""
    options = settings.get("options") or {}
    kept = {
        label: option.check(value, label)
        for label, value in options.items()
        for offer, option in registry.option(label)
        if offer is formatter or offer.kind == "reader"
    }
    rest = {label: value for label, value in options.items() if label not in kept}
    return settings | {"options": rest}, kept
