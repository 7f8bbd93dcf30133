"""Whether a page is as it was, and whether a step changed the page or the site's data."""

import re
from collections.abc import Hashable, Iterator
from itertools import zip_longest

from parser_agent.core.observation import Change, Observation
from parser_agent.core.state import State
from parser_agent.dom_encoder.fingerprint import fingerprint
from parser_agent.support.volatile import mask

_POINTER = re.compile(r"(?:Ids?|_ids?|Index|_index)$")


def is_the_same_page(one: Observation, other: Observation) -> bool:
    """As two loads of one state are: clocks and tokens may differ."""
    return fingerprint(one) == fingerprint(other)


def difference(expected: Observation, seen: Observation) -> str:
    """The first place where two pages part."""

    def lines(page: Observation) -> list[str]:
        controls = (f"{e.role} {e.name} = {e.value} {sorted(e.states - {'focused', 'covered'})}" for e in page.elements)
        return mask("\n".join((page.title, page.text, *controls, page.url))).split("\n")

    pairs = zip_longest(lines(expected), lines(seen), fillvalue="")
    wanted, found = next(((a, b) for a, b in pairs if a != b), ("the same page", "another state"))
    return f"expected {wanted[:120]!r}, saw {found[:120]!r}"


def changed_the_page(state: State) -> bool:
    """Whether the action that led here was carried out, and did something. Use it through `state.derive`."""
    page, before, action = state.observation, state.previous, state.action
    if before is None or action is None or page.error:
        return False
    if state.fingerprint != before.fingerprint or page.wrote or page.notices:
        return True
    was, now = before.observation.element(action.target), page.element(action.target)
    restyled = was is not None and now is not None and action.kind == "click" and was.hint != now.hint
    return (
        restyled
        or action.kind in ("upload", "drag", "highlight")
        or action.point is not None
        or sum(e.operable for e in page.elements) != sum(e.operable for e in before.elements)
    )


def left_no_trace(state: State) -> bool:
    """The last step had no effect, and restyled nothing either."""
    if state.previous is None or state.effect is None or state.effect.lines() or state.observation.terminated:
        return False
    return _looks(state.previous) == _looks(state)


def _looks(state: State) -> list[object]:
    return [(element.name, element.hint, element.states - {"focused"}) for element in state.elements]


def identity(state: State) -> Hashable:
    """The same for two states that look alike and have the same changes of data behind them."""
    styles = hash(tuple((element.hint, element.operable) for element in state.elements))
    return state.fingerprint, state.derive(outcome_of), styles


def changes_data(state: State) -> bool:
    """Whether the last step wrote more than an id or a position, which is how a page saves what is selected."""
    page = state.observation
    if not page.wrote or stored_nothing(state):
        return False
    if not page.writes:
        return True
    return any(write.changes is None or not all(map(is_a_pointer, write.changes)) for write in page.writes)


def outcome_of(state: State) -> frozenset[object]:
    """What the path changes in the site's data; empty if nothing. Use it through `state.derive`."""
    if state.previous is None:
        return frozenset()
    earlier = state.previous.derive(outcome_of)
    return earlier | frozenset(_changes(state.observation)) if changes_data(state) else earlier


def _changes(page: Observation) -> Iterator[object]:
    if not page.writes:
        yield from map(str, page.requests)
    for write in page.writes:
        if write.changes is None:
            yield write.url, mask(str(write.fields))
        else:
            yield from (mask(str(change)) for change in write.changes if not is_a_pointer(change))


def stored_nothing(state: State) -> bool:
    return state.observation.stored_nothing or opened_a_form(state)


def opened_a_form(state: State) -> bool:
    """A link that might have written was answered with a new form and no redirect, such as "Are you sure?"."""
    page = state.observation
    if state.previous is None or [(write.method, write.status) for write in page.writes] != [("GET", 200)]:
        return False
    is_a_page = any(request.navigation for request in page.requests)
    return is_a_page and bool(_submits(page) - _submits(state.previous.observation))


def _submits(page: Observation) -> set[str]:
    return {element.label for element in page.elements if "submit" in element.states}


def is_a_pointer(change: Change) -> bool:
    return bool(_POINTER.search(change.path))
