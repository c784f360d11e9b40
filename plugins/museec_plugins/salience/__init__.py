"""The `salience` objective: the expected overlap with a summary that a person would write."""

from pathlib import Path

from museec import Component, Objective, Option, Trainer, hookimpl, lazy


@hookimpl
def museec_objectives() -> list[Component[Objective]]:
    model = Option(
        "model", Path, None, "Weights from `museec train`, in place of the shipped ones."
    )
    text = "Words and word pairs that a person's summary would probably hold."
    create = lazy(f"{__name__}.objective:Salience")
    return [Component("salience", text, create, [model], accepts=["query"])]


@hookimpl
def museec_trainers() -> list[Component[Trainer]]:
    text = "Fits the weights of the salience objective."
    return [Component("salience", text, lazy(f"{__name__}.training:SalienceTrainer"))]
