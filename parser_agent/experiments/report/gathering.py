"""The benches in some folders: pooled over seeds, and grouped by suite."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import inf
from pathlib import Path

from parser_agent.core.errors import InputError
from parser_agent.experiments.report.factors import with_factor, without
from parser_agent.experiments.report.names import title_of, with_names
from parser_agent.experiments.report.runs import Run, in_natural_order, limits_of, suite_of
from parser_agent.experiments.results import RESULTS, read_results, read_setup
from parser_agent.experiments.statistics import by_access
from parser_agent.support.settings import flatten


def find_suites(
    folders: Sequence[Path], names: Mapping[Path, str] | None = None, by: str | None = None
) -> dict[str, list[Run]]:
    """The runs on each suite. `names` gives the agent's name for the benches in or below a folder."""
    runs = list(map(_without_its_seed, _read(folders, names or {})))
    runs = with_names(_pooled(with_factor(runs, by) if by else runs))
    groups: list[list[Run]] = []
    for run in sorted(runs, key=lambda run: (in_natural_order(run.agent), run.budget)):
        alike = (
            one for one in groups if suite_of(one[0]) == suite_of(run) and any(run.tasks & other.tasks for other in one)
        )
        if group := next(alike, None):
            group.append(run)
        else:
            groups.append([run])
    titles = [title_of(group[0], [other[0] for other in groups]) for group in groups]
    return {
        title
        if titles.count(title) == 1
        else f"{title}, from {min(group[0].tasks, key=in_natural_order)} on": _with_budgets(group)
        for title, group in zip(titles, groups, strict=True)
    }


def _read(folders: Sequence[Path], names: Mapping[Path, str]) -> list[Run]:
    benches: dict[Path, None] = {}
    for folder in folders:
        if not (found := sorted(path.parent.resolve() for path in folder.rglob(RESULTS))):
            raise InputError(f"there is no {RESULTS} in or below {folder}: give the folder of a bench")
        benches |= dict.fromkeys(found)
    if unused := [one for one in names if not any(bench.is_relative_to(one.resolve()) for bench in benches)]:
        raise InputError(f"--name: {unused[0]} holds none of these benches")
    runs: list[Run] = []
    for bench in benches:
        setup = read_setup(bench)
        setup.update(("name", name) for folder, name in names.items() if bench.is_relative_to(folder.resolve()))
        levels = by_access([row | {"folder": bench} for row in read_results(bench)])
        runs += (Run(rows, setup, asked_for=len(setup.get("episodes", ()))) for rows in levels.values())
    if not runs:
        raise InputError("no episode has finished yet")
    return runs


def _without_its_seed(run: Run) -> Run:
    """A part that is given `${seed}` is the same part on every seed."""
    given = run.setup.get("overrides", {}).get("seed", "0")
    config = flatten(run.setup.get("settings", {}).get("config") or {})
    for key, value in config.items():
        if key.endswith("seed") and not key.startswith("suite.") and str(value) == given:
            run = replace(run, setup=without(run.setup, key))
    return run


def _pooled(runs: Sequence[Run]) -> list[Run]:
    """Benches of one agent on the same tasks and other seeds are one run."""
    pooled: list[Run] = []
    for run in runs:
        seeds = {row["seed"] for row in run.rows}
        for at, other in enumerate(pooled):
            is_the_same = _agent_of(run) == _agent_of(other)
            is_new = bool(run.tasks & other.tasks) and seeds.isdisjoint(row["seed"] for row in other.rows)
            if run.setup and is_the_same and is_new and (run.access, run.factor) == (other.access, other.factor):
                pooled[at] = replace(other, rows=[*other.rows, *run.rows], asked_for=other.asked_for + run.asked_for)
                break
        else:
            pooled.append(run)
    return pooled


def _agent_of(run: Run) -> object:
    """A task's files, whose keys hold a colon, may differ from seed to seed."""
    contents = {key: value for key, value in run.setup.get("contents", {}).items() if ": " not in key}
    return run.setup.get("settings"), contents, run.setup.get("name")


def _with_budgets(runs: Sequence[Run]) -> list[Run]:
    """Simulations and shares are a budget only where one agent was run at several."""
    searching = [run for run in runs if run.access != "none"] or runs
    differing = [
        what
        for what in ("fork_steps", "tokens", "seconds", "simulations", "share")
        if any(
            limits_of(one).get(what) != limits_of(other).get(what)
            and (what not in ("simulations", "share") or one.agent == other.agent)
            for one in (runs if what == "tokens" else searching)
            for other in (runs if what == "tokens" else searching)
        )
    ]
    return sorted(
        (replace(run, budget=tuple((what, limits_of(run).get(what, inf)) for what in differing)) for run in runs),
        key=lambda run: (in_natural_order(run.agent), run.budget),
    )
