"""MUSE: score each sentence by a weighted sum of features, with weights from a genetic search."""

from pathlib import Path

from museec import Component, Feature, Method, Option, Trainer, hookimpl, lazy
from museec_plugins.muse import catalogue


@hookimpl
def museec_methods() -> list[Component[Method]]:
    model = Option("model", Path, None, "A file from `museec train`. Default: the shipped model.")
    text = "A trained, weighted sum of sentence features."
    return [Component("muse", text, lazy(f"{__name__}.method:Muse"), [model])]


@hookimpl
def museec_features() -> list[Component[Feature]]:
    tables = {
        "basic:BasicFeature": catalogue.BASIC,
        "extra:ExtraFeature": catalogue.EXTRA,
        "linguistic:LinguisticFeature": catalogue.LINGUISTIC,
    }
    return [
        Component(name, text, lazy(f"{__name__}.{target}", name))
        for target, table in tables.items()
        for name, text in table.items()
    ]


@hookimpl
def museec_trainers() -> list[Component[Trainer]]:
    groups = "basic (31), extra (8) and linguistic (75, which need a parser)"
    options = [
        Option("features", str, "basic", f"Between commas: features, or the groups {groups}."),
        Option(
            "fitness", str, "rouge-1", "The recall to maximise.", choices=("rouge-1", "rouge-2")
        ),
        Option("population", int, 500, "Weight vectors in each generation.", 2, 100_000),
        Option("size", int, 100, "How many of the fittest breed.", 2),
        Option("elite", int, 5, "How many of the fittest pass on unchanged.", 0),
        Option("generations", int, 100, "Stop here, if fitness is still rising.", 1),
        Option("crossover", float, 0.8, "The chance that a child is its parents' mean.", 0, 1),
        Option("mutation", float, 0.03, "The chance that a weight changes by up to 30%.", 0, 1),
        Option("seed", int, 0, "The same seed and corpus give the same model.", 0),
    ]
    text = "Fit MUSE's weights with a genetic algorithm."
    return [Component("muse", text, lazy(f"{__name__}.trainer:GeneticTrainer"), options)]
