"""Whole articles, through museec and the peers in turn."""

from dataclasses import replace
from pathlib import Path
from statistics import fmean

import museec
from benchmarks import peers
from benchmarks.speed import texts
from benchmarks.speed.calls import Call
from benchmarks.speed.library import Library
from benchmarks.speed.results import Report, Target, milliseconds
from benchmarks.tables import table

DEFAULT, DETECTED = "default", "default, language detected"
LEDE, LEXRANK = "lede", "sumy LexRank"
SHORT_ARTICLES = 100


def objectives() -> list[str]:
    """Those of the papers: all but the default."""
    names = museec.default_summarizer().registry.names("objective")
    return [name for name in names if name != museec.DEFAULT_OBJECTIVE]


def race(systems: dict[str, dict], articles: list[Call]) -> dict[str, float]:
    """Each system's mean seconds, and lede's. The first article only warms up.

    A system gets a process of its own, so that no other has shown it the words, and takes turns
    there with lede. Scaling by lede's time in that process cancels changes in the machine's load.
    """
    totals = {name: _beside_lede(name, settings, articles) for name, settings in systems.items()}
    lede = fmean(theirs for _, theirs in totals.values()) / len(articles[1:])
    return {name: lede * ours / theirs for name, (ours, theirs) in totals.items()} | {LEDE: lede}


def _beside_lede(name: str, settings: dict, articles: list[Call]) -> tuple[float, float]:
    ours, theirs = [], []
    with Library() as library:
        for article in articles:
            peer = name if name in peers.PEERS else None
            own = replace(article, settings=article.settings | settings, peer=peer)
            ours.append(library.run(own).seconds)
            theirs.append(library.run(replace(article, peer=LEDE)).seconds)
    return sum(ours[1:]), sum(theirs[1:])


def measure(corpora: Path) -> Report:
    english = {"language": "en"}
    papers = {name: english | {"objective": name} for name in objectives()}
    papers["MUSE"] = english | {"method": "muse"}
    systems = {DEFAULT: english, DETECTED: {}, **papers} | {"summa": {}, LEXRANK: {}}

    def articles(name: str, fewest: int, most: int) -> list[Call]:
        found = texts.corpus(corpora / f"dev/{name}.jsonl")
        return [Call([text]) for text in found if fewest <= len(text.split()) <= most]

    warm_up = articles("wikipedia-en", 2_000, 2_999)[0]
    long_ones = articles("wikipedia-en", 3_000, 5_000) + articles("plos-en", 3_000, 5_000)
    short_ones = articles("cnn-en", 300, 700)[:SHORT_ARTICLES]
    long, short = (race(systems, [warm_up, *each]) for each in (long_ones, short_ones))

    def speed(wanted: str, times: dict[str, float], name: str, peer: str, goal: int) -> Target:
        ratio = times[peer] / times[name]
        wanted = f"{wanted}: at least {goal}x the speed of {peer}"
        return Target(wanted, f"{ratio:.2f}x ({name})", ratio >= goal)

    targets = [
        speed(f"Default, {size} words", times, name, peer, goal)
        for size, times, peer, goal in (
            ("4,000", long, LEDE, 2),
            ("4,000", long, LEXRANK, 60),
            ("300 to 700", short, LEDE, 1),
        )
        for name in (DEFAULT, DETECTED)
    ]
    slowest = max(objectives(), key=long.__getitem__)
    targets.append(speed("Every paper objective, 4,000 words", long, slowest, LEXRANK, 30))
    targets.append(speed("MUSE, 4,000 words", long, "MUSE", LEXRANK, 30))

    def cells(times: dict[str, float], name: str) -> list[str]:
        ratios = (times[peer] / times[name] for peer in (LEDE, LEXRANK))
        return [milliseconds(times[name]), *(f"{each:.{1 + (each < 10)}f}x" for each in ratios)]

    against = ["Speed over lede", "Over LexRank"]
    heading = [
        "System",
        *(f"{len(long_ones)} articles of 3,000 to 5,000 words, ms", *against),
        *(f"{len(short_ones)} of 300 to 700 words, ms", *against),
    ]
    rows = [[name, *cells(long, name), *cells(short, name)] for name in long]
    return Report(table(heading, rows), targets)
