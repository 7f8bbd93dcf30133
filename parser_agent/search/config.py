"""The settings of a tree search."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from parser_agent.support.settings import Amount, Count, Discount, Flag, Positive, Share, checked

Rule = Callable[[float, float, int, int, float], float]
"""Scores a child from its value, prior and visits, its parent's visits, and `exploration`. The highest is taken."""


@checked("planner.")
@dataclass(frozen=True)
class MCTSConfig:
    """A tree search's settings. configs/planner/puct.yaml switches every departure from the textbook off."""

    simulations: Count = 80
    """For each live step. Visits in a kept subtree count."""
    rollout_depth: Count = 5
    """The most steps of a rollout. At 0 the new node is scored alone."""
    top_k: Positive | None = 4
    """Progressive widening: a node with N visits has at most `top_k + N^widening` unsolved children."""
    widening: Annotated[float, Field(ge=0.01, le=1)] = 0.5
    """See `top_k`."""
    selection: Annotated[Literal["uct", "puct"] | Rule, Field(description="uct, puct or a function")] = "puct"
    """Or a function of a child's value, prior and visits, its parent's visits, and `exploration`."""
    exploration: Amount = 0.4
    """The constant c of the selection rule."""
    backup: Literal["mean", "max"] = "max"
    """With `max`, a node is worth the best discounted value at or below it, and not the mean return."""
    fading: Share = 0.9
    """Under `backup=max`, multiplies a node's lead for each visit since its best value last rose."""
    discount: Discount = 0.99
    """Multiplies a value for each step on the path to it."""
    rollout_temperature: Amount = 0.3
    """A rollout draws actions in proportion to `prior^(1 / temperature)`."""
    rollout_patience: Positive | None = 1
    """A rollout ends after so many steps in a row below its best value."""
    patience: Positive | None = 30
    """The search ends after so many simulations with no better path. Not under the oracle."""
    enough: Share | None = None
    """The search ends once a path is worth this much. Not under the oracle."""
    reuse_tree: Flag = True
    """Keeps the chosen subtree, if the live page went as a fork predicted."""
    scale_values: Flag = True
    """Selection scales values from the worst to the best that this search has seen."""
    untried_value: Literal["parent", "zero"] = "parent"
    """What an untried action counts as worth."""
    inheritance: Flag = True
    """Untried actions share out the priors of the children that gained nothing, so a misleading link is given up."""
    rollout_policy: Literal["prior", "uniform"] = "prior"
    """How a rollout draws its actions."""
    keep_rollouts: Flag = True
    """A rollout's states join the tree."""
    line_value: Literal["return", "best_point"] | None = None
    """What is backed up: the path's last value or its best. Null is `best_point` under `backup=max`, else `return`."""
    solve: Flag = True
    """A node that ends the episode, or whose children all do, is not visited again. A win ends the search."""
    shorten: Flag = True
    """The oracle's winning path is tried without its needless steps. It needs `solve`."""
    choose: Literal["value", "visits"] = "value"
    """Which of the root's actions is taken: that of most value, or the most visited."""
    weigh_stopping: Flag = True
    """Before deciding, every stop at the root is tried, which costs no fork step."""
    stop_on_prior: Flag = True
    """It stops if no path is a gain, the prior's first choice is to stop, and stopping loses no value."""
    margin: Amount = 0.03
    """A path is a gain if it is worth this share more than the root."""
    confirmations: Positive | None = field(default=6, kw_only=True)
    """The patience once the prior would stop at the best path's end, and has no strong other first choice."""
    keep_patience: Flag = field(default=True, kw_only=True)
    """Fruitless simulations count on from the last search, so that a path is not searched again at each step."""
