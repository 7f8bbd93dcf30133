"""What the prior says of the best path in a tree: whether it is finished, and whether it is disputed."""

from typing import Any

from parser_agent.core.search import Simulator
from parser_agent.search.tree import Node

_MOST = 0.5
_FEWEST_OTHERS = 2
"""At a dead end the only other action is to go back, and stopping beats that whether or not the goal is met."""


def is_disputed(root: Node) -> bool:
    """The prior gives most of its weight to another first step than the best path's."""
    if not root.children or root.candidates[0].ends or root.candidates[0].prior <= _MOST:
        return False
    return 0 not in root.children or root.children[0].best < max(child.best for child in root.children.values())


def is_finished(root: Node, simulator: Simulator[Any, Any]) -> bool:
    """At the path's best state, the prior gives most of its weight to stopping, though it could go on."""
    node, choice = root, 0
    while node.best > node.value and node.children:
        best, child = max(node.children.items(), key=lambda entry: entry[1].best)
        if node.candidates[best].ends:
            choice = best
            break
        node = child
    candidates = node.candidates or simulator.candidates(node.state)
    return len(candidates) > _FEWEST_OTHERS and candidates[choice].ends and candidates[choice].prior > _MOST
