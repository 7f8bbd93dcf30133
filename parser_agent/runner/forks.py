"""An environment's forks as a pure function from a state and an action to the next state. Nothing is scored here."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from parser_agent.core.action import Action
from parser_agent.core.environment import Environment
from parser_agent.core.observation import Observation, Screenshot
from parser_agent.core.search import WHOLE_PATH_SHARE, Budget, SearchOver, Transition
from parser_agent.core.state import State, changed, path_to
from parser_agent.core.task import Check
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.runner.fork_pool import ForkPool, Trip, kept_back
from parser_agent.runner.going_back import WaysBack, went_alike
from parser_agent.runner.ledger import Ledger
from parser_agent.traces.recorder import TraceRecorder

Move = tuple[State, Action]
Scorer = Callable[[Sequence[State]], Sequence[Mapping[str, Any]]]
"""Is given the states that have just been reached, and returns what the trace should say of each one's score."""

_MOST_FAILURES = 3
"""Forks that crash or hang in one search. Each can cost the whole time limit."""
_UNSCORED = {"value": 0.0, "parts": {}, "won": False, "scored": False}


class Forks:
    """States are cached by the path of actions that leads to them, never by what the page looks like.

    `checks` gives each state the task's check, and `pictures` its screenshot. With `in_use` false, no step is tried.
    With `goes_back`, forks undo steps by the page's own means, and a path must be confirmed before it is trusted.
    `labelled_by` is the task's check, if the trace is to have its verdicts. No state carries those.
    """

    root: State
    """The live page's state."""

    def __init__(
        self,
        env: Environment,
        encoder: Encoder,
        ledger: Ledger,
        *,
        budget: Budget | None = None,
        recorder: TraceRecorder | None = None,
        max_steps: float = math.inf,
        in_use: bool = True,
        checks: bool = False,
        pictures: bool = False,
        goes_back: bool = False,
        labelled_by: Check | None = None,
    ) -> None:
        self.ledger, self.budget, self.recorder = ledger, budget or Budget(None), recorder or TraceRecorder()
        self._env, self._encoder, self._max_steps = env, encoder, max_steps
        self.checks, self._pictures = checks, pictures
        takes_pictures = pictures or self.recorder.screenshots == "all"
        self._pool = ForkPool(env.forks() if in_use else (), self._fingerprint, checks, takes_pictures)
        self._pool.ways_back = WaysBack() if goes_back else None
        self._pool.labelled_by = labelled_by
        self._unconfirmed: set[State] = set()
        """Those that a fork has reached only after going back."""
        self.width = max(1, len(self._pool))
        self._ids: dict[State, int] = {}
        self._last_id = -1
        self._reached: dict[Move, State | None] = {}
        """None where the fork was lost."""
        self._losses: dict[Move, str] = {}
        self._diverged: set[State] = set()
        self._over: str | None = None
        self._limit = math.inf
        self._failures = 0
        self._has_begun = self._was_predicted = False

    @property
    def spent(self) -> int:
        return self.ledger.fork_steps

    @property
    def steps_left(self) -> float:
        """In this search."""
        return self._limit - self.spent

    @property
    def is_over(self) -> bool:
        """This search takes no more new steps."""
        return self._over is not None

    def close(self) -> None:
        self._pool.close()

    def id_of(self, state: State) -> int:
        return self._ids[state]

    def holds(self, state: State) -> bool:
        """Whether it is the root, or lies below it."""
        return state in self._ids

    def is_terminal(self, state: State) -> bool:
        page, has_stopped = state.observation, state.action is not None and state.action.kind == "stop"
        has_ended = has_stopped or page.terminated or page.awaits_reply or bool(state.check_passed)
        return has_ended or len(state.history) >= self._max_steps

    def foreseen(self, actions: Sequence[Action]) -> list[State]:
        """The states along a path from the root, as far as forks have seen them."""
        states = [self.root]
        for action in actions:
            if (state := self._reached.get((states[-1], action))) is None:
                break
            states.append(state)
        return states[1:]

    def start_at(self, page: Observation, goal: str = "") -> State:
        """Makes the live page the root of a new chain of states."""
        self._move_root(self._live(self._encoder.encode(page, goal), self._check()), was_predicted=False)
        return self.root

    def start_again(self, page: Observation) -> None:
        """The live page has changed by itself, so nothing that is known below it is kept."""
        root = self.root
        live = self._encoder.encode(page, root.goal, root.previous, root.action)
        self._move_root(self._live(live, self._check()), was_predicted=False)

    def why_lost(self, state: State, action: Action) -> str:
        return self._losses[state, action]

    def move_on(self, action: Action, page: Observation) -> None:
        """The live page has taken `action`. If it went as a fork predicted, what is known below it is kept."""
        live = self._encoder.encode(page, self.root.goal, self.root, action)
        predicted = self._reached.get((self.root, action))
        was_predicted = False
        if predicted and not predicted.observation.held and not any(write.refused for write in page.writes):
            was_predicted = predicted.fingerprint == live.fingerprint
            if not was_predicted:
                self.ledger.blame(kept_back(predicted.observation))
        check_passed = self._check()
        if predicted and was_predicted and not self.is_terminal(predicted):
            self._move_root(predicted, was_predicted)
        else:
            self._move_root(self._live(live, check_passed), was_predicted)

    def _check(self) -> bool | None:
        return self._env.check() if self.checks else None

    def _live(self, state: State, check_passed: bool | None) -> State:
        state = _with(state, check_passed, self._env.screenshot() if self._pictures else None)
        self._name(state)
        return state

    def _move_root(self, root: State, was_predicted: bool) -> None:
        self.root, self._was_predicted, self._has_begun = root, was_predicted, False

    def begin(self, value: Callable[[State], float] = lambda _: 0.0) -> State:
        """Starts a search at the root, unless one is under way, and returns the root. `value` scores it."""
        if self._has_begun:
            return self.root
        self._has_begun = True
        self._forget_other_branches()
        self._pool.move_root(self.root)
        self._over = None if len(self._pool) else "the environment has no forks"
        self._failures, self.ledger.score_sum = 0, 0.0
        if (total := self.budget.fork_steps) is not None:
            self._limit = self.spent + math.ceil((self.budget.share or WHOLE_PATH_SHARE) * (total - self.spent))
        self.recorder.event(
            "root",
            value=value(self.root),
            forks=len(self._pool),
            node=self._ids[self.root],
            observation=self.recorder.page(self.root.observation),
            fingerprint=self.root.fingerprint,
            predicted=self._was_predicted,
        )
        return self.root

    def _forget_other_branches(self) -> None:
        kept = {self.root}
        for state in self._ids:
            if state.previous in kept:
                kept.add(state)
        self._ids = {state: number for state, number in self._ids.items() if state in kept}
        self._reached = {move: state for move, state in self._reached.items() if move[0] in kept}
        self._losses = {move: reason for move, reason in self._losses.items() if move[0] in kept}
        self._diverged &= kept - {self.root}

    def look(self, state: State, action: Action) -> Transition[State]:
        """Where `action` leads, with a value of 0. Raises SearchOver when that cannot be found out."""
        (reached,) = self.reach([(state, action)])
        if reached is None:
            return Transition(state, 0.0, terminal=True, lost=True)
        return Transition(reached, 0.0, self.is_terminal(reached))

    def reach(self, moves: Sequence[Move], scorer: Scorer | None = None) -> list[State | None]:
        """The state after each move, or None where the fork was lost."""
        new = [move for move in dict.fromkeys(moves) if move not in self._reached]
        for state, action in new:
            if self._needs_a_fork(state, action) and self._has_diverged(state):
                self._lose(state, action, "an earlier fork diverged on this branch")
        stops = [self._stopped(*move) for move in new if move[1].kind == "stop" and move not in self._reached]
        self._keep([state for state in stops if state], scorer)
        new = [move for move in new if move not in self._reached]
        for first in range(0, len(new), self.width):
            self._travel(new[first : first + self.width], scorer)
        return [self._reached[move] for move in moves]

    def confirm(self, state: State) -> bool:
        """Takes the path to `state` again from a page that is loaded anew, if a fork had gone back before it.

        It costs no fork steps, since going back has saved none.
        """
        state = state.previous if state.previous and state.action and state.action.kind == "stop" else state
        if state not in self._unconfirmed or state is self.root:
            return True
        assert state.previous is not None and state.action is not None
        trip = Trip(state.previous, state.action, allowance=math.inf)
        self._pool.retrace(trip)
        self.ledger.seconds["restoring"] += trip.restore_seconds + trip.step_seconds
        if trip.observation is not None and went_alike(state.observation, trip.observation):
            self._unconfirmed -= set(path_to(state))
            return True
        self._pool.ways_back = None
        self.ledger.divergences += 1
        self.recorder.event("divergence", node=self._ids[state], difference="a fork had kept something as it went back")
        self._reached = {move: one for move, one in self._reached.items() if one and one not in self._unconfirmed}
        self._unconfirmed.clear()
        self._diverged.clear()
        return False

    def photograph(self, state: State) -> tuple[Observation, Screenshot] | None:
        """A fork's picture of `state`, with the page that its boxes are of. None if no fork could take one."""
        if not len(self._pool):
            return None
        (seat,) = self._pool.assign([state])
        trip = Trip(state, Action("wait", value="0.00"), allowance=math.inf, wants_a_picture=True)
        self._pool.travel([seat], [trip])
        self.ledger.fork_steps += trip.steps
        return (trip.observation, trip.picture) if trip.observation and trip.picture else None

    def end_search(self, reason: str) -> SearchOver:
        """No more new steps are taken from this root. Returns the error that says so."""
        if self._over is None:
            self._over = reason
            self.recorder.event("search_over", reason=reason)
        return SearchOver(self._over)

    def _require_time(self) -> None:
        if self.budget.seconds is not None and self.ledger.elapsed >= self.budget.seconds:
            self.end_search("seconds")
        if self._over:
            raise SearchOver(self._over)

    def _travel(self, moves: Sequence[Move], scorer: Scorer | None) -> None:
        self._require_time()
        seats = self._pool.assign([state for state, _ in moves])
        costs = [self._pool.cost(seat, state) for seat, (state, _) in zip(seats, moves, strict=True)]
        spare = self.steps_left - sum(costs)
        if spare < 0:
            raise self.end_search("fork_steps")
        trips = [Trip(*move, allowance=cost + spare / len(moves)) for move, cost in zip(moves, costs, strict=True)]
        self._pool.travel(seats, trips)
        arrivals: dict[State, Trip] = {}
        for seat, trip in zip(seats, trips, strict=True):
            self._count(trip, len(trips))
            if trip.observation is not None:
                state = self._encoder.encode(trip.observation, trip.state.goal, trip.state, trip.action)
                state = _with(state, trip.check_passed, trip.picture)
                self._pool.arrived(seat, state, trip)
                if trip.has_gone_back or trip.state in self._unconfirmed:
                    self._unconfirmed.add(state)
                arrivals[state] = trip
        self._keep(list(arrivals), scorer)
        for state, trip in arrivals.items():
            # A check that fails after a held write says nothing of the path.
            if trip.verdict or (trip.verdict is False and not any(one.observation.held for one in path_to(state))):
                self.recorder.event("verdict", node=self._ids[state], passed=trip.verdict)
            if self.recorder.screenshots == "all":
                self.recorder.screenshot(self._ids[state], trip.picture)
        if any(move not in self._reached for move in moves):
            raise self.end_search("fork_steps")

    def _count(self, trip: Trip, alongside: int) -> None:
        """Enters what a trip cost and what went wrong on it. `alongside` trips shared its time."""
        ledger, page = self.ledger, trip.observation
        ledger.fork_steps += trip.steps
        ledger.restores += trip.restores
        ledger.seconds["restoring"] += trip.restore_seconds / alongside
        ledger.seconds["browser"] += trip.step_seconds / alongside
        if page is not None and page.held:
            ledger.held_writes += 1
            if any(write.changes for write in page.writes):
                ledger.saves.update(page.held)
        if page is not None and page.awaits_reply:
            ledger.held_requests.update(request for request in page.held if not request.navigation)
        if trip.failure:
            self._failures += 1
            ledger.warn(f"a fork failed and was replaced: {trip.failure}")
            self._lose(trip.state, trip.action, trip.failure)
            if self._failures >= _MOST_FAILURES:
                self.end_search("forks keep failing")
        elif trip.is_unrecorded:
            self._lose(trip.state, trip.action, "it is not in the recording")
        elif trip.touched_by:
            ledger.divergences += 1
            self._lose(trip.state, trip.action, trip.touched_by)
        elif divergence := trip.divergence:
            ledger.divergences += 1
            ledger.blame(divergence.stopped)
            self.recorder.event("divergence", node=self._ids[divergence.state], difference=divergence.difference)
            if divergence.state is self.root:
                ledger.warn(f"no fork could be restored ({divergence.difference}), so nothing could be tried first")
                self.end_search("no fork could be restored")
            else:
                self._diverged.add(divergence.state)
                self._lose(trip.state, trip.action, divergence.difference)

    def _has_diverged(self, state: State | None) -> bool:
        while self._diverged and state is not None and state is not self.root:
            if state in self._diverged:
                return True
            state = state.previous
        return False

    def _fingerprint(self, observation: Observation) -> str:
        return self._encoder.encode(observation).fingerprint

    def _needs_a_fork(self, state: State, action: Action) -> bool:
        """Stopping changes no page, so it needs one only where the check must judge an answer."""
        return action.kind != "stop" or (self.checks and action.value is not None and state is not self.root)

    def _stopped(self, state: State, action: Action) -> State | None:
        """None if the fork that should have judged the answer was lost."""
        passed = state.check_passed
        if self._needs_a_fork(state, action):
            self._require_time()
            (seat,) = self._pool.assign([state])
            trip = Trip(state, action, allowance=self.steps_left)
            self._pool.travel([seat], [trip])
            self._count(trip, 1)
            if (state, action) in self._reached:
                return None
            if trip.observation is None:
                raise self.end_search("fork_steps")
            self._pool.arrived(seat, state, trip)
            passed = trip.check_passed
        elif self.checks and action.value is not None:
            passed = self._env.check(action.value)
        return changed(state, previous=state, action=action, check_passed=passed)

    def _keep(self, states: Sequence[State], scorer: Scorer | None) -> None:
        scores = scorer(states) if scorer and states else [_UNSCORED] * len(states)
        for state, score in zip(states, scores, strict=True):
            assert state.previous is not None and state.action is not None
            self._reached[state.previous, state.action] = state
            self._name(state)
            if self.recorder.is_on:
                self.recorder.event(
                    "transition",
                    parent=self._ids[state.previous],
                    action=state.action.to_json(),
                    node=self._ids[state],
                    observation=self.recorder.page(state.observation),
                    fingerprint=state.fingerprint,
                    **score,
                    terminal=self.is_terminal(state),
                    unconfirmed=state.unconfirmed,
                    fork_steps=self.spent,
                )

    def _lose(self, state: State, action: Action, reason: str) -> None:
        self._reached[state, action], self._losses[state, action] = None, reason
        self.recorder.event("lost", parent=self._ids[state], action=action.to_json(), reason=reason)

    def _name(self, state: State) -> None:
        self._last_id += 1
        self._ids[state] = self._last_id


def _with(state: State, check_passed: bool | None, picture: Screenshot | None) -> State:
    if check_passed is None and picture is None:
        return state
    return changed(state, check_passed=check_passed, screenshot=picture)
