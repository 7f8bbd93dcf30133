"""The two judgements that steer a search: which actions to try first, and how close a state is to the goal."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from math import exp
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from parser_agent.core.action import Action
from parser_agent.core.search import Candidate
from parser_agent.core.site_map import SiteMap
from parser_agent.core.state import State

T = TypeVar("T")
UNFINISHED = 0.3
"""For a reward that `gives_chances`: a value above this is the chance that the goal is met, and a lower one ranks
a path that is on its way."""


class Score(NamedTuple):
    value: float
    """From 0 to 1."""
    parts: Mapping[str, float] = MappingProxyType({})
    """What the value is made of, for the trace."""
    unmet: Sequence[str] = ()
    """The spans of the goal that the path has not met, for the user."""


class Advice(NamedTuple):
    """What a planner has found out for the prior. A field that is None is as it was."""

    site_map: SiteMap | None = None
    lessons: Sequence[str] | None = None


class GivingUp(NamedTuple):
    """A prior's stop does not mean that the goal is met."""

    failure: str | None = None
    """Why it could offer nothing else. None if it holds that the goal cannot be met."""


class Outputs:
    """Where a part may keep what takes it long to work out. This one keeps nothing, and a recording's does."""

    def of(self, state: State, compute: Callable[..., T], *inputs: object) -> T:
        """`compute(state, *inputs)`, which must depend only on those and on the part's settings.

        It may return numbers, texts, actions, candidates, scores, and sequences of them.
        """
        return compute(state, *inputs)


class Part:
    """What generators, priors and reward models have in common."""

    def prepare(self) -> None:
        """Loads its models. Called in another thread, while the page opens."""

    def keep_outputs_in(self, outputs: Outputs) -> None:
        """Called before each episode, for a part that is slow and draws no random numbers."""

    def begin_episode(self, seed: int) -> None:
        """Called before each episode. Seed here whatever draws random numbers, and forget the last episode."""


class PriorPolicy(Part, ABC):
    """Says which actions are worth trying first."""

    gives_chances = False
    """Whether a weight is the chance that the action leads towards the goal, so that those of two states compare."""
    reads_site_map = False
    """Whether the site is surveyed before the search, and the map given to `advise`."""

    @abstractmethod
    def weigh(self, state: State, actions: Sequence[Action]) -> Sequence[float]:
        """One weight of at least 0 for each action. They need not sum to 1."""

    def weigh_many(self, batch: Sequence[tuple[State, Sequence[Action]]]) -> Sequence[Sequence[float]]:
        """Override this to serve the states of parallel forks with one model call."""
        return [self.weigh(state, actions) for state, actions in batch]

    def propose(self, state: State) -> Sequence[Action]:
        """Actions beyond the generator's, of any kind: texts to type, gestures, or a `stop` with an answer."""
        return ()

    def ways(self, state: State) -> Sequence[Candidate[tuple[Action, ...]]]:
        """Macro-actions with their chances. With `gives_chances`, the single actions join them."""
        return ()

    def advise(self, advice: Advice) -> None:
        """Takes the survey's map, or a planner's lessons."""

    def gives_up(self, state: State) -> GivingUp | None:
        """None, unless the `stop` that it has offered in `state` is no claim of success."""
        return None


class RewardModel(Part, ABC):
    """Says how close a state is to the goal."""

    oracle = False
    """If true, states carry the task's check as `check_passed`, and results have access level `oracle`."""
    gives_chances = False
    """Whether a value is the chance that the goal is met. The live page then takes only a path that is likely right."""

    @abstractmethod
    def score(self, state: State) -> Score:
        """It must depend on `state` alone, and not on what was scored before."""

    def score_many(self, states: Sequence[State]) -> Sequence[Score]:
        """Override this to serve the states of parallel forks with one model call."""
        return [self.score(state) for state in states]

    def proves(self, state: State) -> bool:
        """Whether the path to `state`, which was just scored, is surely right, so that the search may end."""
        return False

    def gave_up(self, state: State, value: float) -> bool:
        """Whether an agent that stops in `state`, which scored `value`, has nothing to show for the goal."""
        return value == 0 or (value < 0.5 and not state.history)


def chance(logit: float) -> float:
    return 1 / (1 + exp(-logit))
