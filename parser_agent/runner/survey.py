"""The survey: maps a site in forks, blind to the goal. It asks no prior and no reward model."""

import contextlib
from collections import defaultdict
from typing import Protocol

from parser_agent.action_space.controls import build_of, items_among, kind_of
from parser_agent.action_space.exact import locate
from parser_agent.core.action import Action
from parser_agent.core.search import SearchOver, Transition
from parser_agent.core.site_map import Control, Screen, SiteMap
from parser_agent.core.state import State
from parser_agent.dom_encoder.change import changes_data
from parser_agent.dom_encoder.moves import controls_of, moves_of
from parser_agent.runner.openers import Hopes, Opener, openers_among
from parser_agent.support.settings import Amount, Positive, Settings, Share


class SurveySettings(Settings, frozen=True):
    budget_share: Share = 1 / 3
    """The most that the survey takes of a search's fork steps."""
    depth: Positive = 4
    """The most steps to a screen."""
    rich_screen: Positive = 10
    """A screen with so many new kinds of control is a gain of 1."""
    first_guess: Share = 0.6
    """The gain that is expected of a family of openers before one is tried."""
    wear: Share = 0.8
    """Multiplies a family's worth for each try in a row that gained nothing."""
    item_wear: Share = 0.3
    """The same for a list's items, which also wear by half of that at every try."""
    least_worth: Amount = 0.01
    """The survey ends when no opener is worth this much."""
    same_site: Share = 0.6
    """The share of its kinds of control that a start page must have in common with a kept survey's."""
    hopes: Hopes = Hopes()


class Looker(Protocol):
    """A simulator, or bare forks."""

    @property
    def spent(self) -> int: ...

    def look(self, state: State, action: Action) -> Transition[State]: ...


def survey(forks: Looker, start: State, fork_steps: int, settings: SurveySettings | None = None) -> SiteMap:
    """The map of what lies within `fork_steps` of `start`, which its last try may pass by a few."""
    surveyor = _Surveyor(forks, start, settings or SurveySettings())
    with contextlib.suppress(SearchOver):
        surveyor.run(fork_steps)
    return surveyor.site_map


class _Surveyor:
    def __init__(self, forks: Looker, start: State, settings: SurveySettings) -> None:
        self._forks, self._start, self._settings = forks, start, settings
        self.site_map = SiteMap()
        self._known: set[tuple[str, ...]] = set()
        self._queued: set[tuple[object, ...]] = set()
        self._gains: defaultdict[tuple[object, ...], list[float]] = defaultdict(list)
        self._openers: list[Opener] = []
        self._empty: list[Opener] = []
        """Menu entries that opened nothing. They may show more once something is selected."""
        self._note(start)

    def run(self, fork_steps: int) -> None:
        while affordable := [opener for opener in self._openers if self._depth(opener) <= fork_steps]:
            opener = max(affordable, key=self._worth)
            if self._worth(opener) < self._settings.least_worth:
                return
            self._openers.remove(opener)
            before = self._forks.spent
            self._try(opener)
            fork_steps -= max(1, self._forks.spent - before)

    def _try(self, opener: Opener) -> None:
        arrival = self._forks.look(opener.state, opener.action)
        if arrival.terminal or changes_data(arrival.state):
            self._gains[opener.family] += [0, 0]  # a family that writes is given up sooner
            return
        gain = self._note(arrival.state, opener.is_item)
        self._gains[opener.family].append(gain)
        stayed = arrival.state.observation.url == opener.state.observation.url
        if opener.leads and not gain and opener.state is self._start:
            self._empty.append(opener)
        elif opener.is_item and opener.action.kind == "click" and stayed:
            self._try_empty_ones_again(arrival.state)

    def _try_empty_ones_again(self, state: State) -> None:
        again = [opener for opener in self._empty if locate(state.observation, opener.action)]
        self._openers += (opener._replace(state=state, family=(*opener.family, state)) for opener in again)
        self._empty = [opener for opener in self._empty if opener not in again]

    def _depth(self, opener: Opener) -> int:
        return len(opener.state.history) - len(self._start.history) + 1

    def _worth(self, opener: Opener) -> float:
        """The gain that it is expected to bring. What lies near the start matters most."""
        settings, gains = self._settings, self._gains[opener.family]
        expected = (settings.first_guess + sum(gains)) / (1 + len(gains))
        fruitless = next((count for count, gain in enumerate(reversed(gains)) if gain), len(gains))
        if opener.is_item:
            wear = settings.item_wear ** (fruitless + len(gains) / 2)
        elif opener.leads:
            wear = 1
        else:
            wear = settings.wear**fruitless
        return float(opener.hope * expected * wear / self._depth(opener) ** 2)

    def _note(self, state: State, is_an_item: bool = False) -> float:
        """Adds the screen, unless it is one that is known with other data in it. Returns its gain."""
        page = state.observation
        self.site_map.masker.learn(page.private_values())
        before = None if state is self._start else state.previous
        old = {control.target for control in controls_of(before)} if before else set()
        controls = [control for control in controls_of(state) if control.target not in old]
        new = self._learn(controls, is_an_item)
        if before and not new:
            return 0
        start, old_headings = len(self._start.history), before.observation.headings if before else ()
        title = next((heading for heading in page.headings if heading not in old_headings), "")
        screen = Screen(title, state.history[start:], state.derive(moves_of)[start:], tuple(controls))
        self.site_map.screens.append(screen)
        if len(screen.path) < self._settings.depth:
            self._queue(state, controls)
        return min(1, new / self._settings.rich_screen)

    def _queue(self, state: State, controls: list[Control]) -> None:
        """One opener of each kind is enough."""
        for opener in openers_among(state, controls, self._settings.hopes):
            element = state.observation.element(opener.action.target)
            if element and (kind := (opener.action.kind, *kind_of(element))) not in self._queued:
                self._queued.add(kind)
                self._openers.append(opener)

    def _learn(self, controls: list[Control], is_an_item: bool) -> int:
        """How many kinds of control are new. A list counts as one, and as none behind an item, if its like is known."""
        elements = [control.element for control in controls]
        items, new, lists = items_among(elements), set(), set()
        for at, element in enumerate(elements):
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
