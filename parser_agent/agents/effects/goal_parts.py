"""The parts of a goal that could be typed, whatever the judge picks, and the words that stand around one."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from parser_agent.core.quotes import is_apart, quoted_spans
from parser_agent.support.words import terms

_BREAK = re.compile(r"[,;:.](?=\s|$)|\s[—–-]\s|[—()]")
_NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?(?!\w|\.\d)")
_WORD = re.compile(r"\S+")
_MOST_PARTS = 6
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


def phrases_of(goal: str) -> list[str]:
    """The goal, cut at its punctuation."""
    breaks = _breaks(goal)
    starts, ends = [0, *(end for _, end in breaks)], [*(start for start, _ in breaks), len(goal)]
    return [text for start, end in zip(starts, ends, strict=True) if (text := goal[start:end].strip())]


def numbers_in(goal: str) -> list[str]:
    return list(dict.fromkeys(_NUMBER.findall(goal)))[:_MOST_PARTS]


def parts_for(goal: str, label: str) -> Iterator[str]:
    """What follows the label's words in a phrase, and each later phrase. A quotation is offered by itself."""
    for at, text in enumerate(phrases_of(goal)[:_MOST_PARTS]):
        if quoted_spans(text):
            continue
        words = list(_WORD.finditer(text))
        for place, word in enumerate(words, 1):
            rest = [later for later in words[place:] if terms(later[0])]
            if rest and terms(word[0]) & terms(label):
                yield text[rest[0].start() :]
        if at:
            yield text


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
