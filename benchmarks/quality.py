"""Score every method and objective beside the peers, and print Markdown tables."""

import argparse
import hashlib
import json
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean

import museec
from benchmarks import peers, tables
from benchmarks.plot import draw
from benchmarks.speed.calls import Call
from benchmarks.speed.headline import LEDE, LEXRANK, objectives, race
from benchmarks.tables import table, verdict
from museec_toolkit.corpora import Record, read_corpus
from museec_toolkit.evaluation import evaluate
from museec_toolkit.oracle import holds_answer
from museec_toolkit.rouge import rouge
from museec_toolkit.scores import ANSWER_KEPT

PAGE, PLOT = tables.DOCS / "quality.md", tables.DOCS / "images/quality-speed.svg"
KEPT_SUMMARIES = Path.home() / ".cache/museec-benchmarks"
DEFAULT, CUT_LEAD, LINE_LEAD = museec.DEFAULT_OBJECTIVE, "Lead, cut", "Lead, by lines"
R1, R2 = ROUGE = ("rouge-1", "rouge-2")
MAIN, TOO_SMALL = "wikipedia-en", "wikipedia-he"
# ROUGE-1 F over Lead at MultiLing 2015, for MUSE and for POLY's best objective.
PAPERS = {MAIN: (0.065, 0.055), "wikipedia-he": (0.030, 0.023), "easc-ar": (0.036, 0.023)}

Scores = dict[str, dict[str, float]]  # by system, then by measure


def our_systems() -> dict[str, dict]:
    poly = {name: {"objective": name} for name in (DEFAULT, *objectives())}
    return poly | {"MUSE": {"method": "muse"}}


def ours(records: list[Record], systems: dict[str, dict], **settings: object) -> Scores:
    rows = evaluate(records, systems, **settings).rows
    return {name: {key: each.score.mean for key, each in row.items()} for name, row in rows.items()}


def cut_lead(record: Record) -> str:
    """The papers' baseline: the text's opening, whatever it holds."""
    text, (unit, value) = record.documents[0].text, record.limit
    return text[:value] if unit == "characters" else " ".join(text.split()[:value])


def line_lead(record: Record) -> str:
    """Whole opening sentences by another splitter, so that our own cannot lower the baseline."""
    split = peers.Tokenizer(record.language).to_sentences
    sentences = (each for line in record.documents[0].text.splitlines() for each in split(line))
    return peers.fill(enumerate(sentences), record.limit)


def peer_summaries(peer: str, path: Path, records: list[Record]) -> list[str]:
    """These take most of the time, so they are kept until the corpus or the peers change."""
    inputs = (peer + peers.versions()).encode() + Path(peers.__file__).read_bytes()
    kept = KEPT_SUMMARIES / f"{hashlib.sha256(inputs + path.read_bytes()).hexdigest()}.json"
    if not kept.exists():
        summarize = peers.PEERS[peer]
        summaries = [summarize(r.documents[0].text, r.language, r.limit) for r in records]
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_text(json.dumps(summaries))
    return json.loads(kept.read_text())


def score(summaries: list[str], records: list[Record]) -> dict[str, float]:
    pairs = list(zip(summaries, records, strict=True))
    if records[0].answers:
        return {ANSWER_KEPT: fmean(holds_answer(" ".join(s.split()), r.answers) for s, r in pairs)}
    found = [rouge(summary, record.references, record.language) for summary, record in pairs]
    return {measure: fmean(each[measure].f for each in found) for measure in ROUGE}


def score_corpus(path: Path) -> Scores:
    records = read_corpus(path)
    if records[0].answers:
        scores = ours(records, {DEFAULT: {}})
        unasked = ours(records, {DEFAULT: {}}, queries=False, oracle=False)
        scores[f"{DEFAULT}, without the query"] = unasked[DEFAULT]
    else:
        scores = ours(records, our_systems())
        scores[LINE_LEAD] = score([*map(line_lead, records)], records)
        for peer in peers.PEERS:
            if peers.supports(peer, records[0].language):
                scores[peer] = score(peer_summaries(peer, path, records), records)
    scores[CUT_LEAD] = score([*map(cut_lead, records)], records)
    print(f"scored {path.stem}", file=sys.stderr)
    return scores


def target_table(dev: dict[str, Scores], query: dict[str, Scores]) -> str:
    def over_baseline(corpus: str, measure: str) -> float:
        scores = {name: each[measure] for name, each in dev[corpus].items()}
        return scores[DEFAULT] - max(scores["lead"], scores[LINE_LEAD], scores[LEXRANK])

    rows = []
    for measure, goal in ((R1, 0.090), (R2, 0.045)):
        margin = dev[MAIN][DEFAULT][measure] - dev[MAIN][CUT_LEAD][measure]
        wanted = f"{MAIN}: {measure.upper()} at least {goal:.3f} over the cut Lead"
        rows.append([wanted, f"{margin:+.3f}", verdict(margin >= goal)])
    for measure in ROUGE:
        margins = sorted((over_baseline(corpus, measure), corpus) for corpus in dev)
        below = [each for each in margins if each[0] < 0]
        shown = "; ".join(f"{margin:+.3f} ({corpus})" for margin, corpus in below or margins[:1])
        wanted = f"Every corpus: {measure.upper()} no worse than the baseline"
        rows.append([wanted, shown if below else f"at worst {shown}", verdict(not below)])
    mean = fmean(over_baseline(corpus, R1) for corpus in dev if corpus != TOO_SMALL)
    wanted = "Mean ROUGE-1 at least 0.030 over the baseline"
    rows.append([wanted, f"{mean:+.3f}", verdict(mean >= 0.030)])
    for corpus, scores in query.items():
        kept, goal = scores[DEFAULT][ANSWER_KEPT], 0.90 if corpus == "xquad-en" else 0.85
        wanted = f"{corpus}: the answer kept in at least {goal:.0%}"
        rows.append([wanted, f"{kept:.1%}", verdict(kept >= goal)])
    return table(["Target", "Measured", "Result"], rows)


def score_table(corpora: dict[str, Scores], measure: str) -> str:
    """A row for each system and a column for each corpus, with the best but the oracle in bold."""
    found = dict.fromkeys(name for scores in corpora.values() for name in scores)
    names = sorted(
        found, key=lambda name: (name == "oracle", name in (CUT_LEAD, LINE_LEAD, "lead"))
    )
    columns = {
        corpus: {name: each[measure] for name, each in scores.items()}
        for corpus, scores in corpora.items()
    }
    counted = [column for corpus, column in columns.items() if corpus != TOO_SMALL]
    complete = [name for name in names if all(name in column for column in counted)]
    columns = {"Mean": {name: fmean(each[name] for each in counted) for name in complete}} | columns

    def cell(name: str, column: dict[str, float]) -> str:
        if name not in column:
            return "–"
        best = max(value for other, value in column.items() if other != "oracle")
        figure = f"{column[name]:.3f}".removeprefix("0")
        return f"**{figure}**" if column[name] == best and name != "oracle" else figure

    rows = [[name, *(cell(name, column) for column in columns.values())] for name in names]
    return table(["System", *columns], rows)


def paper_row(path: Path) -> list[str]:
    records = read_corpus(path)
    scores = ours(records, our_systems(), truncate=True, oracle=False)
    lead = score([*map(cut_lead, records)], records)[R1]
    margins = {name: each[R1] - lead for name, each in scores.items()}
    best = max(objectives(), key=margins.__getitem__)
    muse, poly = PAPERS[path.stem]
    figures = (margins[DEFAULT], margins["MUSE"], muse, margins[best], poly)
    return [path.stem, *(f"{each:+.3f}" for each in figures), best]


def plot(path: Path, scores: Scores) -> None:
    articles = [Call([r.documents[0].text], {"limit": r.limit}) for r in read_corpus(path)]
    systems = our_systems() | {"lead": {"method": "lead"}}
    systems = {name: own | {"language": "en"} for name, own in systems.items()}
    seconds = race(systems | {peer: {} for peer in peers.PEERS if peer != LEDE}, articles)
    points = {name: (1000 * each, scores[name][R1]) for name, each in seconds.items()}
    draw(points, objectives(), peers.PEERS, PLOT)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.quality", description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder with dev and query")
    parser.add_argument("--write", action="store_true", help=f"update {PAGE.name} and the plot")
    parser.add_argument("--workers", type=int, help="processes; by default one for each core")
    arguments = parser.parse_args()
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")

    paths = {
        folder: {path.stem: path for path in sorted(arguments.corpora.glob(f"{folder}/*.jsonl"))}
        for folder in ("dev", "query")
    }
    with ProcessPoolExecutor(arguments.workers, get_context("spawn")) as pool:
        scoring = [zip(p, pool.map(score_corpus, p.values()), strict=True) for p in paths.values()]
        paper_rows = list(pool.map(paper_row, [paths["dev"][name] for name in PAPERS]))
        dev, query = map(dict, scoring)
    paper_heading = ["Corpus", DEFAULT, "MUSE", "MUSE, published", "Best paper objective"]
    blocks = {
        "targets": target_table(dev, query),
        R1: score_table(dev, R1),
        R2: score_table(dev, R2),
        "papers": table([*paper_heading, "POLY, published", "Which objective"], paper_rows),
        "queries": score_table(query, ANSWER_KEPT),
        "versions": f"Scored with museec {museec.__version__}, {peers.versions()}.",
    }
    for name, block in blocks.items():
        print(f"## {name}\n\n{block}\n")
        if arguments.write:
            tables.write_block(PAGE, name, block)
    if arguments.write:
        plot(paths["dev"][MAIN], dev[MAIN])


if __name__ == "__main__":
    main()
