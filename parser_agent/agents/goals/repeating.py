"""The same steps for another record of a list."""

from collections.abc import Sequence
from dataclasses import replace

from parser_agent.action_space.controls import build_of, kind_of
from parser_agent.action_space.exact import locate
from parser_agent.core.action import Action
from parser_agent.core.observation import Element
from parser_agent.core.search import Simulator, Transition
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.moves import moves_of
from parser_agent.support.words import phrase, terms


def is_about(text: str, name: str, names: Sequence[str]) -> bool:
    """Whether a text has most of this record's name, and is less like any other of the `names`."""

    def likeness(one: str) -> tuple[float, int, int]:
        shared, place = len(terms(one) & terms(text)), phrase(text).find(phrase(one))
        # A row may name another record too, such as its manager. Its own name comes first.
        return shared / (len(terms(one)) or 1), -place if place >= 0 else -len(phrase(text)), shared

    own = likeness(name)
    longer = (other for other in names if other != name and phrase(name) in phrase(other))
    if own[0] <= 0.5 or any(phrase(other) in phrase(text) for other in longer):
        return False
    return all(own > likeness(other) for other in names if other != name)


def acts_on(end: State, name: str, names: Sequence[str]) -> bool:
    """Whether the last step that is about any of the records is about this one."""
    for move in reversed(end.derive(moves_of)):
        text = " ".join((move.label, move.row, *move.results))
        if about := [one for one in names if is_about(text, one, names)]:
            return name in about
    return False


def repeat(
    simulator: Simulator[State, Action], start: State, done: State, old: str, new: str, names: Sequence[str]
) -> Transition[State] | None:
    """Takes the path to `done` from its first step that is about the `old` record, for the `new` one."""
    steps = path_to(done)[1:]
    about_it = [bool(step.acted_on and is_about(_words(step.acted_on), old, names)) for step in steps]
    if True not in about_it:
        return None
    arrival, first = Transition(start, 0.0), about_it.index(True)
    for step, is_about_it in zip(steps[first:], about_it[first:], strict=True):
        assert step.action is not None
        page = arrival.state.observation
        action = _twin(arrival.state, step, new, names) if is_about_it else locate(page, step.action)
        if action is None or arrival.terminal:
            return None
        arrival = simulator.step(arrival.state, action)
    return None if arrival.lost else arrival


def _twin(state: State, step: State, name: str, names: Sequence[str]) -> Action | None:
    """The step's action on the control that stands for this record."""
    own, page = step.acted_on, state.observation
    assert own is not None and step.action is not None
    of_it = [at for at, one in enumerate(page.elements) if one.operable and is_about(_words(one), name, names)]
    for sameness in (kind_of, build_of):
        if alike := [at for at in of_it if sameness(page.elements[at]) == sameness(own)]:
            return replace(step.action, target=page.targets[alike[0]])
    return None


def _words(element: Element) -> str:
    return f"{element.name} {element.context}"
