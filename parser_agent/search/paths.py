"""Whole paths: what a search must know of them, how forks follow them, and what a search has found."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Generic

from parser_agent.core.search import A, S, SearchOver, Simulator, Transition
from parser_agent.search.expansion import Stepping
from parser_agent.search.lockstep import run_together
from parser_agent.search.shortening import shortened


@dataclass(frozen=True)
class ScoredPath(Generic[S, A]):
    actions: tuple[A, ...]
    states: tuple[S, ...]
    """The search's root, and the state after each action."""
    value: float
    won: bool = False

    @property
    def end(self) -> S:
        return self.states[-1]


@dataclass
class SearchResult(Generic[S, A]):
    best: ScoredPath[S, A]
    """The empty path, if none is better than doing nothing."""
    tried: list[ScoredPath[S, A]] = field(default_factory=list)


class Domain(ABC, Generic[S, A]):
    """What a search over whole paths must know of states and actions."""

    @abstractmethod
    def path(self, root: S, arrival: Transition[S]) -> ScoredPath[S, A]:
        """The steps from `root` to the arrival."""

    @abstractmethod
    def locate(self, state: S, action: A) -> A | None:
        """An action that was seen elsewhere, as it can be taken in `state`. None if it cannot."""

    @abstractmethod
    def outcome(self, state: S) -> Hashable:
        """What the path to `state` changes for good. It is false if that is nothing."""

    @abstractmethod
    def changes_data(self, state: S) -> bool:
        """Whether the step that led to `state` did so."""

    @abstractmethod
    def identity(self, state: S) -> Hashable:
        """The same for two states of which only one need be searched."""

    @abstractmethod
    def is_a_stop(self, action: A) -> bool: ...

    @abstractmethod
    def depends_on(self, action: A, before: A) -> bool:
        """Whether `action` makes sense only straight after `before`."""


def follow_many(
    simulator: Simulator[S, A], domain: Domain[S, A], paths: Sequence[tuple[S, Sequence[A]]], partly: bool = False
) -> list[Transition[S]]:
    """Takes each path from its state, side by side. One that breaks off is lost, or with `partly` ends there."""
    arrivals = [Transition(start, 0.0) for start, _ in paths]

    def take(at: int) -> Stepping:
        start, actions = paths[at]
        for wanted in actions:
            here = arrivals[at]
            action = None if here.terminal else domain.locate(here.state, wanted)
            if action is None:
                if not partly or here.lost or here.state is start:
                    arrivals[at] = Transition(start, 0.0, terminal=True, lost=True)
                return
            arrivals[at] = yield here.state, action

    run_together([take(at) for at in range(len(paths))], simulator)
    return arrivals


def follow(simulator: Simulator[S, A], domain: Domain[S, A], start: S, actions: Sequence[A]) -> Transition[S]:
    return follow_many(simulator, domain, [(start, actions)])[0]


def shortest(
    simulator: Simulator[S, A], domain: Domain[S, A], path: ScoredPath[S, A], tolerance: float
) -> ScoredPath[S, A]:
    """The path without the spans that a fork does as well without, losing at most `tolerance` of value for each.

    A span also goes if the outcome is just the same, though the value falls: it only flattered the path. A span stays
    if the search is over before a fork has tried without it.
    """

    def without(path: ScoredPath[S, A], start: int, end: int) -> ScoredPath[S, A] | None:
        rest = path.actions[end:]
        if not rest or domain.is_a_stop(rest[0]) or domain.depends_on(rest[0], path.actions[end - 1]):
            return None
        try:
            arrival = follow(simulator, domain, path.states[start], rest)
        except SearchOver:
            return None
        if arrival.lost or (path.won and not arrival.won):
            return None
        was, now = domain.outcome(path.end), domain.outcome(arrival.state)
        is_as_good = arrival.value >= path.value - tolerance and (now or not was)
        return domain.path(path.states[0], arrival) if (now and now == was) or is_as_good else None

    return shortened(path, lambda one: len(one.actions), without)
