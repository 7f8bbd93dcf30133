"""Selection: which child a simulation descends into. docs/how-it-works.md writes the formulas out."""

from collections.abc import Callable
from math import inf, log, sqrt

from parser_agent.search.config import MCTSConfig, Rule
from parser_agent.search.tree import IN_FLIGHT, Bounds, Node

Select = Callable[[Node], int | None]
"""Gives a position among a node's candidates; None if no child is open."""


def uct(value: float, prior: float, visits: int, parent_visits: int, exploration: float) -> float:
    """Kocsis and Szepesvári (2006). The prior only decides the order in which children are first tried."""
    if visits == 0:
        return 1e9 + prior
    return value + exploration * sqrt(log(parent_visits) / visits)


def puct(value: float, prior: float, visits: int, parent_visits: int, exploration: float) -> float:
    """AlphaZero's rule (Silver et al., 2018)."""
    return value + exploration * prior * sqrt(parent_visits) / (1 + visits)


RULES: dict[str, Rule] = {"uct": uct, "puct": puct}


def most_open(visits: int, top_k: int | None, widening: float) -> float:
    """Progressive widening: how many unsolved children a node may have."""
    return inf if top_k is None else top_k + int(visits**widening)


def faded(lead: float, fruitless: int, fading: float) -> float:
    """A best value is already in hand, so it draws less with each visit that fails to better it."""
    return lead * fading**fruitless


def inheritance(node: Node) -> float:
    """How much the untried candidates' priors grow: they share out those of the children that gained nothing."""
    untried, forfeited = 1.0, 0.0
    for choice, child in node.children.items():
        untried -= node.candidates[choice].prior
        if child.value <= node.value and child is not IN_FLIGHT:
            forfeited += child.prior
    return 1 + forfeited / max(untried, 1e-4)


def by_rule(config: MCTSConfig, bounds: Bounds) -> Select:
    rule = config.selection if callable(config.selection) else RULES[config.selection]
    exploration, fading, by_max, scales = config.exploration, config.fading, config.backup == "max", config.scale_values
    from_parent = config.untried_value == "parent"

    def select(node: Node) -> int | None:
        low, spread = (bounds.low, bounds.high - bounds.low or 1.0) if scales else (0.0, 1.0)
        candidates, children = node.candidates, node.children
        visits = node.visits + node.pending - 1 or 1  # without the simulation that is asking
        chosen, top, closed = None, -inf, 0
        for choice, child in children.items():
            if child.solved:
                closed += 1
                continue
            value = faded(child.best - low, child.fruitless, fading) if by_max else child.mean - low
            score = rule(value / spread, child.prior, child.visits + child.pending, visits, exploration)
            if score > top:
                chosen, top = choice, score
        tried = len(children)
        if tried < len(candidates) and tried - closed < most_open(node.visits, config.top_k, config.widening):
            # Untried candidates differ only by their prior, so the first stands for all.
            while node.untried in children:
                node.untried += 1
            value, prior = (
                (node.mean - low) / spread if from_parent and node.mean > low else 0.0,
                candidates[node.untried].prior,
            )
            # What it inherits only adds to its score, and takes time to work out.
            if rule(value, prior, 0, visits, exploration) > top or (
                config.inheritance and rule(value, prior * inheritance(node), 0, visits, exploration) > top
            ):
                return node.untried
        return chosen

    return select
