"""Detours: an earlier page of the path offered an action too, so that the steps since were needless."""

from parser_agent.core.action import Action, Target
from parser_agent.core.observation import Observation
from parser_agent.core.state import State
from parser_agent.dom_encoder.change import changes_data, leaves

_OPENING = ("click", "hover", "right_click", "double_click")


def is_passed(state: State, action: Action) -> bool:
    """Nothing was saved since the path could have taken it."""
    return action.target in state.derive(_passed_controls)


def is_passed_link(state: State, action: Action) -> bool:
    """The same for a link to another page, which goes by its address."""
    element = state.observation.element(action.target)
    if element is None or action.kind != "click" or not leaves(state.observation, element):
        return False
    return element.attrs["href"] in state.derive(_passed_links)


def _passed_links(state: State) -> frozenset[str]:
    """The addresses that the path could have gone to before this page, and since it last changed something."""
    if (before := state.previous) is None or changes_data(state):
        return frozenset()
    links = (element.attrs.get("href", "") for element in before.elements if element.operable)
    return before.derive(_passed_links) | {before.observation.url, *links}


def _passed_controls(state: State) -> frozenset[Target]:
    before, effect = state.previous, state.effect
    if not before or not effect or not state.action or changes_data(state):
        return frozenset()
    was, now = (_operable(one.observation) for one in (before, state))
    # A click that redraws the page in place may have picked what the old controls now act on.
    only_opened = state.action.kind in _OPENING and now - was and (effect.address or not effect.went)
    return before.derive(_passed_controls) | (was if only_opened else frozenset())


def _operable(page: Observation) -> frozenset[Target]:
    return frozenset(target for target, element in zip(page.targets, page.elements, strict=True) if element.operable)
