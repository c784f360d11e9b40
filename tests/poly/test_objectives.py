"""Each objective against values worked out on paper."""

from math import log, sqrt

import numpy as np
import pytest

import museec

# Terms: cat 3 (in sentences 1, 2), dog 2 (1, 2), owl 2 (2, 3), fox 1 (3).
TEXT = "Cat dog and cat. Cat dog owl. Owl fox."


def program(objective, text=TEXT, **options):
    options = {f"{objective}.{name}": value for name, value in options.items()}
    job = museec.Summarizer().prepare(text, language="en", objective=objective, options=options)
    return job.get("objective", objective).program(job)


@pytest.mark.parametrize(
    ("objective", "cat", "dog", "owl", "fox"),
    [
        ("term_sum", 1, 1, 1, 1),
        ("pos_f", 1, 1, 1 / 2, 1 / 3),
        ("pos_l", 1 / 3, 1 / 3, 2 / 3, 1),
        ("pos_b", 1, 1, 1 / 2, 1),
        ("tf", 1, 2 / 3, 2 / 3, 1 / 3),
        ("tf_idf", 1, 2 / 3, 2 / 3, log(3) / (3 * log(1.5))),
    ],
)
def test_term_weights(objective, cat, dog, owl, fox):
    expected = [cat, dog, 0, cat, cat, dog, owl, owl, fox]
    assert program(objective).token_weights == pytest.approx(expected)


def test_positions_restart_in_each_document():
    weights = program("pos_f", ["Cat ran. Dog ran.", "Owl ran."]).token_weights
    assert weights.tolist() == [1, 1, 0.5, 1, 1, 1]


def pairs(result):
    return result.overlap(np.arange(3))[np.triu_indices(3, 1)]


def test_mcdonald():
    result = program("mcdonald")
    assert result.relevance == pytest.approx([2 / 3, 1, 1 / 3])
    assert pairs(result) == pytest.approx([2 / 3, 0, 1 / 4])


def test_cosine():
    result = program("cosine")
    assert result.relevance == pytest.approx([8 / sqrt(90), 7 / sqrt(54), 3 / sqrt(36)])
    assert pairs(result) == pytest.approx([3 / sqrt(15), 0, 1 / sqrt(6)])


def test_bigrams_are_weighed_by_count_and_gillick_adds_overlap():
    coverage = program("bigram").coverage
    assert np.bincount(coverage.sentences, coverage.weights[coverage.concepts]).tolist() == [
        1.5,  # cat dog, dog cat
        1.5,  # cat dog, dog owl
        0.5,  # owl fox
    ]
    assert program("bigram").overlap is None
    assert pairs(program("gillick")) == pytest.approx([2 / 3, 0, 1 / 4])


def test_in_a_set_bigrams_count_documents():
    coverage = program("bigram", ["Cat dog. Cat dog ran. Owl fox.", "Owl fox."]).coverage
    assert coverage.weights[coverage.concepts].tolist() == [0.5, 0.5, 0.5, 1, 1]


def test_frequent_sequences_count_only_covered_terms():
    # Frequent: "cat dog", then cat, dog and owl. Only fox is left out.
    assert program("frequent_sequences").relevance == pytest.approx(
        [8 / sqrt(90), 7 / sqrt(54), 2 / sqrt(18)]
    )
    assert program("frequent_sequences", top=1).relevance == pytest.approx([5 / 6, 5 / 6, 0])


def test_frequent_sequences_fall_back_to_cosine_when_none_has_the_support():
    relevance = program("frequent_sequences", support=0.9).relevance
    assert relevance == pytest.approx(program("cosine").relevance)
