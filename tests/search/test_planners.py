import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parser_agent.components import BestFirstPlanner, BestOfNPlanner, RandomPlanner
from tests.search.tables import TableSimulator, trees


@given(trees, st.sampled_from([BestFirstPlanner, BestOfNPlanner]), st.integers(1, 3))
def test_a_large_budget_finds_the_best_path(table, planner, width):
    decision = planner(
        simulations=2000, discount=1.0, **({} if planner is BestOfNPlanner else {"patience": None})
    ).plan(TableSimulator(table, width), "", random.Random(0))
    assert decision.value == max(table.values()) == max(v for path, v in table.items() if path[0] == decision.action)


def test_best_first_goes_on_from_the_best_state_so_far():
    simulator = TableSimulator({"a": 0.5, "b": 0.9, "aa": 0.4, "ab": 0.6, "aaa": 0.1, "aba": 0.1})
    BestFirstPlanner(prior_weight=0.03).plan(simulator, "", random.Random(0))
    assert simulator.stepped == ["a", "aa", "ab", "aba", "aaa", "b"]


@pytest.mark.parametrize("seed", range(2))
def test_random_takes_every_action_and_no_fork_step(seed):
    simulator, rng = TableSimulator(dict.fromkeys("abc", 0.5)), random.Random(seed)
    assert {RandomPlanner().plan(simulator, "", rng).action for _ in range(40)} == set("abc")
    assert simulator.stepped == []
