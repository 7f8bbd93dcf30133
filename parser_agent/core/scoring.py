"""The two judgements that steer a search."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from parser_agent.core.action import Action
from parser_agent.core.search import Candidate
from parser_agent.core.state import State


class Score(NamedTuple):
    value: float
    """From 0 to 1."""
    parts: Mapping[str, float] = MappingProxyType({})
    """What the value is made of, for the trace."""


class PriorPolicy(ABC):
    """Says which actions are worth trying first."""

    def propose(self, state: State) -> Sequence[Action]:
        """Actions beyond the generator's, of any kind: texts to type, gestures, or a `stop` with an answer."""
        return ()

    @abstractmethod
    def weigh(self, state: State, actions: Sequence[Action]) -> Sequence[float]:
        """One weight of at least 0 for each action. They need not sum to 1."""

    def ways(self, state: State) -> Sequence[Candidate[tuple[Action, ...]]]:
        """Lines of actions with their chances of leading towards the goal, the best first. Asked after `weigh`."""
        return ()

    def weigh_many(self, batch: Sequence[tuple[State, Sequence[Action]]]) -> Sequence[Sequence[float]]:
        """Override this to serve the states of parallel forks with one model call."""
        return [self.weigh(state, actions) for state, actions in batch]


class RewardModel(ABC):
    """Says how close a state is to the goal."""

    oracle = False
    """If true, states carry the task's check as `check_passed`, and results have access level `oracle`."""

    @abstractmethod
    def score(self, state: State) -> Score: ...

    def score_many(self, states: Sequence[State]) -> Sequence[Score]:
        """Override this to serve the states of parallel forks with one model call."""
        return [self.score(state) for state in states]

    def proves(self, state: State) -> bool:
        """Whether the way to `state`, which was just scored, is surely right, so that the search may end."""
        return False

    def gave_up(self, state: State, value: float) -> bool:
        """Whether an agent that stops in `state`, which scored `value`, has nothing to show for the goal."""
        return value == 0 or (value < 0.5 and not state.history)


def failures_of(state: State) -> list[str]:
    """Why a prior could offer nothing but `stop` here. Use it through `state.derive`."""
    return []


def gives_up(reward: RewardModel, state: State, value: float) -> bool:
    """Also for a reward that only looks like a RewardModel, which release 1 allowed."""
    return reward.gave_up(state, value) if hasattr(reward, "gave_up") else RewardModel.gave_up(reward, state, value)


def is_proof(reward: RewardModel, state: State) -> bool:
    return hasattr(reward, "proves") and reward.proves(state)
