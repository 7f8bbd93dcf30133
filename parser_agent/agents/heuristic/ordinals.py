"""Goals that point by position: "the 3rd row", "the last word"."""

import re
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from parser_agent.agents.heuristic.rules import Rules
from parser_agent.core.state import State
from parser_agent.support.words import terms

_WORDS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
ORDINAL = re.compile(rf"\b(?:(\d+)(?:st|nd|rd|th)|({'|'.join(_WORDS)}|last))\b(?! ?name)", re.IGNORECASE)


class Ordinal(NamedTuple):
    term: str
    place: int
    """From 0; -1 is the last."""
    noun: frozenset[str]


@lru_cache(maxsize=256)
def ordinals(goal: str) -> tuple[Ordinal, ...]:
    found = []
    for match in ORDINAL.finditer(goal):
        word = match[0].lower()
        index = int(match[1]) - 1 if match[1] else -1 if word == "last" else _WORDS.index(word)
        found.append(Ordinal(min(terms(word)), index, terms(" ".join(goal[match.end() :].split()[:2]))))
    return tuple(found)


def by_position(state: State, rules: Rules) -> dict[int, dict[str, float]]:
    """For each control that stands at such a position among its like: credit for the goal's terms."""
    if not (asked := ordinals(state.goal)):
        return {}
    alike: defaultdict[tuple[str, str, str], list[int]] = defaultdict(list)
    for at, element in enumerate(state.elements):
        if element.operable and "navigation" not in element.states:
            alike[element.role, element.tag, element.hint].append(at)
    w = rules.weights.intent
    credits: dict[int, dict[str, float]] = {}
    for (role, tag, hint), members in alike.items():
        for ordinal in asked:
            if len(members) > max(1, ordinal.place):
                named = ordinal.noun & terms(f"{role} {tag} {hint}")
                credit = dict.fromkeys((ordinal.term, *named), w.position_named if named else w.position_only)
                credits[members[ordinal.place]] = credits.get(members[ordinal.place], {}) | credit
    return credits
