"""SolutionPlanner: a script that takes each task's `solution`, so that training gets paths which no search finds."""

import random
from collections.abc import Mapping, Sequence
from typing import Any

from parser_agent.action_space.steps import action_on, step_from
from parser_agent.core.action import Action
from parser_agent.core.errors import InputError
from parser_agent.core.search import Decision, Planner, Simulator

Solution = Sequence[Mapping[str, str]]


class SolutionPlanner(Planner):
    """`solutions` are by their goals."""

    uses_forks = False

    def __init__(self, solutions: Mapping[str, Solution]) -> None:
        self._solutions = solutions

    def plan(self, simulator: Simulator[Any, Any], state: Any, rng: random.Random) -> Decision[Any]:
        steps = self._solutions[state.goal][len(state.history) :]
        try:
            return Decision(action_on(state.observation, step_from(steps[0])) if steps else Action("stop"))
        except InputError as error:
            return Decision(Action("stop"), note=f"step {len(state.history) + 1} of the solution: {error}")
