"""Success rates and their differences, with intervals from a bootstrap over tasks."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from parser_agent.core.result import RESULT_FORMAT
from parser_agent.experiments.results import Row

COSTS = ("fork_steps", "seconds", "tokens")
BROKEN = ("crashed", "timeout", "env_error", "uncertain_write")
FAULTS = ("false_claim", "harm")
_RESAMPLES = 5000


@dataclass(frozen=True)
class Run:
    name: str
    folder: Path
    rows: Sequence[Row]
    settings: Mapping[str, Any]


class Estimate(NamedTuple):
    mean: float
    interval: tuple[float, float] | None
    """At 95%. One task gives none."""
    episodes: int


def estimate(outcomes: Iterable[tuple[str, float]]) -> Estimate | None:
    """The mean over tasks of each task's mean. Seeds of one task are alike, so it is tasks that are resampled."""
    by_task: defaultdict[str, list[float]] = defaultdict(list)
    for task, outcome in outcomes:
        by_task[task].append(outcome)
    if not by_task:
        return None
    means = np.array([fmean(by_task[task]) for task in sorted(by_task)])
    resampled = means[np.random.default_rng(0).integers(len(means), size=(_RESAMPLES, len(means)))].mean(axis=1)
    low, high = np.percentile(resampled, [2.5, 97.5]).round(4).tolist()
    return Estimate(
        round(float(means.mean()), 4), (low, high) if len(means) > 1 else None, sum(map(len, by_task.values()))
    )


def rate(rows: Sequence[Row], outcome: str) -> Estimate | None:
    """Over the episodes in which `outcome` was measured."""
    return estimate((row["task"], float(row[outcome])) for row in rows if row.get(outcome) is not None)


def success(rows: Sequence[Row]) -> Estimate | None:
    """An episode with no check is neither a success nor a failure."""
    return rate(rows, "success")


def lenient(rows: Sequence[Row]) -> Estimate | None:
    measured = any("lenient" in row for row in rows)
    return estimate((row["task"], float(row.get("lenient", False))) for row in rows) if measured else None


def difference(first: Sequence[Row], second: Sequence[Row]) -> Estimate | None:
    """`first` less `second`, on the episodes that both ran."""
    others = {(row["task"], row["seed"]): row["success"] for row in second}
    pairs = ((row, others.get((row["task"], row["seed"]))) for row in first)
    return estimate(
        (row["task"], row["success"] - other) for row, other in pairs if None not in (row["success"], other)
    )


def by_access(rows: Sequence[Row]) -> dict[str, list[Row]]:
    levels: dict[str, list[Row]] = {}
    for row in rows:
        levels.setdefault(row["access"], []).append(row)
    return levels


def summarise(rows: Sequence[Row]) -> dict[str, Any]:
    """What summary.json holds. Should episodes differ in access, each level gets a summary and the whole gets none."""
    if len(levels := by_access(rows)) > 1:
        return {"format": RESULT_FORMAT, "by_access": {level: summarise(part) for level, part in levels.items()}}
    summary: dict[str, Any] = {"format": RESULT_FORMAT, "access": rows[0]["access"], "episodes": len(rows)}
    summary |= {"trained_on": rows[0].get("trained_on"), "memory": rows[0].get("memory", False)}
    summary |= {"tasks": len({row["task"] for row in rows}), "seeds": sorted({row["seed"] for row in rows})}
    for name, found in (("success", success(rows)), ("lenient", lenient(rows)), *((f, rate(rows, f)) for f in FAULTS)):
        summary |= {name: found and found.mean, f"{name}_interval": found and found.interval}
    summary |= {f"mean_{cost}": round(fmean(row[cost] for row in rows), 2) for cost in ("steps", *COSTS)}
    writes = [row["live_writes"] for row in rows if row.get("live_writes") is not None]
    summary["mean_live_writes"] = round(fmean(writes), 2) if writes else None
    summary |= {count: sum(row[count] for row in rows) for count in ("restores", "divergences")}
    summary["stop_reasons"] = dict(Counter(row["stop_reason"] for row in rows).most_common())
    summary["broken"] = [
        {key: row.get(key) for key in ("task", "seed", "stop_reason", "detail")}
        for row in rows
        if row["stop_reason"] in BROKEN
    ]
    return summary
