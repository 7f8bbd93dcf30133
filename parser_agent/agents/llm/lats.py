"""Language Agent Tree Search (Zhou et al., 2024): select, expand, evaluate, simulate, back up, reflect."""

import contextlib
import random
from dataclasses import dataclass, field
from math import inf, log, sqrt
from typing import Any

from parser_agent.agents.llm.reflection import reflect
from parser_agent.core.action import Action
from parser_agent.core.errors import OutOfTokens
from parser_agent.core.scoring import Advice
from parser_agent.core.search import Decision, Planner, SearchOver, Simulator, Transition
from parser_agent.core.state import State
from parser_agent.models.language import LanguageModel
from parser_agent.support.settings import Amount, Count, Positive, Share, checked


@dataclass
class _Node:
    arrival: Transition[State]
    choices: tuple[int, ...]
    value: float
    visits: int = 1
    children: "list[_Node]" = field(default_factory=list)
    is_spent: bool = False
    """Every trajectory through it has been run."""

    def open_children(self) -> "list[_Node]":
        return [child for child in self.children if not child.is_spent]


@checked("planner.")
@dataclass
class LATSPlanner(Planner):
    """Language Agent Tree Search. The live page follows the best trajectory.

    Departures from the authors' code for WebShop (Zhou et al., 2024):

    - It backs up the environment's own reward, and stops when that is 1. Here the model's verdict does both, so the
      search never sees the task's check. `reward=oracle` gives it the check.
    - Its value prompt also holds failed paths and lessons. Here only the prior's prompt holds lessons.
    - It discards the nodes of a rollout. Here they stay in the tree.
    - Of equal children or trajectories it takes the first. Here it is the one with the fewest writes.
    """

    llm: LanguageModel
    simulations: Count = 30
    """The trajectories of one search."""
    depth: Positive = 15
    """The most steps of each."""
    exploration: Amount = 1.0
    """UCT's constant."""
    value_weight: Share = 0.8
    """The share of a new node's value that is its score. The rest is the share of samples that proposed it."""
    lessons: Count = 3
    """How many reflections on failed trajectories the prior's prompts hold."""
    enough: Share = 1.0
    """The search ends at a trajectory with this value."""

    def __post_init__(self) -> None:
        self._learnt: list[str] = []

    def start_episode(self, first: Any) -> None:
        self._learnt = []

    def plan(self, simulator: Simulator[Any, Any], state: Any, rng: random.Random) -> Decision[Any]:
        root, first = _Node(Transition(state, 0.0), (), 0.0), simulator.candidates(state)[0].action
        best: Transition[State] | None = None
        with contextlib.suppress(SearchOver, OutOfTokens):
            for _ in range(self.simulations):
                path = self._simulate(simulator, self._select(root))
                if len(path) == 1:
                    break
                end = path[-1].arrival
                self._back_up(path, end.value)
                simulator.report(path[-1].choices, end.value)
                best = max(best or end, end, key=lambda one: (one.value, -simulator.writes(one.state)))
                if end.won or end.value >= self.enough or root.is_spent:
                    break
                self._reflect(simulator, end.state)
        if best is None:
            return Decision(first)
        actions = best.state.history[len(state.history) :]
        return Decision(actions[0], best.value, then=actions[1:])

    def _select(self, root: _Node) -> list[_Node]:
        """By UCT (Kocsis and Szepesvári, 2006), down to a node that has not been expanded."""
        path = [root]
        while children := path[-1].open_children():
            reach = self.exploration * sqrt(log(path[-1].visits))
            path.append(max(children, key=lambda child: child.value + reach / sqrt(child.visits)))
        return path

    def _simulate(self, simulator: Simulator[State, Action], path: list[_Node]) -> list[_Node]:
        """Expands, and follows the best child, to the trajectory's end."""
        while not (node := path[-1]).arrival.terminal and len(path) <= self.depth and not node.arrival.won:
            self._expand(simulator, node)
            if not node.children:
                break
            path.append(max(node.children, key=lambda child: _promise(simulator, child)))
        return path

    def _expand(self, simulator: Simulator[State, Action], node: _Node) -> None:
        """A child's value mixes the model's score with self-consistency: the share of samples that proposed it."""
        state = node.arrival.state
        proposed = [(at, one) for at, one in enumerate(simulator.candidates(state)) if one.prior]
        for (at, one), arrival in zip(
            proposed, simulator.step_many([(state, c.action) for _, c in proposed]), strict=True
        ):
            if not arrival.lost:
                value = self.value_weight * arrival.value + (1 - self.value_weight) * one.prior
                node.children.append(_Node(arrival, (*node.choices, at), value))

    def _back_up(self, path: list[_Node], reward: float) -> None:
        for node in reversed(path):
            node.visits += 1
            node.value += (reward - node.value) / node.visits
            node.is_spent = not node.open_children()

    def _reflect(self, simulator: Simulator[State, Action], end: State) -> None:
        if self.lessons:
            lesson = reflect(self.llm, end)
            self._learnt = [*self._learnt, lesson][-self.lessons :]
            simulator.advise(Advice(lessons=self._learnt))
            simulator.note(f"Reflection: {lesson}")


def _promise(simulator: Simulator[State, Action], child: _Node) -> tuple[float, int]:
    return inf if child.arrival.won else child.value, -simulator.writes(child.arrival.state)
