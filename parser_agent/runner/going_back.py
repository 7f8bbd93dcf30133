"""A page's own ways to undo a step, which cost a fraction of loading it again. The caller checks where they lead."""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import islice

from parser_agent.action_space.controls import build_of
from parser_agent.core.action import Action, Target
from parser_agent.core.observation import Element, Observation
from parser_agent.core.state import State
from parser_agent.dom_encoder.change import changes_data
from parser_agent.support.words import fold

_SHUTS = frozenset({"close", "cancel", "×", "✕", "back", "dismiss"})
_MOST_TRIES = 2
_MOST_FAILURES = 2
"""By so many a way's failures may outnumber its successes, after steps of one kind."""
_MOST_FAILURES_IN_ALL = 6


class WaysBack:
    """Learns which of them work on this site."""

    def __init__(self) -> None:
        self._lead: Counter[Hashable] = Counter()
        """Successes less failures."""

    def of(self, state: State) -> list[tuple[str, Action]]:
        """For the step that led to `state`, each with its name."""
        kind = _kind_of_step(state)
        usable = (
            (name, action)
            for name, action in _ways_back(state)
            if self._lead[name, kind] > -_MOST_FAILURES and self._lead[name] > -_MOST_FAILURES_IN_ALL
        )
        return list(islice(sorted(usable, key=lambda way: -self._lead[way[0], kind]), _MOST_TRIES))

    def note(self, state: State, name: str, has_worked: bool) -> None:
        # A success saves several times what a failure costs.
        self._lead[name] += 3 if has_worked else -1
        self._lead[name, _kind_of_step(state)] += 1 if has_worked else -1


def may_be_undone(state: State) -> bool:
    """A page has taken a write into its own variables too, and a server that got one keeps it."""
    page = state.observation
    return not (changes_data(state) or page.awaits_reply or (page.wrote and not page.held) or page.terminated)


def _kind_of_step(state: State) -> Hashable:
    return state.action and state.action.kind, state.acted_on and build_of(state.acted_on)


def _ways_back(state: State) -> Iterator[tuple[str, Action]]:
    assert state.previous is not None and state.action is not None
    before, page, action, was = state.previous.observation, state.observation, state.action, state.acted_on
    if page.url != before.url:
        yield "back", Action("back")
        return
    if was and action.kind in ("type", "select", "check"):
        value = was.value
        if action.kind == "check":
            value = "on" if "checked" in was.states else "off"
        if not was.is_password:
            yield "edit", Action(action.kind, action.target, value)
        return
    new = [(target, element) for target, element in _operable(page) if before.find(target) is None]
    if shutting := next((target for target, element in new if _shuts(element)), None):
        yield "shut", Action("click", shutting)
    if chosen := next((target for target, element in _operable(page) if _was_chosen(before, target, element)), None):
        yield "choose again", Action("click", chosen)
    if action.kind == "click" and (now := page.element(action.target)) and now.operable:
        yield "toggle", action
    yield "escape", Action("press", value="Escape")
    yield "click away", Action("click_away")


def _operable(page: Observation) -> Iterator[tuple[Target, Element]]:
    return (pair for pair in zip(page.targets, page.elements, strict=True) if pair[1].operable)


def _shuts(element: Element) -> bool:
    return "submit" not in element.states and (fold(element.name) in _SHUTS or element.name in _SHUTS)


def _was_chosen(before: Observation, target: Target, now: Element) -> bool:
    """As the tab is that was in front."""
    if _is_chosen(now) or target not in before.positions:
        return False
    return _is_chosen(before.elements[before.positions[target]])


def _is_chosen(element: Element) -> bool:
    return "selected" in element.states or "active" in element.hint.split()
