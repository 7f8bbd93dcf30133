"""Success rates and their differences, with their intervals."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from parser_agent.core.result import RESULT_FORMAT
from parser_agent.experiments import intervals
from parser_agent.experiments.results import Row

COSTS = ("fork_steps", "judge_calls", "seconds", "tokens")
BROKEN = ("crashed", "timeout", "env_error", "uncertain_write")
FAULTS = ("false_claim", "harm")


class Estimate(NamedTuple):
    mean: float
    interval: tuple[float, float] | None
    """At 95%. One task gives none."""
    episodes: int

    @property
    def sure_sign(self) -> int:
        """Of a difference: 1 or -1 if it is beyond chance, else 0."""
        low, high = self.interval or (0, 0)
        return int(low > 0) - int(high < 0)


def estimate(outcomes: Iterable[tuple[str, float]], is_a_difference: bool = False) -> Estimate | None:
    """The mean over tasks of each task's mean."""
    by_task: defaultdict[str, list[float]] = defaultdict(list)
    for task, outcome in outcomes:
        by_task[task].append(outcome)
    if not by_task:
        return None
    means, episodes = [fmean(by_task[task]) for task in sorted(by_task)], sum(map(len, by_task.values()))
    if len(means) == 1:
        return Estimate(round(means[0], 4), None, episodes)
    low, high = intervals.of_a_difference(means) if is_a_difference else intervals.of_a_rate(means, episodes)
    return Estimate(round(fmean(means), 4), (round(low, 4), round(high, 4)), episodes)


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
    leads = ((row["task"], row["success"] - other) for row, other in pairs if None not in (row["success"], other))
    return estimate(leads, is_a_difference=True)


def had_misses(rows: Sequence[Row]) -> int:
    """How many episodes asked a recording for what it lacked."""
    return sum(bool(row.get("miss_share")) for row in rows)


def if_misses_ended(rows: Sequence[Row], success: bool) -> list[Row]:
    """An episode with a miss might have ended either way in a browser."""
    return [row | {"success": success} if row.get("miss_share") and row["success"] is not None else row for row in rows]


def misses_could_decide(first: Sequence[Row], second: Sequence[Row]) -> bool:
    """Whether they could change which of the two leads beyond chance, or that neither does."""
    if not had_misses([*first, *second]):
        return False
    leads = [difference(if_misses_ended(first, won), if_misses_ended(second, not won)) for won in (True, False)]
    return len({lead.sure_sign for lead in (*leads, difference(first, second)) if lead}) > 1


def mean_of(rows: Sequence[Row], key: str) -> float | None:
    """Over the episodes that have it."""
    found = [row[key] for row in rows if row.get(key) is not None]
    return fmean(found) if found else None


def credit(rows: Sequence[Row]) -> Estimate | None:
    """None unless some check can give part of it."""
    if all(row.get("credit") is None for row in rows):
        return None
    checked = (row for row in rows if row["success"] is not None)
    return estimate(
        (row["task"], float(row["success"] if row.get("credit") is None else row["credit"])) for row in checked
    )


def shown(found: Estimate | None, sign: str = "") -> str:
    if found is None:
        return "-"
    bounds = " to ".join(f"{100 * bound:{sign}.1f}" for bound in found.interval or ())
    return f"{100 * found.mean:{sign}.1f}" + (f" ({bounds})" if bounds else "")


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
    rates = {"success": success(rows), "lenient": lenient(rows), "credit": credit(rows)}
    for name, found in (rates | {fault: rate(rows, fault) for fault in FAULTS}).items():
        summary |= {name: found and found.mean, f"{name}_interval": found and found.interval}
    for key in ("steps", *COSTS, "live_writes", "hit_share", "miss_share"):
        mean = mean_of(rows, key)
        summary[f"mean_{key}"] = mean and round(mean, 4 if key.endswith("share") else 2)
    summary["episodes_with_misses"] = had_misses(rows)
    summary |= {count: sum(row[count] for row in rows) for count in ("restores", "divergences")}
    summary["stop_reasons"] = dict(Counter(row["stop_reason"] for row in rows).most_common())
    summary["failure_causes"] = dict(Counter(filter(None, (row.get("failure_cause") for row in rows))).most_common())
    summary["broken"] = [
        {key: row.get(key) for key in ("task", "seed", "stop_reason", "detail")}
        for row in rows
        if row["stop_reason"] in BROKEN
    ]
    return summary
