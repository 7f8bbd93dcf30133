"""Asks the trained judge, in batches, and keeps its answers."""

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from parser_agent.agents.effects.account import field_question

if TYPE_CHECKING:
    from parser_agent.models.judge_network import JudgeNetwork

SHIPPED = Path(__file__).parents[2] / "models" / "judge.safetensors"
_BATCH, _MOST_KEPT, _LONGEST_VALUE, _MOST_VALUES, _LEAST_CHANCE = 16, 50_000, 48, 2, 0.05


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
        import torch

        tokens = self._network.tokenise(pairs)
        with torch.inference_mode():
            reading = self._network(tokens)
            done = (reading.done / self.about.get("temperature", 1)).sigmoid().tolist()
            on_track, met = reading.on_track.sigmoid().tolist(), reading.met.sigmoid().tolist()
            for at, ((goal, account), (_, spans)) in enumerate(zip(pairs, tokens, strict=True)):
                values: tuple[tuple[str, float], ...] = ()
                if account.startswith("field") and spans:
                    starts, ends = (
                        logits[at].softmax(0)[1 : len(spans) + 1] for logits in (reading.start, reading.end)
                    )
                    chances, places = (
                        torch.outer(starts, ends)
                        .triu()
                        .tril(_LONGEST_VALUE)
                        .flatten()
                        .topk(min(_MOST_VALUES, len(spans)))
                    )
                    stretches = (
                        goal[spans[place // len(spans)][0] : spans[place % len(spans)][1]] for place in places.tolist()
                    )
                    values = tuple(
                        one for one in zip(stretches, chances.tolist(), strict=True) if one[1] >= _LEAST_CHANCE
                    )
                tagged = tuple((*span, chance) for span, chance in zip(spans, met[at][1:], strict=False))
                self._kept[goal, account] = Assessment(done[at], on_track[at], tagged, values)


@cache
def _judge_at(path: Path, modified: float) -> Judge:
    return Judge(path)


def path_of(checkpoint: str | Path | None) -> Path:
    return Path(checkpoint).expanduser().resolve() if checkpoint else SHIPPED


def judge_of(checkpoint: str | Path | None) -> Judge:
    """One for each file, which a prior and a reward share."""
    path = path_of(checkpoint)
    return _judge_at(path, path.stat().st_mtime if path.exists() else 0)
