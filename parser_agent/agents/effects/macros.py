"""A simulator whose one step is a whole way to a control, over one whose steps are single actions."""

from collections.abc import Sequence

from parser_agent.agents.effects.moves import changes_data, moves_of
from parser_agent.agents.effects.site_map import locate
from parser_agent.core.action import Action
from parser_agent.core.search import Candidate, SearchOver, Simulator, Transition
from parser_agent.core.state import State, way_to

Macro = tuple[Action, ...]
_LEAST_CHANCE, _LITTLE_DOUBT = 0.01, 0.05


class MacroSimulator(Simulator[State, Macro]):
    """It ends the search once its best line is worth `enough`, and `patience` more simulations have not bettered it."""

    def __init__(self, inner: Simulator[State, Action], root: State, enough: float, patience: int) -> None:
        self._inner, self._root, self._enough, self._patience = inner, root, enough, patience
        self.sees_wins, self.best = inner.sees_wins, Transition(root, inner.value(root))
        self._fruitless = 0
        self._candidates: dict[State, Sequence[Candidate[Macro]]] = {}
        self._arrivals: dict[tuple[State, Macro], Transition[State]] = {}
        self._reached: dict[object, State] = {_likeness(root): root}

    @property
    def saw_a_change_sent(self) -> bool:
        return any(changes_data(step) for arrival in self._arrivals.values() for step in way_to(arrival.state)[1:])

    def value(self, state: State) -> float:
        return self._inner.value(state)

    def candidates(self, state: State) -> Sequence[Candidate[Macro]]:
        """Their priors are chances, which need not sum to 1: a state with nothing on offer should look so."""
        if state not in self._candidates:
            single = [Candidate[Macro]((action,), prior, ends) for action, prior, ends in self._inner.candidates(state)]
            ways = self._inner.ways(state) or single
            self._candidates[state] = [way for way in ways if way.prior >= _LEAST_CHANCE] or ways[:1]
        return self._candidates[state]

    def step(self, state: State, action: Macro) -> Transition[State]:
        # A line that nearly meets the goal often comes before the one that does.
        patience = self._patience * max(1, (1 - self.best.value) / _LITTLE_DOUBT)
        if self.best.value >= self._enough and self._fruitless >= patience and not self.sees_wins:
            raise SearchOver("confident")
        if (state, action) not in self._arrivals:
            arrival = follow(self._inner, state, action)
            if not arrival.lost and (arrival.won, arrival.value) > (self.best.won, self.best.value):
                self._fruitless = 0 if arrival.value > self.best.value + 0.02 else self._fruitless
                self.best = arrival
            # The same page with the same effects behind it is searched below the line that got there first.
            if (
                not arrival.terminal
                and self._reached.setdefault(_likeness(arrival.state), arrival.state) is not arrival.state
            ):
                arrival = arrival._replace(terminal=True, value=0.0)
            self._arrivals[state, action] = arrival
        return self._arrivals[state, action]

    def report(self, choices: Sequence[int], value: float) -> None:
        self._fruitless += 1
        state = self._root
        for choice in choices:
            state = self._arrivals[state, self._candidates[state][choice].action].state
        places = []
        for step in way_to(state)[len(self._root.history) + 1 :]:
            assert step.previous is not None
            offered = [candidate.action for candidate in self._inner.candidates(step.previous)]
            if step.action not in offered:
                break
            places.append(offered.index(step.action))
        self._inner.report(places, value)


def follow(simulator: Simulator[State, Action], start: State, actions: Macro) -> Transition[State]:
    """Lost if an action's control is not there, or the line ends before its last action."""
    arrival = Transition(start, 0.0)
    for wanted in actions:
        if arrival.terminal or (action := locate(arrival.state.observation, wanted)) is None:
            return Transition(start, 0.0, terminal=True, lost=True)
        arrival = simulator.step(arrival.state, action)
    return arrival


def _likeness(state: State) -> object:
    results = frozenset(
        result for move in state.derive(moves_of) for result in move.results if not result.startswith("shows")
    )
    return state.fingerprint, results, hash(tuple((element.hint, element.operable) for element in state.elements))
