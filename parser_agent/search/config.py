"""The settings of a tree search."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from parser_agent.support.settings import Amount, Count, Discount, Flag, Positive, Share, checked

Rule = Callable[[float, float, int, int, float], float]
"""Scores a child from its value, prior and visits, its parent's visits, and `exploration`. The highest is taken."""


@checked()
@dataclass(frozen=True)
class MCTSConfig:
    """docs/search.md explains each setting, and gives those that make the textbook's UCT and PUCT."""

    simulations: Count = 80
    rollout_depth: Count = 5
    top_k: Positive | None = 4
    widening: Annotated[float, Field(ge=0.01, le=1)] = 0.5
    selection: Annotated[Literal["uct", "puct"] | Rule, Field(description="uct, puct or a function")] = "puct"
    exploration: Amount = 0.4
    backup: Literal["mean", "max"] = "max"
    fading: Share = 0.9
    discount: Discount = 0.99
    rollout_temperature: Amount = 0.3
    rollout_patience: Positive | None = 1
    patience: Positive | None = 30
    enough: Share | None = None
    reuse_tree: bool = True
    scale_values: Flag = True
    untried_value: Literal["parent", "zero"] = "parent"
    inheritance: Flag = True
    rollout_policy: Literal["prior", "uniform"] = "prior"
    keep_rollouts: Flag = True
    line_value: Literal["return", "best_point"] | None = None
    solve: Flag = True
    shorten: Flag = True
    choose: Literal["value", "visits"] = "value"
    weigh_stopping: Flag = True
    stop_on_prior: Flag = True
    margin: Amount = 0.03
    confirmations: Positive | None = field(default=6, kw_only=True)
    keep_patience: Flag = field(default=True, kw_only=True)
