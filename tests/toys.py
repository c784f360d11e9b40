"""Small plugins and texts that several tests share."""

import random
from pathlib import Path
from types import SimpleNamespace

import museec

SAMPLE = Path(__file__).parents[1] / "examples" / "lighthouse.txt"
PAPER_OBJECTIVES = [
    "term_sum",
    "pos_f",
    "pos_l",
    "pos_b",
    "tf",
    "tf_idf",
    "mcdonald",
    "gillick",
    "cosine",
    "bigram",
    "frequent_sequences",
]
# Every way to rank, as settings.
RANKERS = {
    **{name: {"objective": name} for name in ["salience", *PAPER_OBJECTIVES]},
    "lead": {"method": "lead"},
    "muse": {"method": "muse"},
}

_NOUNS = "river bridge mill farm road town wheat barge lock tower field market horse cart".split()  # noqa: SIM905


def plugin(**hooks):
    """A plugin object: `plugin(objectives=[component])` implements `museec_objectives`."""

    def answer(components):
        return museec.hookimpl(lambda: components)

    return SimpleNamespace(**{f"museec_{kind}": answer(given) for kind, given in hooks.items()})


def random_text(seed, sentences):
    """English-looking sentences over few words, so that terms and bigrams recur."""
    generator = random.Random(seed)
    lines = []
    for _ in range(sentences):
        words = generator.choices([*_NOUNS, "the", "of"], k=generator.randint(4, 11))
        lines.append(" ".join([generator.choice(_NOUNS).title(), *words]) + ".")
    return " ".join(lines)


def count_words(text):
    return sum(any(character.isalnum() for character in run) for run in text.split())
