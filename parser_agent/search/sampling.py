"""Drawing from a prior."""

import random
from collections.abc import Sequence
from typing import Any

from parser_agent.core.search import Candidate


def draw(candidates: Sequence[Candidate[Any]], temperature: float, rng: random.Random) -> int:
    """The position of a candidate drawn by its prior. At temperature 0 it is the first."""
    if temperature == 0 or len(candidates) == 1:
        return 0
    top, power = candidates[0].prior, 1 / temperature
    return rng.choices(range(len(candidates)), [(candidate.prior / top) ** power for candidate in candidates])[0]
