"""Success against cost, as SVG and PDF."""

import io
import textwrap
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from statistics import fmean
from typing import Any

from parser_agent.experiments.report.runs import Run, tasks_of
from parser_agent.experiments.statistics import success

_COSTS = ("fork_steps", "tokens", "seconds")
_OKABE_ITO = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#7f7f7f")
_COLOURS = (*_OKABE_ITO, "#882255", "#999933", "#332288", "#44aa99")
"""Those after Okabe and Ito's are Paul Tol's. Both sets were made for the colour-blind."""
_MARKERS = "osD^vPX"
_LABEL_WIDTH = 40
_STYLE = {"svg.hashsalt": "report", "text.parse_math": False, "font.size": 9, "pdf.fonttype": 42}


def success_against_cost(suite: str, runs: Sequence[Run], agents: Sequence[str]) -> dict[str, bytes]:
    """By file ending. `agents` are those of the whole report, so that each keeps its colour from figure to figure."""
    if not (runs := [run for run in runs if success(run.rows)]):
        return {}
    costs = [cost for cost in _COSTS if any(row[cost] for run in runs for row in run.rows)] or ["seconds"]
    with _panels(len(costs)) as (figure, panels):
        for panel, cost in zip(panels, costs, strict=True):
            key = _fill(panel, runs, cost, agents)
        figure.suptitle(suite)
        # Below the figure, whose saved box then grows to hold it.
        figure.legend(*key, loc="upper center", bbox_to_anchor=(0.5, 0), ncols=len(costs) + 1, frameon=False)
        return _files(figure)


def suites_side_by_side(suites: Mapping[str, Sequence[Run]], agents: Sequence[str]) -> dict[str, bytes]:
    """Success against fork steps, if two or more suites have both."""
    from matplotlib.transforms import blended_transform_factory

    scored = {suite: [run for run in runs if success(run.rows)] for suite, runs in suites.items()}
    shown = {suite: runs for suite, runs in scored.items() if any(row["fork_steps"] for r in runs for row in r.rows)}
    if len(shown) < 2:
        return {}
    with _panels(len(shown)) as (figure, panels):
        for panel, (suite, runs) in zip(panels, shown.items(), strict=True):
            count = len(tasks_of(runs))
            noun = "tasks" if count > 1 else "task"
            panel.set_title(textwrap.fill(f"{suite}, {count} {noun}", _LABEL_WIDTH))
            key = _fill(panel, runs, "fork_steps", agents)
            below = blended_transform_factory(panel.transAxes, figure.transFigure)
            figure.legend(*key, loc="upper center", bbox_to_anchor=(0.5, 0), bbox_transform=below, frameon=False)
        return _files(figure)


@contextmanager
def _panels(count: int) -> Iterator[tuple[Any, Any]]:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")
        figure = Figure(figsize=(1 + 3.2 * count, 3.1), layout="constrained")
        panels = figure.subplots(1, count, sharey=True, squeeze=False)[0]
        panels[0].set_ylabel("success, %")
        yield figure, panels


def _fill(panel: Any, runs: Sequence[Run], cost: str, agents: Sequence[str]) -> tuple[list[Any], list[str]]:
    """Returns a legend's handles and labels."""
    series: dict[tuple[str, str], list[Run]] = {}
    for run in runs:
        series.setdefault((run.agent, run.access), []).append(run)
    handles = [_draw(panel, own, cost, agents.index(agent)) for (agent, _), own in series.items()]
    panel.set(xlabel=f"{cost.replace('_', ' ')} an episode, mean", ylim=(-3, 103))
    panel.set_xlim(-0.03 * (right := panel.get_xlim()[1]), right)
    panel.grid(alpha=0.3)
    panel.spines[["top", "right"]].set_visible(False)
    labels = []
    for (agent, access), own in series.items():
        missing = ", tasks missing" if any(run.tasks != tasks_of(runs) for run in own) else ""
        labels.append(f"{agent} (access: {access}{missing})")
    return handles, [textwrap.fill(label, _LABEL_WIDTH) for label in labels]


def _files(figure: Any) -> dict[str, bytes]:
    return {"svg": _saved(figure, "svg", "Date", "Creator"), "pdf": _saved(figure, "pdf", "CreationDate")}


def _draw(panel: Any, runs: Sequence[Run], cost: str, number: int) -> Any:
    """A point for each budget, with its interval. An agent with no search is also a line across the panel."""
    points = sorted(
        (fmean(row[cost] for row in run.rows), rate.mean, *(rate.interval or (rate.mean,) * 2))
        for run in runs
        if (rate := success(run.rows))
    )
    places, rates = [point[0] for point in points], [100 * point[1] for point in points]
    errors = [[abs(100 * (point[end] - point[1])) for point in points] for end in (2, 3)]
    style = {"color": _COLOURS[number % len(_COLOURS)], "marker": _MARKERS[number % len(_MARKERS)]}
    if runs[0].access == "none":
        panel.axhline(max(rates), color=style["color"], linestyle="--", linewidth=1)
    dashes = {"none": "--", "oracle": ":"}.get(runs[0].access, "-")
    return panel.errorbar(places, rates, errors, **style, linestyle=dashes, markersize=4, capsize=2, elinewidth=0.5)


def _saved(figure: Any, ending: str, *changing: str) -> bytes:
    figure.savefig(file := io.BytesIO(), format=ending, bbox_inches="tight", metadata=dict.fromkeys(changing))
    return file.getvalue()
