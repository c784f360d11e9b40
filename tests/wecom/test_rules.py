"""English and German, on real parses. Each guard has a twin sentence that does lose the unit."""

import pytest

import museec

ENGLISH = {
    "brackets": (
        "The old bridge (a stone arch) carries the main road.",
        "The old bridge carries the main road.",
    ),
    "dashes": (
        "The old bridge—a narrow stone arch—carries the main road.",
        "The old bridge carries the main road.",
    ),
    "dateline": (
        "LONDON (Reuters) - The council closed the old bridge.",
        "The council closed the old bridge.",
    ),
    "apposition": (
        "Marie Curie, a chemist from Warsaw, discovered two elements.",
        "Marie Curie discovered two elements.",
    ),
    "age and clause share a comma": (
        "Marie Curie, 35, who worked in Paris, discovered a new element.",
        "Marie Curie, 35, discovered a new element.",
    ),
    "relative clause": (
        "The council closed the bridge, which crosses the river near the mill.",
        "The council closed the bridge.",
    ),
    "participle": (
        "The storm damaged the harbour, leaving boats on the beach.",
        "The storm damaged the harbour.",
    ),
    "adverbial clause": (
        "Marie Curie left the laboratory after the war began.",
        "Marie Curie left the laboratory.",
    ),
    "fronted date": (
        "In 1990, the council closed the old bridge.",
        "The council closed the old bridge.",
    ),
    "day in the middle": (
        "The council closed the bridge Monday to repair the deck.",
        "The council closed the bridge to repair the deck.",
    ),
    "channel of a report": (
        "The bridge is safe, the mayor said in a statement.",
        "The bridge is safe, the mayor said.",
    ),
    "connective": (
        "However, the council closed the old bridge.",
        "The council closed the old bridge.",
    ),
    "filler": ("The council also closed the old bridge.", "The council closed the old bridge."),
    "later clause": (
        "The council closed the bridge, and the ferry carried the traffic.",
        "The council closed the bridge.",
    ),
    "inside a report": (
        "The storm damaged the harbour, leaving boats on the beach, police said.",
        "The storm damaged the harbour, police said.",
    ),
    "before a negation": (
        "The firm, founded in 1990, did not pay 1.5 million.",
        "The firm did not pay 1.5 million.",
    ),
}

GERMAN = {
    "apposition": (
        "Lise Meitner, eine Physikerin aus Wien, erklärte die Kernspaltung.",
        "Lise Meitner erklärte die Kernspaltung.",
    ),
    "filler": (
        "Die Stadt baute außerdem eine neue Brücke.",
        "Die Stadt baute eine neue Brücke.",
    ),
    "later clause": (
        "Die Stadt baute eine neue Brücke, und der Kreis bezahlte die Straße.",
        "Die Stadt baute eine neue Brücke.",
    ),
}

# The sentence with {}, what makes the unit safe to drop, and what makes it stay.
GUARDS = {
    "negated predicate": ("The pilot {} the plane on Monday.", "flew", "did not fly"),
    "negation in the unit": ("The council closed the bridge, which was {} safe.", "quite", "never"),
    "aside under a negation": ("The drug is {} safe (for young children).", "quite", "not"),
    "attribution": ("The dam ({} the engineers) leaks badly.", "built by", "according to"),
    "reported clause": (
        "The mayor {} that the council closed the bridge on Monday.",
        "said",
        "doubted",
    ),
    "hedge": ("The fire ({} an accident) destroyed the mill.", "plainly", "possibly"),
    "condition": ("Marie Curie paid the bill {} the shop delivered the radium.", "after", "if"),
    "future": ("The council {} the bridge on Monday.", "closed", "will close"),
    "finding": ("{} gained weight after the treatment.", "Marie Curie", "The mice"),
    "quotation": (
        "She wrote that {0}the bridge (a stone arch) is old{0} in the letter.",
        "",
        '"',
    ),
    "restrictive clause": ("The bridges{0} which cross the river{0} need repairs.", ",", ""),
    "only": ("The council {} the bridge on Monday.", "closed", "only closed"),
    "superlative": ("In 1990, the town built the {} bridge in Europe.", "new", "longest"),
    "date of an amount": ("In 1990, the firm sold {} cars.", "small", "4,000"),
    "base of a number": ("The fee rose by {} (per year) under the contract.", "a margin", "5%"),
    "base of a later number": ("Her income (after tax) was {} a month.", "small", "$900"),
    "definition": ("We define the index as the width ({} the median).", "around", "normalized by"),
    "number in words": ("She won {} prizes (one after her death) for the novel.", "several", "six"),
    "legal duty": ("The owner {} the bridge (including the ramps).", "paints", "shall paint"),
    "but": ("The council closed the bridge, {} the ferry carried the traffic.", "and", "but"),
    "or": ("The council closes the bridge, {} the ferry carries the traffic.", "and", "or"),
    "shared object": ("The firm designed {}and built the bridge.", "the road ", ""),
    "name": ("{} discovered a new element.", "Marie Curie, a chemist,", "A chemist, Marie Curie,"),
    "abbreviation": (
        "The World Health Organization (WHO) issued a warning. The {} met on Monday.",
        "board",
        "WHO",
    ),
    "antecedent": (
        "Marie Curie, who hired two assistants, paid {} well.",
        "the landlord",
        "them",
    ),
    "antecedent that is a person": (
        "Marie Curie, who hired an assistant, paid {} well.",
        "the landlord",
        "him",
    ),
    "antecedent for the next sentence": (
        "The council closed the bridge, which angered the farmers. {} protested.",
        "Drivers",
        "They",
    ),
    "dash that is also a comma": (
        "She opened the shop — a small bakery — {}hired a cook and sold bread.",
        "and ",
        "",
    ),
}


@pytest.mark.parametrize("case", ENGLISH)
def test_english_loses(case, shortest):
    text, expected = ENGLISH[case]
    assert shortest(text) == expected


@pytest.mark.parametrize("case", GERMAN)
def test_german_loses(case, shortest):
    text, expected = GERMAN[case]
    assert shortest(text, "de") == expected


@pytest.mark.parametrize("guard", GUARDS)
def test_a_guard_keeps_what_would_otherwise_go(guard, shortest):
    template, harmless, guarded = GUARDS[guard]
    assert not template.format(harmless).startswith(shortest(template.format(harmless)))
    assert template.format(guarded).startswith(shortest(template.format(guarded)))


@pytest.mark.parametrize(
    "text",
    [
        "Had the council known, it would have closed the bridge.",
        "In the film, the captain sinks the ship.",
        "Did the council close the bridge, which crosses the river?",
        "The family moved to Paris, Texas, in a truck.",
        "The cabin is roomy, the ride is smooth and the engine saves fuel.",
        "I welcome Ann Lee; Bob Hale, who is a clerk; and Cy Young, who is a judge.",
        "The council debated the Housing (Rent Controls) (Scotland) Bill.",
        "We expected the room to be small and it was.",
        "He was charged with driving while he was drunk.",
        'He said "the council closed the bridge, which crosses the river.',
    ],
)
def test_english_stays_whole(text, shortest):
    assert shortest(text) == text


@pytest.mark.parametrize(
    "text",
    [
        "Brücken, die den Fluss queren, brauchen eine Prüfung.",
        "Außerdem baute die Stadt eine neue Brücke.",
        "Eine Physikerin, Lise Meitner, erklärte die Kernspaltung.",
        "Die Stadt baute keine neue Brücke, und der Kreis bezahlte die Straße.",
    ],
)
def test_german_stays_whole(text, shortest):
    assert shortest(text, "de") == text


def test_a_quotation_that_opened_in_an_earlier_sentence_is_not_cut():
    middle = "The old bridge (a stone arch) carries the main road."

    def second(quote):
        sentences = [f"She said: {quote}We must act now.", middle, f"It will fall soon.{quote}"]
        document = museec.Document.from_sentences(sentences, language="en")
        return museec.summarize(document, sentences=3, compress=True).sentences[1].text

    assert second('"') == middle != second("")
