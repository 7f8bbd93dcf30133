"""Controls that tell a reader nothing: the handles and ticks of a chart, and an editor's line numbers."""

from itertools import groupby
from typing import NamedTuple

from parser_agent.core.observation import Element, Observation

_SHAPES = frozenset({"rect", "circle", "ellipse", "line", "path", "polygon", "polyline", "g", "text", "tspan", "use"})
_FEWEST_PARTS = 5


class Drawing(NamedTuple):
    idle: list[int]
    """The positions of its parts that have no name, or cannot be pressed."""
    lines: tuple[int, int]
    """The first line of its text, and the one after the last."""


def drawings_in(page: Observation) -> list[Drawing]:
    """Each is a run of SVG shapes."""
    found = []
    for is_drawn, run in groupby(range(len(page.elements)), lambda at: page.elements[at].tag in _SHAPES):
        parts = list(run)
        idle = [at for at in parts if is_drawn and _is_idle(page.elements[at])]
        if len(idle) >= _FEWEST_PARTS:
            found.append(Drawing(idle, (page.spans[parts[0]].start, max(page.spans[at].end for at in parts))))
    return found


def _is_idle(part: Element) -> bool:
    return part.role in ("generic", "group") and (not part.name or bool(part.states & {"covered", "guessed"}))


def line_numbers_in(page: Observation) -> set[int]:
    """The positions of the numbers that count up just before an editor."""
    found: set[int] = set()
    for at, editor in enumerate(page.elements):
        if "editable" not in editor.states or editor.tag == "input":
            continue
        before = at - 1
        while before >= 0 and page.elements[before].role == "generic" and page.elements[before].name.isdecimal():
            before -= 1
        numbers = [int(element.name) for element in page.elements[before + 1 : at]]
        if numbers and numbers == list(range(numbers[0], numbers[0] + len(numbers))) and numbers[0] == 1:
            found.update(range(before + 1, at))
    return found
