"""A solved episode as it is stored: its steps, each with the kind of page before and after it."""

import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

from parser_agent.core.action import Action
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.change import changed_the_page
from parser_agent.support.words import fold

Step = dict[str, Any]
SAME_PAGE = 0.5


def steps_to(last: State) -> list[Step]:
    """Without failed steps, and the detours that `back` undid."""
    steps: list[Step] = []
    for state in path_to(last)[1:]:
        assert state.previous is not None and state.action is not None
        returns = steps and steps[-1]["page"] == state.derive(_outline) != state.previous.derive(_outline)
        if state.action.kind == "back" and returns:
            steps.pop()
        elif not state.observation.error:
            steps.append(_step(state.previous, state.action, state))
    return steps


def went_alike(step: Step, state: State) -> bool:
    """Whether the action that led to `state` had the kind of effect that `step` had, on the same kind of page."""
    if state.observation.held:
        return bool(step["effect"] == "wrote")
    alike = _effect(state) == step["effect"] and likeness(state, step["after"]) >= SAME_PAGE
    return alike and not state.observation.error


def likeness(state: State, outline: Sequence[str]) -> float:
    seen = set(state.derive(_outline))
    return len(seen.intersection(outline)) / len(seen.union(outline)) if seen or outline else 1.0


def _step(before: State, action: Action, after: State) -> Step:
    ends = (before.observation.element(end) for end in (action.target, action.to))
    return {
        "action": action.to_json(),
        "hints": [element.hint if element else "" for element in ends],
        "page": before.derive(_outline),
        "after": after.derive(_outline),
        "effect": _effect(after),
    }


def _effect(state: State) -> str:
    page = state.observation
    if page.wrote:
        return "wrote"
    if page.terminated:
        return "ended"
    return "changed" if state.derive(changed_the_page) else ""


def _outline(state: State) -> list[str]:
    """What pages of one kind share, whichever record they show."""
    page = state.observation
    parts = {f"{e.role} {e.tag} {e.hint.partition(' ')[0]}" for e in page.elements}
    parts |= {f"field {fold(e.name)}" for e in page.elements if "editable" in e.states}
    return sorted({*parts, *re.findall("[a-z]+", urlsplit(page.url).path.lower())[:3]})
