"""The 31 features, against values worked out on paper and against their plain definitions."""

import math
import random
from collections import Counter
from itertools import pairwise

import numpy as np
import pytest

import museec
from museec import Document
from museec_plugins.muse import graphs
from museec_plugins.muse.catalogue import BASIC, EXTRA

# Terms: (cat dog cat bird), (dog bird fish), (owl). Title: (dog bird moon).
# tf: cat 2, dog 2, bird 2, fish 1, owl 1. One of five is a keyword: cat, by tf and by degree.
# Edges: cat→dog, dog→cat, cat→bird; dog→bird, bird→fish. Degrees: cat 3, dog 3, bird 3, fish 1.
TINY = Document.from_sentences(["the cat dog cat bird", "dog bird fish", "owl"], "dog bird moon")
# PageRank, with owl's as 1: cat = dog = 1 + 0.85·cat/2. Its keyword is fish.
CAT = 1 / (1 - 0.425)
BIRD = 1 + 0.85 * CAT
FISH = 1 + 0.85 * BIRD
ALL = 2 * CAT + BIRD + FISH + 1
SHARED = 1 - math.log(2) / math.log(3)
ON_PAPER = {
    "pos_f": [1, 1 / 2, 1 / 3],
    "pos_l": [1, 2, 3],
    "pos_b": [1, 1 / 2, 1],
    "len_w": [5, 3, 1],
    "len_ch": [20, 13, 3],
    "luhn": [4 / 3, 0, 0],
    "key": [2, 0, 0],
    "cov": [1, 0, 0],
    "tf": [2, 5 / 3, 1],
    "tfisf": [2 + 4 * SHARED, 1 + 4 * SHARED, 1],
    "svd": [math.sqrt(36 + 4), math.sqrt(9 + 4), 1],
    "title_o": [2 / 3, 2 / 3, 0],
    "title_j": [1 / 2, 1 / 2, 0],
    "title_c": [2 / math.sqrt(18), 2 / 3, 0],
    "d_cov_o": [2 / 3, 2 / 3, 0],
    "d_cov_j": [2 / 5, 2 / 5, 0],
    "d_cov_c": [2 / math.sqrt(24), 2 / math.sqrt(21), 0],
    "luhn_deg": [4 / 3, 0, 0],
    "key_deg": [3, 0, 0],
    "cov_deg": [1, 0, 0],
    "deg": [3, 7 / 3, 0],
    "grase": [0, 0, 0],
    "luhn_pr": [0, 1, 0],
    "key_pr": [0, FISH / ALL, 0],
    "cov_pr": [0, 1, 0],
    "pr": [(3 * CAT + BIRD) / 4 / ALL, (CAT + BIRD + FISH) / 3 / ALL, 1 / ALL],
    "ml_tr": [1, 1, 0.15],
    "title_e_o": [0, 1 / 2, 0],
    "title_e_j": [0, 1 / 3, 0],
    "d_cov_e_o": [0, 0, 0],
    "d_cov_e_j": [0, 0, 0],
}


def values(documents, names=BASIC):
    job = museec.default_summarizer().prepare(documents, language="en")
    return {name: job.get("feature", name).score(job).tolist() for name in names}


@pytest.mark.parametrize("name", BASIC)
def test_a_feature_has_the_value_worked_out_on_paper(name):
    assert values(TINY, [name])[name] == pytest.approx(ON_PAPER[name], rel=1e-5)


def test_edges_between_keywords_and_edges_that_recur_are_counted():
    # Of six terms, cat and dog are the keywords. Only cat→dog is in both sentences.
    found = values(Document.from_sentences(["owl cat dog cat bird", "cat dog fish hen"]))
    assert found["grase"] == pytest.approx([2 / 5, 1 / 4])
    assert found["d_cov_e_o"] == pytest.approx([1 / 3, 1 / 3])
    assert found["d_cov_e_j"] == pytest.approx([1 / 6, 1 / 6])


def test_a_luhn_cluster_ends_after_four_other_terms():
    sentences = [f"cat cat cat dog owl hen fox {more} cat cat cat" for more in ("", "dog")]
    assert values(Document.from_sentences(sentences))["luhn"] == [36 / 10, 3]


def ratio(a, b):
    return a / b if b else 0


def compare(name, ours, theirs):
    common = len(ours.keys() & theirs.keys())
    product = sum(ours[term] * theirs[term] for term in ours)
    return {
        f"{name}_o": ratio(common, min(len(ours), len(theirs))),
        f"{name}_j": ratio(common, len(ours.keys() | theirs.keys())),
        f"{name}_c": ratio(product, math.hypot(*ours.values()) * math.hypot(*theirs.values())),
    }


def edges(terms):
    return Counter((a, b) for a, b in pairwise(terms) if a != b)


def luhn(terms, keywords):
    clusters = []
    for place in (place for place, term in enumerate(terms) if term in keywords):
        if not clusters or place - clusters[-1][-1] > 5:
            clusters.append([])
        clusters[-1].append(place)
    return max((len(each) ** 2 / (each[-1] - each[0] + 1) for each in clusters), default=0)


def by_definition(sentences, titles):
    """Each sentence's term features, from sets, square matrices and a real decomposition."""
    n, rows = len(sentences), [Counter(terms) for terms in sentences]
    tf, graph = sum(rows, Counter()), sum(map(edges, sentences), Counter())
    sf = Counter(term for row in rows for term in row)
    degree = {term: sum(edge.count(term) for edge in graph) for term in tf}
    links = np.array([[(a, b) in graph for b in tf] for a in tf], float)
    links[links.sum(axis=1) == 0] = 1
    walk = np.eye(len(tf)) - 0.85 * (links / links.sum(axis=1, keepdims=True)).T
    pagerank = dict(zip(tf, np.linalg.solve(walk, np.full(len(tf), 0.15 / len(tf))), strict=True))
    _, sigma, vt = np.linalg.svd([[row[term] for row in rows] for term in tf], full_matrices=False)
    e = np.zeros((n, n))
    for i, j in np.argwhere(~np.eye(n, dtype=bool)):
        lengths = math.log(1 + len(sentences[i])) + math.log(1 + len(sentences[j]))
        e[i, j] = ratio(len(rows[i].keys() & rows[j].keys()), lengths)
    textrank = np.linalg.solve(np.eye(n) - 0.85 * e / np.maximum(e.sum(axis=0), 1e-9), [0.15] * n)

    for i, (terms, row, title) in enumerate(zip(sentences, rows, titles, strict=True)):
        found = {
            "tfisf": sum(tf[t] * (1 - math.log(sf[t], n)) for t in row) if n > 1 else 0,
            "svd": np.linalg.norm(sigma**2 * vt[:, i]),
            "ml_tr": textrank[i],
            **compare("title", row, Counter(title)),
            **compare("d_cov", row, tf - row),
            **compare("title_e", edges(terms), edges(title)),
            **compare("d_cov_e", edges(terms), graph - edges(terms)),
        }
        for mean, suffix, weight in [
            ("tf", "", tf),
            ("deg", "_deg", degree),
            ("pr", "_pr", pagerank),
        ]:
            keywords = sorted(tf, key=lambda t: -round(weight[t], 9))[: -(-len(tf) // 5)]
            found[f"luhn{suffix}"] = luhn(terms, keywords)
            found[f"key{suffix}"] = sum(weight[t] for t in row if t in keywords)
            found[f"cov{suffix}"] = sum(t in keywords for t in row) / len(keywords)
            found[mean] = ratio(sum(weight[t] for t in terms), len(terms))
            if mean == "deg":
                central = sum(a in keywords and b in keywords for a, b in edges(terms))
                found["grase"] = ratio(central, len(terms))
        yield found


@pytest.mark.parametrize("seed", range(25))
def test_term_features_equal_their_definitions_on_random_sets(seed, monkeypatch):
    if seed % 2:  # as if the text were very long
        monkeypatch.setattr(graphs, "_MOST_PRODUCTS", 0)
        monkeypatch.setattr(graphs, "_PATHS_AT_ONCE", 50)
    draw = random.Random(seed)

    def words(most):
        return [f"w{int(draw.paretovariate(0.5)) % 60}" for _ in range(draw.randint(0, most))]

    documents, sentences, titles = [], [], []
    for _ in range(draw.randint(1, 3)):
        title = words(5)
        own = [["w1"], *(words(draw.choice([6, 60])) for _ in range(draw.randint(0, 12)))]
        lines = [" ".join(["the", *terms]) for terms in own]
        documents.append(Document.from_sentences(lines, " ".join(["the", *title])))
        sentences += own
        titles += [title] * len(own)
    expected, found = list(by_definition(sentences, titles)), values(documents)
    for name in list(BASIC)[5:]:
        assert found[name] == pytest.approx([row[name] for row in expected], 1e-3, 1e-8), name


def test_svd_is_estimated_closely_when_many_long_sentences_share_their_terms():
    draw = np.random.default_rng(1)  # with 0, the counts would follow the estimate's own signs
    counts = draw.poisson(draw.uniform(0.5, 2, (1100, 1)), (1100, 100))
    lines = [" ".join(f"w{term} " * count for term, count in enumerate(row)) for row in counts]
    found = np.array(values(Document.from_sentences(lines), ["svd"])["svd"])
    ratios = found / np.linalg.norm(counts @ counts.T, axis=1)
    assert 1e-6 < ratios.std() < 0.02  # one factor for all would be scaled away
    assert ratios.mean() == pytest.approx(1, abs=0.25)


def test_layout_features_follow_paragraphs_sections_and_openers():
    text = "Mills\n\nAnn ran. She swam.\n\nCy slept.\n\nDams\n\nDi read. Ed sang."
    assert values([text, "Flo hid."], ["pos_paragraph", "pos_section", "dependent"]) == {
        "pos_paragraph": [1, 1 / 2, 1, 1, 1 / 2, 1],
        "pos_section": [1, 1 / 2, 1 / 3, 1, 1 / 2, 1],
        "dependent": [0, 1, 0, 0, 0, 0],
    }


def test_the_other_extra_features_have_the_values_worked_out_on_paper():
    # Each document is a section. cat occurs three times and dog twice, as does the pair "cat dog".
    texts = ["the cat dog cat", "cat dog" + " and" * 8]
    found, log = values([Document.from_sentences([text]) for text in texts], EXTRA), math.log
    assert found["short"] == [1, 0]
    assert found["stop_share"] == pytest.approx([1 / 4, 8 / 10])
    assert found["novelty"] == pytest.approx([log(3 * 2) / 4, 0])
    assert found["spread"] == pytest.approx([2 * log(2) / 4, 2 * log(2) / 10])
    assert found["phrases"] == pytest.approx([log(2) / 4, (log(2) + 7 * log(7)) / 10])


def test_positions_restart_in_each_document():
    found = values(["Ann ran. Bob swam. Cy slept.", "Di read. Ed sang."])
    assert found["pos_l"] == [1, 2, 3, 1, 2]
    assert found["pos_b"] == [1, 1 / 2, 1, 1, 1]


@pytest.mark.parametrize(
    "text", ["It is. So it is. . .", "Rain.", "Rain. Rain. Rain.", "Go go go go."]
)
def test_features_are_finite_on_texts_with_next_to_no_terms(text):
    assert np.isfinite(list(values(Document(text, title="It is"), BASIC | EXTRA).values())).all()
