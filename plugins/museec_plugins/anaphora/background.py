"""What the text before a pronoun tells about a name, without a parse."""

import re
from functools import cached_property

from museec_plugins.anaphora import words
from museec_plugins.anaphora.mentions import Mention

_DOMINANCE = 3  # how many times oftener than a rival the main character is named
_PRONOUN = re.compile(r"\b(?:[Hh](?:e|is|im)|([Ss]he|[Hh]er))\b")
_THEN_PRONOUN = r"(?:\s+[a-z]+){1,8}?\s+(his|her|he|she|its|their|they)\b"
_CAPITALS = re.compile(r"(?:\b(?:[A-Z][\w-]*|[A-Z]\.|M(?:rs?|s)\.)(?: +|\r?\n))*$")


class Background:
    def __init__(self, text: str) -> None:
        self._text = text
        self._forms: dict[str, list[list[str]]] = {}

    def genders(self, mention: Mention) -> set[str]:
        """Those of the people it may mean: "Lee" may be "Ann Lee" or "Mr Lee" elsewhere."""
        if mention.gender:
            return {mention.gender}
        forms = self._before(mention.text) if mention.kind == "name" else []
        firsts = (next(filter(None, map(words.name_gender, form)), None) for form in forms)
        return set(filter(None, firsts))

    def is_main(self, name: Mention, gender: str | None) -> bool:
        """Whether this is someone the text is about, and of this gender."""
        known = self.genders(name) == {gender} or self.takes(name, gender)
        return len(self._before(name.key)) >= _DOMINANCE and (known or self._usual_gender == gender)

    def takes(self, name: Mention, gender: str | None) -> bool:
        """Whether phrases like "Lee sold her boat" show the name to be of this gender."""
        found = re.findall(re.escape(name.key) + _THEN_PRONOUN, self._text)
        agreeing = sum(words.PRONOUNS.get(word) == gender for word in found)
        return agreeing >= 2 and agreeing > _DOMINANCE * (len(found) - agreeing)

    def outweighs(self, name: Mention, rival: Mention) -> bool:
        factor = 1 if rival.role == "other" else _DOMINANCE
        return len(self._before(name.key)) > factor * len(self._before(rival.key))

    def spellings(self, name: Mention) -> list[str]:
        """The name as written, then its last word if the text uses that alone for this person."""
        forms, parts = self._before(name.key), name.text.split()
        alone = [] in forms and all(form[-1] in parts for form in forms if form)
        surname = name.key.istitle() and name.key.isalpha()
        titled = words.plain(parts[0]) in words.TITLES
        return [name.text, name.key] if alone and surname and not titled else [name.text]

    def _before(self, name: str) -> list[list[str]]:
        """The capitalized words before each occurrence of a name."""
        if name not in self._forms:
            pattern = rf"{re.escape(name)}\b(?<!\w{re.escape(name)})"  # a literal first is quick
            starts = [each.start() for each in re.finditer(pattern, self._text)]
            runs = (_CAPITALS.search(self._text, max(start - 40, 0), start) for start in starts)
            self._forms[name] = [run[0].split() for run in runs if run]
        return self._forms[name]

    @cached_property
    def _usual_gender(self) -> str | None:
        pronouns = _PRONOUN.findall(self._text)
        women = sum(map(bool, pronouns))
        men = len(pronouns) - women
        return "he" if men > _DOMINANCE * women else "she" if women > _DOMINANCE * men else None
