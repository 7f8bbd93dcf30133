"""Actions of the pointer that a page does not announce: they are offered when the goal's words call for them."""

from collections.abc import Iterator

from parser_agent.baselines.word_rules.goal import read_goal
from parser_agent.baselines.word_rules.rules import Rules
from parser_agent.core.action import Action
from parser_agent.core.state import State
from parser_agent.support.words import terms

_MOST_DRAGGED = 12
_MOST_LINES = 6
OFFSETS = {"-30,0": "left", "30,0": "right", "0,-30": "up", "0,30": "down"}
"""How far a thing is dragged that has nowhere to be dropped, and the goal's word for that way."""


def drags(state: State, rules: Rules) -> Iterator[Action]:
    page, goal = state.observation, read_goal(state.goal, rules)
    asked = not rules.words.drags.isdisjoint(goal.weights)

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


def prose(state: State) -> list[str]:
    """The page's lines that are neither a control's name nor the goal."""
    names = {element.name for element in state.elements if "guessed" not in element.states}
    return [line for line in state.observation.text.split("\n") if line not in names and line not in state.goal]


def highlights(state: State, rules: Rules) -> Iterator[Action]:
    """The goal's values where the page shows them, and else whole lines."""
    goal = read_goal(state.goal, rules)
    if rules.words.highlights.isdisjoint(goal.weights):
        return
    lines = state.derive(prose)
    sure = (value.text for value in goal.values if value.confidence > rules.weights.values.loose)
    named = [text for text in sure if any(text in line for line in lines)]
    yield from (Action("highlight", value=text) for text in dict.fromkeys((*named, *lines[:_MOST_LINES])))
