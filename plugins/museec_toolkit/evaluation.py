"""Score methods on a corpus, beside Lead and an oracle."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Unpack, cast

import numpy as np

import museec
from museec import InputError, SettingError, Settings, Summarizer
from museec_toolkit.corpora import Corpus, Record, blame, to_records
from museec_toolkit.oracle import holds_answer, oracle_summary
from museec_toolkit.progress import progress_bar
from museec_toolkit.records import LIMIT_SETTINGS
from museec_toolkit.rouge import Combine, rouge
from museec_toolkit.scores import ANSWER_KEPT, RESAMPLES, Evaluation, estimate

LEAD, ORACLE = "lead", "oracle"

# Lead and the oracle take these settings from the caller, and no others.
_CONDITIONS = (*LIMIT_SETTINGS, "truncate", "language", "detector", "options")
_STEPS = ("method", "objective", "compressor", "postprocessor")


def evaluate(
    corpus: Corpus,
    methods: Sequence[str] | Mapping[str, Settings] = (),
    *,
    against: str = LEAD,
    combine: Combine = "mean",
    queries: bool = True,
    oracle: bool = True,
    seed: int = 0,
    progress: bool | None = False,
    summarizer: Summarizer | None = None,
    **settings: Unpack[Settings],
) -> Evaluation:
    """Summarize every record with each method, and score the summaries.

    `methods` names methods and objectives, or maps each row's name to its own settings.
    `settings` hold for every row, and win over a record's language, limit and query.
    Margins are paired with the row `against`. With `queries=False` records' queries go unused.
    """
    engine = summarizer or museec.default_summarizer()
    rows = _rows(engine, methods, settings)
    names = [*rows, *[ORACLE] * oracle]
    if against not in names:
        raise SettingError(f"against must be one of: {', '.join(names)}", "against")
    if seed < 0:
        raise SettingError("seed must be at least 0", "seed")
    records = to_records(corpus, engine)
    if not queries:
        records = [replace(record, query=None) for record in records]
    _check_alike(records)

    values: dict[str, dict[str, list[Any]]] = {name: {} for name in names}
    signatures: dict[str, list[str]] = {name: [] for name in rows}
    for record in progress_bar(records, "evaluating", progress):
        with blame(record.origin):
            texts = {}
            for name, row in rows.items():
                asked = replace(record, query=None) if row.get("method") == LEAD else record
                summary = engine.summarize(record.documents, **asked.settings(row))
                texts[name] = summary.text
                signatures[name].append(summary.signature)
                if name == LEAD:
                    language = summary.language
            if oracle:
                job = engine.prepare(
                    record.documents, **replace(record, query=None).settings(rows[LEAD])
                )
                texts[ORACLE] = oracle_summary(job, record.references, record.answers, language)
            for name, text in texts.items():
                for measure, value in _measure(text, record, language, combine).items():
                    values[name].setdefault(measure, []).append(value)

    arrays = {
        name: {measure: np.array(each, float) for measure, each in measures.items()}
        for name, measures in values.items()
    }
    return Evaluation(
        ids=[record.id for record in records],
        against=against,
        signature=f"corpus:{_digest(records)}|stem:porter-if-en|references:{combine}|"
        f"resamples:{RESAMPLES}|seed:{seed}|version:{museec.__version__}",
        rows=estimate(arrays, against, seed),
        signatures={name: _common(each) for name, each in signatures.items()},
    )


def settings_for(name: str, summarizer: Summarizer) -> Settings:
    """The settings that choose the method, or else the objective, of this name."""
    registry, bare = summarizer.registry, name.rpartition(":")[2]
    if registry.has("method", bare):
        return {"method": name}
    if registry.has("objective", bare):
        return {"objective": name}
    known = ", ".join([*registry.names("method"), *registry.names("objective")])
    raise SettingError(f"unknown method or objective {name!r}; available: {known}", "method")


def _rows(
    engine: Summarizer, methods: Sequence[str] | Mapping[str, Settings], shared: Settings
) -> dict[str, Settings]:
    """Each row's whole settings, checked. Lead comes first."""
    if not isinstance(methods, Mapping):
        names = [methods] if isinstance(methods, str) else methods
        methods = {name: settings_for(name, engine) for name in names}
    if not methods:
        chosen = shared.get("objective") or shared.get("method") or museec.DEFAULT_OBJECTIVE
        methods = {chosen: {}}
    conditions = cast(Settings, {key: value for key, value in shared.items() if key in _CONDITIONS})
    rows: dict[str, Settings] = {LEAD: conditions | {"method": LEAD}}
    for name, own in methods.items():
        row = shared | own
        if any(own.get(key) is not None for key in LIMIT_SETTINGS):
            row = cast(Settings, {**shared, **dict.fromkeys(LIMIT_SETTINGS), **own})
        if name == LEAD and row.get("method") == LEAD and row != rows[LEAD]:
            rows[f"{LEAD} (as set)"] = row
        elif name in (LEAD, ORACLE) and row != rows.get(name):
            raise SettingError(f"the name {name!r} is taken by a row that is always shown")
        else:
            rows[name] = row
    options = shared.get("options") or {}
    unused = set(options)
    for name, row in rows.items():
        used = {label: options[label] for label in options if _uses(engine, row, label)}
        unused -= used.keys()
        row["options"] = {**used, **(methods.get(name, {}).get("options") or {})}
        engine.plan(**row)
    if unused:
        raise SettingError(f"{min(unused)} has no effect: no row uses its plugin", min(unused))
    return rows


def _uses(engine: Summarizer, row: Settings, label: str) -> bool:
    """Whether a row should get an option: `muse.model` is for the rows that run MUSE."""
    owners = [offer for offer, _ in engine.registry.option(label) if offer.kind in _STEPS]
    if not owners:
        return True
    steps = {key: value for key, value in row.items() if key not in _CONDITIONS}
    try:
        plan = engine.plan(**cast(Settings, steps))
    except museec.MuseecError:
        return True  # it may need this very option; if not, the fault shows again
    used = [plan.method, plan.objective, plan.compressor, *plan.postprocessors]
    return any(owner in used for owner in owners)


def _check_alike(records: Sequence[Record]) -> None:
    """A mean is over every record, so all must have what any has."""
    for field in ("references", "answers"):
        lacking = [record for record in records if not getattr(record, field)]
        if 0 < len(lacking) < len(records):
            raise InputError(
                f'{lacking[0].origin}: there are no "{field}", unlike in other records'
            )


def _measure(text: str, record: Record, language: str, combine: Combine) -> dict[str, Any]:
    measures: dict[str, Any] = {}
    if record.references:
        measures |= rouge(text, record.references, language, combine)
    if record.answers:
        measures[ANSWER_KEPT] = [holds_answer(text, record.answers)]
    return measures


def _common(signatures: Sequence[str]) -> str:
    """The summaries' signatures as one, with `varies` for whatever differs between records."""
    parts: dict[str, set[str]] = {}
    for signature in signatures:
        found: dict[str, list[str]] = {}
        for part in signature.split("|"):
            key, _, value = part.partition(":")
            found.setdefault(key, []).append(value)
        for key, values in found.items():
            parts.setdefault(key, set()).add(",".join(values))
    common = {key: min(seen) if len(seen) == 1 else "varies" for key, seen in parts.items()}
    return "|".join(f"{key}:{value}" for key, value in common.items())


def _digest(records: Sequence[Record]) -> str:
    """Names a corpus by its content, wherever it is kept."""
    digest = hashlib.sha256()
    for record in records:
        texts = [(document.title, document.text) for document in record.documents]
        content = (texts, [*record.references], [*record.answers], record.limit, record.query)
        digest.update(ascii(content).encode())
    return digest.hexdigest()[:8]
