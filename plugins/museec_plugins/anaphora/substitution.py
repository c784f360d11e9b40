"""Put names in the place of pronouns, where the summary needs them and has room."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from museec import (
    Entity,
    Extract,
    Job,
    NotInstalledError,
    Parser,
    SettingError,
    Substitution,
    overflows,
)
from museec_plugins.anaphora.mentions import Mention
from museec_plugins.anaphora.reading import Reading
from museec_plugins.anaphora.resolution import focus, resolve_person, resolve_thing

_PRONOUN = re.compile(r"\b(?:he|him|his|she|hers?|its?)\b", re.IGNORECASE)
_AGREEMENT = {"he": ("he", None), "she": ("she", None), "it": ("it",)}

# By gender, whom a reader of the summary so far would take a pronoun to mean.
InMind = dict[str | None, list[Mention]]


class Anaphora:
    def process(self, job: Job, extracts: Sequence[Extract]) -> list[Extract]:
        reading, cost = Reading(job, _parser(job, extracts)), job.budget.cost
        room = job.budget.size - sum(cost(each.index, each.text) for each in extracts)
        result = list(extracts)
        undo: list[tuple[int, Extract]] = []
        in_mind: InMind = {}
        for place, extract in enumerate(extracts):
            kept = [each for each in reading.mentions(extract.index) if _kept(each, extract)]
            seen = [each for each in kept if each.kind != "pronoun"]
            for pronoun, name, spellings in _resolved(reading, extract.index, kept):
                if name.key in job.text(extract.index):
                    continue  # the name is there already, or else the pronoun means another
                before = result[place]
                clear = any(map(name.matches, in_mind.get(pronoun.gender, ())))
                for spelling in [] if clear else spellings:
                    after = _substitute(job, before, pronoun, name._replace(text=spelling))
                    growth = cost(after.index, after.text) - cost(before.index, before.text)
                    if after is not before and growth <= max(room, 0):
                        undo.append((place, before))
                        result[place], room, clear = after, room - growth, True
                        break
                if clear:
                    seen.insert(
                        0, name._replace(role=pronoun.role, gender=pronoun.gender, sure=True)
                    )
            _remember(in_mind, seen)
        # The costs of a plugin's unit need not add up to the length of the whole.
        while undo and overflows(job, result):
            place, before = undo.pop()
            result[place] = before
        return result


def _parser(job: Job, extracts: Sequence[Extract]) -> Parser:
    if others := {job.source(each.index).language for each in extracts} - {"en"}:
        raise SettingError(
            f"anaphora has rules for English only; the language {min(others)!r} would need a "
            "parser and a postprocessor plugin with its own rules",
            "postprocess",
        )
    parser = job.parser("en")
    if parser is None or parser.parse(["It is."], "en")[0].scheme != "clearnlp":
        message = "anaphora needs an English parser with ClearNLP labels, as the spacy plugin's are"
        raise NotInstalledError(message, "postprocess")
    return parser


def _resolved(
    reading: Reading, index: int, kept: Sequence[Mention]
) -> Iterator[tuple[Mention, Mention, list[str]]]:
    """Each pronoun whose referent is known, with the name and the ways to write it."""
    background, mentions = reading.background(index), reading.mentions(index)
    for pronoun in (each for each in kept if each.kind == "pronoun"):
        if pronoun.gender == "it":
            if name := resolve_thing(pronoun, reading.previous(index), background):
                yield pronoun, name, [name.text]
        elif name := resolve_person(pronoun, mentions, reading.earlier(index), background):
            yield pronoun, name, background.spellings(name)


def _remember(in_mind: InMind, mentions: Sequence[Mention]) -> None:
    in_mind.pop("it", None)  # any noun may be the next "it"
    for gender, genders in _AGREEMENT.items():
        if agreeing := [each for each in mentions if each.gender in genders]:
            # A name that may be a place's does not put the last person out of mind.
            topic = focus(agreeing)
            earlier = [] if topic.sure else in_mind.get(gender, [])[-1:]
            in_mind[gender] = [topic, *earlier]


def _kept(mention: Mention, extract: Extract) -> bool:
    return any(span.start <= mention.start and mention.end <= span.end for span in extract.spans)


def _substitute(job: Job, extract: Extract, pronoun: Mention, name: Mention) -> Extract:
    """The extract with the name in place, or itself if another step has rewritten its pronouns."""
    # Compression changes spaces and capitals, but the pronouns left are still in their order.
    source = job.source(extract.index).text
    written = [
        match
        for span in extract.spans
        for match in _PRONOUN.finditer(source, *span)
        if not any(each.start <= match.start() < each.end for each in extract.substitutions)
    ]
    shown = list(_PRONOUN.finditer(extract.text))
    if [each[0].lower() for each in written] != [each[0].lower() for each in shown]:
        return extract
    places = {old.span(): new.span() for old, new in zip(written, shown, strict=True)}
    if (pronoun.start, pronoun.end) not in places:
        return extract
    start, end = places[pronoun.start, pronoun.end]

    text = name.text + ("’s" if "’" in extract.text else "'s") * pronoun.possessive
    shift = len(text) - (end - start)
    entities = [each for each in extract.entities if each.end <= start]
    if name.type and any(offer.component.name == "entities" for offer in job.plan.postprocessors):
        entities.append(Entity(start, start + len(name.text), name.type, name.text))
    entities += [
        each._replace(start=each.start + shift, end=each.end + shift)
        for each in extract.entities
        if each.start >= end
    ]
    substitution = Substitution(pronoun.start, pronoun.end, text)
    return replace(
        extract,
        text=extract.text[:start] + text + extract.text[end:],
        substitutions=tuple(sorted([*extract.substitutions, substitution])),
        entities=tuple(entities),
    )
