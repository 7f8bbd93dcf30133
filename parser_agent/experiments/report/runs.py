"""One agent's results at one budget, and what it was run with."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any, NamedTuple

from parser_agent.experiments.results import Row
from parser_agent.support.words import printable

Budget = tuple[tuple[str, float], ...]


class Factor(NamedTuple):
    key: str
    value: str

    def __str__(self) -> str:
        return printable(f"{self.key}={self.value}")


@dataclass(frozen=True)
class Run:
    """One agent at one budget and one access level. Each row has its bench's `folder`."""

    rows: Sequence[Row]
    setup: Mapping[str, Any]
    agent: str = ""
    budget: Budget = ()
    """Only the limits in which runs differ."""
    factor: Factor | None = None
    planner: str = ""
    """Its planner's name, which gives it its colour."""
    asked_for: int = 0
    """How many episodes its benches were to run."""

    @property
    def access(self) -> str:
        return str(self.rows[0]["access"])

    @property
    def tasks(self) -> set[str]:
        return {row["task"] for row in self.rows}

    def is_whole(self, tasks: set[str]) -> bool:
        """Whether it has each of these tasks on each of its seeds, and all that its benches were asked for."""
        is_even = len(self.rows) == len(tasks) * len({row["seed"] for row in self.rows})
        return self.tasks == tasks and is_even and len(self.rows) >= self.asked_for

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


def limits_of(run: Run) -> dict[str, float]:
    settings = run.setup.get("settings", {})
    simulations = (settings.get("config") or {}).get("budget", {}).get("simulations")
    planner = settings.get("parts", {}).get("planner", {}).get("settings", {})
    if planner and run.access != "none" and simulations not in planner.values():
        simulations = None  # a planner of the user's own need not take it
    limits = settings.get("budget", {}) | {"simulations": planner.get("simulations", simulations)}
    return {what: inf if limit is None else limit for what, limit in limits.items()}


def suite_of(run: Run) -> dict[str, Any]:
    settings = run.setup.get("settings", {})
    own = {
        key: value
        for key, value in (settings.get("config") or {}).get("suite", {}).items()
        if key not in ("_target_", "sites")
    }
    kind = str(settings.get("suite", "Tasks")).removesuffix("Suite")
    return {"": "Task file" if kind == "File" else kind, **own}
