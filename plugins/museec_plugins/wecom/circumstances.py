"""When or why something happened, which an English sentence can often do without."""

from museec_plugins.wecom import clauses
from museec_plugins.wecom.clauses import SAYING, SUBJECTS, TIMES, VERBS
from museec_plugins.wecom.tree import Node
from museec_toolkit.language import word_list

_TIME_PREPOSITIONS = word_list("after before during following amid")
_CONJUNCTIONS = word_list("after before while because")
_ACTORS = ("person", "organization")
_DAYS = word_list("monday tuesday wednesday thursday friday saturday sunday yesterday")
_CHANNELS = word_list("statement interview conference briefing release email")
# These verbs say little but when or how: "the news came after the vote".
_LIGHT_VERBS = word_list("""
    be have come happen occur begin start end follow take last go do get arise emerge date bear
    become remain stay wait look name seem appear spend live continue schedule set plan expect
""")


def circumstance(node: Node) -> range | None:
    """Only a past event's. What holds now or later may hold only then."""
    verb = node.head
    if not (clauses.is_asserted(verb) and clauses.is_past(verb)):
        return None
    if verb.lemma in SAYING and verb.child("ccomp"):
        return _occasion(node)
    rest = [*node.line[: node.first], *node.line[node.last + 1 :]]
    if verb.lemma in _LIGHT_VERBS or not clauses.is_free(rest):
        return None
    subject, dated = verb.child(*SUBJECTS), _is_date(node)
    # In a story "after ..." is just a time, but in "levels rose after treatment" it is the finding.
    story = subject and (subject.entity in _ACTORS or subject.word in ("he", "she"))
    if not (subject and (dated or (story and _is_event(node)))):
        return None
    if node.first == 0:
        fronted = node.after == "," and subject.first == node.last + 2
        whole = clauses.has_complement(verb, len(node.line))
        return range(node.last + 2) if fronted and whole else None
    previous = node.line[node.first - 1]
    if previous.entity in TIMES or previous.pos in ("ADV", "ADP", "CCONJ"):
        return None  # "two days | after", "shortly | before"
    # With another verb between, the phrase may be that one's: "charged with driving while drunk".
    between = node.line[verb.index + 1 : node.first]
    if node.first < verb.index or any(e.pos in VERBS or e.word.endswith("ing") for e in between):
        return None
    tail = clauses.tail(node, node.first - (node.before == ","))
    if tail and clauses.has_complement(verb, node.first):
        return tail
    # A bare date may also go from the middle, where the verb's own phrases go on.
    goes_on = any(
        each.first == node.last + 1 and each.relation in ("prep", "advcl", "agent")
        for each in verb.children
    )
    return range(node.first, node.last + 1) if dated and previous.is_word and goes_on else None


def _occasion(node: Node) -> range | None:
    """The day or channel of a report: "said Monday", "said in a statement"."""
    day = node.last - node.first < 2 and node.line[node.last].word in _DAYS
    day &= node.relation == "npadvmod" or node.word == "on"
    channel = node.word in ("in", "at") and node.word_at(node.first + 1) in ("a", "an")
    channel &= node.last - node.first < 4 and node.line[node.last].word in _CHANNELS
    # A later phrase may be part of what was said.
    between = node.line[node.head.index + 1 : node.first]
    close = node.head.index < node.first and all(
        each.pos in ("NOUN", "PROPN") or each.word == "on" for each in between
    )
    ends = node.after in ("that", ".", ",") or (day and not between)
    return range(node.first, node.last + 1) if (day or channel) and close and ends else None


def _is_date(node: Node) -> bool:
    if node.line[node.last].entity not in TIMES:
        return False
    if node.relation == "npadvmod":
        return node.word in _DAYS or node.word_at(node.first) in ("last", "this", *_DAYS)
    target = node.child("pobj")
    return node.word in ("in", "on", "at") and target is not None and target.entity in TIMES


def _is_event(node: Node) -> bool:
    if node.relation == "advcl":
        return node.word_at(node.first) in _CONJUNCTIONS
    return node.relation == "prep" and node.word in _TIME_PREPOSITIONS
