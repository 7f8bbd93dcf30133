"""Gumbel search (Danihelka et al., 2022): sequential halving at the root, for small budgets."""

import random
from dataclasses import dataclass
from math import ceil, log, log2
from typing import Annotated, Any

from pydantic import Field

from parser_agent.core.search import Simulator
from parser_agent.search.config import MCTSConfig
from parser_agent.search.lockstep import run_together
from parser_agent.search.mcts import MCTSPlanner
from parser_agent.search.tree import Node
from parser_agent.search.tree_search import TreeSearch
from parser_agent.support.settings import Amount, checked


@checked()
@dataclass(frozen=True)
class GumbelConfig(MCTSConfig):
    considered: Annotated[int, Field(ge=2)] = 8
    """How many root actions are drawn, without replacement."""
    value_weight: Amount = 50.0
    """How far a child's value, scaled from 0 to 1, outweighs its log prior and noise."""


class GumbelPlanner(MCTSPlanner):
    config: GumbelConfig

    def __init__(self, **settings: Any) -> None:
        super().__init__(GumbelConfig(**settings))

    def _search(self, simulator: Simulator[Any, Any], root: Node, rng: random.Random) -> TreeSearch:
        return _Halving(self.config, simulator, root, rng)


class _Halving(TreeSearch):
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
