"""What a German sentence can do without, in the TIGER labels of spaCy's German models.

There is less than in English. Commas set off restrictive clauses too, and the phrase that opens a
sentence holds the verb in second place, so neither may go.
"""

from collections.abc import Iterator

from museec_plugins.wecom.tree import Node, wording
from museec_plugins.wecom.wordlists import LISTS, Words
from museec_toolkit.language import word_list

_SCOPE = Words(f"""
    {LISTS["de"].negations.listed} {LISTS["de"].conditions.listed}
    alle* jede* erst* letzt* einzig* meiste* sowohl zwischen jeweils beziehungsweise bzw je
""")
_FILLERS = word_list("""
    übrigens außerdem zudem ferner überdies nämlich bekanntlich jedoch allerdings hingegen indes
    beispielsweise
""")
_ARTICLES = word_list("ein eine einer eines einem einen")
_PRONOUNS = word_list("""
    er sie es ihn ihm ihr ihnen ihre ihren ihrem ihrer ihres sein seine seinen seinem seiner seines
    dies diese dieser dieses diesen diesem dessen deren dort
""")


def removable(root: Node, following: str) -> Iterator[range]:
    """`following` is the first word of the next sentence, which may refer back to this one."""
    if not (_is_clause(root) and root.line[-1].word == "."):
        return
    for node in root.line:
        tokens = _filler(node) or _apposition(node) or _later_clause(node)
        if not tokens or not node.is_contiguous:
            continue
        if _SCOPE.found_in(wording(root.line[: tokens.start])):
            continue
        # An apposition's own noun names what its host names.
        nouns = [each for each in node.phrase if each.pos in ("NOUN", "PROPN") and each is not node]
        later = {each.word for each in root.line[tokens.stop :]} | {following}
        if not (nouns and later & _PRONOUNS):
            yield tokens


def _filler(node: Node) -> range | None:
    verb = node.head
    plain = node.word in _FILLERS and not node.children and node.relation == "mo"
    if plain and _is_clause(verb) and verb.index < node.index:
        between_words = node.before.isalpha() and node.after.isalnum()
        return range(node.index, node.index + 1) if between_words else None
    return None


def _apposition(node: Node) -> range | None:
    """'Lise Meitner, eine Physikerin, ...', but not one that gives the name."""
    if node.relation != "app" or node.before != "," or node.pos != "NOUN":
        return None
    named = node.head.pos == "PROPN" and node.line[node.first].pos == "DET"
    if not (named or node.word_at(node.first) in _ARTICLES) or node.head.relation == "cj":
        return None
    if node.child("cj", "cd") or node.line[node.first - 2].pos not in ("NOUN", "PROPN"):
        return None
    root = next(each for each in node.ancestors() if each.head is each)
    if node.ends_sentence and root.index < node.first:
        return range(node.first - 1, node.last + 1)
    # Only here is it sure that no other clause needs the second comma.
    alone = all(each.word != "," for each in node.line[: node.first - 1])
    if node.after == "," and node.last + 2 == root.index and alone:
        return range(node.first - 1, node.last + 2)
    return None


def _later_clause(node: Node) -> range | None:
    """'... und' before a last main clause with its own subject."""
    clause, first = node.child("cj"), node.head
    if not (node.word == "und" and first.head is first and clause and _is_clause(clause)):
        return None
    start = node.index - (node.before == ",")
    listed = any(each.word == "," for each in node.line[first.index : start])
    if not node.ends_sentence or listed or start < first.index + 3:
        return None
    # "Das Haus wurde 1900 und die Scheune wurde 1910 gebaut" shares its participle.
    if first.pos == "AUX" and not first.child("oc", "pd"):
        return None
    return range(start, node.last + 1)


def _is_clause(verb: Node) -> bool:
    return verb.tag.endswith("FIN") and verb.child("sb", "ep") is not None
