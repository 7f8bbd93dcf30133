"""MCTS for a prior that gives chances. They value each new state, and each step that has not been tried."""

import random
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from parser_agent.core.errors import InputError
from parser_agent.core.search import Simulator
from parser_agent.search.config import MCTSConfig
from parser_agent.search.mcts import MCTSPlanner
from parser_agent.search.selection import Select, puct
from parser_agent.search.tree import Node
from parser_agent.search.tree_search import TreeSearch
from parser_agent.support.settings import Amount, Count, Discount, Flag, Positive, Share, checked

_OF_OTHER_RULES = ("selection", "top_k", "widening", "fading", "scale_values", "untried_value", "inheritance")


@checked("planner.")
@dataclass(frozen=True)
class GuidedConfig(MCTSConfig):
    """The search ends only at its limits, since the commit rule picks the path."""

    exploration: Amount = 0.1
    rollout_depth: Count = 0
    discount: Discount = 1.0
    line_value: Literal["return", "best_point"] | None = "return"
    patience: Positive | None = None
    weigh_stopping: Flag = False
    shorten: Flag = False
    confirmations: Positive | None = field(default=None, kw_only=True)
    keep_patience: Flag = field(default=False, kw_only=True)
    mean_weight: Share = 0.3
    """The w of the formula. At 0, with no `exploration`, the search is best-first."""
    doubt: Amount = 0.5
    """A step discounts all below it by its chance to this power. A wrong form's Save looks as likely as any."""
    write_discount: Discount = 0.5
    """And by this, for each change of data that it makes."""
    elsewhere: Discount = 0.6
    """Multiplies the score of a step away from the last simulation's path. A fork must go far back for it."""


class GuidedPlanner(MCTSPlanner):
    """MCTS that follows a learnt value, for a prior that gives chances. It is the default agent's search.

    - A new state's *value* is the chance that its path leads to the goal. That is the chance of its likeliest step, or
      the reward of a path that writes, if that is more. There is no rollout.
    - A simulation backs up the *mean* of those values, and the *hope*: the best chance of any untried step below.
    - It selects by PUCT, with `Q = hope^(1 - w) · mean^w`. So it leaves a subtree whose likely steps have led
      nowhere, and one that has no likely step left, however good its best path is.
    - An untried step has its chance as its Q, as in Gelly and Silver (2007). Chances are not made to sum to 1.
    """

    config: GuidedConfig

    def __init__(self, **settings: Any) -> None:
        super().__init__(GuidedConfig(**settings))
        for name in _OF_OTHER_RULES:
            if getattr(self.config, name) != getattr(GuidedConfig(), name):
                raise InputError(f"planner.{name} would do nothing: planner=guided has its own rule of selection")

    def _search(self, simulator: Simulator[Any, Any], root: Node, rng: random.Random) -> TreeSearch:
        return GuidedSearch(self.config, simulator, root, rng)


class _Outlook(NamedTuple):
    """Of a subtree."""

    hope: float
    sum_of_values: float
    states: int


class GuidedSearch(TreeSearch):
    _config: GuidedConfig

    def __init__(self, config: GuidedConfig, simulator: Simulator[Any, Any], root: Node, rng: random.Random) -> None:
        super().__init__(config, simulator, root, rng)
        self._outlooks: dict[Node, _Outlook] = {}
        self._last: list[Node] = []

    def _selection(self) -> Select:
        return self._by_puct

    def _by_puct(self, node: Node) -> int | None:
        config, scores = self._config, {}
        for choice, chance in enumerate(self._simulator.chances(node.state)):
            child = node.children.get(choice)
            if child is None:
                worth, visits, is_near = chance, 0, node in self._last[-2:]
            elif child.solved or not self._outlook(child).hope:
                continue
            else:
                worth, visits, is_near = self._worth(node, choice), child.visits + child.pending, child in self._last
            scores[choice] = puct(worth, chance, visits, node.visits, config.exploration)
            if not is_near:
                scores[choice] *= config.elsewhere
        return max(scores, key=lambda choice: scores[choice], default=None)

    def _descend(self, path: list[Node], choices: list[int], first: int | None) -> int | None:
        untried = super()._descend(path, choices, first)
        self._outdate(path)  # a step that is under way is no hope for another fork
        return untried

    def _finish(self, path: list[Node], choices: list[int], in_tree: int | None = None) -> None:
        super()._finish(path, choices, in_tree)
        self._last = list(path)
        self._outdate(path)

    def _outdate(self, path: list[Node]) -> None:
        """Outlooks are backed up when next asked for, which spares the prior the last simulation's state."""
        for node in path:
            self._outlooks.pop(node, None)

    def _worth(self, node: Node, choice: int) -> float:
        hope, sum_of_values, states = self._outlook(node.children[choice])
        weight = self._config.mean_weight
        return float(self._discount(node, choice) * hope ** (1 - weight) * (sum_of_values / states) ** weight)

    def _outlook(self, node: Node) -> _Outlook:
        if node not in self._outlooks:
            chances = () if node.terminal else self._simulator.chances(node.state)
            hope = max((chance for at, chance in enumerate(chances) if at not in node.children), default=0.0)
            # A path that writes nothing is scored by how promising its words are, which its chances tell better.
            total, states = max([*chances, node.value if self._simulator.writes(node.state) else 0.0]), 1
            for choice, child in node.live_children():
                below = self._outlook(child)
                hope = max(hope, self._discount(node, choice) * below.hope)
                total, states = total + below.sum_of_values, states + below.states
            self._outlooks[node] = _Outlook(hope, total, states)
        return self._outlooks[node]

    def _discount(self, node: Node, choice: int) -> float:
        writes = self._simulator.writes(node.children[choice].state) - self._simulator.writes(node.state)
        chance = self._simulator.chances(node.state)[choice]
        return float(chance**self._config.doubt * self._config.write_discount**writes)
