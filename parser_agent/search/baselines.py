"""Planners to compare tree search with."""

import contextlib
import random
from dataclasses import dataclass
from typing import Any

from parser_agent.core.search import A, Decision, Planner, SearchOver, Simulator
from parser_agent.search.sampling import draw
from parser_agent.support.settings import Amount, Count, Discount, Positive, checked


class GreedyPlanner(Planner):
    """Takes the prior's first choice, and never looks ahead."""

    uses_forks = False

    def plan(self, simulator: Simulator[Any, A], state: Any, rng: random.Random) -> Decision[A]:
        return Decision(simulator.candidates(state)[0].action)


class RandomPlanner(Planner):
    """Takes any action with equal chance, whatever the prior says."""

    uses_forks = False

    def plan(self, simulator: Simulator[Any, A], state: Any, rng: random.Random) -> Decision[A]:
        return Decision(rng.choice(simulator.candidates(state)).action)


@checked("planner.")
@dataclass
class BestOfNPlanner(Planner):
    """Samples whole rollouts from the prior and follows the best one seen, up to its best point."""

    simulations: Count = 80
    """The rollouts for each live step."""
    depth: Positive = 6
    """The most steps of each."""
    temperature: Amount = 1.0
    """Actions are drawn in proportion to `prior^(1 / temperature)`."""
    discount: Discount = 0.99
    """Multiplies a value for each step on the path to it."""

    def __post_init__(self) -> None:
        self._path: list[tuple[Any, Any]] = []
        """The best rollout so far, as actions and the states that they lead to."""
        self._value, self._won = 0.0, False

    def plan(self, simulator: Simulator[Any, A], state: Any, rng: random.Random) -> Decision[A]:
        on_course = bool(self._path) and self._path[0][1] is state
        self._path = self._path[1:] if on_course else []
        self._value, self._won = (self._value / self.discount, self._won) if self._path else (-1.0, False)
        candidates = simulator.candidates(state)
        with contextlib.suppress(SearchOver):
            for _ in range(self.simulations):
                if self._won:
                    break
                self._roll_out(simulator, state, rng)
        if self._path or on_course:
            for candidate in candidates:
                if candidate.ends and (end := simulator.step(state, candidate.action)).value >= self._value:
                    self._path, self._value = [(candidate.action, end.state)], end.value
        if not self._path:
            return Decision(candidates[0].action)
        return Decision(self._path[0][0], self._value)

    def _roll_out(self, simulator: Simulator[Any, A], state: Any, rng: random.Random) -> None:
        path, choices, best = [], [], 0.0
        for depth in range(self.depth):
            candidates = simulator.candidates(state)
            choices.append(draw(candidates, self.temperature, rng))
            arrival = simulator.step(state, candidates[choices[-1]].action)
            if arrival.lost:
                break
            path.append((candidates[choices[-1]].action, state := arrival.state))
            best = max(best, value := arrival.value * self.discount**depth)
            if value > self._value:
                self._path, self._value, self._won = list(path), value, arrival.won
            if arrival.terminal:
                break
        simulator.report(choices, best)
