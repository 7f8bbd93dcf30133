"""How each element stands among its like: in order, in number, in place and in colour."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import webcolors
from numpy.typing import NDArray

from parser_agent.baselines.word_rules.goal_values import spelled_numbers
from parser_agent.baselines.word_rules.rules import Rules
from parser_agent.core.state import State
from parser_agent.dom_encoder.appearance import appearance, box_of, described, named_colours
from parser_agent.support.english import ordinals
from parser_agent.support.words import terms

_NUMBER = re.compile(r"(?<![A-Za-z\d])-?\d{1,15}(?:\.\d+)?")
WIDTH = 37
PLACE, RANK, ACROSS, DOWN = range(4)
"""The columns that are compared between the two ends of a drag. The first two are in tenths."""


def number_in(text: str) -> float | None:
    return float(found[0]) if (found := _NUMBER.search(text)) else None


@lru_cache(maxsize=256)
def goal_numbers(goal: str) -> tuple[float, ...]:
    return (*map(float, _NUMBER.findall(goal)), *spelled_numbers(goal))


def against(number: float | None, goal: str) -> list[float]:
    """Whether a number is below, at or above the goal's first, and whether it is odd or even."""
    if number is None:
        return [0.0] * 5
    wanted = next(iter(goal_numbers(goal)), math.nan)
    return [number < wanted, number == wanted, number > wanted, number % 2 == 1, number % 2 == 0]


def twins(state: State) -> list[list[int]]:
    """The positions of elements of one kind. Use it through `state.derive`."""
    groups = defaultdict(list)
    for at, element in enumerate(state.elements):
        kind = element.hint.partition(" ")[0] if "colour" not in element.attrs else ""
        groups[element.role, element.tag, kind].append(at)
    return list(groups.values())


def comparisons(state: State, rules: Rules) -> NDArray[np.float32]:
    """One row an element, and a last one of zeros. Use it through `state.derive`."""
    elements, table = state.elements, np.zeros((len(state.elements) + 1, WIDTH), np.float32)
    places = {ordinal.place for ordinal in ordinals(state.goal)}
    seen, fitting = state.derive(appearance, rules.sights), state.derive(described, rules.sights)
    on_show = frozenset().union(*seen.values())
    colours = [element.attrs.get("colour") for element in elements]
    for members in state.derive(twins):
        own = [number_in(elements[at].name) for at in members]
        near = [number_in(elements[at].context) for at in members]
        boxes = [box_of(elements[at]) for at in members]
        ranks = zip(
            _ranks(own),
            _ranks(near),
            _spread([box and box.left for box in boxes]),
            _spread([box and box.top for box in boxes]),
            _ranks([_colour_distance(colours[at], state.goal) for at in members]),
            strict=True,
        )
        for place, (by_name, by_row, across, down, by_colour) in enumerate(ranks):
            at, box, last = members[place], boxes[place], place == len(members) - 1
            table[at] = [
                *(min(place, 20) / 10, by_name[0], across, down),
                *by_name[1:],
                *by_row[1:],
                *(place == first for first in range(4)),
                *(last, place in places or (last and -1 in places), math.log(len(members)) / 3),
                *against(own[place] if own[place] is not None else near[place], state.goal),
                *(box is not None, math.log1p(box.height if box else 0) / 3, math.log1p(box.width if box else 0) / 3),
                *(abs(across), abs(down), by_colour[1], by_colour[2]),
                at in fitting,
                bool(seen) and own[place] == len(fitting),
                at not in seen and bool(terms(elements[at].name) & on_show),
                at in seen and colours[at] is not None and colours.count(colours[at]) > 1,
                at in seen and own[place] is not None,
                at in seen and bool(elements[at].name),
                elements[at].name.isupper(),
                math.log1p(len(elements[at].name.split())) / 2,
            ]
    return table


def _ranks(numbers: Sequence[float | None]) -> list[tuple[float, bool, bool, bool]]:
    """For each: its rank in tenths, whether it has one, and whether it is the least or the greatest."""
    order = {number: at for at, number in enumerate(sorted({n for n in numbers if n is not None}))}
    return [
        (0.0, False, False, False)
        if number is None
        else (min(order[number], 20) / 10, True, order[number] == 0, order[number] == len(order) - 1)
        for number in numbers
    ]


def _spread(numbers: Sequence[float | None]) -> list[float]:
    """From -1 for the least to 1 for the greatest."""
    known = [number for number in numbers if number is not None]
    low, high = min(known, default=0), max(known, default=0)
    return [0.0 if number is None or low == high else 2 * (number - low) / (high - low) - 1 for number in numbers]


def _colour_distance(colour: str | None, goal: str) -> float | None:
    if colour is None:
        return None
    named = named_colours(goal).values()
    return min((math.dist(webcolors.hex_to_rgb(colour), webcolors.hex_to_rgb(code)) for code in named), default=None)
