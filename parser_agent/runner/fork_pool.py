"""Brings forks to the states that a search asks for, and checks that they got there."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from parser_agent.core.action import Action
from parser_agent.core.environment import Fork, Storage
from parser_agent.core.errors import EnvError, FatalError, OutdatedCopy, Unrecorded
from parser_agent.core.observation import Observation, Request, Screenshot
from parser_agent.core.state import State, path_to
from parser_agent.core.task import Check
from parser_agent.dom_encoder.difference import Difference
from parser_agent.runner.going_back import Trail, WaysBack

Fingerprint = Callable[[Observation], str]


class Divergence(NamedTuple):
    state: State
    """The state that the fork should have been in."""
    difference: str
    stopped: tuple[Request, ...]
    """Requests that the guard kept back on the way, which are the usual cause."""


@dataclass
class Trip:
    """One new step, and all that it took to make it."""

    state: State
    action: Action
    allowance: float
    """The fork steps that it may use."""
    wants_a_picture: bool = False
    observation: Observation | None = None
    check_passed: bool | None = None
    verdict: bool | None = None
    """The check's, for the trace alone."""
    picture: Screenshot | None = None
    bookmark: object | None = None
    storage: Storage | None = None
    has_gone_back: bool = False
    """The fork came by the page's own ways back, so it may hold something that no page shows."""
    divergence: Divergence | None = None
    slight: Difference | None = None
    """How the fork's page differed from `state`, if it did so only slightly."""
    touched_by: str | None = None
    """The part of that which touches the step."""
    failure: str | None = None
    is_unrecorded: bool = False
    steps: int = 0
    restores: int = 0
    route: int | None = None
    """The route that reached the root."""
    restore_seconds: float = 0.0
    step_seconds: float = 0.0


@dataclass
class _Seat:
    fork: Fork
    at: State | None = None
    trail: Trail = field(default_factory=Trail)


class _OutOfSteps(Exception):
    pass


class ForkPool:
    def __init__(self, forks: Sequence[Fork], fingerprint: Fingerprint, checks: bool, pictures: bool) -> None:
        self._seats = [_Seat(fork) for fork in forks]
        self._fingerprint, self._checks, self._pictures = fingerprint, checks, pictures
        self._threads = ThreadPoolExecutor(len(forks), "parser-agent-fork") if len(forks) > 1 else None
        self.labelled_by: Check | None = None
        """The task's check, if trips are to bring its verdict."""
        self._root: State | None = None
        self._route = 0
        self._root_drifts = False
        """No route gives the root exactly, so a slight difference is no reason to try another."""
        self._bookmarks: dict[State, object] = {}
        self._unproven: set[State] = set()
        """Their bookmarks were made by a fork that had gone back."""
        self.ways_back: WaysBack | None = None
        """With them, a fork may undo steps in place of loading the page again. That saves time, and no fork steps."""

    def __len__(self) -> int:
        return len(self._seats)

    def close(self) -> None:
        if self._threads:
            self._threads.shutdown(wait=False, cancel_futures=True)

    def move_root(self, root: State) -> None:
        self._root, self._route, self._root_drifts = root, 0, False
        self._bookmarks = {state: mark for state, mark in self._bookmarks.items() if root in path_to(state)[:-1]}
        self.leave_all()

    def leave_all(self) -> None:
        """Each fork's next trip begins by loading a page."""
        for seat in self._seats:
            seat.at, seat.trail = None, Trail()

    def assign(self, states: Sequence[State]) -> list[int]:
        """A fork for each state: one that is already there or on the way, if possible."""
        free, seats = list(range(len(self._seats))), {}
        for at, state in enumerate(states):
            path = self._path(state)
            near = [(path.index(where), seat) for seat in free if (where := self._seats[seat].at) in path and where]
            if near:
                seats[at] = max(near)[1]
                free.remove(seats[at])
        return [seats[at] if at in seats else free.pop(0) for at in range(len(states))]

    def cost(self, seat: int, state: State) -> int:
        """The fork steps of one new step from `state`, if nothing diverges."""
        return self._steps_to(self._seats[seat], self._path(state)) + 1

    def _steps_to(self, seat: _Seat, path: Sequence[State]) -> int:
        if (start := self._nearest(seat, path)) is not None:
            return len(path) - 1 - start
        return seat.fork.routes()[self._route] + len(path) - 1

    def travel(self, seats: Sequence[int], trips: Sequence[Trip]) -> None:
        chosen = [self._seats[seat] for seat in seats]
        list((self._threads.map if self._threads and len(trips) > 1 else map)(self._travel, chosen, trips))
        self._route = next((trip.route for trip in trips if trip.route is not None), self._route)

    def arrived(self, seat: int, state: State, trip: Trip) -> None:
        self._seats[seat].at = None if state.observation.awaits_reply else state
        self._seats[seat].trail.add(state, state.observation, trip.storage)
        if trip.bookmark is not None:
            self._bookmarks[state] = trip.bookmark
            if trip.has_gone_back or not self._unproven.isdisjoint(path_to(state)):
                self._unproven.add(state)

    def retrace(self, trip: Trip) -> None:
        """As `travel`, from a page that is loaded anew."""
        self.leave_all()
        self._bookmarks = {state: mark for state, mark in self._bookmarks.items() if state not in self._unproven}
        self.travel([0], [trip])

    def _storage(self, seat: _Seat) -> Storage | None:
        return seat.fork.storage() if self.ways_back else None

    def _nearest(self, seat: _Seat, path: Sequence[State]) -> int | None:
        """The last place on the path where the fork stands, or to which a bookmark leads."""
        near = (at for at in reversed(range(len(path))) if path[at] is seat.at or path[at] in self._bookmarks)
        return next(near, None)

    def _path(self, state: State) -> list[State]:
        path = [state]
        while path[-1] is not self._root:
            if path[-1].previous is None:
                raise ValueError("a planner may only step from states that descend from the current one")
            path.append(path[-1].previous)
        return path[::-1]

    def _travel(self, seat: _Seat, trip: Trip) -> None:
        try:
            trip.divergence = self._reach(seat, trip)
            if trip.divergence is None:
                began = time.monotonic()
                trip.observation = self._step(seat, trip, trip.action)
                if trip.slight:
                    trip.touched_by = trip.slight.touching(trip.action, trip.observation.wrote)
                    trip.observation = replace(trip.observation, drift=trip.slight.drift)
                if self._checks and not trip.observation.awaits_reply:
                    trip.check_passed = seat.fork.check(trip.action.value if trip.action.kind == "stop" else None)
                trip.verdict = trip.check_passed if self._checks else self._verdict(seat.fork, trip.observation)
                trip.bookmark, trip.has_gone_back = seat.fork.bookmark(), seat.trail.has_gone_back
                trip.storage = None if trip.observation.awaits_reply else self._storage(seat)
                if (self._pictures or trip.wants_a_picture) and not trip.observation.awaits_reply:
                    trip.picture = seat.fork.screenshot()
                trip.step_seconds = time.monotonic() - began
                trip.observation = None if trip.touched_by else trip.observation
        except _OutOfSteps:
            pass
        except FatalError:
            raise
        except OutdatedCopy:
            seat.at, seat.trail, self._bookmarks = None, Trail(), {}
            self._travel(seat, trip)
        except Unrecorded:
            trip.observation, trip.is_unrecorded = None, True
        except EnvError as error:
            trip.observation, trip.failure = None, str(error)
        seat.at = None

    def _verdict(self, fork: Fork, page: Observation) -> bool | None:
        """A check that runs a program is slow, so it is asked only after a write."""
        if (check := self.labelled_by) is None or page.awaits_reply:
            return None
        if (check.command or check.function) and not (page.wrote or page.stored):
            return None
        try:
            return fork.check()
        except FatalError:
            raise
        except (Unrecorded, EnvError):
            return None  # the search must go as it would have with no verdicts

    def _reach(self, seat: _Seat, trip: Trip) -> Divergence | None:
        path, began = self._path(trip.state), time.monotonic()
        try:
            self._go_back(seat, trip, path)
            start = self._nearest(seat, path)
            there = start is not None and (path[start] is seat.at or self._return_to(seat, trip, path[start]))
            if start is not None and there and self._replay(seat, trip, path[start + 1 :]) is None:
                return None
            divergence = self._from_the_root(seat, trip, path)
            # A mismatch below the root gets one more try.
            return (
                self._from_the_root(seat, trip, path) if divergence and divergence.state is not path[0] else divergence
            )
        finally:
            trip.restore_seconds = time.monotonic() - began

    def _go_back(self, seat: _Seat, trip: Trip, path: Sequence[State]) -> None:
        """Undoes the fork's last steps, if that brings it onto `path` and no bookmark lies further along."""
        if self.ways_back is None or seat.at in path or (branch := seat.trail.branch_point(seat.at, path)) is None:
            return
        if any(state in self._bookmarks for state in path[path.index(branch.state) + 1 :]):
            return
        seat.at = None
        if seat.trail.go_back_to(branch, seat.fork, self.ways_back):
            # So that what a budget buys does not depend on whether this worked, nor on whether there is a browser.
            _spend(trip, self._steps_to(seat, path[: path.index(branch.state) + 1]))
            trip.restores += 1
            seat.at, trip.slight = branch.state, branch.slight

    def _from_the_root(self, seat: _Seat, trip: Trip, path: Sequence[State]) -> Divergence | None:
        return self._to_the_root(seat, trip, path[0]) or self._replay(seat, trip, path[1:])

    def _to_the_root(self, seat: _Seat, trip: Trip, root: State) -> Divergence | None:
        """Tries each route until one gives the very page. Failing that, the first with a slight difference will do."""
        usual = self._route if trip.route is None else trip.route
        others = [route for route in range(len(seat.fork.routes())) if route != usual]
        first, nearest = None, None
        for route in (usual, *(others or [usual])):
            divergence = self._restore(seat, trip, route, root)
            if divergence is None and (trip.slight is None or self._root_drifts):
                trip.route = route
                return None
            if divergence is None and nearest is None:
                nearest = route
            first = first or divergence
        if nearest is None:
            return first
        self._root_drifts, trip.route = True, nearest
        return self._restore(seat, trip, nearest, root)

    def _return_to(self, seat: _Seat, trip: Trip, state: State) -> bool:
        """A bookmark that does not lead to its state is dropped, and the fork goes the long way."""
        trip.restores, seat.trail = trip.restores + 1, Trail()
        try:
            if (mark := self._bookmarks.get(state)) and self._compare(
                seat, trip, state, seat.fork.return_to(mark)
            ) is None:
                return True
        except FatalError:
            raise
        except EnvError:
            pass
        self._bookmarks.pop(state, None)
        return False

    def _restore(self, seat: _Seat, trip: Trip, route: int, root: State) -> Divergence | None:
        _spend(trip, seat.fork.routes()[route])
        trip.restores, seat.trail = trip.restores + 1, Trail()
        try:
            return self._compare(seat, trip, root, seat.fork.restore(route))
        except FatalError:
            raise
        except EnvError as error:
            return Divergence(root, str(error), ())

    def _replay(self, seat: _Seat, trip: Trip, states: Sequence[State]) -> Divergence | None:
        for state in states:
            assert state.action is not None
            if divergence := self._compare(seat, trip, state, self._step(seat, trip, state.action)):
                return divergence
        return None

    def _step(self, seat: _Seat, trip: Trip, action: Action) -> Observation:
        _spend(trip, 1)
        return seat.fork.step(action)

    def _compare(self, seat: _Seat, trip: Trip, expected: State, seen: Observation) -> Divergence | None:
        trip.slight = None
        is_the_same = seen is expected.observation or self._fingerprint(seen) == expected.fingerprint
        if not is_the_same or seen.awaits_reply:
            difference = Difference(expected.observation, seen)
            if seen.error or not difference.is_slight:
                return Divergence(expected, str(difference), kept_back(seen))
            trip.slight = difference
        seat.trail.add(expected, seen, self._storage(seat), trip.slight)
        return None


def kept_back(observation: Observation) -> tuple[Request, ...]:
    return tuple(request for request in observation.requests if request.outcome in ("held", "dropped"))


def _spend(trip: Trip, steps: int) -> None:
    if trip.steps + steps > trip.allowance:
        raise _OutOfSteps
    trip.steps += steps
