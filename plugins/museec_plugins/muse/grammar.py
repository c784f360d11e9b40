"""What the linguistic features need from one sentence's parse."""

import re
from typing import NamedTuple

from museec import Parse

# A sentence's Universal POS tags are spelt one letter a token, so that patterns can search them.
_LETTERS = {
    "NOUN": "N",
    "PROPN": "P",
    "VERB": "V",
    "ADJ": "J",
    "ADV": "R",
    "PRON": "o",
    "NUM": "9",
    "ADP": "a",
    "DET": "d",
    "AUX": "x",
    "CCONJ": "c",
    "SCONJ": "c",
    "PART": "t",
}
_OTHER_WORD, _NOT_A_WORD = "?", "."
_PER_WORD = {
    "share_noun": "N",
    "share_propn": "P",
    "share_verb": "V",
    "share_adj": "J",
    "share_adv": "R",
    "share_pron": "o",
    "share_num": "9",
    "share_adp": "a",
    "share_det": "d",
    "share_aux": "x",
    "share_conj": "c",
    "share_part": "t",
    "share_nominal": "[NP]",
    "share_nominal_verb": "[NPV]",
    "share_nominal_adj": "[NPJ]",
    "share_verb_adv": "[VR]",
    "share_content": "[NPVJR]",
    "pattern_adj_noun": "J(?=[NP])",
    "pattern_noun_noun": "[NP](?=[NP])",
    "pattern_noun_verb": "[NP](?=V)",
    "pattern_verb_noun": "V(?=d?[NP])",
    "pattern_noun_adp_noun": "[NP](?=ad?[NP])",
}
_ENTITY_TYPES = {
    "entity_person": {"person"},
    "entity_organisation": {"organization"},
    "entity_place": {"place"},
    "entity_date": {"date", "time"},
    "entity_amount": {"quantity", "money", "percent"},
}
_LEMMAS = {"noun": "NP", "verb": "V", "modifier": "JR", "lemma": "NPVJR9"}
# The labels of the three schemes that a parse may use. None has two meanings.
_COMPOUNDS = {"compound", "flat", "flat:name", "pnc"}
_PARTICLES = {"compound:prt", "prt", "svp"}


class Expression(NamedTuple):
    lemmas: str
    places: tuple[int, ...]  # token indices
    certain: bool  # or else it counts only if it recurs


class Reading(NamedTuple):
    words: int
    values: dict[str, float]  # the features that need no other sentence
    terms: dict[str, list[str]]  # by the prefix of the features that are computed over them
    expressions: list[Expression]


def read(parse: Parse) -> Reading:
    tokens, entities = parse.tokens, parse.entities
    tags = "".join(
        _LETTERS.get(token.pos, _OTHER_WORD) if any(map(str.isalnum, token.text)) else _NOT_A_WORD
        for token in tokens
    )
    lemmas = [(token.lemma or token.text).casefold() for token in tokens]
    terms = {
        prefix: [lemma for lemma, tag in zip(lemmas, tags, strict=True) if tag in wanted]
        for prefix, wanted in _LEMMAS.items()
    }
    terms["entity"] = [entity.text.casefold() for entity in entities]

    words = [token for token, tag in zip(tokens, tags, strict=True) if tag != _NOT_A_WORD]
    verbs = [word.morphology for word in words if word.pos in ("VERB", "AUX")]
    named = {place for entity in entities for place in range(entity.start, entity.end)}
    counts = {name: len(re.findall(pattern, tags)) for name, pattern in _PER_WORD.items()}
    counts["entity_share"] = sum(word.start in named for word in words)
    for name, types in _ENTITY_TYPES.items():
        counts[name] = sum(entity.type in types for entity in entities)

    compounds = _compounds(parse, tags)
    particles = [
        (token.head, place) for place, token in enumerate(tokens) if token.relation in _PARTICLES
    ]
    runs = [
        tuple(range(*run.span())) for run in re.finditer("[JNP]+[NP]", tags) if len(run[0]) <= 4
    ]
    found = dict.fromkeys(runs, False) | dict.fromkeys(compounds + particles, True)
    expressions = [
        Expression(" ".join(lemmas[place] for place in places), places, certain)
        for places, certain in found.items()
    ]
    values = {
        **{name: count / max(len(words), 1) for name, count in counts.items()},
        "opens_with_pronoun": tags.lstrip(_NOT_A_WORD).startswith("o"),
        "has_finite_verb": any(verb.get("VerbForm") == "Fin" for verb in verbs),
        "past_tense": sum(verb.get("Tense") == "Past" for verb in verbs) / max(len(verbs), 1),
        "entity_mentions": len(entities),
        "entity_distinct": len(set(terms["entity"])),
        "mwe_compounds": len(compounds),
        "mwe_particles": len(particles),
    }
    return Reading(len(words), values, terms, expressions)


def _compounds(parse: Parse, tags: str) -> list[tuple[int, ...]]:
    """The longest rows of nouns that compound relations hold together."""
    joined = ["."] * len(tags)  # "+" where a token is joined to the next
    for place, token in enumerate(parse.tokens):
        first, last = sorted((place, token.head))
        if token.relation in _COMPOUNDS and not tags[first : last + 1].strip("NP"):
            joined[first:last] = "+" * (last - first)
    return [tuple(range(*row.span())) for row in re.finditer(r"\++\.", "".join(joined))]
