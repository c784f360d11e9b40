"""Score the ten languages on Universal Dependencies test sets, and time them.

    python benchmarks/languages.py GOLD_FOLDER

The folder holds one `<tag>_*.conllu` file per language. Prints the table of docs/languages.md.
"""

import re
import sys
import time
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

import museec

TAGS = ("en", "he", "ar", "fa", "ru", "zh", "de", "fr", "es", "pl")
CONTENT = {"NOUN", "VERB", "ADJ"}
FINISHED = re.compile(r"[.!?…؟。！？][\"'”’“»」)）]*$")


class Word(NamedTuple):
    form: str  # as written, attached particles included
    lemma: str
    tag: str


def read(path: Path) -> tuple[list[str], list[Word]]:
    """A treebank's sentences, and its nouns, verbs and adjectives."""
    sentences, words = [], []
    for record in path.read_text(encoding="utf-8").strip().split("\n\n"):
        lines = record.splitlines()
        sentences += [line[9:] for line in lines if line.startswith("# text = ")]
        for form, parts in written_words([line.split("\t") for line in lines if line[0] != "#"]):
            content = [part for part in parts if part[3] in CONTENT and part[2] != "_"]
            if len(content) == 1 and form.replace("\u200c", "").isalpha():
                # Vowel marks tell apart lemmas that the text spells alike.
                lemma = "".join(c for c in content[0][2] if unicodedata.category(c) != "Mn")
                words.append(Word(form.lower(), lemma.lower(), content[0][3]))
    return sentences, words


def written_words(rows: list[list[str]]) -> Iterator[tuple[str, list[list[str]]]]:
    """Treebanks part Hebrew and Arabic words from their particles. This joins them again."""
    form, parts, last = "", [], 0
    for row in rows:
        if "-" in row[0]:
            form, last = row[1], int(row[0].split("-")[1])
        elif "." not in row[0]:
            parts.append(row)
            if int(row[0]) > last and row[3] != "PUNCT":
                form += row[1]
                if "SpaceAfter=No" in row[9] and "\u0600" < row[1] < "\u0700":
                    continue
            if int(row[0]) >= last:
                yield form, parts
                form, parts = "", []


def groups(sentences: Sequence[str], size: int) -> list[Sequence[str]]:
    return [sentences[start : start + size] for start in range(0, len(sentences) - size + 1, size)]


def join(tag: str, sentences: Sequence[str]) -> str:
    return ("" if tag == "zh" else " ").join(sentences)


def boundary_f1(tag: str, language: museec.Language, sentences: Sequence[str]) -> float:
    """Sentences are joined eight at a time. The end of the text earns nothing."""
    right = total = 0
    for group in groups(sentences, 8):
        gold = {len(join(tag, group[:count])) for count in range(1, 8)}
        found = set(language.analyze(museec.Document(join(tag, group))).ends[:-1].tolist())
        right += len(gold & found)
        total += len(gold) + len(found)
    return 2 * right / total


def grouping_f1(language: museec.Language, words: Sequence[Word]) -> float:
    """Over pairs of distinct forms: do they share a term just when they share a lemma?"""
    lemmas = {}
    for (form, lemma), _ in Counter(word[:2] for word in words).most_common():
        lemmas.setdefault(form, lemma)
    terms = [" ".join(language.terms(form)) for form in lemmas]

    def pairs(keys) -> int:
        return sum(count * (count - 1) // 2 for count in Counter(keys).values())

    both = pairs(zip(terms, lemmas.values(), strict=True))
    return 2 * both / max(pairs(terms) + pairs(lemmas.values()), 1)


def stopped_nouns(language: museec.Language, words: Sequence[Word]) -> float:
    nouns = [word.form for word in words if word.tag == "NOUN"]
    analysis = language.analyze(museec.Document.from_sentences(nouns))
    kept = set(analysis.sentence[~analysis.stop[analysis.terms]].tolist())
    return 1 - len(kept) / len(nouns)


def detected(tag: str, detector: museec.Detector, sentences: Sequence[str], size: int) -> float:
    answers = [detector.detect(join(tag, group)) for group in groups(sentences, size)]
    return answers.count(tag) / len(answers)


def articles(tag: str, language: museec.Language, sentences: Sequence[str]) -> list[str]:
    """The first 7,000 words, which every treebank has, as texts of ten paragraphs."""
    texts, words = [], 0
    for group in groups(sentences, 40):
        if words < 7000:
            texts.append("\n\n".join(join(tag, paragraph) for paragraph in groups(group, 4)))
            words += language.count_words(texts[-1])
    return texts


def seconds_per_word(tag: str, texts: Sequence[str]) -> list[float]:
    """To analyze the texts with an empty cache of terms, and then to analyze them again."""
    language = museec.default_summarizer().registry.find("language", tag).component.create()
    seconds = []
    for _ in range(2):
        start = time.process_time()
        words = sum(int(language.analyze(museec.Document(text)).words.sum()) for text in texts)
        seconds.append((time.process_time() - start) / words)
    return seconds


def main(folder: Path) -> None:
    registry = museec.default_summarizer().registry
    detector = registry.get("detector", "fasttext")
    print("| | Boundaries | All boundaries | Word forms | Nouns stopped ", end="")
    print("| Detected, 1 | Detected, 5 | Time, new | Time, seen |\n" + "|---" * 9 + "|")
    texts = {}
    for tag in TAGS:
        sentences, words = read(next(folder.glob(f"{tag}_*.conllu")))
        language = registry.get("language", tag)
        texts[tag] = articles(tag, language, sentences)
        # Each trial times English too, so that a busy machine slows both alike.
        trials = [[seconds_per_word(each, texts[each]) for each in (tag, "en")] for _ in range(9)]
        own, english = np.min(trials, axis=0)
        ratios = np.ones(2) if tag == "en" else own / english
        cells = [
            f"{boundary_f1(tag, language, list(filter(FINISHED.search, sentences))):.3f}",
            f"{boundary_f1(tag, language, sentences):.3f}",
            "–" if tag == "zh" else f"{grouping_f1(language, words):.2f}",
            f"{stopped_nouns(language, words):.1%}",
            f"{detected(tag, detector, sentences, 1):.1%}",
            f"{detected(tag, detector, sentences, 5):.1%}",
            *(f"{ratio:.1f}×" for ratio in ratios),
        ]
        print(f"| `{tag}` | {' | '.join(cells)} |", flush=True)
    print(f"\nEnglish: {english[0] * 1e6:.2f} µs a word when new, {english[1] * 1e6:.2f} when seen")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
