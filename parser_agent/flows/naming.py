"""A variable in a description or a goal names a record only as a whole cell."""

import re
from collections.abc import Sequence

from parser_agent.action_space.records import cells_of, is_the_name, near_ones
from parser_agent.core.action import Action
from parser_agent.core.observation import Element, Observation
from parser_agent.flows.model import StepFailed
from parser_agent.support.words import fold, phrase


def names_wholly(name: str, description: str, element: Element) -> bool:
    """The value is a whole cell, or the description gives the rest of that cell, as "Invoice ${number}" does."""
    as_words = re.compile(rf"(?<![^\s#(]){re.escape(fold(name))}(?![^\s:,)])")
    return any(
        is_the_name(name, cell) or (as_words.search(fold(cell)) and phrase(cell) in phrase(description))
        for cell in cells_of(element)
    )


def require_whole_names(page: Observation, action: Action, names: Sequence[str], goal: str) -> None:
    """An agent may not press a control of a record that has only a part of its name in the goal.

    A value that is in none of the control's cells is something else, such as a text to type. So is a bare number.
    """
    element = page.element(action.target)
    if element is None or action.kind == "type":
        return
    for name in names:
        holders = [cell for cell in cells_of(element) if phrase(name) in phrase(cell)]
        if not holders or not any(map(str.isalpha, name)) or names_wholly(name, goal, element):
            continue
        # A card's cells can run together in its label, while the page's text has each on a line.
        is_a_line = any(is_the_name(name, line) for line in page.text.splitlines())
        is_typed = any(fold(one.value) == fold(name) for one in page.elements if one.form and one.form == element.form)
        if not is_a_line and not is_typed:
            raise StepFailed(f"this page has nothing named {name!r}{near_ones(name, holders)}")
