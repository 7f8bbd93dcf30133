"""The parts that play an episode, and those that they hold."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Protocol

from parser_agent.action_space.generator import ActionGenerator
from parser_agent.core.scoring import Part, PriorPolicy, RewardModel
from parser_agent.core.search import Planner
from parser_agent.core.state import State


@dataclass(frozen=True)
class Parts:
    generator: ActionGenerator
    prior: PriorPolicy
    reward: RewardModel
    planner: Planner


class Memory(Protocol):
    def steer(
        self, first: State, prior: PriorPolicy, reward: RewardModel, record: Callable[..., None]
    ) -> tuple[PriorPolicy, RewardModel]:
        """The prior and the reward for an episode that begins in `first`. `record` writes an event to its trace."""

    def remember(self, last: State, reward: RewardModel) -> None:
        """Keeps the path to `last`, where the task's check held."""


def parts_within(holder: object, name: str = "", above: tuple[object, ...] = ()) -> Iterator[tuple[str, object]]:
    """The parts that it holds at any depth, as a wrapper holds another. Each comes with its dotted name."""
    above = (*above, holder)
    for key, value in getattr(holder, "__dict__", {}).items():
        if isinstance(value, Part | Planner) and not any(value is one for one in above):
            yield f"{name}{key}", value
            yield from parts_within(value, f"{name}{key}.", above)
