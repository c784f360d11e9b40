"""Run one spaCy pipeline, and report its work in the kernel's terms."""

import re
import threading
from array import array
from collections.abc import Sequence
from pathlib import Path

import spacy
from spacy.tokens import Doc

from museec import Entity, InputError, Parse, SettingError, Token

# spaCy's memory grows with a text and its tokenizer is quadratic, so a longer text goes in pieces.
_PIECE = re.compile(r"\S.{0,1999}(?= |$)|\S{1,2000}")
# What spaCy is not shown: invisible characters, lone surrogates, and most of a row of symbols.
_HIDDEN = r"\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff"
_SHOWN = re.compile(rf"[^\s{_HIDDEN}](?<![^\w\s]{{9}})|\s[\s{_HIDDEN}]*")
# spaCy remembers every word that it meets. Past this many strings it is loaded afresh.
_MAX_NEW_STRINGS = 500_000

_LABELS = {
    "person": "PER PERSON PRS PS PERSNAME",
    "organization": "ORG ORGANIZATION OG ORGNAME GPE_ORG NAT_ORG",
    "place": "LOC LOCATION GPE FAC FACILITY LC PLACENAME GEOGNAME GPE_LOC",
    "group": "NORP NAT_REL_POL",
    "date": "DATE DATETIME DT",
    "time": "TIME TME TI",
    "quantity": "QUANTITY MSR QT",
    "number": "CARDINAL NUMERIC_VALUE",
    "product": "PRODUCT PROD OBJ",
    "event": "EVENT EVT EVN",
    "work": "WORK_OF_ART WRK",
    "other": "MISC DRV",
}
_TYPES = {label: name for name, labels in _LABELS.items() for label in labels.split()}


class Pipeline:
    def __init__(self, source: Path | str) -> None:
        self._source = source
        self._name = Path(source).name
        self._lock = threading.Lock()  # spaCy's vocabulary is not safe to share
        self._load()

    def _load(self) -> None:
        try:
            nlp = spacy.load(self._source)
        except Exception as error:  # a damaged file fails in whichever library reads it
            cause = " ".join(str(error).split())[:200]
            raise InputError(f"cannot load the spaCy pipeline {self._source}: {cause}") from error
        assigns = {name: nlp.get_pipe_meta(name).assigns for name in nlp.pipe_names}
        parsers = [name for name in assigns if "token.dep" in assigns[name]]
        if not parsers:
            raise SettingError(f"the spaCy pipeline {self._name} has no dependency parser")
        labels = nlp.pipe_labels.get(parsers[0], ())
        self._scheme = "tiger" if "sb" in labels else "clearnlp" if "pobj" in labels else "ud"
        self._entity_pipes = [name for name in assigns if "doc.ents" in assigns[name]]
        self._max_strings = len(nlp.vocab.strings) + _MAX_NEW_STRINGS
        self._nlp = nlp

    def parse(self, texts: Sequence[str], entities: bool) -> list[Parse]:
        if entities and not self._entity_pipes:
            raise SettingError(f"the spaCy pipeline {self._name} has no entity recognizer")
        # One at a time: in a batch, a sentence's arithmetic could round differently.
        return [self._parse(text, entities) for text in texts]

    def _parse(self, text: str, with_entities: bool) -> Parse:
        # The models never saw line breaks or double spaces, and would make tokens of them.
        origins = array("q", (match.start() for match in _SHOWN.finditer(text)))
        shown = "".join(" " if text[place].isspace() else text[place] for place in origins)
        tokens: list[Token] = []
        entities: list[Entity] = []
        for piece in _PIECE.finditer(shown):
            places = origins[piece.start() : piece.end()]
            with self._lock:
                doc = self._run(piece[0].rstrip(), with_entities)
                tokens += _tokens(doc, text, places, len(tokens))
                for entity in doc.ents:
                    start, end = places[entity.start_char], places[entity.end_char - 1] + 1
                    kind = _TYPES.get(entity.label_.upper(), entity.label_.lower())
                    entities.append(Entity(start, end, kind, text[start:end]))
        return Parse(tokens, entities, self._scheme)

    def _run(self, text: str, entities: bool) -> Doc:
        if len(self._nlp.vocab.strings) > self._max_strings:
            self._load()
        doc = self._nlp.make_doc(text)
        for token in doc[1:]:
            token.is_sent_start = False
        return self._nlp(doc, disable=[] if entities else self._entity_pipes)


def _tokens(doc: Doc, text: str, places: Sequence[int], first: int) -> list[Token]:
    tokens = []
    for token in doc:
        start, end = places[token.idx], places[token.idx + len(token) - 1] + 1
        word = (token.lemma_, token.pos_, token.tag_, token.morph.to_dict())
        tokens.append(Token(text[start:end], start, end, *word, first + token.head.i, token.dep_))
    return tokens
