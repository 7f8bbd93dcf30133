"""A second factor: a setting within each of whose values the agents are compared."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from parser_agent.core.errors import InputError
from parser_agent.experiments.report.runs import Factor, Run, in_natural_order
from parser_agent.support.settings import flatten

_UNSET = "unset"


def with_factor(runs: Sequence[Run], key: str) -> list[Run]:
    """Each with its value of `key`, which then plays no part in its name, its suite or its budget."""
    if key == "planner":
        raise InputError("--by takes a second factor, such as suite.depth: planners are compared within its values")
    values = [_value_of(run, key) for run in runs]
    if len(set(values)) < 2:
        found = "is set in none of these benches" if values[0] == _UNSET else f"is {values[0]} in all these benches"
        raise InputError(f"--by: {key} {found}: give a setting that was swept")
    return [
        replace(run, setup=without(run.setup, key), factor=Factor(key, value))
        for run, value in zip(runs, values, strict=True)
    ]


def by_value(runs: Sequence[Run]) -> dict[Factor | None, list[Run]]:
    ordered = sorted(runs, key=lambda run: in_natural_order(run.factor.value if run.factor else ""))
    return {run.factor: [other for other in runs if other.factor == run.factor] for run in ordered}


def _value_of(run: Run, key: str) -> str:
    """A number is spelt one way, however it was typed."""
    config = run.setup.get("settings", {}).get("config") or {}
    configured, given = flatten(config), run.setup.get("overrides", {})
    if isinstance(value := configured.get(key), int | float) and not isinstance(value, bool):
        return f"{value:.10g}"
    if key in given:
        return str(given[key])
    if target := configured.get(f"{key}._target_"):
        return str(target).rpartition(".")[2]
    return json.dumps(value).strip('"') if key in configured else _UNSET


def without(setup: Mapping[str, Any], key: str) -> dict[str, Any]:
    """A bench's setup without a setting, wherever it is recorded."""
    path = key.split(".")
    settings = _cut(setup.get("settings", {}), ["config", *path])
    if path[0] == "budget":
        settings = _cut(_cut(settings, path), ["parts", "planner", path[-1]])
    settings = _cut(settings, ["parts", *path])
    named = {
        section: {name: one for name, one in setup.get(section, {}).items() if not f"{name}.".startswith(f"{key}.")}
        for section in ("overrides", "contents")
    }
    return {**setup, "settings": settings, **named}


def _cut(data: Any, path: Sequence[str]) -> Any:
    """A part has its settings one level further down."""
    if not isinstance(data, Mapping):
        return data
    if path[0] not in data:
        return {**data, "settings": _cut(data["settings"], path)} if "class" in data and "settings" in data else data
    if len(path) == 1:
        return {name: value for name, value in data.items() if name != path[0]}
    return {**data, path[0]: _cut(data[path[0]], path[1:])}
