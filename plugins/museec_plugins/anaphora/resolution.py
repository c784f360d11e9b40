"""Decide whom a pronoun means, or decline to.

The rules follow centering theory: a pronoun carries on the topic of the sentence before. They
answer only where no rival could be meant, or where the text is plainly about one person.
"""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import get_args

from museec_plugins.anaphora.background import Background
from museec_plugins.anaphora.mentions import Mention, Role

_GAPS = 2  # headings, and sentences about nobody, that a topic outlasts
_BEFORE_NAME = 2  # sentences before the name's own that are searched for rivals


def resolve_person(
    pronoun: Mention,
    sentence: Sequence[Mention],
    earlier: Iterable[Sequence[Mention]],
    background: Background,
) -> Mention | None:
    """The name in an earlier sentence that he or she stands for. `earlier` runs backwards."""

    def agreeing(mentions: Sequence[Mention]) -> list[Mention]:
        pairs = ((each, background.genders(each)) for each in mentions)
        return [each for each, genders in pairs if not genders or pronoun.gender in genders]

    def is_strong(rival: Mention) -> bool:
        person = rival.kind != "name" or rival.sure or bool(background.genders(rival))
        return person and rival.role != "other"

    own = [each for each in agreeing(sentence) if not each.quoted]
    if not (pronoun.sure and own and pronoun == own[0]):
        return None
    if pronoun.role != "owner" and pronoun != focus(own):  # "In his speech, Lee said"
        return None

    # Follow the topic back through its pronouns to a name.
    sentences = map(agreeing, earlier)
    link, rivals, gaps = pronoun, [], 0
    for mentions in sentences:
        if not mentions:
            gaps += 1
            if gaps > _GAPS:
                return None
            continue
        found = focus(mentions)
        others = [each for each in mentions if each.kind != "pronoun" and not each.matches(found)]
        if found.kind == "noun" or found.quoted or any(each.role != "other" for each in others):
            return None
        if others and not found.role == link.role == "topic":
            return None
        rivals += others
        link = found
        if found.kind == "name":
            break
    else:
        return None

    name, genders = link, background.genders(link)
    if not (name.sure or genders or background.takes(name, pronoun.gender)):
        return None
    for mentions in islice(sentences, _BEFORE_NAME):
        if mentions and not focus(mentions).matches(name):
            # A name of the right gender outweighs minor figures and doubtful names before it.
            rivals += [each for each in mentions if genders != {pronoun.gender} or is_strong(each)]
    if not (rivals or gaps or name.role == "other"):
        return name
    named = [each for each in rivals if each.kind == "name" and not each.matches(name)]
    leads = all(background.outweighs(name, rival) for rival in named)
    return name if leads and background.is_main(name, pronoun.gender) else None


def resolve_thing(
    pronoun: Mention, previous: Sequence[Mention], background: Background
) -> Mention | None:
    """The named subject of the sentence before, unless the text shows it to be a person."""
    for name in previous:
        if name.kind == "name" and name.gender == "it" and not (name.quoted or pronoun.quoted):
            person = background.genders(name._replace(gender=None))
            if not (person or background.takes(name, "he") or background.takes(name, "she")):
                return name
    return None


def focus(mentions: Sequence[Mention]) -> Mention:
    """The most prominent of a sentence's mentions."""
    return min(mentions, key=lambda each: get_args(Role).index(each.role))
