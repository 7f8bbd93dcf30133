"""Which episodes a round searches, and which seeds may be learnt from."""

from collections.abc import Sequence
from typing import Any

Row = dict[str, Any]
"""An episode's result."""

FIRST_TRAINING_SEED = 10_000
FIRST_VALIDATION_SEED = 900_000
SEEDS_A_ROUND = 1000
_PATIENCE = 4
"""Episodes without a win, after which a task is taken to be out of the teacher's reach."""


def may_learn_from(source: str, seed: int) -> bool:
    """A built-in suite's low seeds are kept for results, and its high ones for choosing a checkpoint."""
    return source not in ("mock", "miniwob") or FIRST_TRAINING_SEED <= seed < FIRST_VALIDATION_SEED


def seeds_for(
    names: Sequence[str], number: int, each: int, searched: Sequence[Row], evaluated: Sequence[Row]
) -> dict[str, list[int]]:
    """About `each` episodes a task, and most where the teacher can win and the agent alone does not."""
    needs = {
        name: _need(*([row for row in rows if row["task"] == name] for rows in (searched, evaluated))) for name in names
    }
    scale, first = each * len(names) / sum(needs.values()), FIRST_TRAINING_SEED + SEEDS_A_ROUND * number
    counts = {name: min(SEEDS_A_ROUND, 4 * each, max(1, round(scale * need))) for name, need in needs.items()}
    return {name: list(range(first, first + count)) for name, count in counts.items()}


def _need(searched: Sequence[Row], evaluated: Sequence[Row]) -> float:
    wins = [row for row in searched if row["success"]]
    if not wins:
        return 1.0 if len(searched) < _PATIENCE else 0.15
    # A win on the first try takes one restore, and one more for each step that the search tries to do without.
    struggled = [not row["success"] or row["restores"] > row["steps"] for row in searched[-6:]]
    failed = [not row["success"] for row in evaluated[-2:]]
    return 0.1 + sum(struggled) / len(struggled) + (sum(failed) / len(failed) if failed else 0)
