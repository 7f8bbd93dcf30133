"""Going back by a page's own means, such as Escape or the browser's Back, at a fraction of the cost of a load.

A fork is taken to be back if the page's fingerprint, its controls' classes, its cookies and its storage are as they
were. The page's variables may still differ, so a path that was found this way is taken again from a load before it is
trusted.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from parser_agent.action_space.controls import build_of
from parser_agent.core.action import Action, Target
from parser_agent.core.effect import lines_of
from parser_agent.core.environment import Fork, Storage
from parser_agent.core.observation import Element, Observation, Write
from parser_agent.core.state import State
from parser_agent.dom_encoder.change import changes_data
from parser_agent.dom_encoder.difference import Difference
from parser_agent.dom_encoder.fingerprint import fingerprint
from parser_agent.envs.write_digest import is_the_same
from parser_agent.support.volatile import mask
from parser_agent.support.words import fold

_SHUTS = frozenset({"close", "cancel", "×", "✕", "back", "dismiss"})
_MOST_UNDONE = 3
"""Steps. For more, loading the page again is as quick."""
_MOST_TRIES = 2
_MOST_FAILURES = 2
"""By so many a way's failures may outnumber its successes, after steps of one kind."""
_MOST_FAILURES_IN_ALL = 6


class Footprint(NamedTuple):
    """A state that a fork has passed, and how it can tell that it is there again."""

    state: State
    looks: Hashable
    storage: Storage
    slight: Difference | None


class Trail:
    """The states that one fork has passed in its present document."""

    def __init__(self) -> None:
        self._prints: list[Footprint] = []
        self.has_gone_back = False

    def add(self, state: State, seen: Observation, storage: Storage | None, slight: Difference | None = None) -> None:
        last = self._prints[-1] if self._prints else None
        if not (storage and last and last.state is state.previous and last.storage.document == storage.document):
            self._prints = []
        if storage:
            self._prints.append(Footprint(state, _looks(seen), storage, slight))

    def branch_point(self, here: State | None, path: Sequence[State]) -> Footprint | None:
        """Where it left `path`, if the steps from there to `here` are few and may be undone."""
        if not self._prints or self._prints[-1].state is not here:
            return None
        for footprint in self._prints[::-1][: _MOST_UNDONE + 1]:
            if footprint.state in path:
                return footprint
            if not _may_be_undone(footprint.state):
                break
        return None

    def go_back_to(self, goal: Footprint, fork: Fork, ways: "WaysBack") -> bool:
        """Whether the page and its storage are as they were there. If not, the fork is nowhere."""
        self.has_gone_back = True
        while self._prints[-1] is not goal:
            if not _undo(fork, ways, self._prints.pop(), self._prints[-1]):
                return False
        return True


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


def _undo(fork: Fork, ways: WaysBack, here: Footprint, before: Footprint) -> bool:
    if (here.looks, here.storage) == (before.looks, before.storage):
        return True
    for name, action in ways.of(here.state):
        page = fork.step(action)
        has_written = page.awaits_reply or (page.wrote and not page.held)
        is_there = not has_written and _looks(page) == before.looks and fork.storage() == before.storage
        ways.note(here.state, name, is_there)
        if is_there or has_written or _looks(page) != here.looks:
            return is_there
    return False


def _looks(page: Observation) -> Hashable:
    """More than the fingerprint: a control's classes may be all that shows what is selected."""
    return fingerprint(page), tuple((element.hint, element.operable) for element in page.elements)


def _may_be_undone(state: State) -> bool:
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


def went_alike(one: Observation, other: Observation) -> bool:
    """Whether two tries of one step made the same writes, and came to the same page."""
    writes, others = (*one.writes, *one.stored), (*other.writes, *other.stored)
    if len(writes) != len(others) or not all(map(_is_alike, writes, others)):
        return False
    return (one.awaits_reply and other.awaits_reply) or Difference(one, other).is_slight


def _is_alike(one: Write, other: Write) -> bool:
    """A disposable site's writes have no digests."""
    return is_the_same(one, other) or (not one.digests and _in_words(one) == _in_words(other))


def _in_words(write: Write) -> str:
    return mask(str(lines_of(write)))
