"""The genetic search, its fitness, and training from end to end."""

import json
import random

import numpy as np
import pytest

import museec
from museec import Document, Example, Ranking
from museec_plugins.muse import fitness
from museec_plugins.muse.catalogue import BASIC
from museec_plugins.muse.genetic import Search
from museec_plugins.muse.scaling import feature_table
from museec_toolkit.corpora import Record
from museec_toolkit.rouge import rouge
from museec_toolkit.training import train

SMALL = {"muse.population": 40, "muse.size": 8}


def sentences(draw, count):
    return [
        " ".join(f"w{draw.randrange(200)}" for _ in range(draw.randint(6, 14))) + "."
        for _ in range(count)
    ]


def corpus(count=12):
    """Texts whose summary is always their last sentence."""
    texts = [sentences(random.Random(seed), 8) for seed in range(count)]
    return [
        Record(str(i), (Document.from_sentences(each),), (each[-1],))
        for i, each in enumerate(texts)
    ]


def fit(output=None, **options):
    options = SMALL | {f"muse.{name}": value for name, value in options.items()}
    return train(corpus(), output, method="muse", language="en", sentences=1, options=options)


def search(**changes):
    defaults = {"population": 100, "size": 20, "elite": 5, "generations": 100, "seed": 0}
    return Search(**defaults | {"crossover": 0.8, "mutation": 0.03} | changes)


@pytest.mark.parametrize(
    "limit", [{"words": 37}, {"characters": 150}, {"sentences": 2}, {"ratio": 0.9}]
)
def test_fitness_is_the_recall_of_the_summary_that_the_kernel_selects(limit, monkeypatch):
    monkeypatch.setattr(fitness, "_CELLS", 100)  # several batches
    draw = random.Random(1)
    lines, references = sentences(draw, 25), [" ".join(sentences(draw, n)) for n in (4, 9)]
    text = Document.from_sentences([*lines, lines[3]])
    job = museec.default_summarizer().prepare(text, language="en", **limit)
    vectors = np.random.default_rng(0).uniform(-1, 1, (10, 31)) / 31
    expected = []
    for scores in vectors @ feature_table(job, list(BASIC)):
        order = (-scores).argsort(kind="stable")
        summary = " ".join(each.text for each in museec.select(job, Ranking(order, scores[order])))
        expected.append(rouge(summary, references, "en")["rouge-1"].recall)
    assert len(set(expected)) > 1
    assert fitness.Recall(Example(job, references), list(BASIC), 1)(vectors) == pytest.approx(
        expected
    )


@pytest.mark.parametrize(
    ("settings", "n", "expected"),
    [
        ({"words": 4}, 1, 3 / 4),
        ({"words": 4}, 2, 1 / 3),
        ({"words": 6, "truncate": True}, 1, 3.5 / 4),  # half of the second sentence
        ({"words": 2}, 1, 1.5 / 4),  # nothing fits, so the first is cut in half
    ],
)
def test_fitness_counts_n_grams_and_a_cut_sentence_in_proportion(settings, n, expected):
    text = "Red fox met owl. Big hen ate corn."
    job = museec.default_summarizer().prepare(text, language="en", **settings)
    recall = fitness.Recall(Example(job, ["red fox owl hen"]), ["pos_f"], n)
    assert recall(np.ones((1, 1))) == pytest.approx([expected])


def test_the_search_closes_in_on_an_optimum_with_negative_weights():
    target, history = np.array([0.4, -0.3, 0.2, -0.1]), []
    weights, best = search().run(
        lambda vectors: -np.abs(vectors - target).sum(axis=1), 4, lambda _, x: history.append(x)
    )
    assert weights == pytest.approx(target, abs=0.01)
    assert history[0] < best == history[-1]


@pytest.mark.parametrize(("generations", "expected"), [(100, 11), (3, 3)])
def test_the_search_stops_after_ten_flat_generations_or_at_the_cap(generations, expected):
    seen = []
    search(generations=generations).run(lambda v: np.zeros(len(v)), 3, lambda g, _: seen.append(g))
    assert seen[-1] == expected


def test_the_elite_pass_on_unchanged_and_only_the_pool_breeds():
    populations = []

    def first_weight(vectors):
        populations.append(vectors[(-vectors[:, 0]).argsort()])
        return vectors[:, 0]

    search(generations=2, mutation=1).run(first_weight, 3, lambda *_: None)
    before, after = ({*map(tuple, each)} for each in populations)
    assert before & after == {*map(tuple, populations[0][:5])}
    assert (populations[1][:, 0] > 0).all()


def test_a_trained_model_learns_the_corpus_and_serves_another_language(tmp_path):
    fit(tmp_path / "last.json", features="pos_f, pos_l,len_w")
    assert list(json.loads((tmp_path / "last.json").read_text())["weights"]) == [
        "pos_f",
        "pos_l",
        "len_w",
    ]
    summary = museec.summarize(
        "הגשר נפתח היום. הכביש נסגר אתמול. הרכבת תחזור מחר.",
        method="muse",
        language="he",
        sentences=1,
        options={"muse.model": tmp_path / "last.json"},
    )
    assert summary.text == "הרכבת תחזור מחר."


def test_the_seed_decides_the_model():
    assert fit(seed=1).model == fit(seed=1).model
    assert fit(seed=1).model["weights"] != fit(seed=2).model["weights"]


def test_the_defaults_are_the_papers():
    model = train(corpus(2), method="muse", language="en", sentences=1, share=1).model
    assert list(model["weights"]) == list(BASIC)
    wanted = {"population": 500, "size": 100, "elite": 5, "fitness": "rouge-1"}
    assert wanted.items() <= model["training"].items()


def test_groups_and_names_mix():
    assert len(fit(features="basic,extra,linguistic,tf", generations=1).model["weights"]) == 114


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"features": " , "}, "at least one feature"),
        ({"features": "tf,tff"}, "unknown feature 'tff'"),
        ({"elite": 40}, "less than muse.population"),
        ({"fitness": "rouge-3"}, "one of: rouge-1, rouge-2"),
    ],
)
def test_impossible_options_are_refused(options, message):
    with pytest.raises(museec.SettingError, match=message):
        fit(**options)
