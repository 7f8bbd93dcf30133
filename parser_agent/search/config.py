"""The settings of a tree search."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from parser_agent.search.selection import Rule
from parser_agent.support.settings import Amount, Count, Discount, Positive, Share, checked


@checked()
@dataclass(frozen=True)
class MCTSConfig:
    """docs/search.md explains each setting."""

    simulations: Count = 80
    rollout_depth: Count = 5
    top_k: Positive = 4
    widening: Discount = 0.5
    selection: Annotated[Literal["uct", "puct"] | Rule, Field(description="uct, puct or a function")] = "puct"
    exploration: Amount = 0.4
    backup: Literal["mean", "max"] = "max"
    fading: Share = 0.9
    discount: Discount = 0.99
    rollout_temperature: Amount = 0.3
    rollout_patience: Positive = 1
    patience: Positive | None = 30
    enough: Share | None = None
    reuse_tree: bool = True
