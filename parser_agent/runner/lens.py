"""Lens: the forks' states as the search for one clause sees them."""

from parser_agent.core.state import State, changed, path_to


class Lens:
    """This one shows each state as it is."""

    def seen(self, state: State) -> State:
        return state

    def real(self, seen: State) -> State:
        return seen


class ClauseLens(Lens):
    """A state has the clause as its goal, and its path begins so many `steps` before `state`."""

    def __init__(self, state: State, clause: str, steps: int) -> None:
        start = path_to(state)[-1 - steps]
        self._seen = {start: changed(start, goal=clause, previous=None, action=None)}
        self._real, self._clause = {self._seen[start]: start}, clause

    def seen(self, state: State) -> State:
        if state not in self._seen:
            assert state.previous is not None
            self._seen[state] = changed(state, goal=self._clause, previous=self.seen(state.previous))
            self._real[self._seen[state]] = state
        return self._seen[state]

    def real(self, seen: State) -> State:
        return self._real[seen]
