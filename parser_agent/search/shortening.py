"""Tries a winning line without each of its steps: a needless one would be taken on the live site."""

from collections.abc import Callable
from typing import Any

from parser_agent.core.search import Simulator
from parser_agent.search.tree import Node

Finish = Callable[[list[Node], list[int]], None]
"""Backs up and reports a line, given its nodes and the choices between them."""


def shorten(root: Node, simulator: Simulator[Any, Any], finish: Finish) -> None:
    line, skipped = _winning_line(root), 0
    while skipped < len(line) - 1:
        best = root.best
        path, choices = _follow(root, line[:skipped] + line[skipped + 1 :], simulator)
        if choices:
            finish(path, choices)
        if root.best > best:
            line = _winning_line(root)
        else:
            skipped += 1


def _winning_line(node: Node) -> list[Any]:
    line = []
    while winners := [(child.best, -choice) for choice, child in node.children.items() if child.won]:
        choice = -max(winners)[1]
        line.append(node.candidates[choice].action)
        node = node.children[choice]
    return line


def _follow(node: Node, actions: list[Any], simulator: Simulator[Any, Any]) -> tuple[list[Node], list[int]]:
    """Adds a line to the tree, as far as it can be followed."""
    path, choices = [node], []
    for action in actions:
        if node.terminal or node.lost:
            break
        node.candidates = node.candidates or simulator.candidates(node.state)
        choice = next((at for at, candidate in enumerate(node.candidates) if candidate.action == action), None)
        if choice is None:
            break
        if choice not in node.children:
            node.add(choice, simulator.step(node.state, action), solve=True)
        path.append(node := node.children[choice])
        choices.append(choice)
    return path, choices
