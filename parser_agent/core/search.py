"""The contract between a planner and the world that it searches."""

import math
import random
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from parser_agent.support.settings import Amount, Count, Discount, checked

S = TypeVar("S")
A = TypeVar("A")
WHOLE_PATH_SHARE = 0.75
"""Of the fork steps left, for a search that settles a whole path. The rest is for a surprise on the way."""
ONE_STEP_SHARE = 0.25
"""For a search that settles one live step. With more, the first would leave the later ones blind."""


class SearchOver(Exception):
    """The simulator will take no more new steps now: a budget is spent, or no fork can be restored."""


class Candidate(NamedTuple, Generic[A]):
    action: A
    prior: float
    ends: bool = False
    """It ends the episode where it stands, so trying it costs nothing."""


class Transition(NamedTuple, Generic[S]):
    state: S
    value: float
    """From 0 to 1."""
    terminal: bool = False
    won: bool = False
    """Nothing can be better: the search may end."""
    lost: bool = False
    """The fork diverged or failed. Nothing is known of this branch, and `state` is its parent's."""


class TreeRow(NamedTuple):
    """One node of a search tree, in a list where parents come first."""

    parent: int
    choice: int
    """Which of the parent's candidates leads here."""
    visits: int
    mean: float
    best: float
    solved: bool


@dataclass(frozen=True)
class Decision(Generic[A]):
    action: A
    value: float | None = None
    """What the search expects from it; None if it was chosen on the prior alone."""
    tree: Sequence[TreeRow] = ()
    plan: Sequence[A] = ()
    """All that it means to do, beginning with `action`, if it has settled on a whole path."""
    note: str | None = None
    """With a stop: why it gives up."""
    caveat: str | None = None
    """What no fork could see of the plan. The live page then takes it only with approval."""
    then: Sequence[A] = ()
    """Taken after `action` with no new search, for as long as the live page goes as forks saw it go."""
    nearest: Sequence[Sequence[A]] = ()
    """With a stop that gives up: the paths that came nearest, the best first, for a person to choose from."""
    is_a_tie: bool = False
    """Those paths act on different records, which the goal fits equally."""
    considered: Sequence[tuple[Sequence[A], float]] = ()
    """For the trace: the path that it takes or came nearest with, and then its rivals, each with its value."""
    confidence: float | None = None
    """For the trace: the value that a path needed."""
    rest: Sequence[str] = ()
    """The goal's clauses that are left after the plan."""
    has_met_the_goal: bool = False
    """With a stop: the planner saw each clause met, so the reward model is not asked about the whole goal."""


@checked("budget.")
@dataclass(frozen=True)
class Budget:
    """What an episode may spend on search. Past it, the planner decides with what it has found."""

    fork_steps: Count | None = 3000
    """Actions in forks over the episode, with those that are repeated to restore a fork."""
    seconds: Amount | None = None
    """The time from the episode's start after which nothing more is searched."""
    tokens: Count | None = None
    """What a language model may read and write. Past this the episode ends. Null is a million for an endpoint."""
    share: Discount | None = None
    """What one search may spend of the fork steps left. Null is 0.25, or 0.75 where a search settles a whole path: with
    the oracle, and for a planner that says so."""


class Simulator(ABC, Generic[S, A]):
    """A pure function from a state and an action to the next state. Restoring, caching and budgets are behind it."""

    width = 1
    """How many steps `step_many` takes at once."""
    sees_wins = False
    """Whether every win is known for one, which takes oracle access."""
    is_recorded = False
    """It replays a trace, so a planner should change nothing outside itself."""
    spent = 0
    """The episode's fork steps so far, replayed ones included."""

    @property
    def fork_steps_left(self) -> float:
        """What this search may still spend before `step` raises SearchOver. Infinite if nothing limits it."""
        return math.inf

    @property
    def tokens_left(self) -> float:
        """Of the episode's. Past them a call to a language model raises OutOfTokens."""
        return math.inf

    @property
    def seconds_left(self) -> float:
        return math.inf

    @abstractmethod
    def candidates(self, state: S) -> Sequence[Candidate[A]]:
        """Every action in `state`, the most promising first. The priors sum to 1."""

    @abstractmethod
    def step(self, state: S, action: A) -> Transition[S]:
        """Where `action` leads. Raises SearchOver when that cannot be found out."""

    def ask_again(self, state: S) -> Sequence[Candidate[A]]:
        """Has the prior propose and weigh anew. Earlier candidates keep their positions, and new ones follow them."""
        return self.candidates(state)

    def chances(self, state: S) -> Sequence[float]:
        """For each candidate, the chance that it leads towards the goal. Those of two states compare."""
        return [candidate.prior for candidate in self.candidates(state)]

    def ways(self, state: S) -> Sequence[Candidate[tuple[A, ...]]]:
        """Macro-actions, the most promising first, each with its chance as its `prior`."""
        return ()

    def look(self, state: S, action: A) -> Transition[S]:
        """As `step`, for a caller that needs no value. The reward model is not asked."""
        return self.step(state, action)

    def step_many(self, moves: Sequence[tuple[S, A]]) -> Sequence[Transition[S]]:
        return [self.step(state, action) for state, action in moves]

    def value(self, state: S) -> float:
        """The reward model's score of the search's root, or of any state that `step` has returned."""
        return 0.0

    def unmet(self, state: S) -> Sequence[str]:
        """The spans of the goal that the reward model found unmet in a state that it has scored."""
        return ()

    def writes(self, state: S) -> int:
        """How many steps on the path to `state` change data."""
        return 0

    def focus(self, state: S, goal: str, steps: int = 0, reward: Any = None) -> "tuple[Simulator[S, A], S]":
        """A simulator for a search with another goal, and `state` as that one has it. They share forks and budget.

        Its paths begin so many `steps` before `state`. A `reward` model replaces the agent's.
        """
        raise NotImplementedError(f"{type(self).__name__} cannot search for one clause of a goal")

    def advise(self, advice: Any) -> None:
        """Hands an `Advice` to the prior."""

    def kept_map(self, state: S, least_likeness: float) -> Any:
        """The `KeptMap` that an earlier run made from this page, if its start page was so much like it, or None."""
        return None

    def keep_map(self, state: S, site_map: Any) -> None:
        """For later runs."""

    def confirm(self, state: S) -> bool:
        """Whether the path to `state` still leads there when nothing has been done before it.

        A fork that goes back by the page's own means may keep something unseen. If it did, all that was found is
        forgotten, and a new search loads the page each time.
        """
        return True

    def report(self, choices: Sequence[int], value: float) -> None:
        """Counts and records one finished simulation, given as candidate positions from the root."""

    def report_macro(self, start: S, end: S, chance: float, counted_as: S, value: float) -> None:
        """Records a macro-action that was tried. Its path counts as the one to `counted_as`, which is worth `value`."""

    def note(self, text: str, **data: Any) -> None:
        """Puts the planner's own words, and any JSON data, into this step of the trace."""


class Planner(ABC):
    """Chooses the next live action."""

    uses_forks = True
    """False for a planner that never calls `step`: its results have access level `none`."""
    remembers = False
    """True for one that carries something over from earlier episodes. Its results then say so."""
    settles_whole_paths = False
    """True for one that seldom searches twice in an episode. Its first search then gets most of the budget."""
    confirms = False
    """True for one that calls `confirm` before it takes a path. Forks may then go back by the page's own means."""

    def start_episode(self, first: Any) -> None:  # noqa: B027
        """Called with each episode's first state, before `plan`."""

    @abstractmethod
    def plan(self, simulator: Simulator[Any, A], state: Any, rng: random.Random) -> Decision[A]:
        """If the live page went as predicted, `state` is the very object that `step` returned for it."""
