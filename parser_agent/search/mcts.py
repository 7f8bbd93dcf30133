"""Monte Carlo tree search."""

import contextlib
import random
from typing import Any

from parser_agent.core.search import A, Decision, Planner, SearchOver, Simulator, Transition
from parser_agent.search.config import MCTSConfig
from parser_agent.search.decision import is_a_gain
from parser_agent.search.finish import is_disputed, is_finished
from parser_agent.search.tree import Node
from parser_agent.search.tree_search import TreeSearch


class MCTSPlanner(Planner):
    """Monte Carlo tree search: PUCT, with departures for problems where each step is costly."""

    def __init__(self, config: MCTSConfig | None = None) -> None:
        self.config = config or MCTSConfig()
        self._root: Node | None = None

    def plan(self, simulator: Simulator[Any, A], state: Any, rng: random.Random) -> Decision[A]:
        earlier = self._root.children.values() if self._root and self.config.reuse_tree else ()
        kept = next((child for child in earlier if child.state is state and not (child.lost or child.terminal)), None)
        if kept and kept.won and not kept.children:
            kept = None  # the proven path ends here, and what to do next is a new question
        if kept and self._root and self.config.keep_patience and self._leads_on(kept, simulator):
            kept.fruitless = max(kept.fruitless, self._root.fruitless)
        self._root = kept or Node(Transition(state, simulator.value(state)))
        search = self._search(simulator, self._root, rng)
        with contextlib.suppress(SearchOver):
            search.run()
        return search.decide()

    def _leads_on(self, kept: Node, simulator: Simulator[Any, Any]) -> bool:
        """Whether the path that the last search chose still says what to do."""
        leads = is_a_gain(kept.best, kept.value, self.config) or is_finished(kept, simulator)
        return leads and not is_disputed(kept)

    def _search(self, simulator: Simulator[Any, Any], root: Node, rng: random.Random) -> TreeSearch:
        return TreeSearch(self.config, simulator, root, rng)


def mcts(**settings: Any) -> MCTSPlanner:
    """An MCTSPlanner from the fields of MCTSConfig."""
    return MCTSPlanner(MCTSConfig(**settings))
