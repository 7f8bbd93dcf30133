"""The simulator that a planner gets: an environment's forks behind a pure function."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from numbers import Integral
from typing import Any

from parser_agent.action_space.generator import ActionGenerator
from parser_agent.core.action import Action
from parser_agent.core.environment import Environment
from parser_agent.core.errors import InputError, OutOfTokens
from parser_agent.core.observation import Observation, Request
from parser_agent.core.scoring import PriorPolicy, RewardModel, is_proof
from parser_agent.core.search import Budget, Candidate, SearchOver, Simulator, Transition
from parser_agent.core.state import State, changed, illustrate
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.runner.candidates import on_offer, proposals_of, rank
from parser_agent.runner.forks import ForkPool, Trip, kept_back
from parser_agent.runner.ledger import Ledger
from parser_agent.traces.recorder import TraceRecorder

Move = tuple[State, Action]
SHARE_OF_BUDGET = 0.75
"""One search may spend this much of the fork steps left, so that a surprise later can still be searched."""
_MOST_FAILURES = 3
"""Forks that crash or hang in one search. Each can cost the whole time limit."""


@dataclass(frozen=True)
class Parts:
    encoder: Encoder
    generator: ActionGenerator
    prior: PriorPolicy
    reward: RewardModel
    borrows_values: bool = False


class ForkSimulator(Simulator[State, Action]):
    """Transitions are cached by the path of actions that leads to them, never by what the page looks like."""

    root: State

    def __init__(
        self,
        env: Environment,
        parts: Parts,
        budget: Budget,
        ledger: Ledger,
        recorder: TraceRecorder,
        *,
        max_steps: int,
        forks: bool,
        pictures: bool = False,
    ) -> None:
        self._env, self._parts, self._budget, self._ledger, self._recorder = env, parts, budget, ledger, recorder
        self._max_steps, self._pictures = max_steps, pictures
        self._pool = ForkPool(
            env.forks() if forks else (),
            self._fingerprint,
            parts.reward.oracle,
            pictures or recorder.screenshots == "all",
        )
        self.width, self.sees_wins = max(1, len(self._pool)), parts.reward.oracle
        self._ids: dict[State, int] = {}
        self._last_id = -1
        self._candidates: dict[State, list[Candidate[Action]]] = {}
        self._transitions: dict[Move, Transition[State]] = {}
        self._diverged: set[State] = set()
        self._unweighed: list[State] = []
        self._over: str | None = None
        self._limit = math.inf
        self._failures, self._predicted = 0, False
        self._root_value: float | None = None
        self.score_sum = 0.0
        """Of this search's new scores. With it a replay notices an edited one that a higher score hides."""

    @property
    def fork_steps_left(self) -> float:
        return self._limit - self._ledger.fork_steps

    @property
    def tokens_left(self) -> float:
        return math.inf if self._budget.tokens is None else self._budget.tokens - self._ledger.account.tokens

    @property
    def seconds_left(self) -> float:
        return math.inf if self._budget.seconds is None else max(0.0, self._budget.seconds - self._ledger.elapsed)

    def note(self, text: str, **data: Any) -> None:
        self._recorder.event("note", text=str(text), data=data)

    def close(self) -> None:
        self._pool.close()

    def id_of(self, state: State) -> int:
        return self._ids[state]

    def foreseen_writes(self, action: Action) -> list[Request] | None:
        """What a fork saw this action write from the root; None if no fork has tried it."""
        arrival = self._transitions.get((self.root, action))
        if arrival is None or arrival.lost:
            return None
        return [request for request in arrival.state.observation.requests if request.outcome in ("held", "sent")]

    def foreseen(self, line: Sequence[Action]) -> list[State]:
        """The states along a line from the root, as far as forks have seen them."""
        states = [self.root]
        for action in line:
            if (arrival := self._transitions.get((states[-1], action))) is None or arrival.lost:
                break
            states.append(arrival.state)
        return states[1:]

    def start_at(self, first: State) -> State:
        self.root, self._root_value, self._predicted = first, None, False
        self._name(first)
        return first

    def move_on(self, action: Action, page: Observation, check_passed: bool | None) -> State:
        """The live page has taken `action`. If it went as a fork predicted, what is known below it is kept."""
        live, predicted = (
            self._encode(page, self.root, action, check_passed),
            self._transitions.get((self.root, action)),
        )
        self._root_value, self._predicted = None, False
        if predicted and not predicted.lost and not predicted.state.observation.held and not _refused(page):
            self._predicted = predicted.state.fingerprint == live.fingerprint
            if not self._predicted:
                self._ledger.blame(kept_back(predicted.state.observation))
            elif not predicted.terminal:
                self.root, self._root_value = predicted.state, predicted.value
                return self.root
        self.root = live
        self._name(live)
        return live

    def begin(self) -> None:
        """Starts a search at the root."""
        self._forget_other_branches()
        self._pool.move_root(self.root)
        self.score_sum = 0.0
        self._over, self._failures = None if len(self._pool) else "the environment has no forks", 0
        if (total := self._budget.fork_steps) is not None:
            self._limit = self._ledger.fork_steps + math.ceil(SHARE_OF_BUDGET * (total - self._ledger.fork_steps))
        if self._pictures and self.root.screenshot is None:
            illustrate(self.root, self._env.screenshot())
        if self._root_value is None:
            with self._ledger.timing("models"):
                self._root_value = self._parts.reward.score(self.root).value
        self._recorder.event(
            "root",
            value=self._root_value,
            forks=len(self._pool),
            node=self._ids[self.root],
            observation=self._recorder.page(self.root.observation),
            fingerprint=self.root.fingerprint,
            predicted=self._predicted,
        )

    def value(self, state: State) -> float:
        if state is self.root:
            return self._root_value or 0.0
        arrival = self._transitions.get((state.previous, state.action)) if state.previous and state.action else None
        if arrival and arrival.state is state:
            return arrival.value
        with self._asking():
            return self._parts.reward.score(state).value

    @contextmanager
    def _asking(self) -> Iterator[None]:
        try:
            with self._ledger.timing("models"):
                yield
        except OutOfTokens:
            self._end_search("tokens")
            raise

    def _forget_other_branches(self) -> None:
        kept = {self.root}
        for state in self._ids:
            if state.previous in kept:
                kept.add(state)
        self._ids = {state: number for state, number in self._ids.items() if state in kept}
        self._candidates = {state: found for state, found in self._candidates.items() if state in kept}
        self._transitions = {move: found for move, found in self._transitions.items() if move[0] in kept}
        self._diverged, self._unweighed = self._diverged & kept - {self.root}, []

    def _actions(self, state: State) -> list[Action]:
        with self._asking():
            proposed = proposals_of(self._parts.prior, state, self._parts.borrows_values)
        return on_offer(state, self._parts.generator, proposed)

    def candidates(self, state: State) -> Sequence[Candidate[Action]]:
        if state not in self._candidates:
            # The states of the last batch will most likely all be asked about, so they share one model call.
            states = list(dict.fromkeys([state, *self._unweighed]))
            self._unweighed = []
            batch = [(each, self._actions(each)) for each in states if each not in self._candidates]
            with self._asking():
                weights = self._parts.prior.weigh_many(batch)
            for (each, actions), row in zip(batch, weights, strict=True):
                self._candidates[each] = rank(actions, row)
                self._record_candidates(each)
        return self._candidates[state]

    def ask_again(self, state: State) -> Sequence[Candidate[Action]]:
        if state not in self._candidates:
            return self.candidates(state)
        actions = self._actions(state)
        with self._asking():
            fresh = {one.action: one for one in rank(actions, self._parts.prior.weigh_many([(state, actions)])[0])}
        kept = [fresh.pop(one.action, one._replace(prior=0.0)) for one in self._candidates[state]]
        self._candidates[state] = [*kept, *fresh.values()]
        self._record_candidates(state)
        return self._candidates[state]

    def ways(self, state: State) -> Sequence[Candidate[tuple[Action, ...]]]:
        with self._ledger.timing("models"):
            ways = self._parts.prior.ways(state) if hasattr(self._parts.prior, "ways") else ()
        if ways and self._recorder.is_on:
            rows = [[[action.to_json() for action in way.action], way.prior] for way in ways]
            self._recorder.event("ways", node=self._ids[state], ways=rows)
        return ways

    def step(self, state: State, action: Action) -> Transition[State]:
        return self.step_many([(state, action)])[0]

    def step_many(self, moves: Sequence[Move]) -> Sequence[Transition[State]]:
        new = [move for move in dict.fromkeys(moves) if move not in self._transitions]
        for state, action in new:
            if self._needs_a_fork(state, action) and self._has_diverged(state):
                self._lose(state, action, "an earlier fork diverged on this branch")
        stops = [move for move in new if move[1].kind == "stop" and move not in self._transitions]
        self._score([stopped for move in stops if (stopped := self._stopped(*move))])
        new = [move for move in new if move not in self._transitions]
        for first in range(0, len(new), self.width):
            self._travel(new[first : first + self.width])
        return [self._transitions[move] for move in moves]

    def report(self, choices: Sequence[int], value: float) -> None:
        self._ledger.simulations += 1
        if self._recorder.is_on and not all(isinstance(choice, int | Integral) for choice in choices):
            self._ledger.warn("`report` takes positions among the candidates, so the trace lacks the planner's lines")
            choices = ()
        self._recorder.event("simulation", choices=list(choices), value=value)

    def _require_time(self) -> None:
        if self._budget.seconds is not None and self._ledger.elapsed >= self._budget.seconds:
            self._end_search("seconds")
        if self._over:
            raise SearchOver(self._over)

    def _travel(self, moves: Sequence[Move]) -> None:
        ledger = self._ledger
        self._require_time()
        seats = self._pool.assign([state for state, _ in moves])
        costs = [self._pool.cost(seat, state) for seat, (state, _) in zip(seats, moves, strict=True)]
        spare = self._limit - ledger.fork_steps - sum(costs)
        if spare < 0:
            raise SearchOver(self._end_search("fork_steps"))
        trips = [Trip(*move, allowance=cost + spare / len(moves)) for move, cost in zip(moves, costs, strict=True)]
        self._pool.travel(seats, trips)
        reached = []
        for seat, trip in zip(seats, trips, strict=True):
            self._account(trip, len(trips))
            if trip.observation is not None:
                state = self._encode(trip.observation, trip.state, trip.action, trip.check_passed)
                self._pool.arrived(seat, state, trip.bookmark)
                illustrate(state, trip.picture)
                reached.append(state)
        self._score(reached)
        for state, trip in zip(reached, (trip for trip in trips if trip.observation is not None), strict=True):
            self._recorder.screenshot(self._ids[state], trip.picture if self._recorder.screenshots == "all" else None)
        self._unweighed = [s for s in reached if len(reached) > 1 and not self._is_terminal(s)]
        if any(move not in self._transitions for move in moves):
            raise SearchOver(self._end_search("fork_steps"))

    def _account(self, trip: Trip, alongside: int) -> None:
        ledger = self._ledger
        self.spent = ledger.fork_steps = ledger.fork_steps + trip.steps
        ledger.restores += trip.restores
        ledger.seconds["restoring"] += trip.restore_seconds / alongside
        ledger.seconds["browser"] += trip.step_seconds / alongside
        if trip.observation is not None and trip.observation.held:
            ledger.held_writes += 1
        if trip.observation is not None and trip.observation.awaits_reply:
            ledger.held_requests.update(request for request in trip.observation.held if not request.navigation)
        if trip.failure:
            self._failures += 1
            ledger.warn(f"a fork failed and was replaced: {trip.failure}")
            self._lose(trip.state, trip.action, trip.failure)
            if self._failures >= _MOST_FAILURES:
                self._end_search("forks keep failing")
        elif divergence := trip.divergence:
            ledger.divergences += 1
            ledger.blame(divergence.stopped)
            self._recorder.event("divergence", node=self._ids[divergence.state], difference=divergence.difference)
            if divergence.state is self.root:
                ledger.warn(f"no fork could be restored ({divergence.difference}), so the agent acts on its prior")
                self._end_search("no fork could be restored")
            else:
                self._diverged.add(divergence.state)
                self._lose(trip.state, trip.action, divergence.difference)

    def _end_search(self, reason: str) -> str:
        if self._over is None:
            self._over = reason
            self._recorder.event("search_over", reason=reason)
        return self._over

    def _has_diverged(self, state: State | None) -> bool:
        while self._diverged and state is not None and state is not self.root:
            if state in self._diverged:
                return True
            state = state.previous
        return False

    def _fingerprint(self, observation: Observation) -> str:
        return self._parts.encoder.encode(observation).fingerprint

    def _encode(self, observation: Observation, before: State, action: Action, check_passed: bool | None) -> State:
        state = self._parts.encoder.encode(observation, before.goal, before, action)
        return state if check_passed is None else changed(state, verdict=check_passed)

    def _needs_a_fork(self, state: State, action: Action) -> bool:
        """Stopping changes no page, so it needs one only where the oracle must judge an answer."""
        return action.kind != "stop" or (self.sees_wins and action.value is not None and state is not self.root)

    def _stopped(self, state: State, action: Action) -> State | None:
        """None if the fork that should have judged the answer was lost."""
        passed = state.check_passed
        if self._needs_a_fork(state, action):
            self._require_time()
            (seat,) = self._pool.assign([state])
            trip = Trip(state, action, allowance=self._limit - self._ledger.fork_steps)
            self._pool.travel([seat], [trip])
            self._account(trip, 1)
            if (state, action) in self._transitions:
                return None
            if trip.observation is None:
                raise SearchOver(self._end_search("fork_steps"))
            self._pool.arrived(seat, state)
            passed = trip.check_passed
        elif self.sees_wins and action.value is not None:
            passed = self._env.check(action.value)
        illustrate(stopped := changed(state, previous=state, action=action, verdict=passed), state.screenshot)
        return stopped

    def _is_terminal(self, state: State) -> bool:
        page, stopped = state.observation, state.action is not None and state.action.kind == "stop"
        ended = stopped or page.terminated or page.awaits_reply or bool(state.check_passed)
        return ended or len(state.history) >= self._max_steps

    def _score(self, states: Sequence[State]) -> None:
        if not states:
            return
        with self._asking():
            scores = self._parts.reward.score_many(states)
        for state, score in zip(states, scores, strict=True):
            assert state.previous is not None and state.action is not None
            if not 0 <= score.value <= 1:
                raise InputError(
                    f"{type(self._parts.reward).__name__} gave the score {score.value}; it must be from 0 to 1"
                )
            won = bool(state.check_passed) if self.sees_wins else is_proof(self._parts.reward, state)
            arrival = Transition(state, float(score.value), self._is_terminal(state), won)
            self._transitions[state.previous, state.action] = arrival
            self.score_sum += arrival.value
            self._name(state)
            if self._recorder.is_on:
                self._recorder.event(
                    "transition",
                    parent=self._ids[state.previous],
                    action=state.action.to_json(),
                    node=self._ids[state],
                    observation=self._recorder.page(state.observation),
                    fingerprint=state.fingerprint,
                    value=arrival.value,
                    parts={name: round(part, 4) for name, part in score.parts.items()},
                    terminal=arrival.terminal,
                    won=arrival.won,
                    unconfirmed=state.unconfirmed,
                    fork_steps=self._ledger.fork_steps,
                )

    def _lose(self, state: State, action: Action, reason: str) -> None:
        self._transitions[state, action] = Transition(state, 0.0, terminal=True, lost=True)
        self._recorder.event("lost", parent=self._ids[state], action=action.to_json(), reason=reason)

    def _name(self, state: State) -> None:
        self._last_id += 1
        self._ids[state] = self._last_id

    def _record_candidates(self, state: State) -> None:
        if self._recorder.is_on:
            find = state.observation.find
            rows = [[a.kind, find(a.target), a.value, find(a.to), prior] for a, prior, _ in self._candidates[state]]
            self._recorder.event("candidates", node=self._ids[state], candidates=rows)


def _refused(page: Observation) -> bool:
    return any(write.refused for write in page.writes)
