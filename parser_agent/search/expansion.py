"""Expansion and rollout: the steps of a simulation that ask the simulator for something new."""

import random
from collections.abc import Generator
from typing import Any

from parser_agent.core.search import Simulator, Transition
from parser_agent.search.config import MCTSConfig
from parser_agent.search.sampling import draw
from parser_agent.search.tree import IN_FLIGHT, Node

Move = tuple[Any, Any]
Stepping = Generator[Move, Transition[Any], None]
"""Asks for steps one by one, so that several simulations can share a batch."""


def expand(node: Node, choice: int, solve: bool) -> Stepping:
    """Adds the child that the candidate at `choice` leads to."""
    node.children[choice] = IN_FLIGHT
    try:
        arrival = yield node.state, node.candidates[choice].action
    except GeneratorExit:
        del node.children[choice]
        node.untried = 0
        raise
    node.add(choice, arrival, solve)


def roll_out(
    path: list[Node], choices: list[int], config: MCTSConfig, simulator: Simulator[Any, Any], rng: random.Random
) -> Stepping:
    """Lengthens `path` and `choices` from the node just added, by drawing actions."""
    node, left = path[-1], config.rollout_depth
    peak, stalls = max(path[-2].value, node.value), int(node.value < path[-2].value)
    # A rollout that has stopped gaining is not worth more fork steps.
    while left and not (node.solved or node.terminal) and stalls != config.rollout_patience:
        candidates = node.candidates = node.candidates or simulator.candidates(node.state)
        uniform = config.rollout_policy == "uniform"
        choice = rng.randrange(len(candidates)) if uniform else draw(candidates, config.rollout_temperature, rng)
        child = node.children.get(choice) if config.keep_rollouts else None
        if child is IN_FLIGHT:
            return
        if child is None:
            if config.keep_rollouts:
                yield from expand(node, choice, config.solve)
                child = node.children[choice]
            else:
                child = Node((yield node.state, candidates[choice].action), config.solve)
            peak = max(peak, node.value)
            peak, stalls, left = max(peak, child.value), 0 if child.value >= peak else stalls + 1, left - 1
        node = child
        node.pending += 1
        path.append(node)
        choices.append(choice)
