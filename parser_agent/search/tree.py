"""The search tree."""

from collections.abc import Iterator, Sequence
from typing import Any

from parser_agent.core.search import Candidate, Transition, TreeRow


class Node:
    """A state, and what the search has learnt below it. Values are discounted for each step from this node."""

    __slots__ = (
        "best",
        "candidates",
        "children",
        "fruitless",
        "lost",
        "mean",
        "pending",
        "prior",
        "solved",
        "state",
        "terminal",
        "untried",
        "value",
        "visits",
        "won",
    )

    def __init__(self, arrival: Transition[Any], solve: bool = True, prior: float = 1.0) -> None:
        self.prior = prior
        """Of the candidate that leads here."""
        self.state, self.value, self.terminal, self.won, self.lost = arrival
        self.candidates: Sequence[Candidate[Any]] = ()
        self.children: dict[int, Node] = {}
        """By the position of the candidate that leads to each."""
        self.untried = 0
        """No candidate before this position is untried."""
        self.visits = 0
        self.mean = self.best = self.value
        self.fruitless = 0
        """Visits since `best` last rose."""
        self.pending = 0
        """Simulations that are on their way through it."""
        self.solved = self.lost or (solve and (self.terminal or self.won))
        """Nothing below it is left to learn, so it is not selected again. Without `solve`, only if it is lost."""

    def add(self, choice: int, arrival: Transition[Any], solve: bool) -> "Node":
        """Makes the child that the candidate at `choice` leads to."""
        child = self.children[choice] = Node(arrival, solve, self.candidates[choice].prior)
        return child

    def live_children(self) -> Iterator[tuple[int, "Node"]]:
        return ((choice, child) for choice, child in self.children.items() if not child.lost)

    def winning_actions(self) -> list[Any]:
        """Those of the best path from here to a win."""
        actions, node = [], self
        while winners := [(child.best, -choice) for choice, child in node.children.items() if child.won]:
            choice = -max(winners)[1]
            actions.append(node.candidates[choice].action)
            node = node.children[choice]
        return actions

    def rows(self) -> list[TreeRow]:
        rows: list[TreeRow] = []
        queue = [(self, -1, -1)]
        for at, (node, parent, choice) in enumerate(queue):
            rows.append(TreeRow(parent, choice, node.visits, node.mean, node.best, node.solved))
            if node.children:
                queue += [(child, at, below) for below, child in node.children.items()]
        return rows


IN_FLIGHT = Node(Transition(None, 0.0, lost=True))
"""Stands in for a child whose step another simulation of the same batch has asked for."""


class Bounds:
    """The worst and the best value that a search has seen."""

    __slots__ = ("high", "low")

    def __init__(self, root: Node) -> None:
        self.low, self.high = min(root.value, root.mean), root.best

    def widen(self, path: Sequence[Node]) -> None:
        """After a backup along `path`."""
        if path[-1].value < self.low:
            self.low = path[-1].value
        if path[1].best > self.high:
            self.high = path[1].best
