"""What an English sentence can do without.

Each rule takes a phrase and gives the range of tokens to delete with it, or None. The rules ask for
far more than the grammar does, since a small parser is often wrong: a phrase must stand where its
removal leaves a whole sentence even if it was attached to the wrong word.
"""

from collections.abc import Iterator

from museec_plugins.wecom import clauses
from museec_plugins.wecom.circumstances import circumstance
from museec_plugins.wecom.clauses import NOUNS, SUBJECTS, TIMES, VERBS
from museec_plugins.wecom.tree import Node, wording
from museec_plugins.wecom.wordlists import LISTS
from museec_toolkit.language import word_list

_CONNECTIVES = word_list("""
    however meanwhile moreover furthermore additionally also indeed nevertheless nonetheless
    interestingly importantly notably surprisingly unfortunately fortunately ironically
    incidentally basically actually anyway well um uh oh
""") | {"in addition", "in fact", "of course", "after all", "in particular"}
_FILLERS = word_list("""
    actually really also even already eventually finally ultimately subsequently quickly promptly
""")
_RELATIVES = word_list("who whom whose which where")
_EXPECTING = word_list("expect think hope fear predict try want promise threaten")


def removable(root: Node, following: str) -> Iterator[range]:
    """`following` is the first word of the next sentence, which may refer back to this one."""
    closed = any(each.word == "." for each in root.line[-2:])
    if not (closed and clauses.is_finite(root) and root.child(*SUBJECTS)):
        return
    for node in root.line:
        if node is root:
            continue
        tokens = _connective(node) or _supplement(node) or _later_clause(node) or circumstance(node)
        if tokens and node.is_contiguous and not clauses.holds_antecedent(node, tokens, following):
            yield tokens


def _connective(node: Node) -> range | None:
    """Words such as "however" and "in fact", and fillers."""
    phrase, verb = wording(node.phrase), node.head
    if node.index == 0 and phrase in ("and", "but") and node.after.isalpha():
        return range(1)
    if phrase in _CONNECTIVES and node.after == ",":
        if node.first == 0:
            return range(node.last + 2)
        alone = "," not in wording(node.line[: node.first - 1])
        if node.before == "," and alone and clauses.subject_ends_at(verb, node.first - 2):
            return range(node.first - 1, node.last + 2)
    if phrase in _FILLERS and verb.pos in VERBS and clauses.is_asserted(verb):
        inside = node.before.isalpha() and node.after.isalpha() and node.index <= verb.index + 1
        beside_verb = any(node.line[node.index + step].pos in VERBS for step in (-1, 1) if inside)
        if beside_verb and not clauses.has_scope(node.line[: node.index]) and node.before != "but":
            return range(node.index, node.index + 1)
    return None


def _supplement(node: Node) -> range | None:
    """A description that commas set off: an apposition, or a relative or participial clause."""
    earlier = node.line[: node.first]
    if node.before != "," or not _is_description(node):
        return None
    if LISTS["en"].negations.found_in(wording(earlier)):
        return None
    if ";" in wording(node.line):
        return None  # in a list, a description seems to run on over the next items
    if tail := clauses.tail(node, node.first - 1):
        # A participle may tell how or when, which a superlative or an amount can depend on.
        plain = node.relation in ("appos", "relcl", "prep") or clauses.is_free(earlier)
        listed = node.relation == "appos" and node.child("conj") and node.word_at(node.first) != "a"
        return tail if plain and not listed and _is_whole_before(node) else None
    if node.after != "," or node.head.pos not in NOUNS:
        return None
    resumed = node.line[node.last + 2]
    verb = resumed if resumed.relation in ("ROOT", "ccomp", "conj") else resumed.head
    if not (verb in node.ancestors() and clauses.is_finite(verb)):
        return None
    if subject := verb.child(*SUBJECTS):
        opens = resumed is clauses.tensed(verb) or resumed.pos == "ADV"
        if opens and clauses.subject_ends_at(verb, node.last):
            # In "Ann Lee, 45, who is a nurse, won" the age still needs its second comma.
            shared = "," in wording(earlier[subject.first : -1])
            restricted = clauses.has_scope(earlier[subject.first :]) or subject.word == "those"
            return None if restricted else range(node.first - 1, node.last + 2 - shared)
    # After the verb, only a name shows that the description adds to it and restricts nothing.
    runs_on = resumed.relation == "prep" and resumed.head is verb and resumed.word != "according"
    if runs_on and node.head.pos == "PROPN":
        alone = verb.index < node.first and "," not in wording(earlier[verb.index : -1])
        return range(node.first - 1, node.last + 2) if alone else None
    return None


def _is_description(node: Node) -> bool:
    opener = node.line[node.first]
    if node.relation == "relcl":
        return node.word_at(node.first + (opener.pos == "ADP")) in _RELATIVES
    if node.relation == "appos":
        if node.head.entity == "person" and node.word.isdigit():
            return node.first == node.last and len(node.word) < 3  # an age
        # A list looks like an apposition, and one that gives the name is the point.
        listed = node.head.relation == "conj" or "," in wording(node.phrase)
        named = node.head.pos == "PROPN" and node.head.entity not in TIMES
        indefinite = opener.word in ("a", "an") and node.pos in NOUNS
        return not listed and (indefinite or (named and (node.pos == "NOUN" or node.word == "one")))
    if node.relation in ("acl", "advcl"):
        leads = opener is node or (opener.pos == "ADV" and node.index == node.first + 1)
        return leads and node.tag in ("VBG", "VBN") and node.last > node.index
    return node.relation == "prep" and wording(node.phrase).startswith(("including", "such as"))


def _later_clause(node: Node) -> range | None:
    """The last of two clauses or predicates that "and" joins."""
    head = node.head
    if node.relation != "conj" or node.before != "and" or head.relation == "conj":
        return None
    if not (node.pos in VERBS and clauses.is_asserted(node)):
        return None
    if node.line[node.last].pos == "AUX" or head.lemma in _EXPECTING:
        return None  # "we expected rain, and it did": the first half alone hints at the opposite
    start = node.first - 1 - (node.word_at(node.first - 2) == ",")
    # Else the two may share an object, as in "designed and built it", or end a longer list.
    between = node.line[head.index + 1 : start]
    if any(each.word == "," or (each.relation == "conj" and each.pos in VERBS) for each in between):
        return None
    if any(each.relation == "ccomp" and each.index < head.index for each in head.children):
        return None  # "A, B and C": the parser hangs the first clause on the second
    if not clauses.has_complement(head, start) or clauses.has_scope(node.line[:start]):
        return None
    return clauses.tail(node, start) if _is_whole_before(node) else None


def _is_whole_before(node: Node) -> bool:
    """Whether the words before a closing phrase make a sentence."""
    clause = next(each for each in node.ancestors() if clauses.is_asserted(each))
    earlier = [each for each in node.line[: node.first] if each.word not in (",", "and")]
    return clause.index < node.first and earlier[-1].pos in (*NOUNS, "NUM", "ADJ", "ADV", "PRON")
