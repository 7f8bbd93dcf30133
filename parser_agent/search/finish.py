"""Whether the best line in a tree leaves nothing to be done."""

from typing import Any

from parser_agent.core.search import Simulator
from parser_agent.search.tree import Node

_MOST = 0.5


def is_finished(root: Node, simulator: Simulator[Any, Any]) -> bool:
    """At the line's best state, the prior gives most of its weight to stopping, though it could go on."""
    node = root
    while node.best > node.value and node.children:
        choice, child = max(node.children.items(), key=lambda entry: entry[1].best)
        if node.candidates[choice].ends:
            return node.candidates[choice].prior > _MOST
        node = child
    candidates = node.candidates or simulator.candidates(node.state)
    return len(candidates) > 1 and candidates[0].ends and candidates[0].prior > _MOST
