"""Find an opening "It" or "Its", and the named subject that such a word would take up.

"It" often means a whole event, or nothing at all, so only the plainest cases are reported.
"""

import re
from collections.abc import Iterator

from museec_plugins.anaphora import words
from museec_plugins.anaphora.mentions import SUBJECTS, Mention, Tree

_NAME = re.compile(r"(?:[Tt]he )?[A-Z][\w.&-]*(?: (?:of |and )?[A-Z\d][\w.&-]*)*")
_CLAUSES = ("ccomp", "xcomp", "csubj", "advcl", "relcl")


class Things(Tree):
    def mentions(self) -> Iterator[Mention]:
        if self.tokens and self._refers():
            token = self.tokens[0]
            possessive = token.text == "Its"
            yield Mention(
                "pronoun", token.start, token.end, token.text, "it", "topic", possessive=possessive
            )
        match list(filter(self._stands_out, range(len(self.tokens)))):
            case [only] if self.tokens[only].tag == "NNP" and self.role(only) == "topic":
                yield from self._name(only)

    def _refers(self) -> bool:
        first = self.tokens[0]
        if first.text == "Its":
            return self.role(0) == "owner"
        if first.text != "It" or self.role(0) != "topic" or self.text[first.end] in "'’":
            return False
        # Not "It rained", "It was a shock" or "It is said that ...".
        verb = self.tokens[first.head]
        if verb.lemma in words.VERBS_OF_EVENTS:
            return False
        if verb.lemma == "be":
            nouns = self.children(first.head, "attr")
            return verb.text == "is" and any(map(self._is_kind, nouns))
        return not self.children(first.head, *_CLAUSES)

    def _is_kind(self, index: int) -> bool:
        """As in "It is the largest port", and not "It is a pity that" or "It is time to"."""
        plain = not any(
            token.tag in ("TO", "WP", "WRB") or token.text in ("that", "whether", "if")
            for token in self.tokens
        )
        return plain and bool(self.children(index, "det"))

    def _stands_out(self, index: int) -> bool:
        """Whether this is one thing, and a subject, an object or newly met."""
        token = self.tokens[index]
        if token.tag not in ("NN", "NNP") and token.text not in ("this", "which", "that"):
            return False
        new = any(self.tokens[each].lemma in ("a", "an") for each in self.children(index, "det"))
        return token.relation in (*SUBJECTS, "dobj") or (new and token.relation == "pobj")

    def _name(self, index: int) -> Iterator[Mention]:
        """The subject, if it is a name and nothing more."""
        phrase = [index]
        for place in phrase:
            phrase += self.children(place, "det", "compound", "amod", "nmod", "nummod", "poss")
            phrase += self.children(place, "prep", "pobj")
        start, end = self.tokens[min(phrase)].start, self.tokens[max(phrase)].end
        name, entity = " ".join(self.text[start:end].split()), self.entity(self.tokens[index])
        kind = entity.type if entity else None
        before, after = self.text[:start].rstrip(), self.text[end:]
        whole = before[-1:] in ("", ",") and not re.match(r"-|:|\s+[A-Z\d]", after)
        if _NAME.fullmatch(name) and whole and kind != "person" and not words.name_gender(name):
            yield Mention("name", start, end, name[0].upper() + name[1:], "it", "topic", type=kind)
