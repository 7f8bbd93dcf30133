"""The survey: maps a site in forks, blind to the goal."""

import contextlib
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from parser_agent.agents.effects.moves import changes_data, moves_of, wordings_of
from parser_agent.agents.effects.site_map import Control, Screen, SiteMap, kind_of
from parser_agent.core.action import Action
from parser_agent.core.observation import TOGGLES, Element
from parser_agent.core.search import SearchOver, Simulator
from parser_agent.core.state import State
from parser_agent.runner.risk import risk_of

Family = tuple[object, ...]
"""Controls that are built alike, so that what some of them opened tells of the rest."""

_DEEPEST, _RICH_SCREEN, _LEAST_HOPE = 4, 10, 0.01
_NEVER_OPEN = frozenset({"editable", "submit", "file", "selected"})


class _Door(NamedTuple):
    """A control that may open something."""

    state: State
    action: Action
    family: Family
    hope: float


def survey(simulator: Simulator[State, Action], start: State, fork_steps: int) -> SiteMap:
    """A try is counted as the whole way to it, so it takes at most `fork_steps`."""
    surveyor = _Surveyor(simulator, start)
    with contextlib.suppress(SearchOver):
        surveyor.run(fork_steps)
    return surveyor.site_map


class _Surveyor:
    def __init__(self, simulator: Simulator[State, Action], start: State) -> None:
        self._simulator, self._start, self.site_map = simulator, start, SiteMap()
        self._known: set[tuple[str, str]] = set()
        self._queued: set[tuple[object, ...]] = set()
        self._gains: defaultdict[Family, list[float]] = defaultdict(list)
        self._doors: list[_Door] = []
        self._note(start)

    def run(self, fork_steps: int) -> None:
        while affordable := [door for door in self._doors if self._cost(door) <= fork_steps]:
            if self._worth(door := max(affordable, key=self._worth)) < _LEAST_HOPE:
                return
            self._doors.remove(door)
            fork_steps -= self._cost(door)
            arrival = self._simulator.step(door.state, door.action)
            self._gains[door.family].append(
                0 if arrival.terminal or changes_data(arrival.state) else self._note(arrival.state)
            )

    def _cost(self, door: _Door) -> int:
        return len(door.state.history) - len(self._start.history) + 1

    def _worth(self, door: _Door) -> float:
        """The share of a rich screen that it is expected to bring. What lies near the start matters most."""
        return door.hope * fmean([0.6, *self._gains[door.family][-3:]]) / self._cost(door) ** 2

    def _note(self, state: State) -> float:
        """Adds the screen, unless it is one that is known with other data in it. Returns how much was new."""
        before = None if state is self._start or state.previous is None else state.previous.observation
        old = (
            {target for target, e in zip(before.targets, before.elements, strict=True) if e.operable} if before else ()
        )
        found = zip(state.observation.targets, state.elements, state.derive(wordings_of), strict=True)
        controls = [Control(*one) for one in found if one[1].operable and one[0] not in old]
        new = {
            kind_of(c.element) for c in controls if "guessed" not in c.element.states and c.element.role != "group"
        } - self._known
        if before and not new:
            return 0
        self._known |= new
        depth, page = len(self._start.history), state.observation
        title = next((heading for heading in page.headings if not before or heading not in before.headings), "")
        self.site_map.screens.append(
            Screen(title, state.history[depth:], state.derive(moves_of)[depth:], tuple(controls))
        )
        if len(state.history) - depth < _DEEPEST:
            self._doors += self._doors_of(state, controls)
        return min(1, len(new) / _RICH_SCREEN)

    def _doors_of(self, state: State, controls: list[Control]) -> Iterator[_Door]:
        for target, element, _ in controls:
            if element.attrs.get("href") == state.observation.url:
                continue
            for gesture, hope in _gestures(element):
                action, kind = Action(gesture, target), (gesture, *kind_of(element))  # type: ignore[arg-type]
                if kind not in self._queued and not risk_of(state.observation, action, None):
                    self._queued.add(kind)
                    family = gesture, element.role, hope, *element.hint.split()[:1], len(element.name.split()) > 3
                    yield _Door(state, action, family, hope * (0.5 if state.observation.wrote else 1))


def _gestures(element: Element) -> Iterator[tuple[str, float]]:
    """Each with how likely it is to open something, by how the control is built."""
    states = element.states
    if "hoverable" in states:
        yield "hover", 0.5
    if element.role in TOGGLES or element.role in ("group", "document", "slider") or element.tag == "select":
        return
    if states.isdisjoint(_NEVER_OPEN):
        leads = (
            not states.isdisjoint(("navigation", "collapsed"))
            or element.role in ("tab", "link")
            or "aria-haspopup" in element.attrs
        )
        yield "click", 0.15 if "guessed" in states else 2 if leads else 1
    if "right_clickable" in states and "guessed" not in states and "navigation" not in states:
        yield "right_click", 0.3 if "guessed_gestures" in states else 1
