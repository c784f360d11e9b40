"""Mark up what compression and postprocessing did to one sentence."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from itertools import groupby, pairwise
from operator import attrgetter

from museec import Entity, Sentence

_TAGS = {
    "kept": "{}",
    "removed": "<del>{}</del>",
    "replaced": '<del class="replaced">{}</del>',
    "inserted": "<ins>{}</ins>",
}


@dataclass(slots=True)
class _Character:
    text: str
    state: str = "kept"
    entity: Entity | None = None


def mark(sentence: Sentence, source: str) -> tuple[str, str]:
    """The sentence as HTML: as it reads in the summary, and as it stands in its source."""
    whole = sentence.spans == ((sentence.start, sentence.end),)
    if whole and not sentence.substitutions and not sentence.entities:
        return escape(sentence.text), escape(source[sentence.start : sentence.end])

    # Entities are located in the summary's text and substitutions in the source, so each
    # is carried over to the other side.
    shown, original = list(map(_Character, sentence.text)), _edited(sentence, source)
    for entity in sentence.entities:
        for character in shown[entity.start : entity.end]:
            character.entity = entity
    surviving = [each for each in original if each.state in ("kept", "inserted")]
    for there, here in zip(_without_spaces(shown), _without_spaces(surviving), strict=False):
        if there.text.casefold() != here.text.casefold():
            break  # a plugin changed the wording without saying where, so we cannot follow
        there.state, here.entity = here.state, there.entity
    return _html(shown), _html(original)


def _edited(sentence: Sentence, source: str) -> list[_Character]:
    """The sentence's source, with each substitute after the words that it replaces."""
    origin = sentence.start
    slots = [[_Character(each, "removed")] for each in source[origin : sentence.end]]
    for state, ranges in (("kept", sentence.spans), ("replaced", sentence.substitutions)):
        for each in ranges:
            for slot in slots[each.start - origin : each.end - origin]:
                slot[0].state = state
    slots.append([])
    for _, end, text in sentence.substitutions:
        slots[end - origin][:0] = [_Character(each, "inserted") for each in text]
    return [character for slot in slots for character in slot]


def _without_spaces(characters: Sequence[_Character]) -> list[_Character]:
    return [each for each in characters if not each.text.isspace()]


def _html(characters: Sequence[_Character]) -> str:
    # A space is marked only where the characters on both sides of it are.
    solid = [index for index, each in enumerate(characters) if not each.text.isspace()]
    for left, right in pairwise(solid):
        before, after = characters[left], characters[right]
        for space in characters[left + 1 : right]:
            space.state = before.state if before.state == after.state else "kept"
            space.entity = before.entity if before.entity == after.entity else None

    parts = []
    for entity, group in groupby(characters, attrgetter("entity")):
        html = "".join(
            _TAGS[state].format(escape("".join(each.text for each in run)))
            for state, run in groupby(group, attrgetter("state"))
        )
        parts.append(f'<u title="{escape(entity.type)}">{html}</u>' if entity else html)
    return "".join(parts)
