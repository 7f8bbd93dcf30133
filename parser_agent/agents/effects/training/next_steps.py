"""Which actions a demonstration shows to be right at each of its steps. A form's fields may be filled in any order."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from parser_agent.core.action import EDITS, Action
from parser_agent.core.state import State
from parser_agent.dom_encoder.change import changes_data, leaves


class NextSteps(NamedTuple):
    right: frozenset[Action]
    unknown: frozenset[Action]
    """They may do as well, and nothing shows it."""

    def label(self, action: Action) -> bool | None:
        if action in self.right:
            return True
        return None if action in self.unknown else False


def next_steps(path: Sequence[State], at: int) -> NextSteps:
    """After the first `at` steps of `path`, which begins with the start page."""
    page, later = path[at].observation, path[at + 1 :]
    unsaved = list(takewhile(lambda state: not changes_data(state) and state.observation.url == page.url, later))
    saving = later[len(unsaved)] if len(unsaved) < len(later) else None
    edits = (state.action for state in unsaved if state.action and state.action.kind in EDITS)
    right = {action for action in (later[0].action, *edits) if action and _is_on_offer(path[at], action)}
    unknown = {state.action for state in later if state.action}
    if saving and unsaved and saving.acted_on and saving.acted_on.role == "button":
        unknown.discard(saving.action)  # it would send the form too early
    if (link := later[0].acted_on) and leaves(page, link):
        alike = (at for at, other in enumerate(page.elements) if other.attrs.get("href") == link.attrs["href"])
        unknown |= {Action("click", page.targets[at]) for at in alike}
    if (last := path[at].action) and last.kind == "type" and saving is later[0]:
        unknown |= _other_ways_to_send(path[at], last, saving)
    return NextSteps(frozenset(right), frozenset(unknown))


def _is_on_offer(state: State, action: Action) -> bool:
    element = state.observation.element(action.target)
    return action.target is None or (element is not None and element.operable)


def _other_ways_to_send(state: State, typing: Action, sent: State) -> set[Action]:
    page, form = state.observation, state.acted_on.form if state.acted_on else ""
    found = {Action("press", typing.target, "Enter")}
    if sent.action and sent.action.kind == "press":
        controls = zip(page.targets, page.elements, strict=True)
        found |= {Action("click", target) for target, one in controls if one.role == "button" and one.form == form}
    return found
