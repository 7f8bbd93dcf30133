"""Backup: what a finished simulation teaches the nodes on its way."""

from collections.abc import Sequence

from parser_agent.search.config import MCTSConfig
from parser_agent.search.tree import IN_FLIGHT, Node


def back_up(path: Sequence[Node], config: MCTSConfig) -> float:
    """Returns the path's worth at the root.

    Its return is the value of its last state, discounted for each step. Its best point is the greatest such value of
    any state on it, since the agent may stop there.
    """
    by_best_point = config.backup == "max" if config.line_value is None else config.line_value == "best_point"
    discount, returned = config.discount, path[-1].value
    best_point = returned
    for node in reversed(path):
        if node.value > best_point:
            best_point = node.value
        worth = best_point if by_best_point else returned
        node.visits += 1
        node.mean += (worth - node.mean) / node.visits
        node.fruitless += 1
        if best_point > node.best:
            node.best, node.fruitless = best_point, 0
        returned *= discount
        best_point *= discount
    return worth


def mark_solved(path: Sequence[Node]) -> None:
    """A node is won if a child is, and solved if it is won or all its children are solved."""
    for at in range(len(path) - 1, 0, -1):
        node, below = path[at - 1], path[at]
        if below.solved:
            node.won = node.won or below.won
            children = node.children
            node.solved = node.won or (
                len(children) == len(node.candidates)
                and all(c.solved and c is not IN_FLIGHT for c in children.values())
            )
