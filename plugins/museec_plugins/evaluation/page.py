"""An evaluation as one self-contained page: a chart of the rows and their intervals per measure."""

from collections.abc import Mapping, Sequence
from html import escape

from museec_toolkit.evaluation import ORACLE
from museec_toolkit.scores import ANSWER_KEPT, Evaluation, Interval

_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>museec evaluation</title>
<style>
:root { color-scheme: light dark; --rule: #8884; --faint: light-dark(#595959, #b0b0b0); }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 66rem; margin: auto; padding: 1rem; }
h2, dd, tbody th { overflow-wrap: anywhere; }
p, thead, dl, small { color: var(--faint); }
small { font-size: .85em; font-weight: normal; white-space: nowrap; }
.scroll { overflow-x: auto; margin: 1.5rem 0; }
table { border-collapse: collapse; width: 100%; min-width: 46rem; table-layout: fixed; }
caption { text-align: left; font-weight: bold; font-size: 1.1em; }
th, td { padding: .25rem .5rem; text-align: left; font-weight: normal; }
td { font-variant-numeric: tabular-nums; border-top: 1px solid var(--rule); }
tbody th { border-top: 1px solid var(--rule); }
svg { display: block; width: 100%; height: 1.5rem; overflow: visible; }
svg { color: light-dark(#0b62b8, #6db3f8); fill: currentColor; }
.yardstick svg { color: var(--faint); }
line { stroke: currentColor; stroke-width: 2; }
line.zero { stroke: var(--faint); stroke-width: 1; }
dl { font-size: .85em; }
dd { font-family: monospace; margin: 0 0 .4rem; }
</style>
<h1>Evaluation</h1>
<p>A dot is the mean over the records, and its line is the 95% bootstrap interval.
Margins are paired record by record: one whose line crosses zero may be chance.
The oracle chooses sentences by looking at the references.</p>"""


def page(results: Mapping[str, Evaluation]) -> str:
    parts = [_HEAD]
    for corpus, result in results.items():
        parts.append(
            f"<h2><bdi>{escape(corpus)}</bdi> <small>{len(result.ids):,} records</small></h2>"
        )
        parts += [_chart(result, measure) for measure in result.measures]
        signatures = {"scoring": result.signature, **result.signatures}
        terms = (f"<dt>{escape(name)}<dd>{escape(text)}" for name, text in signatures.items())
        parts.append(f"<dl>{''.join(terms)}</dl>")
    return "\n".join([*parts, "</html>"])


def _chart(evaluation: Evaluation, measure: str) -> str:
    results = {name: row[measure] for name, row in evaluation.rows.items()}
    scores = _plots([result.score for result in results.values()], "")
    margins = _plots([result.margin for result in results.values()], "+")
    rows = []
    for name, score, margin in zip(results, scores, margins, strict=True):
        kind = "yardstick" if name in (evaluation.against, ORACLE) else "method"
        if name == evaluation.against:
            margin = '<td colspan="2">'
        rows.append(f'<tr class="{kind}"><th scope="row">{escape(name)}{score}{margin}')
    title, figure = ("Answer kept", "Share") if measure == ANSWER_KEPT else (measure.upper(), "F")
    return (
        f'<div class="scroll" tabindex="0"><table><caption>{title}</caption>'
        '<col style="width:16%"><col style="width:11em"><col><col style="width:13em"><col>'
        f'<thead><tr><th>Method<th colspan="2">{figure}'
        f'<th colspan="2">Margin over {escape(evaluation.against)}'
        f"<tbody>{''.join(rows)}</table></div>"
    )


def _plots(intervals: Sequence[Interval], sign: str) -> list[str]:
    """Two cells for each interval, its figures and its picture, on one scale that includes zero."""
    left = min(0, *(interval.low for interval in intervals))
    width = max(0, *(interval.high for interval in intervals)) - left or 1

    def x(value: float) -> str:
        return f"{(value - left) / width:.1%}"

    return [
        f"<td>{mean:{sign}.3f} <small>{low:{sign}.3f} to {high:{sign}.3f}</small>"
        '<td><svg aria-hidden="true">'
        f'<line class="zero" x1="{x(0)}" x2="{x(0)}" y1="-20%" y2="120%"/>'
        f'<line x1="{x(low)}" x2="{x(high)}" y1="50%" y2="50%"/>'
        f'<circle cx="{x(mean)}" cy="50%" r="4"/></svg>'
        for mean, low, high in intervals
    ]
