"""A simulator over a table from paths, one letter a step, to their values."""

from hypothesis import strategies as st

from parser_agent import Candidate, SearchOver, Simulator, Transition

_paths = st.sets(st.text("abc", min_size=1, max_size=4), min_size=1, max_size=12)
trees = _paths.map(lambda ends: sorted({end[:n] for end in ends for n in range(1, len(end) + 1)})).flatmap(
    lambda paths: st.fixed_dictionaries({path: st.integers(1, 99).map(lambda n: n / 100) for path in paths})
)


class TableSimulator(Simulator):
    """`priors` weighs each letter. With `stops`, the first candidate is "!", which ends a path at the value it has."""

    def __init__(self, table, width=1, wins=(), steps=None, lost=(), priors=None, stops=False):
        self.table, self.width, self.wins, self.steps, self.lost = table, width, wins, steps, lost
        self.sees_wins, self.stepped, self.priors, self.stops = bool(wins), [], priors or {}, stops
        self.states = {path: path for path in table}

    def value(self, state):
        return self.table.get(state, 0.0)

    def letters(self, state):
        return [letter for letter in "abcdefgh" if state + letter in self.table]

    def candidates(self, state):
        weights = {letter: self.priors.get(letter, 1) for letter in ["!"] * self.stops + self.letters(state)}
        found = [Candidate(letter, weight / sum(weights.values()), letter == "!") for letter, weight in weights.items()]
        return sorted(found, key=lambda candidate: -candidate.prior)

    def step(self, state, action):
        if action == "!":
            return Transition(state + action, self.value(state), terminal=True)
        if len(self.stepped) == self.steps:
            raise SearchOver
        self.stepped.append(path := self.states[state + action])
        if path in self.lost:
            return Transition(state, 0.0, terminal=True, lost=True)
        return Transition(path, self.table[path], not self.letters(path), path in self.wins)
