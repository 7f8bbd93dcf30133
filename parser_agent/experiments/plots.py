"""Success against cost, as SVG."""

import io
from collections.abc import Mapping, Sequence
from statistics import fmean

from parser_agent.experiments.results import Row
from parser_agent.experiments.statistics import COSTS, success

_MARKERS = "osD^vP"


def success_against_cost(series: Mapping[str, Sequence[Sequence[Row]]]) -> str:
    """A point for each run, with its interval. Runs that differ only in their budget are joined."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context({"svg.hashsalt": "report", "text.parse_math": False, "font.size": 9}):
        figure = Figure(figsize=(10, 3.2 + 0.2 * (len(series) // 3)), layout="constrained")
        panels = figure.subplots(1, len(COSTS), sharey=True)
        for panel, cost in zip(panels, COSTS, strict=True):
            handles = []
            for number, runs in enumerate(series.values()):
                found = sorted(
                    ((fmean(row[cost] for row in rows), rate) for rows in runs if (rate := success(rows))),
                    key=lambda point: point[0],
                )
                spans = [rate.interval or (rate.mean, rate.mean) for _, rate in found]
                rates = [100 * rate.mean for _, rate in found]
                errors = [[abs(100 * span[end] - y) for span, y in zip(spans, rates, strict=True)] for end in (0, 1)]
                marker = _MARKERS[number % len(_MARKERS)]
                handles.append(
                    panel.errorbar([x for x, _ in found], rates, errors, marker=marker, capsize=3, elinewidth=0.6)
                )
            panel.set(xlabel=f"{cost.replace('_', ' ')} an episode, mean", ylim=(-3, 103))
            panel.set_xlim(-0.03 * (right := max(1, panel.get_xlim()[1])), right)
            panel.grid(alpha=0.3)
            panel.spines[["top", "right"]].set_visible(False)
        panels[0].set_ylabel("success, %")
        figure.legend(handles, list(series), loc="outside lower center", ncols=3, frameon=False)
        figure.savefig(
            text := io.StringIO(), format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type"))
        )
    return text.getvalue()[text.getvalue().index("<svg") :]
