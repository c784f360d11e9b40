"""Questions about English clauses, in the ClearNLP labels of spaCy's English models."""

from collections.abc import Sequence

from museec_plugins.wecom.tree import Node, wording
from museec_plugins.wecom.wordlists import LISTS, Words
from museec_toolkit.language import word_list

SUBJECTS = ("nsubj", "nsubjpass", "expl")
NOUNS = ("NOUN", "PROPN")
VERBS = ("VERB", "AUX")
TIMES = ("date", "time")
SAYING = word_list("say tell announce report confirm add state")

_COMPLEMENTS = ("dobj", "attr", "acomp", "oprd", "agent", "prep", "xcomp", "ccomp")
_AMOUNTS = ("money", "percent", "quantity", "number", "ordinal")
# With one of these in a sentence, any of its modifiers may be what makes it true.
_SCOPE = Words(f"""
    {LISTS["en"].negations.listed} {LISTS["en"].conditions.listed}
    all every* each any* always most first second third same both either between respectively
    than record ever unique sole the_last
""")
_PERSONAL = word_list("he him his she her hers")
_PEOPLE = Words("""
    *man boy girl child son daughter wife husband uncle aunt cousin friend king queen chief suspect
    victim *er *or *ist *ian *ant *ent
""")
_POINTERS = word_list("this these those such there then latter former later earlier")


def tensed(verb: Node) -> Node:
    return verb.child("aux", "auxpass") or verb


def is_finite(verb: Node) -> bool:
    return tensed(verb).tag in ("VBD", "VBZ", "VBP", "MD")


def is_past(verb: Node) -> bool:
    """Whether it tells of something that has happened."""
    first = tensed(verb)
    return (first.tag == "VBD" or first.lemma == "have") and verb.tag in ("VBD", "VBN")


def is_asserted(verb: Node) -> bool:
    """Whether the sentence, or the source that it reports, holds this clause to be true."""
    if verb.head is verb:
        return True
    reported = verb.relation == "ccomp" and verb.head.lemma in SAYING
    return (reported or verb.relation == "conj") and is_finite(verb) and is_asserted(verb.head)


def has_complement(verb: Node, stop: int) -> bool:
    return any(
        each.relation in _COMPLEMENTS
        and verb.index < each.index < stop
        and each.entity not in TIMES
        for each in verb.children
    )


def subject_ends_at(verb: Node, index: int) -> bool:
    subject = verb.child(*SUBJECTS)
    return subject is not None and subject.last == index and index < verb.index


def has_scope(nodes: Sequence[Node]) -> bool:
    """Whether there is a negation, condition, quantifier, comparative or superlative."""
    compared = any(each.tag in ("JJR", "JJS", "RBR", "RBS") for each in nodes)
    return compared or _SCOPE.found_in(wording(nodes))


def has_amount(nodes: Sequence[Node]) -> bool:
    return any(
        each.entity in _AMOUNTS or (each.pos == "NUM" and each.entity not in TIMES)
        for each in nodes
    )


def is_free(rest: Sequence[Node]) -> bool:
    """Whether the rest of the sentence is true without a circumstance."""
    return not has_scope(rest) and not has_amount(rest)


def tail(node: Node, start: int) -> range | None:
    """From `start` to the phrase's end, if just a full stop or ", police said." is left after."""
    rest = node.line[node.last + 2 :]
    reports = [each.child("ccomp") for each in rest if each.head is each and each.lemma in SAYING]
    source = node.word_at(node.last + 2) == "according" or any(
        each in node.ancestors() and each.last == node.last for each in reports if each
    )
    closes = node.ends_sentence or (node.after == "," and source)
    return range(start, node.last + 1) if closes else None


def holds_antecedent(node: Node, tokens: range, following: str) -> bool:
    """Whether a later word may refer to something that only these tokens name."""
    nouns = [each for each in node.phrase if each.pos in NOUNS or each.entity in TIMES]
    if node.relation == "appos":
        nouns = [each for each in nouns if each is not node]  # its host names the same thing
    later = {each.word for each in node.line[tokens.stop :]} | {following}
    if nouns and later & _POINTERS:
        return True
    nouns = [each for each in nouns if each.entity not in TIMES]
    people = [each for each in nouns if each.entity == "person" or _PEOPLE.found_in(each.word)]
    things = {each.tag for each in nouns if each.entity != "person"}
    return bool(
        (people and later & _PERSONAL)
        or (things & {"NN", "NNP"} and later & {"it", "its"})
        or (things & {"NNS", "NNPS"} and later & {"they", "them", "their"})
    )
