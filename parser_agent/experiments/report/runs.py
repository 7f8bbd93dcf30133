"""The benches in some folders: pooled over seeds, named by what sets them apart, and grouped by suite."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf
from pathlib import Path
from typing import Any

from parser_agent.core.errors import InputError
from parser_agent.experiments.results import RESULTS, Row, read_results, read_setup
from parser_agent.experiments.statistics import by_access
from parser_agent.support.settings import flatten
from parser_agent.support.words import printable

Budget = tuple[tuple[str, float], ...]
_MOST_SETTINGS_IN_A_NAME = 3
_NO_PART_OF_A_NAME = (
    "budget",
    "suite",
    "seed",
    "seeds",
    "workers",
    "executor",
    "logger",
    "screenshots",
    "name",
    "gpus",
)


@dataclass(frozen=True)
class Run:
    """One agent at one budget and one access level. Each row has its bench's `folder`."""

    rows: Sequence[Row]
    setup: Mapping[str, Any]
    agent: str = ""
    budget: Budget = ()
    """Only the limits in which runs differ."""

    @property
    def access(self) -> str:
        return str(self.rows[0]["access"])

    @property
    def tasks(self) -> set[str]:
        return {row["task"] for row in self.rows}

    @property
    def name(self) -> str:
        return ", ".join(filter(None, (self.agent, budget_in_words(self.budget))))


def tasks_of(runs: Sequence[Run]) -> set[str]:
    return {task for run in runs for task in run.tasks}


def budget_in_words(budget: Budget) -> str:
    return ", ".join(
        f"{'any' if limit == inf else f'{limit:,.10g}'} {what.replace('_', ' ')}" for what, limit in budget
    )


def in_natural_order(text: str) -> list[Any]:
    """So that 20 comes before 100."""
    return [float(part) if at % 2 else part for at, part in enumerate(re.split(r"(\d+(?:\.\d+)?)", text))]


def find_suites(folders: Sequence[Path], names: Mapping[Path, str] | None = None) -> dict[str, list[Run]]:
    """The runs on each suite. `names` gives the agent's name for the benches in or below a folder."""
    runs = _named(_pooled(_read(folders, names or {})))
    groups: list[list[Run]] = []
    for run in sorted(runs, key=lambda run: (in_natural_order(run.agent), run.budget)):
        alike = (
            one for one in groups if _suite(one[0]) == _suite(run) and any(run.tasks & other.tasks for other in one)
        )
        if group := next(alike, None):
            group.append(run)
        else:
            groups.append([run])
    titles = [_title(group[0], [other[0] for other in groups]) for group in groups]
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
        runs += (
            Run(rows, setup) for rows in by_access([row | {"folder": bench} for row in read_results(bench)]).values()
        )
    if not runs:
        raise InputError("no episode has finished yet")
    return runs


def _pooled(runs: Sequence[Run]) -> list[Run]:
    """Benches of one agent on the same tasks and other seeds are one run."""
    pooled: list[Run] = []
    for run in runs:
        seeds = {row["seed"] for row in run.rows}
        for at, other in enumerate(pooled):
            is_the_same = all(run.setup.get(key) == other.setup.get(key) for key in ("settings", "contents", "name"))
            is_new = run.tasks == other.tasks and seeds.isdisjoint(row["seed"] for row in other.rows)
            if run.setup and is_the_same and is_new and run.access == other.access:
                pooled[at] = replace(other, rows=[*other.rows, *run.rows])
                break
        else:
            pooled.append(run)
    return pooled


def _limits(run: Run) -> dict[str, float]:
    settings = run.setup.get("settings", {})
    simulations = (settings.get("config") or {}).get("budget", {}).get("simulations")
    planner = settings.get("parts", {}).get("planner", {}).get("settings", {})
    if planner and run.access != "none" and simulations not in planner.values():
        simulations = None  # a planner of the user's own need not take it
    limits = settings.get("budget", {}) | {"simulations": planner.get("simulations", simulations)}
    return {what: inf if limit is None else limit for what, limit in limits.items()}


def _with_budgets(runs: Sequence[Run]) -> list[Run]:
    """Simulations are a budget only where one agent was run at several."""
    searching = [run for run in runs if run.access != "none"] or runs
    differing = [
        what
        for what in ("fork_steps", "tokens", "seconds", "simulations")
        if any(
            _limits(one).get(what) != _limits(other).get(what) and (what != "simulations" or one.agent == other.agent)
            for one in (runs if what == "tokens" else searching)
            for other in (runs if what == "tokens" else searching)
        )
    ]
    return sorted(
        (replace(run, budget=tuple((what, _limits(run).get(what, inf)) for what in differing)) for run in runs),
        key=lambda run: (in_natural_order(run.agent), run.budget),
    )


def _agent_settings(run: Run) -> dict[str, Any]:
    settings = run.setup.get("settings", {})
    found = flatten({**settings.get("parts", {}), "memory": settings.get("memory")})
    found |= {key: value for key, value in run.setup.get("contents", {}).items() if ": " not in key}
    found |= {key: value for key, value in (settings.get("config") or {}).items() if key == "max_steps"}
    return {
        key.replace(".settings", ""): value
        for key, value in found.items()
        if not key.endswith(("simulations", "env.class"))
    }


def _agent_config(run: Run) -> dict[str, Any]:
    config = flatten(run.setup.get("settings", {}).get("config") or {})
    return {key: one for key, one in config.items() if not key.startswith(("budget", "suite", "planner.simulations"))}


def _named(runs: Sequence[Run]) -> list[Run]:
    """By the user's name, else the overrides that differ, else the settings that differ, else the folder."""
    overrides = [
        {
            key: value
            for key, value in run.setup.get("overrides", {}).items()
            if key.partition(".")[0] not in _NO_PART_OF_A_NAME
        }
        for run in runs
    ]
    settings, names, named = [_agent_settings(run) for run in runs], list[str](), list[Run]()
    for run, own in zip(runs, overrides, strict=True):
        words = {
            key: value for key, value in own.items() if key != "env" and any(o.get(key) != value for o in overrides)
        }
        planner = str(_agent_settings(run).get("planner.class", "")).removesuffix("Planner").lower()
        lead = words.pop("planner", None) or words.pop("experiment", None) or own.get("planner") or planner
        words |= _edited(run, runs)
        name = " ".join(filter(None, (lead, *(f"{key}={value}" for key, value in words.items()))))
        names.append(run.setup.get("name") or name or run.rows[0]["folder"].name)
    # An override that only repeats a default makes no other agent.
    unnamed = [at for at, run in enumerate(runs) if overrides[at] and not run.setup.get("name")]
    agents = [(own, _agent_config(run)) for run, own in zip(runs, settings, strict=True)]
    for at in unnamed:
        names[at] = max((names[other] for other in unnamed if agents[other] == agents[at]), key=len)
    for at, (run, own) in enumerate(zip(runs, settings, strict=True)):
        rivals = [other for other in range(len(runs)) if other != at and names[other] == names[at]]
        keys = [key for key in own if any(settings[other].get(key) != own[key] for other in rivals)]
        kinds = [str(own[key]) for key in keys if key.endswith(".class")]
        more = kinds or [f"{key}={own[key]}" for key in keys][:_MOST_SETTINGS_IN_A_NAME]
        named.append(replace(run, agent=printable(" ".join([names[at], *more]))))
    return [
        replace(run, agent=f"{run.agent} ({_place(run, named)})") if _has_a_twin(run, named) else run for run in named
    ]


def _edited(run: Run, runs: Sequence[Run]) -> dict[str, str]:
    """The digests of its code and files, where another run used the same ones with other content."""

    def source(one: Run, key: str) -> object:
        return _agent_settings(one).get(f"{key.partition('.')[0]}.class"), one.setup.get("overrides", {}).get(key)

    return {
        key: digest
        for key, digest in run.setup.get("contents", {}).items()
        if ": " not in key
        and any(
            other.setup.get("contents", {}).get(key, digest) != digest and source(other, key) == source(run, key)
            for other in runs
        )
    }


def _has_a_twin(run: Run, runs: Sequence[Run]) -> bool:
    def cell(one: Run) -> object:
        return one.agent, one.access, _limits(one), _suite(one)

    return any(other is not run and cell(other) == cell(run) and other.tasks & run.tasks for other in runs)


def _place(run: Run, runs: Sequence[Run]) -> str:
    """The shortest end of its folder's path that no other has."""
    own, others = run.rows[0]["folder"], {other.rows[0]["folder"] for other in runs}
    ends = (own.parts[-length:] for length in range(1, len(own.parts) + 1))
    return printable("/".join(next(end for end in ends if sum(one.parts[-len(end) :] == end for one in others) == 1)))


def _suite(run: Run) -> dict[str, Any]:
    settings = run.setup.get("settings", {})
    own = {
        key: value
        for key, value in (settings.get("config") or {}).get("suite", {}).items()
        if key not in ("_target_", "sites")
    }
    kind = str(settings.get("suite", "Tasks")).removesuffix("Suite")
    return {"": "Task file" if kind == "File" else kind, **own}


def _title(run: Run, firsts: Sequence[Run]) -> str:
    own = _suite(run)
    alike = [_suite(other) for other in firsts if _suite(other)[""] == own[""]]
    words = [
        f"{key}={json.dumps(value)}" for key, value in own.items() if any(other.get(key) != value for other in alike)
    ]
    return printable(" ".join([_task_file(run) or own[""], *words]))


def _task_file(run: Run) -> str:
    """Its name, or its folder's where that would say nothing."""
    if run.setup.get("settings", {}).get("suite") != "FileSuite":
        return ""
    path = Path(run.setup.get("overrides", {}).get("suite.path", "").strip("'\""))
    return path.parent.name if path.stem == "tasks" else path.stem
