"""Success against cost or a factor, as SVG and PDF."""

import io
import re
import textwrap
import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import cycle
from typing import Any

from parser_agent.experiments.report.factors import by_value
from parser_agent.experiments.report.runs import Run, budget_in_words, tasks_of
from parser_agent.experiments.statistics import COSTS, had_misses, mean_of, success
from parser_agent.support.words import printable
from parser_agent.traces.wording import counted

_SECTION = re.compile(r"(?<!\S)(?:\w+\.)+(?=[a-z]\w*=)")
"""Of a dotted setting in a name."""
_OKABE_ITO = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#7f7f7f")
_COLOURS = (*_OKABE_ITO, "#882255", "#999933", "#332288", "#44aa99")
"""Those after Okabe and Ito's are Paul Tol's. Both sets were made for the colour-blind."""
_OUR_PLANNERS = ("mcts", "gumbel", "best_first", "puct", "uct", "best_of_n", "greedy", "random", "effects")
"""Each has the colour of its place, in every report."""
_MARKERS = "osD^vPX"
_DASHES = ("-", "--", ":", "-.")
_LABEL_WIDTH = 40
_STYLE = {"svg.hashsalt": "report", "text.parse_math": False, "font.size": 9, "pdf.fonttype": 42}
Styles = Mapping[tuple[str, str], Mapping[str, Any]]
"""By agent and access level."""


def styles_of(runs: Sequence[Run]) -> Styles:
    """A planner has a colour, and its variants differ in line and marker. Variants of one alone differ in colour."""
    agents = {(run.agent, run.access): run.planner or run.agent for run in runs}
    planners = list(dict.fromkeys(agents.values()))
    colours = {planner: _COLOURS[at] for at, planner in enumerate(_OUR_PLANNERS) if planner in planners}
    free = cycle([colour for colour in reversed(_COLOURS) if colour not in colours.values()])
    colours |= {planner: next(free) for planner in planners if planner not in colours}
    styles, seen = {}, Counter[str]()
    for agent, planner in agents.items():
        variant, colour = seen[planner], colours[planner]
        if len(planners) == 1:
            colour = _COLOURS[(_COLOURS.index(colour) + variant) % len(_COLOURS)]
        marker, dashes = _MARKERS[variant % len(_MARKERS)], _DASHES[variant % len(_DASHES)]
        styles[agent] = {"color": colour, "marker": marker, "linestyle": dashes}
        seen[planner] += 1
    return styles


def success_against_cost(suite: str, runs: Sequence[Run], styles: Styles) -> dict[str, bytes]:
    """By file ending."""
    if not (runs := [run for run in runs if success(run.rows)]):
        return {}
    costs = [cost for cost in COSTS if any(mean_of(run.rows, cost) for run in runs)] or ["seconds"]
    # With a recording, an episode's time says only how much of it was there already.
    if len(costs) > 1 and any(mean_of(run.rows, "hit_share") for run in runs):
        costs = [cost for cost in costs if cost != "seconds"]
    with _panels(len(costs)) as (figure, panels):
        for panel, cost in zip(panels, costs, strict=True):
            _against_cost(panel, runs, cost, styles)
        figure.suptitle(suite)
        _legend(figure, runs, styles, columns=len(costs) + 1)
        return _files(figure)


def success_against_factor(suite: str, runs: Sequence[Run], styles: Styles) -> dict[str, bytes]:
    """A panel for each budget."""
    if not (runs := [run for run in runs if success(run.rows)]):
        return {}
    factors = [factor for factor in by_value(runs) if factor]
    try:
        places = {factor: float(factor.value) for factor in factors}
    except ValueError:
        places = {factor: at for at, factor in enumerate(factors)}
    budgets = sorted({run.budget for run in runs if run.access != "none"}) or [()]
    with _panels(len(budgets)) as (figure, panels):
        for panel, budget in zip(panels, budgets, strict=True):
            own = [run for run in runs if run.budget == budget or run.access == "none"]
            _draw(panel, own, lambda run: places[run.factor] if run.factor else None, styles)
            panel.set_xticks(list(places.values()), [printable(factor.value) for factor in places])
            panel.set(xlabel=factors[0].key, title=budget_in_words(budget))
        figure.suptitle(suite)
        _legend(figure, runs, styles, columns=len(budgets) + 1)
        return _files(figure)


def suites_side_by_side(suites: Mapping[str, Sequence[Run]], styles: Styles) -> dict[str, bytes]:
    """Success against fork steps, if two or more suites have both."""
    scored = {suite: [run for run in runs if success(run.rows)] for suite, runs in suites.items()}
    shown = {suite: runs for suite, runs in scored.items() if any(row["fork_steps"] for r in runs for row in r.rows)}
    if len(shown) < 2:
        return {}
    with _panels(len(shown)) as (figure, panels):
        for panel, (suite, runs) in zip(panels, shown.items(), strict=True):
            panel.set_title(textwrap.fill(f"{suite}, {counted(len(tasks_of(runs)), 'task')}", _LABEL_WIDTH))
            _against_cost(panel, runs, "fork_steps", styles)
        _legend(figure, [run for runs in shown.values() for run in runs], styles, columns=len(shown) + 1)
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


def _against_cost(panel: Any, runs: Sequence[Run], cost: str, styles: Styles) -> None:
    """An agent with no search is also a line across the panel."""
    _draw(panel, runs, lambda run: mean_of(run.rows, cost), styles)
    for run in runs:
        if run.access == "none" and (rate := success(run.rows)):
            panel.axhline(100 * rate.mean, color=styles[run.agent, run.access]["color"], linewidth=0.6, alpha=0.6)
    panel.set_xlabel(f"{cost.replace('_', ' ')} an episode, mean")
    panel.set_xlim(-0.03 * (right := panel.get_xlim()[1]), right)


def _draw(panel: Any, runs: Sequence[Run], place_of: Callable[[Run], float | None], styles: Styles) -> None:
    """A line for each agent, and a point with its interval for each of its runs."""
    for agent in dict.fromkeys((run.agent, run.access) for run in runs):
        own = [run for run in runs if (run.agent, run.access) == agent]
        points = sorted(
            (place, rate.mean, *(rate.interval or (rate.mean,) * 2))
            for run in own
            if (rate := success(run.rows)) and (place := place_of(run)) is not None
        )
        if points:
            places, rates = [point[0] for point in points], [100 * point[1] for point in points]
            errors = [[abs(100 * (point[end] - point[1])) for point in points] for end in (2, 3)]
            panel.errorbar(places, rates, errors, **styles[agent], markersize=4, capsize=2, elinewidth=0.5)
    panel.set_ylim(-3, 103)
    panel.grid(alpha=0.3)
    panel.spines[["top", "right"]].set_visible(False)


def _legend(figure: Any, runs: Sequence[Run], styles: Styles, columns: int) -> None:
    """Below the figure, whose saved box then grows to hold it. Its title gives the usual access level."""
    from matplotlib.lines import Line2D

    agents = list(dict.fromkeys((run.agent, run.access) for run in runs))
    usual = Counter(access for _, access in agents).most_common(1)[0][0]
    short = [_SECTION.sub("", name) for name, _ in agents]
    if len(set(short)) < len({name for name, _ in agents}):
        short = [name for name, _ in agents]
    labels = []
    for agent, name in zip(agents, short, strict=True):
        notes = [] if agent[1] == usual else [f"access: {agent[1]}"]
        own = [run for run in runs if (run.agent, run.access) == agent]
        if not all(run.is_whole(tasks_of([one for one in runs if one.tasks & run.tasks])) for run in own):
            notes.append("episodes missing")
        if any(had_misses(run.rows) for run in own):
            notes.append("with misses")
        labels.append(textwrap.fill(f"{name} ({', '.join(notes)})" if notes else name, _LABEL_WIDTH))
    handles = [Line2D([], [], **styles[agent], markersize=4) for agent in agents]
    place = {"loc": "upper center", "bbox_to_anchor": (0.5, 0), "ncols": columns}
    figure.legend(handles, labels, title=f"access: {usual}", frameon=False, **place)


def _files(figure: Any) -> dict[str, bytes]:
    return {"svg": _saved(figure, "svg", "Date", "Creator"), "pdf": _saved(figure, "pdf", "CreationDate")}


def _saved(figure: Any, ending: str, *changing: str) -> bytes:
    figure.savefig(file := io.BytesIO(), format=ending, bbox_inches="tight", metadata=dict.fromkeys(changing))
    return file.getvalue()
