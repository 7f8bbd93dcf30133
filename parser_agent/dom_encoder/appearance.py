"""Goals that point by appearance: "the large red triangle"."""

import contextlib
import math
from functools import lru_cache
from typing import NamedTuple

import webcolors

from parser_agent.core.observation import Element
from parser_agent.core.state import State
from parser_agent.support.words import terms, words

_CLEARLY_LARGER = 1.4


class Sights(NamedTuple):
    """The terms for what can be seen."""

    large: frozenset[str] = terms("large larger largest big bigger biggest")
    small: frozenset[str] = terms("small smaller smallest little")
    figures: frozenset[str] = terms("circle rectangle triangle polygon")


class Box(NamedTuple):
    """In pixels from the page's corner."""

    left: int
    top: int
    width: int
    height: int


def box_of(element: Element) -> Box | None:
    return Box(*map(int, element.attrs["box"].split(","))) if "box" in element.attrs else None


@lru_cache(maxsize=256)
def named_colours(goal: str) -> dict[str, str]:
    """From each of the goal's terms for a colour to its hex code."""
    found = {}
    for word in words(goal):
        with contextlib.suppress(ValueError):
            found[min(terms(word))] = webcolors.name_to_hex(word)
    return found


def appearance(state: State, known: Sights) -> dict[int, frozenset[str]]:
    """For each element that is known by sight: the terms that describe it. Use it through `state.derive`."""
    boxes = {at: box for at, element in enumerate(state.elements) if (box := box_of(element)) and element.tag != "svg"}
    heights = sorted(box.height for box in boxes.values()) or [0]
    middle = math.sqrt(heights[0] * heights[-1]) if heights[-1] >= _CLEARLY_LARGER * heights[0] else None
    found = {}
    for at, box in boxes.items():
        element = state.elements[at]
        seen = terms(element.hint) & (known.figures | named_colours(element.hint).keys())
        seen |= {term for term, code in named_colours(state.goal).items() if code == element.attrs.get("colour")}
        if middle is not None:
            seen |= known.large if box.height > middle else known.small
        found[at] = seen
    return found


def described(state: State, known: Sights) -> frozenset[int]:
    """The elements that appear in every way as the goal says. Use it through `state.derive`."""
    sayable = known.large | known.small | known.figures
    asked = terms(state.goal) & (sayable | named_colours(state.goal).keys())
    return frozenset(at for at, seen in state.derive(appearance, known).items() if asked <= seen)
