"""How a page that the live one has been on can be reached again."""

from typing import NamedTuple

from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.difference import Difference


class Way(NamedTuple):
    url: str
    steps: list[State]
    """Those from that address on. An application may show many pages under one address."""


def way_to(state: State, has_addresses: bool = True) -> Way | None:
    """None if a write lies on it. Without `has_addresses`, it begins at the first page."""
    path = path_to(state)
    arrival = max((at for at, one in enumerate(path) if has_addresses and _is_an_arrival(one)), default=0)
    since = path[arrival:]
    alike = next(at for at, one in enumerate(since) if one is state or _is_alike(one, state))
    steps = since[1 : alike + 1]
    if any(_changes_data(step) for step in steps):
        return None
    return Way(since[0].observation.url, steps)


def _is_an_arrival(state: State) -> bool:
    if state.previous is None or state.action is None:
        return False
    page = state.observation
    was_loaded = state.action.kind == "goto" or any(request.navigation for request in page.requests)
    return was_loaded or page.url != state.previous.observation.url


def _is_alike(one: State, other: State) -> bool:
    return Difference(one.observation, other.observation).is_slight


def _changes_data(step: State) -> bool:
    return any(not write.is_idle for write in (*step.observation.writes, *step.observation.stored))
