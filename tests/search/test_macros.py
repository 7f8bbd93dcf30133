"""Searches over macro-actions, best first by the prior's chances."""

import random

import pytest

from parser_agent import Candidate, Decision, MacroSimulator, Planner, ScoredPath, SearchOver
from parser_agent.components import BestOfNPlanner, GumbelPlanner, mcts
from parser_agent.search.best_first import BestFirstPlanner, exhaustive
from parser_agent.search.paths import Domain
from tests.search.tables import TableSimulator


class Letters(Domain):
    """A state is its path. The letter w writes, and so does v."""

    def __init__(self, table):
        self.table = table

    def path(self, root, arrival):
        end = arrival.state
        states = tuple(end[:length] for length in range(len(root), len(end) + 1))
        return ScoredPath(tuple(end[len(root) :]), states, arrival.value, arrival.won)

    def locate(self, state, action):
        return action if state + action in self.table else None

    def outcome(self, state):
        return frozenset(state) & {"w", "v"}

    def changes_data(self, state):
        return state.endswith(("w", "v"))

    def identity(self, state):
        return state

    def is_a_stop(self, action):
        return False

    def depends_on(self, action, before):
        return False


class WithMacros(TableSimulator):
    """`offers` gives each state's macro-actions with their chances."""

    def __init__(self, table, offers, width=1):
        super().__init__(table, width)
        self.offers, self.batches = offers, []

    def letters(self, state):
        return [path[-1] for path in self.table if path[:-1] == state]

    def ways(self, state):
        return [Candidate(tuple(macro), chance) for macro, chance in self.offers.get(state, {}).items()]

    def step(self, state, action):
        arrival = super().step(state, action)
        self.stepped = list(dict.fromkeys(self.stepped))
        return arrival

    def step_many(self, moves):
        self.batches.append([state + action for state, action in moves])
        return super().step_many(moves)


def search(table, offers, planner=None, *, width=1, enough=1.0, patience=8):
    simulator = WithMacros(table, offers, width)
    macros = MacroSimulator(simulator, Letters(table), "", enough, patience)
    planner = planner or BestFirstPlanner(exhaustive(80, order="prior"))
    return macros.search(planner, 80, random.Random(0)), simulator


def test_chances_compare_across_states_and_values_play_no_part():
    table = {"a": 0.29, "b": 0.0, "c": 0.0, "aa": 0.0, "ba": 0.0}
    offers = {"": {"a": 0.9, "b": 0.5, "c": 0.1}, "a": {"a": 0.05}, "b": {"a": 0.8}}
    assert search(table, offers)[1].stepped == ["a", "b", "ba", "c", "aa"]


def test_a_write_halves_the_promise_of_what_lies_behind_it():
    table = dict.fromkeys(("w", "b", "wa", "ba"), 0.0)
    offers = {"": {"w": 0.9, "b": 0.8}, "w": {"a": 0.9}, "b": {"a": 0.6}}
    assert search(table, offers)[1].stepped == ["w", "b", "ba", "wa"]


def test_a_macro_action_is_one_choice_and_goes_as_far_as_it_can():
    table = {"a": 0.0, "ab": 0.0, "abw": 0.9, "c": 0.1}
    found, _ = search(table, {"": {"abw": 0.9, "cx": 0.5, "cy": 0.4}})
    assert ["".join(path.actions) for path in found.tried] == ["abw", "c"]
    assert (found.best.actions, found.best.value) == (("a", "b", "w"), 0.9)


def test_a_path_is_worth_what_the_shortest_to_its_change_is():
    found, _ = search({"a": 0.0, "aw": 0.95, "w": 0.6}, {"": {"aw": 0.9}})
    assert (found.best.actions, found.best.value) == (("w",), 0.6)


def test_a_path_is_kept_though_the_search_ends_before_it_is_shortened():
    class TwoSteps(WithMacros):
        def step(self, state, action):
            if len(self.stepped) == 2 and state + action not in self.stepped:
                raise SearchOver("fork_steps")
            return super().step(state, action)

    table = {"a": 0.0, "aw": 0.95, "w": 0.95}
    macros = MacroSimulator(TwoSteps(table, {"": {"aw": 0.9}}), Letters(table), "", 1.0, 8)
    found = macros.search(BestFirstPlanner(exhaustive(80, order="prior")), 80, random.Random(0))
    assert (found.best.actions, found.best.value) == (("a", "w"), 0.95)


@pytest.mark.parametrize(("value", "tried"), [(0.99, 2), (0.8, 8), (0.5, 9)])
def test_patience_grows_with_the_doubt_and_starts_only_at_enough(value, tried):
    table = {"w": value} | dict.fromkeys("abcdefgh", 0.0)
    offers = {"": {letter: 0.9 - at / 20 for at, letter in enumerate(table)}}
    assert len(search(table, offers, enough=0.67, patience=2)[0].tried) == tried


def test_with_several_forks_it_steps_them_at_once():
    table = dict.fromkeys(("a", "ab", "c", "cd", "e"), 0.0)
    _, simulator = search(table, {"": {"ab": 0.9, "cd": 0.8, "e": 0.1}}, width=2)
    assert simulator.batches == [["a", "c"], ["ab", "cd"], ["e"]]


class FirstChoice(Planner):
    """It looks one step ahead, and reports nothing."""

    def plan(self, simulator, state, rng):
        candidates = simulator.candidates(state)
        assert sum(one.prior for one in candidates) == pytest.approx(1)
        return Decision(candidates[0].action, simulator.step(state, candidates[0].action).value)


@pytest.mark.parametrize("make", [mcts, GumbelPlanner, BestFirstPlanner, BestOfNPlanner, FirstChoice])
def test_any_planner_finds_a_path_of_several_macro_actions(make):
    table = {"a": 0.1, "ab": 0.1, "abc": 0.2, "abcw": 0.9, "v": 0.4, "abv": 0.3}
    offers = {"": {"ab": 0.7, "v": 0.2}, "ab": {"cw": 0.6, "v": 0.1}}
    assert search(table, offers, make(), enough=0.67)[0].best.actions == tuple("abcw")
