"""A complete language preprocessor, to which a language adds its word lists and its stemmer."""

from collections.abc import Collection, Iterable, Sequence

import numpy as np

from museec import Analysis, Block, Bools, Document, Ints, Span
from museec_toolkit import characters
from museec_toolkit.arrays import ranges, run_starts
from museec_toolkit.characters import PlainText
from museec_toolkit.fragments import find_fragments
from museec_toolkit.layout import find_blocks
from museec_toolkit.sentences import CLOSERS, STOPS, WIDE_STOPS, SentenceRules, split_sentences
from museec_toolkit.words import Words, counted, find_words, normalise, number

_CACHED_WORDS = 200_000
_LONGEST_WORD = 48  # longer runs are not words, and would slow stemmers and bloat the cache


def word_list(words: str) -> frozenset[str]:
    """A list written as words between spaces."""
    return frozenset(normalise(word.lower()) for word in words.split())


def prefixed(prefixes: str, words: str) -> frozenset[str]:
    """The words alone, and with each prefix attached."""
    return frozenset(
        prefix + word for word in word_list(words) for prefix in ["", *prefixes.split()]
    )


class Preprocessor:
    """As it stands, the fallback for any language. Subclasses set the lists and override `stem`."""

    stop_words: Collection[str] = frozenset()
    titles: Collection[str] = frozenset()  # abbreviations that never end a sentence
    abbreviations: Collection[str] = frozenset()  # those that may
    ordinals = False  # "3." can mean "third"
    dependent_openers: Collection[str] = frozenset()  # first words that point back: "he", "however"
    elides = False  # an apostrophe parts two words: "l'eau"

    def __init__(self) -> None:
        self._rules = SentenceRules(self.titles, self.abbreviations, self.stop_words, self.ordinals)
        self._terms: dict[str, str] = {}

    def stem(self, words: list[str]) -> Sequence[str]:
        """The term of each word. Words come normalised, and none is empty or a stop word."""
        return words

    def cuts(self, words: str) -> Iterable[int]:
        """Offsets at which to divide words further, in a text with all but its words blanked."""
        return ()

    def terms(self, text: str) -> list[str]:
        words = find_words(PlainText(text), self.elides, self.cuts)
        terms = self._to_terms(words.distinct)
        return [terms[index] for index in words.ids.tolist()]

    def count_words(self, text: str) -> int:
        plain = PlainText(text)
        return int(counted(plain, find_words(plain).starts).sum())

    def analyze(self, document: Document) -> Analysis:
        plain = PlainText(document.text)
        blocks = self._blocks(document, plain)
        found = split_sentences(plain.text, blocks, self._rules)
        starts, ends, block_of = np.array(found, np.int64).reshape(-1, 3).T
        words = find_words(plain, self.elides, self.cuts)
        term_of_word, vocabulary = number(self._to_terms(words.distinct))
        stop = np.fromiter(map(self.stop_words.__contains__, vocabulary), bool, len(vocabulary))

        firsts = words.starts.searchsorted(starts)
        sizes = words.starts.searchsorted(ends) - firsts
        tokens = ranges(firsts, sizes)
        terms = term_of_word[words.ids[tokens]]
        initials = plain.classes[words.starts[tokens]]
        sentence = np.arange(len(starts)).repeat(sizes)

        def per_sentence(flags: Bools) -> Ints:
            return np.bincount(sentence[flags], minlength=len(starts))

        # A sentence's first word counts even where no space parts it from the sentence before.
        word_counts = per_sentence(counted(plain, words.starts)[tokens] | run_starts(sentence))
        endings = [_ending(plain.text, start, end) for start, end, _ in found]
        is_heading = np.array([block.kind == "heading" for block in blocks], bool)
        headings = np.array([block[:2] for block in blocks if block.kind == "heading"], np.int64)
        low, high = words.starts.searchsorted(headings.reshape(-1, 2).T)
        in_heading = np.zeros(len(vocabulary), bool)
        in_heading[term_of_word[words.ids[ranges(low, high - low)]]] = True
        heading_spans = [Span(*pair) for pair in plain.to_source(headings).tolist()]
        starts, ends = plain.to_source(starts), plain.to_source(ends)
        return Analysis(
            document=np.zeros(len(starts), np.int64),
            starts=starts,
            ends=ends,
            words=word_counts,
            characters=_shown_lengths(plain, starts, ends),
            spaced=np.array([ending not in WIDE_STOPS for ending in endings], bool),
            paragraph=_paragraphs(blocks)[block_of],
            section=is_heading.cumsum()[block_of],
            fragment=find_fragments(
                ["." if ending in STOPS else ending for ending in endings],
                word_counts,
                per_sentence(~stop[terms]),
                per_sentence(initials == characters.DIGIT),
            ),
            dependent=self._dependent(words, firsts, sizes),
            token_counts=sizes,
            terms=terms,
            token_starts=plain.to_source(words.starts[tokens]),
            token_ends=plain.to_source(words.ends[tokens]),
            capital=initials == characters.UPPER,
            vocabulary=vocabulary,
            stop=stop,
            in_heading=in_heading,
            headings=heading_spans,
            title=_title(document, plain.text, blocks, heading_spans),
        )

    def _blocks(self, document: Document, plain: PlainText) -> list[Block]:
        if document.blocks is None:
            blocks = find_blocks(plain.text, self.stop_words)
        else:
            blocks = []
            edges = np.array([block[:2] for block in document.blocks], np.int64)
            for (start, end), block in zip(
                plain.from_source(edges).tolist(), document.blocks, strict=True
            ):
                piece = plain.text[start:end]
                if stripped := piece.strip():
                    start += len(piece) - len(piece.lstrip())
                    blocks.append(Block(start, start + len(stripped), block.kind))
        if all(block.kind == "heading" for block in blocks):
            return [block._replace(kind="sentence") for block in blocks]
        return blocks

    def _to_terms(self, words: list[str]) -> list[str]:
        # A full cache is replaced, not cleared, so a thread that is using it loses nothing.
        if len(self._terms) > _CACHED_WORDS:
            self._terms = {}
        cache = self._terms
        new = [word for word in words if word not in cache and len(word) <= _LONGEST_WORD]
        if new:
            forms = dict(zip(new, map(normalise, new), strict=True))
            content = [form for form in forms.values() if form not in self.stop_words]
            stems = dict(zip(content, self.stem(content), strict=True))
            for form, stem in stems.items():
                if stem in self.stop_words:
                    stems[form] = stem + "_"  # or "willing" would be the stop word "will"
            cache.update({word: stems.get(form) or form for word, form in forms.items()})
        return list(map(cache.get, words, words))

    def _dependent(self, words: Words, firsts: Ints, sizes: Ints) -> Bools:
        dependent = np.zeros(len(firsts), bool)
        worded = sizes > 0
        dependent[worded] = [
            normalise(words.distinct[index]) in self.dependent_openers
            for index in words.ids[firsts[worded]].tolist()
        ]
        dependent[:1] = False  # there is nothing before it to need
        return dependent


def _ending(text: str, start: int, end: int) -> str:
    """A sentence's last character, looking past closing quotes and citation marks."""
    if text[end - 1] in STOPS:
        return text[end - 1]
    return text[max(start, end - 24) : end].rstrip(CLOSERS + " [0123456789,–")[-1:] or " "


def _shown_lengths(plain: PlainText, starts: Ints, ends: Ints) -> Ints:
    space = plain.source_classes == characters.SPACE
    surplus = np.flatnonzero(space[1:] & space[:-1])
    dropped: Ints = surplus.searchsorted(ends - 1) - surplus.searchsorted(starts)
    return ends - starts - dropped


def _paragraphs(blocks: list[Block]) -> Ints:
    """The paragraph number of each block. The caller's own sentences make one paragraph."""
    opens = np.array([block.kind == "paragraph" for block in blocks], bool)
    return np.maximum(opens.cumsum() - 1, 0)


def _title(document: Document, text: str, blocks: list[Block], headings: list[Span]) -> str | None:
    """A heading on top is the title, unless it is just the first of several section headings."""
    if not blocks or blocks[0].kind != "heading":
        return None
    set_off = text.count("\n", blocks[0].end, blocks[1].start) > 1 or blocks[1].kind == "heading"
    start, end = headings[0]
    return " ".join(document.text[start:end].split()) if set_off or len(headings) == 1 else None
