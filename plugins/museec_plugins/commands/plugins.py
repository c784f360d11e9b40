"""`museec plugins`."""

import json
import shutil
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from importlib import metadata
from itertools import groupby
from operator import itemgetter
from typing import Any

import click

import museec

Row = dict[str, Any]


@click.command()
@click.argument("topics", nargs=-1, metavar="[KIND|NAME|DISTRIBUTION]...")
@click.option("--format", "format_name", type=click.Choice(["text", "json"]), default="text")
def plugins(topics: tuple[str, ...], format_name: str) -> None:
    """List what each distribution offers, clashing names, and plugins that failed to load.

    Name a kind, a component or a distribution to see its help and options.
    """
    registry = museec.default_summarizer().registry
    wanted = set(map(_loosely, topics))
    offers = [offer for offer in registry.offers if not topics or _topics(offer) & wanted]
    known = {_loosely(each.distribution) for each in registry.failures}.union(*map(_topics, offers))
    if unknown := [topic for topic in topics if _loosely(topic) not in known]:
        raise museec.SettingError(
            f"no kind, component or distribution is named {unknown[0]!r}; "
            "`museec plugins` lists them"
        )
    offers.sort(key=lambda offer: (offer.distribution, museec.KINDS.index(offer.kind)))
    names = dict.fromkeys(offer.distribution for offer in offers)
    listing = {
        "distributions": {name: metadata.version(name) for name in names},
        "components": [_component(offer) for offer in offers],
        "clashes": list(_clashes(registry, offers)),
        "failures": [failure._asdict() for failure in registry.failures],
    }
    if format_name == "json":
        click.echo(json.dumps(listing, ensure_ascii=False, indent=2, default=str))
    else:
        click.echo("\n".join(_lines(listing, detailed=bool(topics))).strip())


def command() -> click.Command:
    return plugins


def _topics(offer: museec.Offer) -> set[str]:
    names = (offer.distribution, offer.component.name, *offer.component.aliases)
    return {offer.kind, f"{offer.kind}s", *map(_loosely, names)}


def _loosely(name: str) -> str:
    return name.lower().replace("_", "-")


def _component(offer: museec.Offer) -> Row:
    component = offer.component
    return {
        "kind": offer.kind,
        "name": component.name,
        "distribution": offer.distribution,
        "plugin": offer.plugin,
        "help": component.help,
        "aliases": sorted(component.aliases),
        "accepts": sorted(component.accepts),
        "fallback": component.fallback,
        "options": [
            vars(option)
            | {"name": f"{component.name}.{option.name}", "type": option.type.__name__.lower()}
            for option in component.options
        ],
    }


def _clashes(registry: museec.Registry, shown: Sequence[museec.Offer]) -> Iterator[Row]:
    """The names with several claims, and which distribution gets each, if any does."""
    claims = defaultdict(list)
    for offer in registry.offers:
        for name in sorted({offer.component.name, *offer.component.aliases}):
            claims[offer.kind, _loosely(name) if offer.kind == "language" else name].append(offer)
    for (kind, name), rivals in claims.items():
        if len(rivals) > 1 and any(offer in shown for offer in rivals):
            try:
                winner = registry.find(kind, name).distribution
            except museec.SettingError:
                winner = None
            claimants = [offer.distribution for offer in rivals]
            if set(claimants) != {winner}:  # a distribution's own fallback is no clash
                yield {"kind": kind, "name": name, "distributions": claimants, "winner": winner}


def _lines(listing: Row, detailed: bool) -> Iterator[str]:
    for distribution, group in groupby(listing["components"], itemgetter("distribution")):
        components = list(group)
        yield f"\n{distribution} {listing['distributions'][distribution]}"
        yield from _in_detail(components) if detailed else _in_brief(components)
    if listing["clashes"]:
        yield "\nNames claimed more than once"
    for clash in listing["clashes"]:
        choices = " or ".join(f"{each}:{clash['name']}" for each in clash["distributions"])
        outcome = f"{clash['winner']} wins" if clash["winner"] else "set MUSEEC_PREFER to settle it"
        yield _wrap(f"  {clash['kind']} {clash['name']}: ", f"{choices}; {outcome}", 4)
    if listing["failures"]:
        yield "\nFailed to load"
    for failure in listing["failures"]:
        yield _wrap(f"  {failure['distribution']}:{failure['plugin']}: ", failure["error"], 4)
    if not detailed:
        yield "\nFor more on any of these: museec plugins KIND|NAME|DISTRIBUTION"


def _in_brief(components: list[Row]) -> Iterator[str]:
    for kind, group in groupby(components, itemgetter("kind")):
        yield _wrap(f"  {kind + 's':<16}", " ".join(each["name"] for each in group), 18)
    options = [option for component in components for option in component["options"]]
    if options:
        yield "  options, set with -o NAME=VALUE"
    for option in options:
        yield from _option(option)


def _in_detail(components: list[Row]) -> Iterator[str]:
    for each in components:
        notes = [f"Also named {', '.join(each['aliases'])}."] if each["aliases"] else []
        notes += [f"Takes --{setting}." for setting in each["accepts"]]
        notes += ["Yields to any other plugin."] * each["fallback"]
        text = " ".join([each["help"], *notes])
        yield _wrap(f"  {each['kind']} {each['name']} (plugin {each['plugin']}): ", text, 6)
        for option in each["options"]:
            yield from _option(option)


def _option(option: Row) -> Iterator[str]:
    facts = [" | ".join(option["choices"]) or option["type"]]
    facts += [f"{key} {option[key]:g}" for key in ("minimum", "maximum") if option[key] is not None]
    if option["default"] is not None:
        facts.append(f"default {json.dumps(option['default'], ensure_ascii=False, default=str)}")
    yield _wrap(f"    {option['name']} ", f"({', '.join(facts)})", 8)
    yield _wrap(" " * 8, option["help"], 8)


def _wrap(label: str, text: str, indent: int) -> str:
    return textwrap.fill(
        text,
        min(shutil.get_terminal_size().columns, 100),
        initial_indent=label,
        subsequent_indent=" " * indent,
        break_long_words=False,
        break_on_hyphens=False,
    )
