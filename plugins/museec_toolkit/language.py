"""A complete language preprocessor, to which a language adds its word lists and its stemmer."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain

import numpy as np

from museec import Analysis, Block, Bools, Document, Ints, Span
from museec_toolkit import characters
from museec_toolkit.arrays import ranges
from museec_toolkit.characters import PlainText
from museec_toolkit.fragments import find_fragments
from museec_toolkit.layout import find_blocks, find_title
from museec_toolkit.sentences import CLOSERS, STOPS, WIDE_STOPS, SentenceRules, split_sentences
from museec_toolkit.vocabulary import Vocabulary
from museec_toolkit.words import Words, counted, find_words, normalise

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

    def cuts(self, words: str) -> Iterable[int]:
        """Offsets at which to divide words further, in a text with all but its words blanked."""
        return ()

    def terms(self, text: str) -> list[str]:
        ids, vocabulary, _ = self._vocabulary.look_up(self._words(PlainText(text)).texts)
        return [vocabulary[index] for index in ids.tolist()]

    def count_words(self, text: str) -> int:
        plain = PlainText(text)
        return int(np.count_nonzero(counted(plain, self._words(plain).starts)))

    def analyze(self, document: Document) -> Analysis:
        plain = PlainText(document.text)
        blocks = self._blocks(document, plain)
        starts, ends, block_of = split_sentences(plain, blocks, self._rules)
        # A caller's blocks may start or end in the middle of a word.
        edges = () if document.blocks is None else np.append(starts, ends).tolist()
        words = self._words(plain, edges)
        word_terms, vocabulary, stop = self._vocabulary.look_up(words.texts)

        firsts = words.starts.searchsorted(starts)
        sizes = words.starts.searchsorted(ends) - firsts
        tokens = ranges(firsts, sizes)
        terms, token_starts = word_terms[tokens], words.starts[tokens]
        initials = plain.classes[token_starts]
        token_stops = sizes.cumsum()
        token_firsts = token_stops - sizes

        def per_sentence(flags: Bools) -> Ints:
            flagged = flags.nonzero()[0]
            totals: Ints = flagged.searchsorted(token_stops) - flagged.searchsorted(token_firsts)
            return totals

        counts = counted(plain, token_starts)
        openers = token_firsts[sizes > 0]
        counts[openers] = True  # even with no space since the sentence before
        stops, headless = stop[terms], sizes > 0
        headless[headless] = stops[openers] & (initials[openers] == characters.LOWER)
        word_counts = sizes - per_sentence(~counts)
        endings = _endings(plain, starts, ends)
        headings = [block[:2] for block in blocks if block.kind == "heading"]
        in_heading = np.zeros(len(vocabulary), bool)
        heading_spans = []
        if headings:
            spans = np.array(headings)
            low, high = words.starts.searchsorted(spans.T)
            in_heading[word_terms[ranges(low, high - low)]] = True
            heading_spans = list(map(Span._make, plain.to_source(spans).tolist()))
        title = document.text[slice(*heading_spans[0])] if find_title(plain.text, blocks) else ""
        paragraph, section = _places(blocks)
        starts, ends = plain.to_source(starts), plain.to_source(ends)
        return Analysis(
            document=np.zeros(len(starts), np.int64),
            starts=starts,
            ends=ends,
            words=word_counts,
            characters=_shown_lengths(plain, starts, ends),
            spaced=np.array([ending not in WIDE_STOPS for ending in endings], bool),
            paragraph=paragraph[block_of],
            section=section[block_of],
            fragment=find_fragments(
                ["." if ending in STOPS else ending for ending in endings],
                word_counts,
                per_sentence(~stops),
                per_sentence(initials == characters.DIGIT),
                headless,
            ),
            dependent=self._dependent(words.texts, firsts, sizes),
            token_counts=sizes,
            terms=terms,
            token_starts=plain.to_source(token_starts),
            token_ends=plain.to_source(words.ends[tokens]),
            capital=initials == characters.UPPER,
            vocabulary=vocabulary,
            stop=stop,
            in_heading=in_heading,
            headings=heading_spans,
            title=" ".join(title.split()) or None,
        )

    def _words(self, plain: PlainText, edges: Iterable[int] = ()) -> Words:
        return find_words(plain, self.elides, lambda words: chain(edges, self.cuts(words)))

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
        forms = [normalise(word) if len(word) <= _LONGEST_WORD else word for word in words]
        content = [form for form in forms if form not in stop_words and len(form) <= _LONGEST_WORD]
        stems = dict(zip(content, self.stem(content) if content else (), strict=True))
        for form, stem in stems.items():
            if not stem:
                stems[form] = form
            elif stem in stop_words:
                stems[form] = stem + "_"  # or "willing" would be the stop word "will"
        return list(map(stems.get, forms, forms))

    def _dependent(self, words: list[str], firsts: Ints, sizes: Ints) -> Bools:
        dependent = sizes > 0
        openers = self.dependent_openers
        dependent[dependent] = [words[first] in openers for first in firsts[dependent].tolist()]
        dependent[:1] = False  # there is nothing before it to need
        return dependent


def _endings(plain: PlainText, starts: Ints, ends: Ints) -> list[str]:
    """Each sentence's last character, looking past closing quotes and citation marks."""
    endings = list(characters.decode(plain.codes[ends - 1]))
    for index, ending in enumerate(endings):
        if ending not in STOPS:
            start, end = starts.item(index), ends.item(index)
            tail = plain.text[max(start, end - 24) : end]
            endings[index] = tail.rstrip(CLOSERS + " \xa0\u202f[0123456789,–")[-1:] or " "
    return endings


def _shown_lengths(plain: PlainText, starts: Ints, ends: Ints) -> Ints:
    space = plain.source_classes == characters.SPACE
    surplus = (space[1:] & space[:-1]).nonzero()[0]
    dropped: Ints = surplus.searchsorted(ends - 1) - surplus.searchsorted(starts)
    return ends - starts - dropped


def _places(blocks: list[Block]) -> tuple[Ints, Ints]:
    """The paragraph and section of each block. The caller's own sentences make one paragraph."""
    kinds = [block.kind for block in blocks]
    paragraphs = np.array([kind == "paragraph" for kind in kinds], bool).cumsum()
    sections = np.array([kind == "heading" for kind in kinds], bool).cumsum()
    return np.maximum(paragraphs - 1, 0), sections
