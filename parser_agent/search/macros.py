"""Search over macro-actions: any planner takes a whole path to a control as one step."""

import contextlib
import math
import random
from collections.abc import Hashable, Sequence
from typing import Any, Generic

from parser_agent.core.search import A, Candidate, Planner, S, SearchOver, Simulator, Transition
from parser_agent.search.paths import Domain, ScoredPath, SearchResult, follow_many, shortest
from parser_agent.support.settings import Discount, Settings, Share

Macro = tuple[A, ...]


class MacroSettings(Settings, frozen=True):
    least_chance: Share = 0.00001
    """A macro-action with less chance than this is not offered."""
    little_doubt: Discount = 0.05
    """Patience grows with the best path's doubt, which is 1 less its value: it doubles at twice this."""
    least_gain: Share = 0.02
    """A path that betters the best by more than this renews the patience."""
    shorten_above: Share = 0.3
    """A path is shortened only if it is worth more than this."""
    shorten_share: Share = 0.5
    """It must also be worth more than this share of the best."""
    tolerance: Share = 0.06
    """The value that a path may lose by leaving out a span."""
    most_flattery: Share = 0.45
    """What steps after the last write can add to a value only by showing the goal's words. For less, they are cut."""


class MacroSimulator(Simulator[S, Macro[A]], Generic[S, A]):
    """A simulator whose step is a macro-action, over one whose steps are single actions.

    Its `result` holds each path that was tried. It ends the search once the best is worth `enough`, and `patience`
    more steps have not bettered it. It also ends it if no path is worth that after `trial_steps` fork steps.
    """

    def __init__(
        self,
        inner: Simulator[S, A],
        domain: Domain[S, A],
        root: S,
        enough: float,
        patience: int,
        settings: MacroSettings | None = None,
        trial_steps: float = math.inf,
    ) -> None:
        self._inner, self._domain, self._root = inner, domain, root
        self._enough, self._patience, self._settings = enough, patience, settings or MacroSettings()
        self.width, self.sees_wins, self.is_recorded = inner.width, inner.sees_wins, inner.is_recorded
        self.result = SearchResult(domain.path(root, Transition(root, inner.value(root))))
        self._start = root
        """The state that the planner plans from, and from which its reports count."""
        self._simulations = self._fruitless = 0
        self._is_over, self._trial_ends = False, inner.spent + trial_steps
        self._offers: dict[S, Sequence[Candidate[Macro[A]]]] = {}
        self._arrivals: dict[tuple[S, Macro[A]], Transition[S]] = {}
        self._ends = {root}
        self._depths: dict[Hashable, int] = {domain.identity(root): 0}
        self._shortest: dict[Hashable, ScoredPath[S, A]] = {}

    def search(self, planner: Planner, simulations: int, rng: random.Random) -> SearchResult[S, A]:
        """A planner may look only a few steps ahead. While no path is good enough, it goes on from its decision."""
        with contextlib.suppress(SearchOver):
            while True:
                decision = planner.plan(self, self._start, rng)
                best = self.result.best
                if best.won or best.value >= self._enough or self._is_over or self._simulations >= simulations:
                    break
                arrival = self.step(self._start, decision.action)
                if arrival.terminal:
                    break
                self._start = arrival.state
        return self.result

    def candidates(self, state: S) -> Sequence[Candidate[Macro[A]]]:
        offers = self._offers_in(state)
        total = sum(offer.prior for offer in offers)
        return [offer._replace(prior=offer.prior / total if total else 1 / len(offers)) for offer in offers]

    def chances(self, state: S) -> Sequence[float]:
        return [offer.prior for offer in self._offers_in(state)]

    def _offers_in(self, state: S) -> Sequence[Candidate[Macro[A]]]:
        if state not in self._offers:
            single = [Candidate[Macro[A]]((one.action,), one.prior, one.ends) for one in self._inner.candidates(state)]
            macros = self._inner.ways(state) or single
            self._offers[state] = [one for one in macros if one.prior >= self._settings.least_chance] or macros[:1]
        return self._offers[state]

    def step(self, state: S, action: Macro[A]) -> Transition[S]:
        return self.step_many([(state, action)])[0]

    def step_many(self, moves: Sequence[tuple[S, Macro[A]]]) -> Sequence[Transition[S]]:
        # A planner may make up a single action of its own.
        moves = [(state, macro if isinstance(macro, tuple) else (macro,)) for state, macro in moves]
        new = [move for move in dict.fromkeys(moves) if move not in self._arrivals]
        try:
            if self._is_confident():
                raise SearchOver("confident")
            if self.spent >= self._trial_ends and self.result.best.value < self._enough:
                raise SearchOver("unlikely")
            for move, arrival in zip(new, follow_many(self._inner, self._domain, new, partly=True), strict=True):
                self._arrivals[move] = self._arrived(*move, arrival)
        except SearchOver:
            self._is_over = True
            raise
        return [self._arrivals[move] for move in moves]

    def _is_confident(self) -> bool:
        best = self.result.best.value
        # A path that nearly meets the goal often comes before the one that does.
        patience = self._patience * max(1, (1 - best) / self._settings.little_doubt)
        return best >= self._enough and self._fruitless >= patience and not self.sees_wins

    def _arrived(self, start: S, macro: Macro[A], arrival: Transition[S]) -> Transition[S]:
        # Macro-actions that go only as far as they can may end at one state.
        if arrival.lost or arrival.state in self._ends:
            return Transition(start, 0.0, terminal=True, lost=True)
        self._ends.add(arrival.state)
        path = self._domain.path(self._root, arrival)
        kept = self._keep(path)
        chance = next((offer.prior for offer in self._offers.get(start, ()) if offer.action == macro), 0.0)
        self._inner.report_macro(start, arrival.state, chance, kept.end, kept.value)
        arrival = arrival._replace(value=min(arrival.value, kept.value))
        self._fruitless += 1
        if arrival.terminal:
            return arrival
        # The same page with the same changes behind it is searched only below the shortest path to it.
        identity = self._domain.identity(arrival.state)
        if identity in self._depths and self._depths[identity] <= len(path.actions):
            return arrival._replace(terminal=True, value=0.0)
        self._depths[identity] = len(path.actions)
        return arrival

    def _keep(self, path: ScoredPath[S, A]) -> ScoredPath[S, A]:
        """Adds the path to the result, at its shortest if it is promising, and returns what was added."""
        settings, best = self._settings, self.result.best
        if path.won or path.value > max(settings.shorten_above, settings.shorten_share * best.value):
            path = self._plainest(path)
        self.result.tried.append(path)
        if (path.won, path.value) > (best.won, best.value):
            self.result.best = path
            if path.value > best.value + settings.least_gain:
                self._fruitless = 0
        return path

    def _plainest(self, path: ScoredPath[S, A]) -> ScoredPath[S, A]:
        """Paths that change the same data are worth what the shortest of them is."""
        inner, domain, tolerance = self._inner, self._domain, self._settings.tolerance
        saves = [at for at, state in enumerate(path.states[1:]) if domain.changes_data(state)]
        if saves and not path.won and not domain.is_a_stop(path.actions[-1]):
            saved = inner.step(path.states[saves[-1]], path.actions[saves[-1]])
            if saved.value + self._settings.most_flattery > path.value:
                outcome = domain.outcome(saved.state)
                if outcome not in self._shortest:
                    self._shortest[outcome] = shortest(inner, domain, domain.path(self._root, saved), tolerance)
                return self._shortest[outcome]
        return shortest(inner, domain, path, tolerance)

    def report(self, choices: Sequence[int], value: float) -> None:
        """The trace is told the single steps, from the live page on."""
        self._simulations += 1
        state = self._start
        for choice in choices:
            if (arrival := self._arrivals.get((state, self._offers_in(state)[choice].action))) is None:
                break
            state = arrival.state
        path, places = self._domain.path(self._root, Transition(state, value)), []
        for before, action in zip(path.states, path.actions, strict=False):
            offered = [candidate.action for candidate in self._inner.candidates(before)]
            if action not in offered:
                break
            places.append(offered.index(action))
        self._inner.report(places, value)

    def writes(self, state: S) -> int:
        steps = self._domain.path(self._root, Transition(state, 0.0)).states[1:]
        return sum(map(self._domain.changes_data, steps))

    def value(self, state: S) -> float:
        return self._inner.value(state)

    def advise(self, advice: Any) -> None:
        self._inner.advise(advice)

    def note(self, text: str, **data: Any) -> None:
        self._inner.note(text, **data)

    @property
    def spent(self) -> int:  # type: ignore[override]
        return self._inner.spent

    @property
    def fork_steps_left(self) -> float:
        return self._inner.fork_steps_left

    @property
    def tokens_left(self) -> float:
        return self._inner.tokens_left

    @property
    def seconds_left(self) -> float:
        return self._inner.seconds_left
