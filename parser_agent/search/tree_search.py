"""One search from one root: select, expand, simulate, backpropagate."""

import random
from collections.abc import Generator
from math import inf, log, sqrt
from typing import Any

from parser_agent.core.search import Decision, Simulator, Transition
from parser_agent.search.config import MCTSConfig
from parser_agent.search.sampling import draw
from parser_agent.search.selection import RULES, uct
from parser_agent.search.tree import Node

Simulation = Generator[tuple[Any, Any], Transition[Any], None]
"""Asks for steps one by one, so that several simulations can share a batch."""
_NO_GAIN = 0.02


class TreeSearch:
    def __init__(self, config: MCTSConfig, simulator: Simulator[Any, Any], root: Node, rng: random.Random) -> None:
        self._config, self._simulator, self._root, self._rng = config, simulator, root, rng
        self._rule = config.selection if callable(config.selection) else RULES[config.selection]
        self._by_max = config.backup == "max"
        self._low, self._high = min(root.value, root.mean), root.best
        root.candidates = root.candidates or simulator.candidates(root.state)
        # Where a win can be recognised, nothing less is settled for.
        self._patience = inf if simulator.sees_wins else config.patience or inf
        self._enough = inf if simulator.sees_wins or config.enough is None else config.enough

    def run(self) -> None:
        was_won = self._root.won
        self._explore()
        if self._root.won and not was_won:
            self._shorten()

    def _simulations_left(self) -> int:
        """Visits that a kept subtree brings along count towards the budget."""
        root = self._root
        settled = root.solved or root.fruitless >= self._patience or root.best >= self._enough
        return 0 if settled else max(0, self._config.simulations - root.visits)

    def _explore(self) -> None:
        width = self._simulator.width
        while left := self._simulations_left():
            if width == 1:
                self._drive_alone(self._simulate())
            else:
                self._drive([self._simulate() for _ in range(min(width, left))])

    def _drive_alone(self, simulation: Simulation) -> None:
        try:
            move = next(simulation)
            while True:
                move = simulation.send(self._simulator.step(*move))
        except StopIteration:
            pass
        finally:
            simulation.close()

    def _drive(self, simulations: list[Simulation]) -> None:
        """Runs simulations in lockstep. They resume in the order of dispatch, so timing decides nothing."""
        results: list[Any] = [None] * len(simulations)
        try:
            while simulations:
                running, moves = [], []
                for simulation, result in zip(simulations, results, strict=True):
                    try:
                        moves.append(simulation.send(result))
                    except StopIteration:
                        continue
                    running.append(simulation)
                simulations = running
                results = list(self._simulator.step_many(moves)) if moves else []
        finally:
            for simulation in simulations:
                simulation.close()

    def _simulate(self, first: int | None = None) -> Simulation:
        """`first` fixes the choice at the root."""
        config, node = self._config, self._root
        select = self._select_by_mean_uct if self._rule is uct and not self._by_max else self._select
        path = [node]
        choices: list[int] = []
        rollout_left, stalls, peak = -1, 0, 0.0
        node.pending += 1
        try:
            while not node.solved and rollout_left:
                node.candidates = node.candidates or self._simulator.candidates(node.state)
                if rollout_left >= 0:
                    choice: int | None = draw(node.candidates, config.rollout_temperature, self._rng)
                else:
                    choice = select(node) if first is None or choices else first
                if choice is None:
                    break
                child = node.children.get(choice)
                if child is None:
                    node.children[choice] = _IN_FLIGHT
                    try:
                        child = Node((yield node.state, node.candidates[choice].action))
                    except GeneratorExit:
                        del node.children[choice]
                        node.untried = 0
                        raise
                    node.children[choice] = child
                    # A rollout that has stopped gaining is not worth more fork steps.
                    stalls = 0 if child.value >= max(peak, node.value) else stalls + 1
                    peak = max(peak, node.value, child.value)
                    rollout_left = config.rollout_depth if rollout_left < 0 else rollout_left - 1
                    if stalls >= config.rollout_patience:
                        rollout_left = 0
                elif child is _IN_FLIGHT:
                    break
                node = child
                node.pending += 1
                path.append(node)
                choices.append(choice)
        except GeneratorExit:
            # The budget ran out on the way. What was learnt up to there still counts.
            if rollout_left >= 0:
                self._backpropagate(path, choices)
            raise
        else:
            if choices:
                self._backpropagate(path, choices)
        finally:
            for passed in path:
                passed.pending -= 1

    def _select(self, node: Node) -> int | None:
        """The best-scoring open child among the first few candidates: more of them as the visits grow."""
        config, rule, candidates, by_max = self._config, self._rule, node.candidates, self._by_max
        visits, exploration, fading = node.visits + node.pending, config.exploration, config.fading
        low, spread = self._low, self._high - self._low or 1.0
        chosen, top, children, opened = None, -inf, node.children, 0
        for choice, child in children.items():
            if not child.solved:
                opened += 1
                # A best value is already in hand, so it draws less with each visit that fails to better it.
                value = ((child.best - low) * fading**child.fruitless if by_max else child.mean - low) / spread
                score = rule(value, candidates[choice].prior, child.visits + child.pending, visits, exploration)
                if score > top:
                    chosen, top = choice, score
        if len(children) < len(candidates) and opened < config.top_k + int(node.visits**config.widening):
            # Untried candidates differ only by their prior, so the first stands for all.
            while node.untried in children:
                node.untried += 1
            value, prior = max(0.0, node.mean - low) / spread, candidates[node.untried].prior
            # What it inherits only adds to its score, and takes time to work out.
            if rule(value, prior, 0, visits, exploration) > top or (
                rule(value, prior * _inheritance(node), 0, visits, exploration) > top
            ):
                return node.untried
        return chosen

    def _select_by_mean_uct(self, node: Node) -> int | None:
        """The same choice as `_select` for the textbook search, without a call and a logarithm for each child."""
        children = node.children
        if len(children) < len(node.candidates):
            if len(children) >= self._config.top_k:
                return self._select(node)
            while node.untried in children:
                node.untried += 1
            return node.untried
        exploration, low, spread = self._config.exploration, self._low, self._high - self._low or 1.0
        chosen, top, doubt = None, -inf, log(node.visits + node.pending)
        for choice, child in children.items():
            if not child.solved:
                score = (child.mean - low) / spread + exploration * sqrt(doubt / (child.visits + child.pending))
                if score > top:
                    chosen, top = choice, score
        return chosen

    def _backpropagate(self, path: list[Node], choices: list[int]) -> None:
        discount, below = self._config.discount, None
        value = 0.0
        for node in reversed(path):
            # The agent may stop at any node, so a line is worth its best point.
            value *= discount
            if node.value > value:
                value = node.value
            node.visits += 1
            node.mean += (value - node.mean) / node.visits
            node.fruitless += 1
            if value > node.best:
                node.best, node.fruitless = value, 0
            if below and below.solved:
                node.won = node.won or below.won
                children = node.children
                finished = len(children) == len(node.candidates) and all(
                    c.solved and c is not _IN_FLIGHT for c in children.values()
                )
                node.solved = node.won or finished
            below = node
        if path[-1].value < self._low:
            self._low = path[-1].value
        if path[1].best > self._high:
            self._high = path[1].best
        self._simulator.report(choices, value)

    def _shorten(self) -> None:
        """Tries the winning line without each of its steps: a needless one would be taken on the live site."""
        line, skipped = self._winning_line(), 0
        while skipped < len(line) - 1:
            if self._follow(line[:skipped] + line[skipped + 1 :]):
                line = self._winning_line()
            else:
                skipped += 1

    def _winning_line(self) -> list[Any]:
        line, node = [], self._root
        while winners := [(child.best, -choice) for choice, child in node.children.items() if child.won]:
            choice = -max(winners)[1]
            line.append(node.candidates[choice].action)
            node = node.children[choice]
        return line

    def _follow(self, actions: list[Any]) -> bool:
        """Adds a line to the tree, as far as it can be followed. Returns whether it is a better win."""
        node, path, choices, best = self._root, [self._root], [], self._root.best
        for action in actions:
            if node.terminal or node.lost:
                break
            node.candidates = node.candidates or self._simulator.candidates(node.state)
            choice = next((at for at, candidate in enumerate(node.candidates) if candidate.action == action), None)
            if choice is None:
                break
            if choice not in node.children:
                node.children[choice] = Node(self._simulator.step(node.state, action))
            node = node.children[choice]
            path.append(node)
            choices.append(choice)
        if choices:
            self._backpropagate(path, choices)
        return self._root.best > best

    def decide(self) -> Decision[Any]:
        root = self._root
        searched = any(not root.candidates[choice].ends for choice, _ in root.live_children())
        if not searched:
            untried = (
                c for at, c in enumerate(root.candidates) if at not in root.children or not root.children[at].lost
            )
            return Decision(next(untried, root.candidates[0]).action, None, root.rows())
        # Stopping is free to try, and must be weighed even where the prior ranks it last.
        for choice, candidate in enumerate(root.candidates):
            if candidate.ends and choice not in root.children:
                root.children[choice] = Node(self._simulator.step(root.state, candidate.action))
        exact = self._by_max or root.solved

        def merit(entry: tuple[int, Node]) -> tuple[bool, float, int]:
            choice, child = entry
            return child.won, child.best if exact or child.solved else child.mean, -choice

        chosen = max(root.live_children(), key=merit)
        may_stop = any(root.candidates[at].ends and child.value >= root.value for at, child in root.live_children())
        gains_nothing = merit(chosen)[1] < root.value + _NO_GAIN and not root.solved
        if gains_nothing and root.candidates[0].ends and root.children[0].value >= root.value:
            # The prior says that the goal is met, and a trifle is no reason to wander off.
            return Decision(root.candidates[0].action, root.children[0].value, root.rows())
        if gains_nothing and not may_stop:
            # Nothing found is better than standing still, and stopping is worse, so the prior knows best.
            for at, candidate in enumerate(root.candidates):
                if not candidate.ends and (at not in root.children or not root.children[at].solved):
                    return Decision(candidate.action, None, root.rows())
        return Decision(root.candidates[chosen[0]].action, merit(chosen)[1], root.rows())


def _inheritance(node: Node) -> float:
    """How much the untried candidates' priors grow: they share out those of the children that gained nothing."""
    untried, forfeited = 1.0, 0.0
    for choice, child in node.children.items():
        prior = node.candidates[choice].prior
        untried -= prior
        if child.value <= node.value and child is not _IN_FLIGHT:
            forfeited += prior
    return 1 + forfeited / max(untried, 1e-4)


_IN_FLIGHT = Node(Transition(None, 0.0, lost=True))
"""Stands in for a child whose step another simulation of the same batch has asked for."""
