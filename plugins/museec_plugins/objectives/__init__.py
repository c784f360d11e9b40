"""The eleven objectives of the POLY papers."""

from museec import Component, Objective, Option, hookimpl, lazy

_TERM_SUMS = {
    "term_sum": "As many terms as possible.",
    "pos_f": "Terms that first appear early.",
    "pos_l": "Terms that first appear late.",
    "pos_b": "Terms that first appear near either end.",
    "tf": "Frequent terms.",
    "tf_idf": "Frequent terms that few sentences share.",
}


@hookimpl
def museec_objectives() -> list[Component[Objective]]:
    return [
        *(
            Component(name, text, lazy(f"{__name__}.term_sums:TermSum", name))
            for name, text in _TERM_SUMS.items()
        ),
        Component(
            "mcdonald",
            "Terms shared with the rest of the text, less overlap between sentences.",
            lazy(f"{__name__}.relevance:McDonald"),
        ),
        Component(
            "cosine",
            "Cosine to the whole text, less cosine between sentences.",
            lazy(f"{__name__}.relevance:Cosine"),
        ),
        Component(
            "bigram", "Coverage of frequent bigrams.", lazy(f"{__name__}.bigrams:Bigrams", False)
        ),
        Component(
            "gillick",
            "Coverage of frequent bigrams, less overlap between sentences.",
            lazy(f"{__name__}.bigrams:Bigrams", True),
        ),
        Component(
            "frequent_sequences",
            "Like cosine, counting only the terms inside frequent sequences.",
            lazy(f"{__name__}.sequences:FrequentSequences"),
            [
                Option(
                    "support",
                    float,
                    0.0,
                    "The share of sentences that must hold a sequence. Two always must.",
                    minimum=0,
                    maximum=1,
                ),
                Option("top", int, 100, "How many sequences to keep (B).", 1, 10_000),
            ],
        ),
    ]
