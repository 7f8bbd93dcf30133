"""The simulator that a planner gets: forks, with an agent's actions, priors and scores."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from numbers import Integral
from typing import Any

from parser_agent.action_space.generator import ActionGenerator
from parser_agent.core.action import Action
from parser_agent.core.errors import InputError, OutOfTokens
from parser_agent.core.scoring import Advice, PriorPolicy, RewardModel, Score
from parser_agent.core.search import Candidate, Simulator, Transition
from parser_agent.core.site_map import KeptMap, SiteMap
from parser_agent.core.state import State
from parser_agent.dom_encoder.change import writes_on_the_way
from parser_agent.runner.candidates import macro_actions, on_offer, rank
from parser_agent.runner.forks import Forks, Move
from parser_agent.runner.kept_surveys import KeptSurveys
from parser_agent.runner.lens import ClauseLens, Lens

_STOP = Action("stop")


class ForkSimulator(Simulator[State, Action]):
    def __init__(
        self,
        forks: Forks,
        generator: ActionGenerator,
        prior: PriorPolicy,
        reward: RewardModel,
        surveys: KeptSurveys | None = None,
    ) -> None:
        self._surveys = surveys
        self._forks, self._ledger, self._recorder = forks, forks.ledger, forks.recorder
        self._generator, self.prior, self.reward = generator, prior, reward
        self.width, self.sees_wins = forks.width, reward.oracle
        self._candidates: dict[State, list[Candidate[Action]]] = {}
        self._weights: dict[State, dict[Action, float]] = {}
        """As the prior gave them, before they were made to sum to 1."""
        self._scores: dict[State, Score] = {}
        self._arrivals: dict[State, Transition[State]] = {}
        self._unweighed: list[State] = []
        self._lens = Lens()
        self._foci = 0
        self._number: int | None = None
        """Which of its episode's focused simulators it is, if it is one."""

    def focus(
        self, state: State, goal: str, steps: int = 0, reward: RewardModel | None = None
    ) -> tuple["ForkSimulator", State]:
        focused = ForkSimulator(self._forks, self._generator, self.prior, reward or self.reward)
        focused._lens, focused._number = ClauseLens(state, goal, steps), self._foci
        self._foci += 1
        seen = focused._lens.seen(state)
        focused._event("focus", seen, goal=goal, value=focused.value(seen))
        return focused, seen

    def _event(self, kind: str, state: State, **fields: Any) -> None:
        own = {} if self._number is None else {"focus": self._number}
        self._recorder.event(kind, node=self._id_of(state), **own, **fields)

    def _id_of(self, state: State) -> int:
        return self._forks.id_of(self._lens.real(state))

    def begin(self) -> State:
        """Starts a search at the live page's state, and returns that."""
        root, holds = self._forks.begin(self.value), self._forks.holds
        self._candidates = {state: kept for state, kept in self._candidates.items() if holds(state)}
        self._weights = {state: kept for state, kept in self._weights.items() if holds(state)}
        self._scores = {state: kept for state, kept in self._scores.items() if holds(state)}
        self._arrivals = {state: kept for state, kept in self._arrivals.items() if holds(state)}
        self._unweighed = []
        return root

    @property
    def spent(self) -> int:  # type: ignore[override]
        return self._forks.spent

    @property
    def fork_steps_left(self) -> float:
        return self._forks.steps_left

    @property
    def tokens_left(self) -> float:
        most = self._forks.budget.tokens
        return math.inf if most is None else most - self._ledger.account.tokens

    @property
    def seconds_left(self) -> float:
        most = self._forks.budget.seconds
        return math.inf if most is None else max(0.0, most - self._ledger.elapsed)

    def candidates(self, state: State) -> Sequence[Candidate[Action]]:
        if state not in self._candidates:
            # The states of the last batch will most likely all be asked about, so they share one model call.
            states = [one for one in dict.fromkeys([state, *self._unweighed]) if one not in self._candidates]
            self._unweighed = []
            for one, candidates in zip(states, self._weighed(states), strict=True):
                self._keep_candidates(one, candidates)
        return self._candidates[state]

    def ask_again(self, state: State) -> Sequence[Candidate[Action]]:
        if state not in self._candidates:
            return self.candidates(state)
        fresh = {one.action: one for one in self._weighed([state])[0]}
        kept = [fresh.pop(one.action, one._replace(prior=0.0)) for one in self._candidates[state]]
        self._keep_candidates(state, [*kept, *fresh.values()])
        return self._candidates[state]

    def _weighed(self, states: Sequence[State]) -> list[list[Candidate[Action]]]:
        self._ledger.judge_calls += len(states)
        with self._asking():
            proposed = [self.prior.propose(state) for state in states]
        offers = [on_offer(state, self._generator, own) for state, own in zip(states, proposed, strict=True)]
        with self._asking():
            weights = self.prior.weigh_many(list(zip(states, offers, strict=True)))
        ranked = [rank(actions, row) for actions, row in zip(offers, weights, strict=True)]
        if self.prior.gives_chances:
            for state, actions, row in zip(states, offers, weights, strict=True):
                self._weights[state] = dict(zip(actions, row, strict=True))
        return ranked

    def _keep_candidates(self, state: State, candidates: list[Candidate[Action]]) -> None:
        self._candidates[state] = candidates
        if self._recorder.is_on:
            find = state.observation.find
            rows = [[a.kind, find(a.target), a.value, find(a.to), prior] for a, prior, _ in candidates]
            self._event("candidates", state, candidates=rows)

    def ways(self, state: State) -> Sequence[Candidate[tuple[Action, ...]]]:
        self.candidates(state)
        with self._asking():
            macros = macro_actions(self.prior, state, self._weights.get(state, {}))
        if self._recorder.is_on:
            rows = [[[action.to_json() for action in macro.action], macro.prior] for macro in macros]
            self._event("ways", state, ways=rows)
        return macros

    def advise(self, advice: Advice) -> None:
        self.prior.advise(advice)
        if advice.site_map and advice.site_map.screens and self._recorder.is_on:
            screens = [
                [one.title, list(map(str, one.path)), [control.wording[0] for control in one.controls]]
                for one in advice.site_map.screens
            ]
            self._recorder.event("site_map", screens=advice.site_map.masker.mask(screens))

    def kept_map(self, state: State, least_likeness: float) -> KeptMap | None:
        if (
            kept := self._surveys.find(state.observation, least_likeness)
            if self._surveys and not state.history
            else None
        ):
            self._recorder.event("kept_map", is_fresh=kept.is_fresh)
        return kept

    def keep_map(self, state: State, site_map: SiteMap) -> None:
        if self._surveys and not self._forks.is_over and not state.history:
            self._surveys.keep(state.observation, site_map)

    def confirm(self, state: State) -> bool:
        return self._forks.confirm(self._lens.real(state))

    def look(self, state: State, action: Action) -> Transition[State]:
        arrival = self._forks.look(self._lens.real(state), action)
        return arrival._replace(state=self._lens.seen(arrival.state))

    def step(self, state: State, action: Action) -> Transition[State]:
        return self.step_many([(state, action)])[0]

    def step_many(self, moves: Sequence[Move]) -> Sequence[Transition[State]]:
        # A transition's own score in the trace is for the whole goal.
        scorer = self._score if self._number is None else None
        real = self._forks.reach([(self._lens.real(state), action) for state, action in moves], scorer)
        reached = [state and self._lens.seen(state) for state in real]
        if only_seen := [state for state in dict.fromkeys(reached) if state and state not in self._arrivals]:
            for state, score in zip(only_seen, self._score(only_seen), strict=True):
                self._event("score", state, **score)
        return [
            self._arrivals[state] if state else Transition(before, 0.0, terminal=True, lost=True)
            for (before, _), state in zip(moves, reached, strict=True)
        ]

    def _score(self, states: Sequence[State]) -> list[Mapping[str, Any]]:
        asked = [state for state in states if not self._gives_up(state)]
        self._ledger.judge_calls += len(asked)
        with self._asking():
            scores = dict(zip(asked, self.reward.score_many(asked) if asked else (), strict=True))
        told: list[Mapping[str, Any]] = []
        for state in states:
            score = self._scores[state] = scores.get(state, Score(0.0))
            if not 0 <= score.value <= 1:
                raise InputError(f"{type(self.reward).__name__} gave the score {score.value}; it must be from 0 to 1")
            won = bool(state.check_passed) if self.sees_wins else state in scores and self.reward.proves(state)
            is_terminal = self._forks.is_terminal(self._lens.real(state))
            self._arrivals[state] = Transition(state, float(score.value), is_terminal, won)
            if self._number is None:
                self._ledger.score_sum += float(score.value)
            parts = {name: round(part, 4) for name, part in score.parts.items()}
            told.append({"value": float(score.value), "parts": parts, "won": won})
        if len(states) > 1:
            self._unweighed = [state for state in states if not self._arrivals[state].terminal]
        return told

    def _gives_up(self, state: State) -> bool:
        return state.previous is not None and state.action == _STOP and self.prior.gives_up(state.previous) is not None

    def writes(self, state: State) -> int:
        return writes_on_the_way(state)

    def value(self, state: State) -> float:
        if state not in self._scores:
            self._ledger.judge_calls += 1
            with self._asking():
                self._scores[state] = self.reward.score(state)
        return self._scores[state].value

    def unmet(self, state: State) -> Sequence[str]:
        return self._scores[state].unmet if state in self._scores else ()

    def report(self, choices: Sequence[int], value: float) -> None:
        self._ledger.simulations += 1
        if self._recorder.is_on and not all(isinstance(choice, int | Integral) for choice in choices):
            self._ledger.warn("`report` takes positions among the candidates, so the trace lacks the planner's paths")
            choices = ()
        self._recorder.event("simulation", choices=list(choices) if self._number is None else [], value=value)

    def report_macro(self, start: State, end: State, chance: float, counted_as: State, value: float) -> None:
        ids = {"start": start, "node": end, "counted_as": counted_as}
        numbers = {name: self._id_of(state) for name, state in ids.items()}
        self._recorder.event("macro", **numbers, chance=chance, value=value)

    def note(self, text: str, **data: Any) -> None:
        self._recorder.event("note", text=str(text), data=data)

    @contextmanager
    def _asking(self) -> Iterator[None]:
        try:
            with self._ledger.timing("models"):
                yield
        except OutOfTokens:
            self._forks.end_search("tokens")
            raise
