"""Actions of the pointer that a page does not announce: they are offered when the goal's words call for them."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from parser_agent.action_space.goal import read_goal
from parser_agent.action_space.vocabulary import DIRECTIONS, DRAGS, HIGHLIGHTS
from parser_agent.core.action import Action, Target
from parser_agent.core.observation import Element
from parser_agent.core.state import State
from parser_agent.core.words import terms

_MOST_DRAGGED, _MOST_LINES = 12, 6
_DISTANCE = 30


def drags(state: State) -> Iterator[Action]:
    page, goal = state.observation, read_goal(state.goal)
    asked = not DRAGS.isdisjoint(goal.weights)

    def likeliest(*kinds: str) -> list[int]:
        found = [at for at, e in enumerate(page.elements) if e.operable and not e.states.isdisjoint(kinds)]
        return sorted(found, key=lambda at: -len(goal.match(terms(page.elements[at].label))))[:_MOST_DRAGGED]

    sources = likeliest("draggable", *(("pressable",) if asked else ()))
    # A list that sorts by pointer events has no drop zones: its items are dropped on one another, or on what is named.
    named = [
        at
        for at, e in enumerate(page.elements)
        if asked and e.role == "generic" and e.operable and goal.says(e.name) and e.name != goal.text
    ]
    for destination in (likeliest("droppable") or dict.fromkeys((*sources, *named[:3]))) if sources else ():
        yield from (
            Action("drag", page.targets[at], to=page.targets[destination]) for at in sources if at != destination
        )
    if asked and len(sources) <= 3:
        for at in sources:
            yield from (Action("drag", page.targets[at], offset) for offset in OFFSETS)


OFFSETS = {f"{x * _DISTANCE},{y * _DISTANCE}": word for word, (x, y) in DIRECTIONS.items()}


def points(element: Element, target: Target) -> Iterator[Action]:
    """On a drawing area: its marks, the midpoints between them, and a coarse grid."""
    if "size" not in element.attrs:
        return
    (width, height), *marks = (
        [int(number) for number in pair.split(",")] for pair in (element.attrs["size"], *element.attrs["marks"].split())
    )
    between: list[Sequence[float]] = [[(a[0] + b[0]) / 2, (a[1] + b[1]) / 2] for a, b in combinations(marks, 2)]
    grid = [[width * across // 6, height * down // 6] for down in (1, 3, 5) for across in (1, 3, 5)]
    for point in dict.fromkeys(f"{x:g},{y:g}" for x, y in [*marks, *between] or grid):
        yield Action("click", target, point)


def prose(state: State) -> list[str]:
    """The page's lines that are neither a control's name nor the goal."""
    names = {element.name for element in state.elements if "guessed" not in element.states}
    return [line for line in state.observation.text.split("\n") if line not in names and line not in state.goal]


def highlights(state: State) -> Iterator[Action]:
    """The goal's values where the page shows them, and else whole lines."""
    goal = read_goal(state.goal)
    if HIGHLIGHTS.isdisjoint(goal.weights):
        return
    lines = state.derive(prose)
    named = [
        value.text for value in goal.values if value.confidence > 0.5 and any(value.text in line for line in lines)
    ]
    yield from (Action("highlight", value=text) for text in dict.fromkeys((*named, *lines[:_MOST_LINES])))
