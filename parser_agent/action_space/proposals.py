"""An agent's proposals. They join a generator's actions inside `generate`, so that a subclass can remove any."""

from collections.abc import Sequence
from dataclasses import replace

from parser_agent.core.action import PLACEHOLDER, Action, secret_in
from parser_agent.core.observation import Element
from parser_agent.core.state import State
from parser_agent.support.words import terms


def joined(state: State, generated: list[Action], proposed: Sequence[Action]) -> list[Action]:
    """The generator's actions, and then those of an agent's proposals that the page can take."""
    offered = set(generated) if proposed else set()
    added = [found for action in proposed if action not in offered and (found := _on_this_page(state, action))]
    return list(dict.fromkeys([*generated, *added])) if added else generated


def _on_this_page(state: State, action: Action) -> Action | None:
    """With the page's own descriptions of its targets, which is how a trace names them."""
    page = state.observation
    if page.terminated and action.kind != "stop":
        return None
    ends = [page.find(target) for target in (action.target, action.to) if target]
    if any(at is None or not page.elements[at].operable for at in ends):
        return None
    element = page.element(action.target)
    if action.kind == "type" and not (element and "editable" in element.states):
        return None
    if PLACEHOLDER.search(action.value or "") and not (element and _may_take_secret(state, action, element)):
        return None
    target, to = (None if (at := page.find(end)) is None else page.targets[at] for end in (action.target, action.to))
    return replace(action, target=target, to=to)


def _may_take_secret(state: State, action: Action, field: Element) -> bool:
    """A proposal may come from a model that a page has talked round, so the goal must name both secret and field."""
    meant = field.is_password or not terms(field.label).isdisjoint(terms(state.goal))
    return action.kind == "type" and secret_in(action.value) is not None and str(action.value) in state.goal and meant
