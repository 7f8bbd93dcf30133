"""Gumbel MuZero's search (Danihelka et al., 2022): sequential halving at the root, for small budgets."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, islice
from math import ceil, exp, log, log2
from typing import Annotated, Any, Literal

from pydantic import Field

from parser_agent.core.search import Decision, Simulator
from parser_agent.search.config import MCTSConfig, Rule
from parser_agent.search.lockstep import run_together
from parser_agent.search.mcts import MCTSPlanner
from parser_agent.search.selection import Select
from parser_agent.search.tree import Node
from parser_agent.search.tree_search import TreeSearch
from parser_agent.support.settings import Amount, Count, Flag, Positive, checked

_LEAST_PRIOR = 1e-12


@checked("planner.")
@dataclass(frozen=True)
class GumbelConfig(MCTSConfig):
    """The defaults are the paper's. A `selection` rule replaces its way of choosing below the root."""

    rollout_depth: Count = 0
    selection: Annotated[Literal["uct", "puct"] | Rule | None, Field(description="uct, puct or a function")] = None  # type: ignore[assignment]
    backup: Literal["mean", "max"] = "mean"
    patience: Positive | None = None
    confirmations: Positive | None = field(default=None, kw_only=True)
    keep_patience: Flag = field(default=False, kw_only=True)
    reuse_tree: Flag = False
    solve: Flag = False
    considered: Annotated[int, Field(ge=2)] = 16
    """The paper's m: how many root actions are drawn, without replacement."""
    value_weight: Amount = 50.0
    """The paper's c_visit."""
    value_scale: Amount = 1.0
    """The paper's c_scale."""
    noise: Amount = 1.0
    """Scales the Gumbel variables. At 0 the search is deterministic."""


class GumbelPlanner(MCTSPlanner):
    """Gumbel MuZero's search (Danihelka et al., 2022): sequential halving at the root, with no rollouts.

    - Each root action gets a Gumbel variable `g`, times `noise` (1). Its score is `g + ln P + σ(q)`.
    - The `m = considered` (16) best by score are visited equally often, and the better half stays, down to two. Each of
      the `⌈log₂ m⌉` phases gets an equal share of `simulations`.
    - Below the root it goes to the child with the greatest `π − n / (1 + Σn)`, where `π = softmax(ln P + σ(q))`.
    - The best by score among the most visited actions is taken.

    `q` is an action's *completed Q-value*: `γ · Q` if it was visited, and otherwise the mixed value `(v + Σn · q̄) / (1
    + Σn)`, where `q̄` is the prior-weighted mean over the visited actions. With `q` scaled from 0 to 1 among the node's
    actions, `σ(q) = (value_weight + max n) · value_scale · q`. These two are the paper's `c_visit` (50) and `c_scale`
    (1). The tests hold a tree that DeepMind's `mctx` builds too.

    Set `budget.simulations` to what the fork steps can pay for: a halving that the budget cuts short never narrows
    down. `rollout_depth` and `patience` work as in `mcts`, and are off. `exploration`, `top_k`, `widening` and `fading`
    count only if `selection` replaces the third rule.
    """

    config: GumbelConfig

    def __init__(self, **settings: Any) -> None:
        super().__init__(GumbelConfig(**settings))

    def _search(self, simulator: Simulator[Any, Any], root: Node, rng: random.Random) -> TreeSearch:
        return _SequentialHalving(self.config, simulator, root, rng)


def completed_values(node: Node, config: GumbelConfig) -> list[float]:
    """For each candidate: its Q-value if it was visited, and else the node's mixed value (the paper's appendix D)."""
    visited = {choice: child for choice, child in node.live_children() if child.visits}
    known = {at: config.discount * (one.best if config.backup == "max" else one.mean) for at, one in visited.items()}
    priors = {choice: node.candidates[choice].prior or _LEAST_PRIOR for choice in known}
    visits = sum(child.visits for child in visited.values())
    expected = sum(priors[choice] * value for choice, value in known.items()) / (sum(priors.values()) or 1.0)
    mixed = (node.value + visits * expected) / (1 + visits)
    return [known.get(choice, mixed) for choice in range(len(node.candidates))]


def improved_logits(node: Node, config: GumbelConfig) -> list[float]:
    """Each log prior plus sigma of its completed Q-value, which is first scaled from 0 to 1."""
    values = completed_values(node, config)
    low, spread = min(values), max(max(values) - min(values), 1e-8)
    most_visits = max((child.visits for child in node.children.values()), default=0)
    weight = (config.value_weight + most_visits) * config.value_scale
    return [
        log(candidate.prior or _LEAST_PRIOR) + weight * (value - low) / spread
        for candidate, value in zip(node.candidates, values, strict=True)
    ]


def most_behind(node: Node, config: GumbelConfig) -> int | None:
    """Below the root: the child whose share of the visits falls furthest short of the improved policy."""
    logits = improved_logits(node, config)
    top = max(logits)
    weights = [exp(logit - top) for logit in logits]
    visits = {choice: child.visits + child.pending for choice, child in node.children.items()}
    whole, total = sum(weights), 1 + sum(visits.values())
    open_ = (at for at in range(len(weights)) if at not in node.children or not node.children[at].solved)
    return max(open_, key=lambda at: weights[at] / whole - visits.get(at, 0) / total, default=None)


def halving_schedule(considered: int, simulations: int) -> Iterator[int]:
    """For each simulation in turn: how many visits the root action that gets it has had. It never ends."""
    phases, visits = max(1, ceil(log2(considered))), 0
    while True:
        for _ in range(max(1, simulations // (phases * considered))):
            yield from [visits] * considered
            visits += 1
        considered = min(considered, max(2, considered // 2))


class _SequentialHalving(TreeSearch):
    _config: GumbelConfig

    def __init__(self, config: GumbelConfig, simulator: Simulator[Any, Any], root: Node, rng: random.Random) -> None:
        super().__init__(config, simulator, root, rng)
        self._gumbels = [-config.noise * log(rng.expovariate(1) or _LEAST_PRIOR) for _ in root.candidates]
        self._given = [0] * len(root.candidates)
        """The simulations that this search has given each root action."""

    def _selection(self) -> Select:
        return (
            (lambda node: most_behind(node, self._config)) if self._config.selection is None else super()._selection()
        )

    def _explore(self) -> None:
        count = self._simulations_left()
        schedule = halving_schedule(min(self._config.considered, len(self._given)), count)
        for visits, turns in groupby(islice(schedule, count)):
            left = len(list(turns))
            while batch := self._ranked(visits)[: min(left, self._simulator.width, self._simulations_left())]:
                run_together([self._simulate(choice) for choice in batch], self._simulator)
                for choice in batch:
                    self._given[choice] += 1
                left -= len(batch)

    def _ranked(self, visits: int) -> Sequence[int]:
        """The root actions that have had so many simulations, best first. The others have been halved away."""
        logits, children = improved_logits(self._root, self._config), self._root.children
        lost = {choice for choice, child in children.items() if child.lost}
        rivals = (choice for choice, given in enumerate(self._given) if given == visits and choice not in lost)
        return sorted(rivals, key=lambda choice: -self._gumbels[choice] - logits[choice])

    def decide(self) -> Decision[Any]:
        """The winner of the halving."""
        root = self._root
        if root.solved:
            return super().decide()
        given = [self._given[choice] for choice, _ in root.live_children()]
        if not any(given):
            return super().decide()  # on what a kept tree knows, or else on the prior
        winner = self._ranked(max(given))[0]
        child = root.children[winner]
        return Decision(
            root.candidates[winner].action, child.best if self._config.backup == "max" else child.mean, root.rows()
        )
