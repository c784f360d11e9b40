"""MUSE's CPU time beside sumy's LexRank, then its time and memory as the text grows.

    python benchmarks/muse_speed.py CORPUS.jsonl

The corpus holds English articles of a few thousand words. It needs sumy and sentencex.
"""

import re
import sys
import time
import tracemalloc
from itertools import cycle, islice

import numpy as np
import sentencex
from sumy.nlp.stemmers import Stemmer
from sumy.parsers.plaintext import PlaintextParser
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.utils import get_stop_words

import museec
from museec_toolkit.corpora import read_corpus


class Tokenizer:
    """In place of sumy's own, which is slower and downloads data."""

    def to_sentences(self, text):
        return list(sentencex.segment("en", text))

    def to_words(self, sentence):
        return re.findall(r"\w+", sentence)


def lexrank(document, summarizer=None):
    summarizer = summarizer or LexRankSummarizer()
    summarizer(PlaintextParser.from_string(document.text, Tokenizer()).document, 5)


def stemmed_lexrank(document):
    summarizer = LexRankSummarizer(Stemmer("english"))
    summarizer.stop_words = get_stop_words("english")
    lexrank(document, summarizer)


def muse(documents):
    museec.summarize(documents, method="muse", language="en")


def seconds(summarize, given):
    start = time.process_time()
    summarize(given)
    return time.process_time() - start


def shapes(words, size):
    words = list(islice(cycle(words), size))
    bare = [re.sub(r"\W", "", word) for word in words]

    def pieces(length):
        return [" ".join(bare[start : start + length]) for start in range(0, size, length)]

    yield "prose", " ".join(words)
    yield "one endless sentence", " ".join(bare)
    yield "1,000-word sentences", museec.Document.from_sentences(pieces(1000))
    yield "4-word sentences", museec.Document.from_sentences(pieces(4))
    yield "one sentence repeated", "The port closed after storms. " * (size // 5)
    yield "100-word documents", [museec.Document(text, text[:30]) for text in pieces(100)]


def main(path):
    first, *articles = [record.documents[0] for record in read_corpus(path)]
    systems = {"MUSE": muse, "LexRank": lexrank, "LexRank, stems and stop words": stemmed_lexrank}
    chosen = [each for each in articles if 3000 <= len(each.text.split()) <= 5000]
    # The first article pays for the imports.
    times = [[seconds(system, each) for system in systems.values()] for each in [first, *chosen]]
    means = 1000 * np.mean(times[1:], axis=0)
    print(f"{len(chosen)} articles of 3,000 to 5,000 words, each on first sight:")
    for name, mean in zip(systems, means, strict=True):
        print(f"{name:30} {mean:6.1f} ms {mean / means[0]:4.0f}x", flush=True)

    words = " ".join(each.text for each in articles).split()
    for size in (100_000, 1_000_000):
        for name, given in shapes(words, size):
            took = seconds(muse, given)
            tracemalloc.start()
            muse(given)
            peak = tracemalloc.get_traced_memory()[1] / 1e6
            tracemalloc.stop()
            print(f"{size:>9,} words, {name:22} {took:6.2f} s {peak:5.0f} MB", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
