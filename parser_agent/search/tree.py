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
        "lost",
        "pending",
        "solved",
        "state",
        "terminal",
        "total",
        "value",
        "visits",
        "won",
    )

    def __init__(self, arrival: Transition[Any]) -> None:
        self.state, self.value, self.terminal, self.won, self.lost = arrival
        self.candidates: Sequence[Candidate[Any]] = ()
        self.children: dict[int, Node] = {}
        """By the position of the candidate that leads to each."""
        self.visits = 0
        self.total = 0.0
        self.best = self.value
        self.pending = 0
        """Simulations that are on their way through it."""
        self.solved = self.terminal or self.lost or self.won
        """Nothing below it is left to learn."""

    @property
    def mean(self) -> float:
        return self.total / self.visits if self.visits else self.value

    def live_children(self) -> Iterator[tuple[int, "Node"]]:
        return ((choice, child) for choice, child in self.children.items() if not child.lost)

    def rows(self) -> list[TreeRow]:
        rows: list[TreeRow] = []
        queue = [(self, -1, -1)]
        for at, (node, parent, choice) in enumerate(queue):
            rows.append(TreeRow(parent, choice, node.visits, node.mean, node.best, node.solved))
            queue.extend((child, at, choice) for choice, child in node.children.items())
        return rows
