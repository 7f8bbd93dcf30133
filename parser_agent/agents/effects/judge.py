"""Asks the trained judge, in batches, and keeps its answers."""

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from parser_agent.agents.effects.account import field_question

if TYPE_CHECKING:
    from parser_agent.models.judge_network import JudgeNetwork

SHIPPED = Path(__file__).parents[2] / "models" / "judge.safetensors"
_BATCH, _MOST_KEPT, _LEAST_CHANCE = 12, 50_000, 0.05


class Assessment(NamedTuple):
    done: float
    """The chance that the line meets the whole goal, and does nothing else."""
    on_track: float
    """The chance that it is the beginning of such a line."""
    met: tuple[tuple[int, int, float], ...]
    """For each token of the goal: where it starts and ends, and the chance that the line has met it."""
    values: tuple[tuple[str, float], ...]
    """For a field's question: stretches of the goal to type there, with their chances."""


class Judge:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._kept: dict[tuple[str, str], Assessment] = {}

    @cached_property
    def about(self) -> dict[str, Any]:
        from parser_agent.models.judge_network import read_about

        return read_about(self._path)

    @cached_property
    def _network(self) -> "JudgeNetwork":
        from parser_agent.models.judge_network import load_judge

        return load_judge(self._path)

    def assess(self, goal: str, accounts: Sequence[str]) -> list[Assessment]:
        if len(self._kept) > _MOST_KEPT:
            self._kept.clear()
        missing = sorted(
            {account for account in accounts if (goal, account) not in self._kept}, key=lambda a: (len(a), a)
        )
        for first in range(0, len(missing), _BATCH):
            self._read([(goal, account) for account in missing[first : first + _BATCH]])
        return [self._kept[goal, account] for account in accounts]

    def values_for(self, goal: str, fields: Sequence[tuple[str, str]]) -> list[tuple[tuple[str, float], ...]]:
        """`fields` are labels with their rows."""
        return [found.values for found in self.assess(goal, [field_question(*field) for field in fields])]

    def _read(self, pairs: Sequence[tuple[str, str]]) -> None:
        for (goal, account), found in zip(
            pairs, self._network.read(pairs, self.about.get("temperature", 1)), strict=True
        ):
            values = tuple((goal[start:end], chance) for start, end, chance in found.values if chance >= _LEAST_CHANCE)
            self._kept[goal, account] = Assessment(found.done, found.on_track, found.met, values)


@cache
def _judge_at(path: Path, modified: float) -> Judge:
    return Judge(path)


def path_of(checkpoint: str | Path | None) -> Path:
    return Path(checkpoint).expanduser().resolve() if checkpoint else SHIPPED


def judge_of(checkpoint: str | Path | None) -> Judge:
    """One for each file, which a prior and a reward share."""
    path = path_of(checkpoint)
    return _judge_at(path, path.stat().st_mtime if path.exists() else 0)
