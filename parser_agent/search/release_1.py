"""How release 1 searched, so that its traces replay."""

import inspect
import random
from collections.abc import Mapping
from math import ceil, log, log2
from typing import Any

from parser_agent.core.search import Planner, Simulator
from parser_agent.search.gumbel import GumbelConfig, GumbelPlanner
from parser_agent.search.lockstep import run_together
from parser_agent.search.mcts import MCTSPlanner
from parser_agent.search.tree import Node
from parser_agent.search.tree_search import TreeSearch

UNNAMED_SETTINGS = {
    **dict.fromkeys(("scale_values", "count_current", "inheritance", "keep_rollouts", "solve", "shorten"), True),
    **dict.fromkeys(("weigh_stopping", "stop_on_prior", "follow_prior"), True),
    "untried_value": "parent",
    "rollout_policy": "prior",
    "line_value": "best_point",
    "choose": "value",
    "confirmations": None,
    "keep_patience": False,
    "margin": 0.02,
    "margin_unit": "absolute",
}


def as_recorded(kind: type[Planner], settings: Mapping[str, Any]) -> tuple[type[Planner], dict[str, Any]]:
    """The planner and settings that behave as a trace's did: what it does not name means the behaviour of its time."""
    parameters = inspect.signature(kind).parameters.values()
    takes_any = kind is MCTSPlanner or any(one.kind is one.VAR_KEYWORD for one in parameters)
    if not (issubclass(kind, MCTSPlanner) and takes_any):
        return kind, dict(settings)
    if issubclass(kind, GumbelPlanner) and "value_scale" not in settings:
        bases = (_FirstGumbelPlanner,) if kind is GumbelPlanner else (kind, _FirstGumbelPlanner)
        kind = type(kind.__name__, bases, {})
    return kind, UNNAMED_SETTINGS | dict(settings)


class _FirstGumbelPlanner(GumbelPlanner):
    """It halved, and then decided as `mcts` does. That is not the published algorithm."""

    def _search(self, simulator: Simulator[Any, Any], root: Node, rng: random.Random) -> TreeSearch:
        return _RepeatedHalving(self.config, simulator, root, rng)


class _RepeatedHalving(TreeSearch):
    _config: GumbelConfig

    def _explore(self) -> None:
        # Simulations are left over when the contenders are solved early. Others are then drawn.
        while self._simulations_left() and (drawn := self._draw()):
            contenders, rounds = list(drawn), max(1, ceil(log2(len(drawn))))
            for round_ in range(rounds):
                for _ in range(max(1, self._simulations_left() // ((rounds - round_) * len(contenders)))):
                    self._visit_each(contenders)
                contenders.sort(key=lambda choice: -drawn[choice] - self._merit(choice))
                del contenders[ceil(len(contenders) / 2) :]

    def _draw(self) -> dict[int, float]:
        noisy = {
            choice: log(candidate.prior or 1e-12) - log(self._rng.expovariate(1) or 1e-12)
            for choice, candidate in enumerate(self._root.candidates)
            if self._is_open(choice)
        }
        return dict(sorted(noisy.items(), key=lambda item: -item[1])[: self._config.considered])

    def _is_open(self, choice: int) -> bool:
        return choice not in self._root.children or not self._root.children[choice].solved

    def _merit(self, choice: int) -> float:
        child = self._root.children.get(choice)
        scaled = (child.best - self._bounds.low) / (self._bounds.high - self._bounds.low or 1.0) if child else 0.0
        return self._config.value_weight * scaled

    def _visit_each(self, contenders: list[int]) -> None:
        waiting = [choice for choice in contenders if self._is_open(choice)]
        while waiting and (count := min(self._simulator.width, self._simulations_left())):
            run_together([self._simulate(choice) for choice in waiting[:count]], self._simulator)
            del waiting[:count]
