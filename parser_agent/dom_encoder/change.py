"""Whether a page is as it was, and whether a step changed the page or the site's data."""

import re
from collections.abc import Hashable, Iterator

from parser_agent.core.observation import ASKS_FOR_A_FILE, Change, Element, Observation
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.fingerprint import fingerprint
from parser_agent.support.volatile import mask

_POINTER = re.compile(r"(?:Ids?|_ids?|Index|_index)$")


def is_the_same_page(one: Observation, other: Observation) -> bool:
    """As two loads of one state are: clocks and tokens may differ."""
    return fingerprint(one) == fingerprint(other)


def changed_the_page(state: State) -> bool:
    """Whether the action that led here was carried out, and did something. Use it through `state.derive`."""
    page, before, action = state.observation, state.previous, state.action
    if before is None or action is None or page.error:
        return False
    if state.fingerprint != before.fingerprint or page.wrote or page.stored or page.notices:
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


def is_back(state: State) -> bool:
    """The path has been on this page before: the last step called something off, or did nothing."""
    return any(earlier.fingerprint == state.fingerprint for earlier in path_to(state)[:-1])


def _looks(state: State) -> list[object]:
    return [(element.name, element.hint, element.states - {"focused"}) for element in state.elements]


def identity(state: State) -> Hashable:
    """The same for two states that look alike and have the same changes of data behind them."""
    styles = hash(tuple((element.hint, element.operable) for element in state.elements))
    asking = state.action if ASKS_FOR_A_FILE in state.observation.notices else None
    return state.fingerprint, state.derive(outcome_of), styles, asking


def changes_data(state: State) -> bool:
    """Whether the last step wrote more than an id or a position, which is how a page saves what is selected."""
    page = state.observation
    if not (page.wrote or page.stored) or stored_nothing(state):
        return False
    changes = [write.known_changes for write in (*page.writes, *page.stored)]
    return not changes or any(known is None or not all(map(is_a_pointer, known)) for known in changes)


def outcome_of(state: State) -> frozenset[object]:
    """What the path changes in the site's data; empty if nothing. Use it through `state.derive`."""
    if state.previous is None:
        return frozenset()
    earlier = state.previous.derive(outcome_of)
    return earlier | frozenset(_changes(state.observation)) if changes_data(state) else earlier


def _changes(page: Observation) -> Iterator[object]:
    if not page.writes:
        yield from map(str, page.requests)
    for write in (*page.writes, *page.stored):
        if write.known_changes is None:
            yield write.url, mask(str(write.fields))
        else:
            yield from (mask(str(change)) for change in write.known_changes if not is_a_pointer(change))


def overwrites_itself(state: State) -> bool:
    """A step of the path only sets again what another control had set, so the first write was a wrong one.

    Use it through `state.derive`.
    """
    if state.previous is None or state.action is None:
        return False
    own = _fields_set(state)
    earlier = (
        step for step in path_to(state.previous)[1:] if step.action and step.action.target != state.action.target
    )
    return state.previous.derive(overwrites_itself) or (bool(own) and any(own == _fields_set(one) for one in earlier))


def _fields_set(state: State) -> set[tuple[str, str]]:
    """Empty unless that is all that the last step is known to change."""
    page = state.observation
    known = [write.known_changes for write in (*page.writes, *page.stored)]
    changes = [change for own in known for change in own or () if not is_a_pointer(change)]
    if None in known or any(change.kind != "set" for change in changes):
        return set()
    return {(change.path, change.record) for change in changes}


def shows_changes_only_in_the_page(state: State) -> bool:
    """No page on the path has a sign of saving anywhere, so only its text can tell that a step took effect."""
    if state.previous is not None and not state.previous.derive(shows_changes_only_in_the_page):
        return False
    page = state.observation
    return not (saves_its_changes(page) or page.requests or any(leaves(page, element) for element in page.elements))


def saves_its_changes(page: Observation) -> bool:
    """Whether a change would show as a write: to a server, or to the browser's storage."""
    has_a_form = any("posts" in element.states for element in page.elements)
    return page.wrote or page.called_server or page.uses_storage or has_a_form


def leaves(page: Observation, link: Element) -> bool:
    """Whether it leads to another document."""
    href = link.attrs.get("href", "")
    return href.startswith("http") and href.partition("#")[0] != page.url.partition("#")[0]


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


def writes_on_the_way(state: State) -> int:
    """How many of the episode's steps up to `state` change data."""
    return sum(map(changes_data, path_to(state)[1:]))
