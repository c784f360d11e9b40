"""The plot of quality against time."""

from collections.abc import Collection
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

# Text stays text and ids repeat, so that the file is small and its changes are readable.
STYLE = {"svg.fonttype": "none", "svg.hashsalt": "museec", "font.size": 9}


def draw(
    points: dict[str, tuple[float, float]],
    objectives: Collection[str],
    peers: Collection[str],
    path: Path,
) -> None:
    """`points` holds each system's milliseconds and ROUGE-1. The objectives go unnamed."""
    methods = [name for name in points if name not in objectives and name not in peers]
    with matplotlib.rc_context(STYLE):
        figure = Figure((6.4, 3.6), layout="constrained")
        axes = figure.subplots()
        for label, names, style in (
            ("museec", methods, {"color": "#0b5cad", "marker": "o"}),
            ("museec, the papers' objectives", objectives, {"color": "#7fb0df", "marker": "."}),
            ("peers", peers, {"color": "#c2571a", "marker": "s"}),
        ):
            axes.plot(*zip(*map(points.get, names), strict=True), ls="", label=label, **style)
        for name in (*methods, *peers):
            rise = -13 if name.startswith("sumy") else 6  # LexRank falls close to summa
            axes.annotate(name, points[name], (0, rise), textcoords="offset points", ha="center")
        axes.set(xscale="log", ylabel="ROUGE-1 F (higher is better)")
        axes.set_xlabel("CPU milliseconds for a Wikipedia article (lower is better)")
        axes.xaxis.set_major_formatter("{x:g}")
        axes.margins(0.12)
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(loc="upper right", frameon=False)
        path.parent.mkdir(exist_ok=True)
        figure.savefig(path, metadata={"Date": None, "Creator": None})
