"""Selection rules. Each scores one child; the search descends into the highest.

`value` is the child's, scaled so that the search's worst so far is 0 and its best is 1.
"""

from collections.abc import Callable
from math import log, sqrt

Rule = Callable[[float, float, int, int, float], float]


def uct(value: float, prior: float, visits: int, parent_visits: int, exploration: float) -> float:
    """Kocsis and Szepesvári's rule. The prior only decides the order in which children are first tried."""
    if visits == 0:
        return 1e9 + prior
    return value + exploration * sqrt(log(parent_visits) / visits)


def puct(value: float, prior: float, visits: int, parent_visits: int, exploration: float) -> float:
    """AlphaZero's rule."""
    return value + exploration * prior * sqrt(parent_visits) / (1 + visits)


RULES: dict[str, Rule] = {"uct": uct, "puct": puct}
