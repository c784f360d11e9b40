"""Find the phrases of a sentence that he or she could stand for, and the pronouns themselves."""

import re
from collections.abc import Iterator

from museec import Token
from museec_plugins.anaphora import words
from museec_plugins.anaphora.mentions import SUBJECTS, Mention, Tree

_MODIFIERS = ("compound", "nmod", "amod", "punct")
# He'd, he/she, his or her, His Majesty: no name can stand in these.
_FIXED_AFTER = re.compile(
    r"['’/(-]| (?:or|and) (?:s?he|his|him|her)\b| (?:who|Majesty|Royal|Holiness|Excellency|Hono)"
)
_FIXED_BEFORE = re.compile(r"(?:[/)-]|\b(?:s?he|his|him|her) (?:or|and) )$", re.IGNORECASE)


class People(Tree):
    def mentions(self) -> Iterator[Mention]:
        for index, token in enumerate(self.tokens):
            if token.text.lower() in words.PRONOUNS:
                yield self._pronoun(index)
            elif token.relation in _MODIFIERS or token.tag == "NNS":
                continue
            elif self._is_name(index):
                yield from self._name(index)
            elif self._is_role(index) and not self._describes(index):
                gender = words.role_gender(token.text)
                yield Mention("noun", token.start, token.end, token.text, gender, self.role(index))

    def _tagged_person(self, token: Token) -> bool:
        entity = self.entity(token)
        return entity is not None and entity.type == "person"

    def _pronoun(self, index: int) -> Mention:
        token, role = self.tokens[index], self.role(index)
        word = token.text.lower()
        possessive = word in ("his", "hers") or token.relation == "poss"
        sure = (
            token.tag == ("PRP$" if possessive else "PRP")
            and (token.text == word or (token.text.istitle() and not self._follows_word(index)))
            and not _FIXED_AFTER.match(self.text, token.end)
            and not _FIXED_BEFORE.search(self.text[: token.start])
            and not (index > 1 and self.tokens[index - 1].pos == "CCONJ")
        )
        if role not in ("topic", "owner") and (possessive or word in ("he", "she")):
            # No list holds every noun for a person: "The quarterback lost his job."
            subjects = [each for each in self.tokens if each.relation in SUBJECTS]
            sure = sure and not any(each.tag in ("NN", "NNP", "WP") for each in subjects)
        gender = words.PRONOUNS[word]
        return Mention(
            "pronoun", token.start, token.end, token.text, gender, role, sure, possessive
        )

    def _follows_word(self, index: int) -> bool:
        return any(each.pos != "PUNCT" for each in self.tokens[:index])

    def _is_role(self, index: int) -> bool:
        token = self.tokens[index]
        return token.tag in ("NN", "NNP") and words.is_role(token.text)

    def _describes(self, index: int) -> bool:
        """Whether a noun only says what someone is, and so brings in nobody new."""
        if any(self._tagged_person(self.tokens[each]) for each in self.children(index, "appos")):
            return True
        token = self.tokens[index]
        while token.relation == "conj":
            token = self.tokens[token.head]
        if token.relation == "attr":
            return not self.children(token.head, "expl")  # but "there was a man"
        return token.relation in ("appos", "oprd") or self.tokens[token.head].lemma == "as"

    def _is_name(self, index: int) -> bool:
        token = self.tokens[index]
        if not token.text[0].isupper():
            return False
        determined = self.children(index, "det", "poss")
        return self._tagged_person(token) or (token.pos == "PROPN" and not determined)

    def _name(self, index: int) -> Iterator[Mention]:
        token, entity = self.tokens[index], self.entity(self.tokens[index])
        start = self._name_start(index)
        name = " ".join(self.text[start : token.end].split())
        gender, role = words.name_gender(name), self.role(index)
        sure = self._tagged_person(token) or (gender is not None and " " in name)
        if self.children(index, "det") or self._names_thing(index):
            # "The Joker", "the novel Emma": a rival, but no name to put in a pronoun's place.
            if sure or role != "other":
                yield Mention("noun", start, token.end, name, None, role)
            return
        # The tagger often takes a surname for a firm or a place, so its word is not the last.
        if sure or gender or role != "other" or token.relation == "poss" or entity is None:
            if token.relation == "appos" and self._is_role(token.head):  # "the poet, Ann Lee,"
                gender = gender or words.role_gender(self.tokens[token.head].text)
                role = self.role(token.head)
            yield Mention("name", start, token.end, name, gender, role, sure)

    def _names_thing(self, index: int) -> bool:
        token = self.tokens[index]
        head = self.tokens[token.head]
        return token.relation == "appos" and head.tag == "NN" and not self._is_role(token.head)

    def _name_start(self, index: int) -> int:
        """Where the name that ends in this token starts, after "Prime Minister" and the like."""
        first = index
        while first and self._continues_name(first - 1, index):
            first -= 1
        run = [each for each in self.tokens[first : index + 1] if each.text[0].isupper()]
        return next(filter(self._opens_name, run), run[0]).start

    def _opens_name(self, token: Token) -> bool:
        return words.name_gender(token.text) is not None or self._tagged_person(token)

    def _continues_name(self, index: int, last: int) -> bool:
        token = self.tokens[index]
        fits = token.text[0].isupper() or token.text in words.PARTICLES
        return fits and token.relation in _MODIFIERS and index < token.head <= last
