"""The actions that the word rules would consider: the page's own that the goal may call for, and those with values."""

from collections.abc import Iterator

from parser_agent.action_space.generator import ActionGenerator, other_options
from parser_agent.baselines.word_rules import gestures
from parser_agent.baselines.word_rules.answers import answers
from parser_agent.baselines.word_rules.field_values import field_values
from parser_agent.baselines.word_rules.goal import read_goal
from parser_agent.baselines.word_rules.rules import Rules, UsesWordRules
from parser_agent.core.action import SCROLL_UNTIL, Action, Target, secret_in
from parser_agent.core.observation import PASSWORD_MASK, Element
from parser_agent.core.state import State
from parser_agent.support.words import fold, terms

_MOST_OPTIONS = 30


class HeuristicGenerator(UsesWordRules, ActionGenerator):
    """With it, a prior that proposes nothing is still offered texts to type, gestures and answers."""

    def _own_actions(self, state: State) -> list[Action]:
        return list(state.derive(considered, self._word_rules))


def considered(state: State, rules: Rules) -> list[Action]:
    """Use it through `state.derive`."""
    return _ForTheGoal(rules)._own_actions(state)


def proposals(state: State, rules: Rules) -> list[Action]:
    """Those that the page alone does not suggest. Use it through `state.derive`."""

    def is_ours(action: Action) -> bool:
        if action.kind == "scroll":
            return (action.value or "").startswith(SCROLL_UNTIL)
        has_value = bool(action.value) and action.kind not in ("select", "check", "press")
        return has_value or action.kind == "drag"

    return list(filter(is_ours, state.derive(considered, rules)))


def unseen_values(state: State, rules: Rules) -> list[str]:
    shown = fold(state.observation.text)
    unseen = [value for value in read_goal(state.goal, rules).values if fold(value.text) not in shown]
    return [value.text for value in sorted(unseen, key=lambda value: -value.confidence)[:2]]


class _ForTheGoal(ActionGenerator):
    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def _operating(self, state: State, at: int, element: Element, target: Target) -> Iterator[Action]:
        yield from dict.fromkeys(super()._operating(state, at, element, target))

    def _editing(self, state: State, at: int, element: Element, target: Target) -> Iterator[Action]:
        offers, words = state.derive(field_values, self._rules).get(at, {}), self._rules.words
        for text in offers:
            typing = Action("type", target, text)
            retyped = element.value == PASSWORD_MASK * len(text) and state.action == typing
            retyped = retyped or bool(secret_in(text) and element.value and typing in state.history)
            if text != element.value and not retyped:
                yield typing
        called_for = {
            "type": not words.clears.isdisjoint(terms(state.goal)),
            "press": bool(element.value) or "reacts_to_leaving" in element.states,
            "click": element.role == "combobox" or not offers,
        }
        yield from (action for action in super()._editing(state, at, element, target) if called_for[action.kind])

    def _options(self, state: State, element: Element) -> list[str]:
        if len(options := other_options(element)) <= _MOST_OPTIONS:
            return options
        goal = read_goal(state.goal, self._rules)
        return sorted(options, key=lambda one: (not goal.says(one), -len(goal.match(terms(one)))))[:_MOST_OPTIONS]

    def _sliding(self, state: State, at: int, target: Target) -> Iterator[Action]:
        yield from (Action("slide", target, text) for text in state.derive(field_values, self._rules).get(at, ()))
        yield from super()._sliding(state, at, target)

    def _takes_files(self, element: Element) -> bool:
        says_so = not self._rules.words.uploads.isdisjoint(terms(element.label))
        opens_chooser = says_so and element.role in ("button", "generic", "link") and "submit" not in element.states
        return opens_chooser or super()._takes_files(element)

    def _scrolling(self, state: State, element: Element, target: Target) -> Iterator[Action]:
        yield from super()._scrolling(state, element, target)
        for text in (
            state.derive(unseen_values, self._rules) if element.states & {"scroll_down", "scroll_right"} else ()
        ):
            yield Action("scroll", target, SCROLL_UNTIL + text)

    def _gestures(self, state: State) -> Iterator[Action]:
        yield from gestures.drags(state, self._rules)
        yield from gestures.highlights(state, self._rules)

    def _stopping(self, state: State) -> list[Action]:
        return [Action("stop", value=answer) for answer in state.derive(answers, self._rules)] or [Action("stop")]
