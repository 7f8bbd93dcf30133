"""Leaves the needless steps out of a path: each would be taken on the live site."""

from collections.abc import Callable
from typing import TypeVar

P = TypeVar("P")


def shortened(path: P, length: Callable[[P], int], without: Callable[[P, int, int], P | None]) -> P:
    """From each step in turn, drops the longest span that can go. A detour's steps are only needless together.

    `without(path, start, end)` gives the path without those steps, or None if that does not do as well.
    """
    start = 0
    while start < length(path):
        for end in range(length(path), start, -1):
            if (shorter := without(path, start, end)) is not None:
                path = shorter
                break
        start += 1
    return path
