"""What the network is given of one state. It needs no torch."""

import zlib
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

MOST_GOAL_WORDS = 40
MOST_ACTION_WORDS = 12


class Inputs(NamedTuple):
    """For T words of the goal and K actions."""

    state: NDArray[np.float16]
    goal_words: NDArray[np.int32]
    goal_flags: NDArray[np.float16]
    """T rows."""
    actions: NDArray[np.float16]
    """K rows. The first column is the heuristic prior's log probability, which the network corrects."""
    action_words: NDArray[np.int32]
    """K rows, padded with 0."""
    relations: NDArray[np.float16]
    """K by T by kinds: where each word of the goal stands in each action."""


def codes(words: Iterable[str], length: int) -> list[int]:
    """Words as numbers above 0, cut or padded to `length`. A checkpoint holds these, and no word of a page."""
    found = [zlib.crc32(word.encode("utf-8", "replace")) % (2**31 - 1) + 1 for word in words][:length]
    return found + [0] * (length - len(found))
