"""One search from one root. Each simulation selects, expands, rolls out and backs up."""

import random
from math import inf
from typing import Any

from parser_agent.core.search import Decision, Simulator
from parser_agent.search import decision, selection
from parser_agent.search.backup import back_up, mark_solved
from parser_agent.search.config import MCTSConfig
from parser_agent.search.expansion import Stepping, expand, roll_out
from parser_agent.search.finish import is_disputed, is_finished
from parser_agent.search.lockstep import run_alone, run_together
from parser_agent.search.shortening import shortened
from parser_agent.search.tree import IN_FLIGHT, Bounds, Node


class TreeSearch:
    def __init__(self, config: MCTSConfig, simulator: Simulator[Any, Any], root: Node, rng: random.Random) -> None:
        self._config, self._simulator, self._root, self._rng = config, simulator, root, rng
        self._bounds = Bounds(root)
        self._select = self._selection()
        root.candidates = root.candidates or simulator.candidates(root.state)
        # Where a win can be recognised, nothing less is settled for.
        self._patience = inf if simulator.sees_wins else config.patience or inf
        self._confirmations = inf if simulator.sees_wins else config.confirmations or inf
        self._enough = inf if simulator.sees_wins or config.enough is None else config.enough

    def run(self) -> None:
        was_won = self._root.won
        self._explore()
        if self._config.shorten and self._simulator.sees_wins and self._root.won and not was_won:
            shortened(self._root.winning_actions(), len, self._wins_without)

    def decide(self) -> Decision[Any]:
        return decision.decide(self._root, self._config, self._simulator)

    def _selection(self) -> selection.Select:
        return selection.by_rule(self._config, self._bounds)

    def _simulations_left(self) -> int:
        """Visits that a kept subtree brings along count towards the budget."""
        root = self._root
        settled = root.solved or root.fruitless >= self._patience or root.best >= self._enough
        if not settled and root.fruitless >= self._confirmations:
            settled = is_finished(root, self._simulator) and not is_disputed(root)
        left = self._config.simulations - root.visits
        return 0 if settled or left < 0 else left

    def _explore(self) -> None:
        root, simulator, visits = self._root, self._simulator, -1
        # The visits stand still only once every child is lost.
        while root.visits > visits and (left := self._simulations_left()):
            visits = root.visits
            if simulator.width == 1:
                run_alone(self._simulate(), simulator)
            else:
                run_together([self._simulate() for _ in range(min(simulator.width, left))], simulator)

    def _simulate(self, first: int | None = None) -> Stepping:
        """`first` fixes the choice at the root."""
        config, path = self._config, [self._root]
        choices: list[int] = []
        self._root.pending += 1
        in_tree: int | None = None
        try:
            if (untried := self._descend(path, choices, first)) is not None:
                yield from expand(path[-1], untried, config.solve)
                path.append(child := path[-1].children[untried])
                choices.append(untried)
                child.pending += 1
                in_tree = None if config.keep_rollouts else len(choices)
                try:
                    if config.rollout_depth:
                        yield from roll_out(path, choices, config, self._simulator, self._rng)
                except GeneratorExit:
                    # The budget ran out on the way. What was learnt up to there still counts.
                    self._finish(path, choices, in_tree)
                    raise
            if choices:
                self._finish(path, choices, in_tree)
        finally:
            for node in path:
                node.pending -= 1

    def _descend(self, path: list[Node], choices: list[int], first: int | None) -> int | None:
        """Lengthens `path` and `choices` within the tree. Returns the untried candidate that it comes to, if any."""
        node, select = self._root, self._select
        while not (node.solved or node.terminal):
            if not node.candidates:
                node.candidates = self._simulator.candidates(node.state)
            choice = select(node) if first is None or choices else first
            if choice is None or choice not in node.children:
                return choice
            if (node := node.children[choice]) is IN_FLIGHT:
                break
            node.pending += 1
            path.append(node)
            choices.append(choice)
        return None

    def _finish(self, path: list[Node], choices: list[int], in_tree: int | None = None) -> None:
        """`in_tree` is how many of the choices lie in the tree, if a rollout went on beyond it."""
        worth = back_up(path, self._config)
        if self._config.solve:
            mark_solved(path if in_tree is None else path[: in_tree + 1])
        self._bounds.widen(path)
        self._simulator.report(choices[:in_tree], worth)

    def _wins_without(self, actions: list[Any], start: int, end: int) -> list[Any] | None:
        """Adds the path without those actions to the tree, as far as it can be followed. None unless it wins."""
        if end == len(actions):
            return None
        path, choices = [self._root], []
        for action in actions[:start] + actions[end:]:
            node = path[-1]
            if node.terminal:
                break
            node.candidates = node.candidates or self._simulator.candidates(node.state)
            offered = [candidate.action for candidate in node.candidates]
            if action not in offered:
                break
            choice = offered.index(action)
            if choice not in node.children:
                node.add(choice, self._simulator.step(node.state, action), solve=True)
            path.append(node.children[choice])
            choices.append(choice)
        if len(choices) > start:
            self._finish(path, choices)
        wins = path[-1].won and not path[-1].children
        return (actions[:start] + actions[end:])[: len(choices)] if wins else None
