"""A planner and a prior from outside the package. `./sweep` sets them against the built-in ones."""

import contextlib
import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from parser_agent import Action, Decision, Planner, PriorPolicy, SearchOver, Simulator, State


@dataclass
class OneStepPlanner(Planner):
    """Tries the prior's first few actions once each, and takes the best."""

    width: int = 6

    def plan(self, simulator: Simulator[Any, Any], state: Any, rng: random.Random) -> Decision[Any]:
        candidates = simulator.candidates(state)
        best = Decision(candidates[0].action)
        with contextlib.suppress(SearchOver):
            for choice, candidate in enumerate(candidates[: self.width]):
                arrival = simulator.step(state, candidate.action)
                simulator.report([choice], arrival.value)
                if not arrival.lost and (best.value is None or arrival.value > best.value):
                    best = Decision(candidate.action, arrival.value)
        return best


class SharedWordsPrior(PriorPolicy):
    """Favours a control for each word that its name shares with the goal."""

    def weigh(self, state: State, actions: Sequence[Action]) -> Sequence[float]:
        goal = set(state.goal.lower().split())
        return [
            1 + 4 * len(goal & set(action.target.name.lower().split())) if action.target else 1 for action in actions
        ]
