"""A simulator over a table from paths, one letter a step, to their values."""

from hypothesis import strategies as st

from parser_agent import SearchOver, Simulator
from parser_agent.core.search import Candidate, Transition

_paths = st.sets(st.text("abc", min_size=1, max_size=4), min_size=1, max_size=12)
trees = _paths.map(lambda ends: sorted({end[:n] for end in ends for n in range(1, len(end) + 1)})).flatmap(
    lambda paths: st.fixed_dictionaries({path: st.integers(1, 99).map(lambda n: n / 100) for path in paths})
)


class TableSimulator(Simulator):
    def __init__(self, table, width=1, wins=(), steps=None, lost=()):
        self.table, self.width, self.wins, self.steps, self.lost = table, width, wins, steps, lost
        self.sees_wins, self.stepped = bool(wins), []
        self.states = {path: path for path in table}

    def candidates(self, state):
        letters = [path[-1] for path in self.table if path[:-1] == state]
        return [Candidate(letter, 1 / len(letters)) for letter in letters]

    def step(self, state, action):
        if len(self.stepped) == self.steps:
            raise SearchOver
        self.stepped.append(path := self.states[state + action])
        if path in self.lost:
            return Transition(state, 0.0, terminal=True, lost=True)
        return Transition(path, self.table[path], not self.candidates(path), path in self.wins)
