"""Fit a method or objective on a corpus, and score it on the records that were held out."""

import os
import random
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Unpack

import museec
from museec import Example, InputError, Offer, SettingError, Settings, Summarizer, Trainer
from museec_toolkit.corpora import Corpus, Record, blame, to_records
from museec_toolkit.evaluation import LEAD, evaluate, settings_for
from museec_toolkit.model_files import write_model
from museec_toolkit.output_files import PathLike, check_output
from museec_toolkit.progress import progress_bar
from museec_toolkit.scores import Evaluation

DEFAULT_TRAINER = "salience"
DEFAULT_SHARE = 0.8

# Options of these kinds of component change how a record is prepared.
_PREPARING = ("language", "detector", "unit", "parser", "feature", "solver")


@dataclass(frozen=True)
class Training:
    model: dict[str, Any]
    trained_on: Sequence[str]  # the records' ids
    held_out: Evaluation | None  # None when every record was trained on


def train(
    corpus: Corpus,
    output: PathLike | None = None,
    *,
    share: float = DEFAULT_SHARE,
    seed: int = 0,
    progress: bool = False,
    summarizer: Summarizer | None = None,
    **settings: Unpack[Settings],
) -> Training:
    """Train on `share` of the records, drawn with `seed`, and write the model to `output`.

    The setting `method` names the trainer, and `options` holds the trainer's options.
    A limit or language wins over the records' own. `seed` is also the trainer's, if it has one.
    """
    bar = None if progress else False
    engine = summarizer or museec.default_summarizer()
    name = settings.pop("method", None) or settings.pop("objective", None) or DEFAULT_TRAINER
    offer = engine.registry.find("trainer", name)
    options = settings.pop("options", None) or {}
    shared = _shared_options(engine, offer, options)
    # A trainer that declares no seed is not given one.
    seeded: dict[str, Any] = {f"{offer.component.name}.seed": seed, **options}
    trainer: Trainer = engine.registry.create(offer, seeded)
    preparing: Settings = settings | {"method": LEAD, "options": shared}
    engine.plan(**preparing)
    parts = [corpus] if isinstance(corpus, str | os.PathLike) else list(corpus)
    if output is not None:
        check_output(output, [part for part in parts if not isinstance(part, Record)])
    fitted, held_out = _split(to_records(parts, engine), share, seed)

    examples = []
    for record in progress_bar(fitted, "preparing", bar):
        with blame(record.origin):
            job = engine.prepare(record.documents, **record.settings(preparing))
            if not len(job.analysis):
                raise InputError("there is no sentence to learn from")
        examples.append(Example(job, record.references))
    model = trainer.train(
        examples, partial(print, file=sys.stderr) if progress else lambda line: None
    )
    if output is not None:
        write_model(output, model)

    evaluation = None
    if held_out:
        with tempfile.TemporaryDirectory() as folder:
            # Read back from a file, so that what is scored is what users will load.
            path = Path(folder, "model.json")
            write_model(path, model)
            settings["options"] = {**shared, f"{offer.component.name}.model": path}
            rows = {name: settings_for(name, engine)}
            evaluation = evaluate(
                held_out, rows, oracle=False, progress=bar, summarizer=engine, **settings
            )
    return Training(model, [record.id for record in fitted], evaluation)


def _shared_options(
    engine: Summarizer, trainer: Offer, options: Mapping[str, object]
) -> dict[str, object]:
    """The options that matter beyond the trainer. One that training has no use for is an error."""
    shared = {}
    for label, value in options.items():
        owners = [offer for offer, _ in engine.registry.option(label)]
        if any(owner.kind in _PREPARING for owner in owners):
            shared[label] = value
        elif trainer not in owners:
            name = trainer.component.name
            known = ", ".join(f"{name}.{option.name}" for option in trainer.component.options)
            raise SettingError(
                f"{label} has no effect on training {name!r}; available: {known or 'none'}", label
            )
    return shared


def _split(records: list[Record], share: float, seed: int) -> tuple[list[Record], list[Record]]:
    """The records to train on and those held out, each in the corpus's order."""
    if not 0 < share <= 1:
        raise SettingError(f"share must be above 0 and at most 1, not {share}", "share")
    for record in records:
        if not record.references:
            raise InputError(f'{record.origin}: training needs "references"')
    records = [replace(record, query=None, answers=()) for record in records]
    if share == 1:
        return records, []
    # Records of the same text stay on one side, or the held-out score would flatter.
    keys = [tuple(document.text for document in record.documents) for record in records]
    texts = list(dict.fromkeys(keys))
    if len(texts) < 2:
        raise InputError("holding records out takes two different texts; set share to 1")
    random.Random(seed).shuffle(texts)
    fitted = set(texts[: min(max(round(share * len(texts)), 1), len(texts) - 1)])
    return (
        [record for record, key in zip(records, keys, strict=True) if key in fitted],
        [record for record, key in zip(records, keys, strict=True) if key not in fitted],
    )
