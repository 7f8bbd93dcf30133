"""Best-first search: always takes the most promising untried step, wherever in the tree it is."""

import heapq
import random
from dataclasses import dataclass, field
from math import log
from typing import Any

from parser_agent.core.search import Simulator
from parser_agent.search.config import MCTSConfig
from parser_agent.search.mcts import MCTSPlanner
from parser_agent.search.tree import Node
from parser_agent.search.tree_search import TreeSearch
from parser_agent.support.settings import Amount, Flag, Positive, checked


@checked()
@dataclass(frozen=True)
class BestFirstConfig(MCTSConfig):
    prior_weight: Amount = 0.1
    """A step's promise is its parent's value plus this times the log prior of the whole line."""
    confirmations: Positive | None = field(default=None, kw_only=True)
    keep_patience: Flag = field(default=False, kw_only=True)


class BestFirstPlanner(MCTSPlanner):
    config: BestFirstConfig

    def __init__(self, **settings: Any) -> None:
        super().__init__(BestFirstConfig(**settings))

    def _search(self, simulator: Simulator[Any, Any], root: Node, rng: random.Random) -> TreeSearch:
        return _Frontier(self.config, simulator, root, rng)


class _Frontier(TreeSearch):
    _config: BestFirstConfig

    def _explore(self) -> None:
        self._heap: list[tuple[float, tuple[int, ...]]] = []
        self._offer((), below=True)
        while self._heap and (left := self._simulations_left()):
            count = min(self._simulator.width, left, len(self._heap))
            lines = [heapq.heappop(self._heap)[1] for _ in range(count)]
            parents = [self._path(line[:-1])[-1] for line in lines]
            moves = [(node.state, node.candidates[line[-1]].action) for node, line in zip(parents, lines, strict=True)]
            for parent, line, arrival in zip(parents, lines, self._simulator.step_many(moves), strict=True):
                parent.add(line[-1], arrival, self._config.solve)
                self._finish(self._path(line), list(line))
                self._offer(line[:-1])
                self._offer(line)

    def _path(self, line: tuple[int, ...]) -> list[Node]:
        path = [self._root]
        for choice in line:
            path.append(path[-1].children[choice])
        return path

    def _offer(self, line: tuple[int, ...], below: bool = False) -> None:
        """Puts a node's first untried step on the frontier, and with `below` those of its descendants."""
        *above, node = self._path(line)
        if node.solved or node.terminal:
            return
        node.candidates = node.candidates or self._simulator.candidates(node.state)
        untried = next((at for at in range(len(node.candidates)) if at not in node.children), None)
        if untried is not None:
            steps = zip((*above, node), (*line, untried), strict=True)
            likelihood = sum(log(parent.candidates[choice].prior or 1e-12) for parent, choice in steps)
            heapq.heappush(self._heap, (-node.value - self._config.prior_weight * likelihood, (*line, untried)))
        for choice in list(node.children) if below else ():
            self._offer((*line, choice), below=True)
