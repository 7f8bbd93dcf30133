"""What lowers an action's weight, whatever the judge says: detours, repeats, and gestures that it has never met."""

from math import prod

from parser_agent.action_space.ranking import Macro
from parser_agent.agents.effects.detours import is_passed, is_passed_link
from parser_agent.agents.effects.settings import Discounts
from parser_agent.core.action import Action
from parser_agent.core.state import State
from parser_agent.dom_encoder.change import leaves
from parser_agent.support.words import terms

EDITS = ("type", "select", "check")
_UNLIKELY = ("scroll", "back", "wait", "drag", "click_away")
_WORDS_OF_A_COMMAND = 2
"""A longer label is taken for a record's."""


def likelihood(state: State, action: Action, discounts: Discounts) -> float:
    """1, or how much less this kind of action is worth here than a click."""
    last, element = state.action, state.observation.element(action.target)
    recent = state.history[max(0, len(state.history) - discounts.recent) :]
    if action in recent and action.kind != "scroll":
        return discounts.unlikely
    was_just_edited = last is not None and last.kind in EDITS and last.target == action.target
    if action.kind == "press":
        if not was_just_edited:
            return discounts.stray_key
        return 1 if action.value == "Enter" else discounts.unusual
    clicks_a_field = action.kind == "click" and element is not None and "editable" in element.states
    clears = action.kind == "type" and not action.value
    if was_just_edited or clicks_a_field or clears or action.kind in _UNLIKELY or action.point:
        return discounts.unlikely
    return discounts.unusual if action.kind in ("double_click", "right_click") else 1


def ease(goal: str, macro: Macro, discounts: Discounts) -> float:
    """For the steps before its last. The survey's path may lead through a record, which is seldom the one meant."""

    def is_a_strange_record(label: str) -> bool:
        return len(label.split()) > _WORDS_OF_A_COMMAND and terms(label).isdisjoint(terms(goal))

    labels = (move.label for move in macro.moves[:-1])
    return prod(discounts.strange_record if is_a_strange_record(label) else discounts.step for label in labels)


def directness(state: State, action: Action, discounts: Discounts) -> float:
    """1, or less if an earlier page of the path offered the action too, so that the steps since were needless."""
    element = state.observation.element(action.target)
    if element and action.kind == "click":
        if element.states >= {"navigation", "selected"}:
            return discounts.detour
        if leaves(state.observation, element):
            return discounts.passed_link if is_passed_link(state, action) else 1
    return discounts.detour if is_passed(state, action) else 1
