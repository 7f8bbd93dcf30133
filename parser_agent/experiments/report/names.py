"""Names for agents and suites, from what sets each apart from the others."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from parser_agent.experiments.report.runs import Run, limits_of, suite_of
from parser_agent.support.settings import flatten
from parser_agent.support.words import printable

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
    "recording",
    "offline",
    "traces",
)


def with_names(runs: Sequence[Run]) -> list[Run]:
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
    planners: list[str] = []
    for run, own in zip(runs, overrides, strict=True):
        words = {
            key: value for key, value in own.items() if key != "env" and any(o.get(key) != value for o in overrides)
        }
        planner = str(_agent_settings(run).get("planner.class", "")).removesuffix("Planner").lower()
        lead = words.pop("planner", None) or words.pop("experiment", None) or own.get("planner") or planner
        planners.append(own.get("planner") or planner)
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
        named.append(replace(run, agent=printable(" ".join([names[at], *more])), planner=planners[at]))
    return [
        replace(run, agent=f"{run.agent} ({_place(run, named)})") if _has_a_twin(run, named) else run for run in named
    ]


def title_of(run: Run, firsts: Sequence[Run]) -> str:
    own = suite_of(run)
    alike = [suite_of(other) for other in firsts if suite_of(other)[""] == own[""]]
    words = [
        f"{key}={json.dumps(value)}" for key, value in own.items() if any(other.get(key) != value for other in alike)
    ]
    return printable(" ".join([_task_file(run) or own[""], *words]))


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
        return one.agent, one.access, one.factor, limits_of(one), suite_of(one)

    return any(other is not run and cell(other) == cell(run) and other.tasks & run.tasks for other in runs)


def _place(run: Run, runs: Sequence[Run]) -> str:
    """The shortest end of its folder's path that no other has."""
    own, others = run.rows[0]["folder"], {other.rows[0]["folder"] for other in runs}
    ends = (own.parts[-length:] for length in range(1, len(own.parts) + 1))
    return printable("/".join(next(end for end in ends if sum(one.parts[-len(end) :] == end for one in others) == 1)))


def _task_file(run: Run) -> str:
    """Its name, or its folder's where that would say nothing."""
    if run.setup.get("settings", {}).get("suite") != "FileSuite":
        return ""
    path = Path(run.setup.get("overrides", {}).get("suite.path", "").strip("'\""))
    return path.parent.name if path.stem == "tasks" else path.stem
