"""MCTS that follows the prior's chances."""

import random

import pytest

from parser_agent import InputError, MacroSimulator
from parser_agent.components import GuidedPlanner
from parser_agent.search.best_first import BestFirstPlanner, exhaustive
from tests.search.test_macros import Letters, WithMacros

PLAIN = {"doubt": 0, "write_discount": 1, "elsewhere": 1}


def order_of(offers, planner, values=None, width=1):
    table = {state + step: 0.0 for state, steps in offers.items() for step in steps} | (values or {})
    simulator = WithMacros(table, offers, width)
    found = MacroSimulator(simulator, Letters(table), "", 1.0, 8).search(planner, 1, random.Random(0))
    return ["".join(path.actions) for path in found.tried]


def test_with_no_exploration_and_no_mean_it_takes_the_likeliest_step_anywhere():
    offers = {"": {"a": 0.9, "b": 0.4}, "a": {"c": 0.6, "d": 0.2}, "b": {"e": 0.3}}
    assert order_of(offers, GuidedPlanner(exploration=0, mean_weight=0, **PLAIN)) == ["a", "ac", "b", "be", "ad"]


def test_it_leaves_a_subtree_whose_likely_steps_lead_nowhere():
    offers = {"": {"a": 0.9, "b": 0.5}, "a": dict.fromkeys("cdefghijkl", 0.7)}
    assert order_of(offers, BestFirstPlanner(exhaustive(80, order="prior"))).index("b") == 11
    assert order_of(offers, GuidedPlanner(exploration=0, **PLAIN)).index("b") == 4


def test_a_wrong_write_that_half_meets_the_goal_draws_no_visits():
    offers = {"": {"w": 0.9, "a": 0.3}, "w": {"x": 0.01, "y": 0.01}, "a": {"v": 0.4}}
    assert order_of(offers, GuidedPlanner(), {"w": 0.6})[:3] == ["w", "a", "av"]


@pytest.mark.parametrize("width", [1, 3])
def test_it_tries_each_path_once_and_ends_when_none_is_left(width):
    offers = {"": {"a": 0.9, "b": 0.4, "c": 0.001}, "a": {"d": 0.6, "e": 0.2}, "ad": {"f": 0.1}}
    assert sorted(order_of(offers, GuidedPlanner(), width=width)) == ["a", "ad", "adf", "ae", "b", "c"]


def test_forks_do_not_follow_each_other_to_a_step_that_is_under_way():
    offers = {"": dict.fromkeys("abc", 0.9), "a": {"d": 0.7, "e": 0.001, "f": 0.001}, "b": {"g": 0.6}, "c": {"h": 0.6}}
    assert sorted(order_of(offers, GuidedPlanner(), width=3)[3:6]) == ["ad", "bg", "ch"]


def test_a_setting_of_another_rule_of_selection_is_refused():
    with pytest.raises(InputError, match=r"planner\.top_k would do nothing"):
        GuidedPlanner(top_k=2)
