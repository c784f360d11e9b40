"""A complete language preprocessor, to which a language adds its word lists and its stemmer."""

from collections.abc import Collection, Sequence

import numpy as np

from museec import Analysis, Block, Document, Ints, Span
from museec_toolkit import characters
from museec_toolkit.arrays import ranges
from museec_toolkit.characters import STOPS, WIDE_STOPS, PlainText
from museec_toolkit.fragments import find_fragments
from museec_toolkit.layout import find_blocks, find_title
from museec_toolkit.sentences import CLOSERS, RAISED, SentenceRules, split_sentences
from museec_toolkit.vocabulary import Vocabulary
from museec_toolkit.words import Cutter, Words, attached, find_words, is_normal, normalise

_LONGEST_WORD = 48  # longer runs are not words, and take quadratic time to normalise
# Texts in every language borrow these.
_TITLES = frozenset(("cf", "dr", "e.g", "i.e", "mr", "mrs", "ms", "prof", "vs"))
_ABBREVIATIONS = frozenset(("al", "etc"))


def word_list(words: str) -> frozenset[str]:
    """A list written as words between spaces."""
    return frozenset(map(normalise, words.lower().split()))


def prefixed(prefixes: str, words: str) -> frozenset[str]:
    """The words alone, and with each prefix attached."""
    starts = ["", *prefixes.split()]
    return frozenset(start + word for word in word_list(words) for start in starts)


class Preprocessor:
    """As it stands, the fallback for any language. Subclasses set the lists and override `stem`."""

    stop_words: Collection[str] = frozenset()
    titles: Collection[str] = frozenset()  # abbreviations that never end a sentence
    abbreviations: Collection[str] = frozenset()  # those that may
    number_labels: Collection[str] = frozenset()  # abbreviations only before a number: "no", "fig"
    ordinals = False  # "3." can mean "third"
    elides = False  # an apostrophe parts two words: "l'eau"
    dependent_openers: Collection[str] = frozenset()  # first words that point back: "he", "however"
    # Offsets at which to divide words further, given the text with all but its words blanked.
    cuts: Cutter | None = None

    def __init__(self) -> None:
        self._rules = SentenceRules(
            _TITLES.union(self.titles),
            _ABBREVIATIONS.union(self.abbreviations),
            self.number_labels,
            self.stop_words,
            self.ordinals,
        )
        self._vocabulary = Vocabulary(self._to_terms, self.stop_words)

    def stem(self, words: list[str]) -> Sequence[str]:
        """The term of each word. Words come normalised, and none is empty or a stop word.

        A term never makes its word a stop word. Results are cached, and two threads never call
        this at once.
        """
        return words

    def terms(self, text: str) -> list[str]:
        ids, vocabulary, _ = self._vocabulary.look_up(self._words(PlainText(text)))
        return [vocabulary[index] for index in ids.tolist()]

    def count_words(self, text: str) -> int:
        words = self._words(PlainText(text))
        return len(words.starts) - len(attached(words.plain, words.starts))

    def analyze(self, document: Document) -> Analysis:
        plain = PlainText(document.text)
        blocks = self._blocks(document, plain)
        starts, ends, block_of = split_sentences(plain, blocks, self._rules)
        # A caller's blocks may start or end in the middle of a word.
        words = self._words(plain, () if document.blocks is None else (starts, ends))
        terms, vocabulary, stop = self._vocabulary.look_up(words)

        headings = [block[:2] for block in blocks if block.kind == "heading"]
        in_heading = np.zeros(len(vocabulary), bool)
        heading_spans = []
        if headings:
            spans = np.array(headings)
            low, high = words.starts.searchsorted(spans.T)
            in_heading[terms[ranges(low, high - low)]] = True
            heading_spans = list(map(Span._make, plain.to_source(spans).tolist()))
        title = document.text[slice(*heading_spans[0])] if find_title(plain.text, blocks) else ""

        # From here on, only the words of sentences matter.
        firsts = words.starts.searchsorted(starts)
        sizes = words.starts.searchsorted(ends) - firsts
        bounds = np.zeros(len(sizes) + 1, np.int64)  # of each sentence's words
        sizes.cumsum(out=bounds[1:])
        if bounds[-1] < len(terms):
            kept = ranges(firsts, sizes)
            words, terms = words[kept], terms[kept]
        initials, stops = plain.classes[words.starts], stop[terms]

        def per_sentence(indices: Ints, skip: int = 0) -> Ints:
            found: Ints = indices.searchsorted(bounds[1:]) - indices.searchsorted(
                bounds[:-1] + skip
            )
            return found

        worded = sizes.nonzero()[0]
        openers = bounds[worded]
        # A first word counts even with no space since the sentence before.
        word_counts = sizes - np.maximum(per_sentence(attached(plain, words.starts), 1), 0)
        headless, dependent = np.zeros((2, len(sizes)), bool)
        headless[worded] = stops[openers] & (initials[openers] == characters.LOWER)
        dependent[worded] = [*map(self.dependent_openers.__contains__, words[openers].texts)]
        dependent[:1] = False  # there is nothing before it to need
        endings = _endings(plain, starts, ends)
        paragraph, section = _places(blocks).take(block_of, 1)
        starts, ends = plain.to_source(starts), plain.to_source(ends)
        return Analysis(
            document=np.zeros(len(starts), np.int64),
            starts=starts,
            ends=ends,
            words=word_counts,
            characters=_shown_lengths(plain, starts, ends),
            spaced=np.array([ending not in WIDE_STOPS for ending in endings], bool),
            paragraph=paragraph,
            section=section,
            fragment=find_fragments(
                ["." if ending in STOPS else ending for ending in endings],
                word_counts,
                sizes - per_sentence(stops.nonzero()[0]),
                per_sentence((initials == characters.DIGIT).nonzero()[0]),
                headless,
            ),
            dependent=dependent,
            token_counts=sizes,
            terms=terms,
            token_starts=plain.to_source(words.starts),
            token_ends=plain.to_source(words.ends),
            capital=initials == characters.UPPER,
            vocabulary=vocabulary,
            stop=stop,
            in_heading=in_heading,
            headings=heading_spans,
            title=" ".join(title.split()) or None,
        )

    def _words(self, plain: PlainText, edges: Sequence[Ints] = ()) -> Words:
        return find_words(plain, self.elides, self.cuts, edges)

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
        stop_words = self.stop_words
        if not is_normal(" ".join(words)):
            words = [normalise(word) if len(word) <= _LONGEST_WORD else word for word in words]
        content = [word for word in words if word not in stop_words and len(word) <= _LONGEST_WORD]
        stems = self.stem(content) if content else ()
        # Without the "_", "willing" would be the stop word "will".
        stems = [
            stem + "_" if stem in stop_words else stem or word
            for word, stem in zip(content, stems, strict=True)
        ]
        if len(stems) == len(words):
            return stems
        return list(map(dict(zip(content, stems, strict=True)).get, words, words))


def _endings(plain: PlainText, starts: Ints, ends: Ints) -> list[str]:
    """Each sentence's last character, looking past closing quotes and citation marks."""
    endings = list(characters.decode(plain.codes[ends - 1]))
    for index, ending in enumerate(endings):
        if ending not in STOPS:
            start, end = starts.item(index), ends.item(index)
            tail = plain.text[max(start, end - 24) : end]
            endings[index] = tail.rstrip(CLOSERS + RAISED + " \xa0\u202f[0123456789,–")[-1:] or " "
    return endings


def _shown_lengths(plain: PlainText, starts: Ints, ends: Ints) -> Ints:
    space = plain.source_classes == characters.SPACE
    surplus = (space[1:] & space[:-1]).nonzero()[0]
    dropped: Ints = surplus.searchsorted(ends - 1) - surplus.searchsorted(starts)
    return ends - starts - dropped


def _places(blocks: list[Block]) -> Ints:
    """The paragraph and section of each block. The caller's own sentences make one paragraph."""
    paragraphs, sections = [], []
    paragraph = section = 0
    for _, _, kind in blocks:
        paragraph += kind == "paragraph"
        section += kind == "heading"
        paragraphs.append(paragraph - (paragraph > 0))
        sections.append(section)
    return np.array((paragraphs, sections), np.int64)
