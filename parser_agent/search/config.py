"""The settings of a tree search."""

from dataclasses import dataclass
from typing import Literal

from parser_agent.core.errors import InputError
from parser_agent.core.search import require_number
from parser_agent.search.selection import RULES, Rule


@dataclass(frozen=True)
class MCTSConfig:
    """docs/search.md explains each setting."""

    simulations: int = 80
    rollout_depth: int = 5
    top_k: int = 4
    widening: float = 0.5
    selection: Literal["uct", "puct"] | Rule = "puct"
    exploration: float = 0.4
    backup: Literal["mean", "max"] = "max"
    fading: float = 0.9
    discount: float = 0.99
    rollout_temperature: float = 0.3
    rollout_patience: int = 1
    patience: int | None = 30
    enough: float | None = None
    reuse_tree: bool = True

    def __post_init__(self) -> None:
        for name, least in (("simulations", 0), ("rollout_depth", 0), ("top_k", 1), ("rollout_patience", 1)):
            require_number(name, getattr(self, name), least, whole=True)
        if self.patience is not None:
            require_number("patience", self.patience, 1, whole=True)
        if self.enough is not None:
            require_number("enough", self.enough, 0, 1)
        require_number("widening", self.widening, 0.01, 1)
        require_number("exploration", self.exploration, 0)
        require_number("fading", self.fading, 0, 1)
        require_number("discount", self.discount, 0.01, 1)
        require_number("rollout_temperature", self.rollout_temperature, 0)
        if not callable(self.selection) and self.selection not in RULES:
            raise InputError(f"selection must be uct, puct or a function, not {self.selection!r}")
        if self.backup not in ("mean", "max"):
            raise InputError(f"backup must be mean or max, not {self.backup!r}")
