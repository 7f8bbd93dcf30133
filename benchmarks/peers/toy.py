"""The toy problem that both planners search: a tree of choices, each of which has a fixed pseudo-random worth."""

BRANCHING, DEPTH, SIMULATIONS = 6, 12, 2000
Position = tuple[int, int, float]
"""The depth, a number for the path, and the worth so far, which ends between 0 and 1."""
START: Position = (0, 1, 0.0)


def advance(position: Position, choice: int) -> Position:
    depth, path, worth = position
    path = path * BRANCHING + choice
    return depth + 1, path, worth + (path * 2654435761 % 1009) / 1009 / DEPTH


def estimate(position: Position) -> float:
    return position[2] + (DEPTH - position[0]) / DEPTH / 2
