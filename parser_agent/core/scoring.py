"""The two judgements that steer a search."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from parser_agent.core.action import Action
from parser_agent.core.state import State


class Score(NamedTuple):
    value: float
    """From 0 to 1."""
    parts: Mapping[str, float] = MappingProxyType({})
    """What the value is made of, for the trace."""


class PriorPolicy(ABC):
    """Says which actions are worth trying first."""

    def propose(self, state: State) -> Sequence[Action]:
        """Texts to type that the generator may not have thought of. Only `type` into a field is taken."""
        return ()

    @abstractmethod
    def weigh(self, state: State, actions: Sequence[Action]) -> Sequence[float]:
        """One weight of at least 0 for each action. They need not sum to 1."""

    def weigh_many(self, batch: Sequence[tuple[State, Sequence[Action]]]) -> Sequence[Sequence[float]]:
        """Override this to serve the states of parallel forks with one model call."""
        return [self.weigh(state, actions) for state, actions in batch]


class RewardModel(ABC):
    """Says how close a state is to the goal."""

    oracle = False
    """If true, states carry the task's check as `verdict`, and results have access level `oracle`."""

    @abstractmethod
    def score(self, state: State) -> Score: ...

    def score_many(self, states: Sequence[State]) -> Sequence[Score]:
        """Override this to serve the states of parallel forks with one model call."""
        return [self.score(state) for state in states]
