"""The survey: maps a site in forks, blind to the goal."""

import contextlib
from collections import defaultdict

from parser_agent.agents.effects.doors import Door, build_of, doors_of, items_among
from parser_agent.agents.effects.moves import changes_data, moves_of, wordings_of
from parser_agent.agents.effects.site_map import Control, Screen, SiteMap, kind_of, locate
from parser_agent.core.action import Action
from parser_agent.core.search import SearchOver, Simulator
from parser_agent.core.state import State

_DEEPEST, _RICH_SCREEN, _LEAST_WORTH = 4, 10, 0.01
_FIRST_GUESS, _WEAR, _ITEM_WEAR = 0.6, 0.8, 0.3


def survey(simulator: Simulator[State, Action], start: State, fork_steps: int) -> SiteMap:
    surveyor = _Surveyor(simulator, start)
    with contextlib.suppress(SearchOver):
        surveyor.run(fork_steps)
    return surveyor.site_map


class _Surveyor:
    def __init__(self, simulator: Simulator[State, Action], start: State) -> None:
        self._simulator, self._start, self.site_map = simulator, start, SiteMap()
        self._known: set[tuple[str, ...]] = set()
        self._queued: set[tuple[object, ...]] = set()
        self._gains: defaultdict[tuple[object, ...], list[float]] = defaultdict(list)
        self._doors: list[Door] = []
        self._empty: list[Door] = []
        """Menu entries that opened nothing. They may show more once something is selected."""
        self._note(start)

    def run(self, fork_steps: int) -> None:
        while affordable := [door for door in self._doors if self._depth(door) <= fork_steps]:
            if self._worth(door := max(affordable, key=self._worth)) < _LEAST_WORTH:
                return
            self._doors.remove(door)
            before = self._simulator.spent
            arrival = self._simulator.step(door.state, door.action)
            fork_steps -= max(1, self._simulator.spent - before)
            is_a_write = arrival.terminal or changes_data(arrival.state)
            gain = 0 if is_a_write else self._note(arrival.state, door.is_item)
            self._gains[door.family] += [gain] * (1 + is_a_write)
            if not is_a_write:
                self._try_empty_ones_again(door, arrival.state, gain)

    def _depth(self, door: Door) -> int:
        return len(door.state.history) - len(self._start.history) + 1

    def _worth(self, door: Door) -> float:
        """The share of a rich screen that it is expected to bring. What lies near the start matters most."""
        gains = self._gains[door.family]
        expected = (_FIRST_GUESS + sum(gains)) / (1 + len(gains))
        fruitless = next((count for count, gain in enumerate(reversed(gains)) if gain), len(gains))
        wear = _ITEM_WEAR ** (fruitless + len(gains) / 2) if door.is_item else 1 if door.leads else _WEAR**fruitless
        return door.hope * expected * wear / self._depth(door) ** 2

    def _try_empty_ones_again(self, door: Door, state: State, gain: float) -> None:
        if door.leads and not gain and door.state is self._start:
            self._empty.append(door)
        elif door.is_item and door.action.kind == "click" and state.observation.url == door.state.observation.url:
            again = [one for one in self._empty if locate(state.observation, one.action)]
            self._doors += (one._replace(state=state, family=(*one.family, state)) for one in again)
            self._empty = [one for one in self._empty if one not in again]

    def _note(self, state: State, is_an_item: bool = False) -> float:
        """Adds the screen, unless it is one that is known with other data in it. Returns how much was new."""
        self.site_map.masker.learn(state.observation.private_values())
        before = None if state is self._start or state.previous is None else state.previous.observation
        old = (
            {target for target, e in zip(before.targets, before.elements, strict=True) if e.operable} if before else ()
        )
        found = zip(state.observation.targets, state.elements, state.derive(wordings_of), strict=True)
        controls = [Control(*one) for one in found if one[1].operable and one[0] not in old]
        new = self._learn(controls, is_an_item)
        if before and not new:
            return 0
        depth, page = len(self._start.history), state.observation
        title = next((heading for heading in page.headings if not before or heading not in before.headings), "")
        self.site_map.screens.append(
            Screen(title, state.history[depth:], state.derive(moves_of)[depth:], tuple(controls))
        )
        for door in doors_of(state, controls) if len(state.history) - depth < _DEEPEST else ():
            element = page.element(door.action.target)
            if element and (kind := (door.action.kind, *kind_of(element))) not in self._queued:
                self._queued.add(kind)
                self._doors.append(door)
        return min(1, new / _RICH_SCREEN)

    def _learn(self, controls: list[Control], is_an_item: bool) -> int:
        """How many kinds of control are new. A list counts as one, and as none behind an item, if its like is known."""
        items, new, lists = items_among(controls), set(), set()
        for at, (_, element, _) in enumerate(controls):
            if "guessed" in element.states or element.role == "group":
                continue
            names: set[tuple[str, ...]] = {kind_of(element), (element.role, element.name or element.hint)}
            is_data = at in items or (is_an_item and element.role in ("link", "generic"))
            if names.isdisjoint(self._known) and not (is_an_item and is_data and build_of(element) in self._known):
                new.add(build_of(element) if is_data else kind_of(element))
            self._known |= names
            lists.add(build_of(element))
        self._known |= lists
        return len(new)
