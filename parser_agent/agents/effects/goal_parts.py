"""A goal's numbers, and the words that stand around a value in it."""

import re
from functools import lru_cache
from typing import NamedTuple

from parser_agent.core.quotes import is_apart, quoted_spans

_BREAK = re.compile(r"[,;:.](?=\s|$)|\s[—–-]\s|[—()]")
_NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?(?!\w|\.\d)")
_MOST_NUMBERS = 6
_WORDS_BEFORE = 3
_WORDS_AFTER = 2


class Setting(NamedTuple):
    """The words of the same phrase on each side of a value."""

    before: str
    after: str
    is_broken: bool
    """The value runs over the end of a phrase."""


@lru_cache(16)
def _breaks(goal: str) -> list[tuple[int, int]]:
    quotations = quoted_spans(goal)
    return [one.span() for one in _BREAK.finditer(goal) if is_apart(one.span(), quotations)]


def numbers_in(goal: str) -> list[str]:
    return list(dict.fromkeys(_NUMBER.findall(goal)))[:_MOST_NUMBERS]


def setting_of(value: str, goal: str) -> Setting | None:
    """None if the goal does not say the value."""
    if not value or not (found := re.search(rf"(?<!\w){re.escape(value)}(?!\w)", goal, re.IGNORECASE)):
        return None
    breaks = _breaks(goal)
    start = max((end for _, end in breaks if end <= found.start()), default=0)
    end = min((start for start, _ in breaks if start >= found.end()), default=len(goal))
    before, after = (text.strip(" '\"“”‘’").split() for text in (goal[start : found.start()], goal[found.end() : end]))
    return Setting(
        " ".join(before[-_WORDS_BEFORE:]), " ".join(after[:_WORDS_AFTER]), not is_apart(found.span(), breaks)
    )
