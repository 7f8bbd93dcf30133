"""The planner alone, on trees given as tables."""

import random
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parser_agent import MCTSConfig, MCTSPlanner, ParserAgentError
from tests.search.tables import TableSimulator, trees

TREE = {"a": 0.2, "b": 0.5, "aa": 0.9, "ab": 0.1, "ba": 0.4, "bb": 0.3}


def search(table=TREE, width=1, wins=(), steps=None, lost=(), **settings):
    simulator = TableSimulator(table, width, wins, steps, lost)
    config = MCTSConfig(**{"rollout_depth": 0, "discount": 1.0, "exploration": 1.0, "patience": None} | settings)
    return MCTSPlanner(config).plan(simulator, "", random.Random(0)), simulator


def test_a_mean_is_of_returns_and_a_solved_node_is_left():
    # Each child once; then b, the better, until it is solved; then a, where the best leaf lies.
    decision, simulator = search(simulations=5, selection="uct", backup="mean")
    assert simulator.stepped == ["a", "b", "ba", "bb", "aa"]
    assert [(row.parent, row.choice, row.visits, round(row.mean, 3), row.solved) for row in decision.tree] == [
        (-1, -1, 5, 0.46, False),
        (0, 0, 2, 0.55, False),
        (0, 1, 3, 0.4, True),
        (1, 0, 1, 0.9, True),
        (2, 0, 1, 0.4, True),
        (2, 1, 1, 0.3, True),
    ]
    assert (decision.action, decision.value) == ("a", pytest.approx(0.55))


def test_the_golden_tree_of_puct_with_max_backup():
    # Second visit: a scores 1 + 0.25, and the untried b scores 1 + 0.5.
    decision, simulator = search(simulations=3)
    assert simulator.stepped == ["a", "b", "ba"]
    assert [(row.visits, row.best) for row in decision.tree] == [(3, 0.5), (1, 0.2), (2, 0.5), (1, 0.4)]
    assert decision.action == "b"


@given(trees, st.sampled_from(["uct", "puct"]), st.sampled_from(["mean", "max"]), st.integers(0, 3), st.integers(1, 4))
def test_a_finished_search_agrees_with_exhaustive_search(table, selection, backup, rollout_depth, width):
    settings = {"selection": selection, "backup": backup, "rollout_depth": rollout_depth}
    decision, simulator = search(table, width, simulations=10_000, top_k=1, discount=0.9, **settings)
    worth = {path: value * 0.9 ** (len(path) - 1) for path, value in table.items()}
    assert sorted(simulator.stepped) == sorted(table)
    assert decision.value == pytest.approx(max(worth.values()))
    assert max(value for path, value in worth.items() if path[0] == decision.action) == pytest.approx(decision.value)


@pytest.mark.parametrize(("line_value", "mean"), [(None, 0.5), ("best_point", 0.9)])
def test_a_mean_backup_counts_a_path_that_falls_as_fallen(line_value, mean):
    table = {"a": 0.9, "aa": 0.1, "aaa": 0.1}
    assert search(table, simulations=2, backup="mean", line_value=line_value)[0].value == pytest.approx(mean)


@given(trees, st.sampled_from([2**-10, 2**-3]), st.integers(2, 6), st.booleans())
def test_the_reward_s_scale_changes_no_decision(table, scale, simulations, stops):
    def decision(scale):
        simulator = TableSimulator({path: value * scale for path, value in (table | {"": 0.5}).items()}, stops=stops)
        config = MCTSConfig(simulations, stop_on_prior=True)
        return MCTSPlanner(config).plan(simulator, "", random.Random(0)).action

    assert decision(scale) == decision(1)


def test_a_node_widens_with_its_visits():
    table = {first + "a" * depth: 0.5 for first in "abcdefgh" for depth in range(60)}
    widths = [
        sum(row.parent == 0 for row in search(table, simulations=count, top_k=2, selection="uct")[0].tree)
        for count in (3, 10, 50)
    ]
    assert widths == [3, 5, 8]


def test_a_win_ends_the_search_and_is_chosen():
    decision, simulator = search(TREE | {"ba": 1.0}, wins={"ba"}, simulations=100)
    assert decision.action == "b"
    assert "bb" not in simulator.stepped


def test_a_lost_branch_is_never_chosen():
    decision, simulator = search(lost={"a"}, simulations=100)
    assert decision.action == "b"
    assert "aa" not in simulator.stepped


@pytest.mark.parametrize(
    ("steps", "width", "action", "value"),
    [(0, 1, "a", None), (1, 1, "a", 0.2), (2, 1, "b", 0.5), (1, 2, "a", None), (2, 2, "b", 0.5), (9, 2, "a", 0.9)],
)
def test_a_spent_budget_leaves_the_best_step_found_or_else_the_prior_s(steps, width, action, value):
    decision, _ = search(width=width, steps=steps, simulations=100)
    assert (decision.action, decision.value) == (action, value)


def test_a_rollout_that_the_budget_cuts_short_still_counts():
    table = {"a": 0.2, "aa": 0.9, "aaa": 0.1, "b": 0.5}
    assert search(table, steps=2, rollout_depth=3)[0].value == 0.9


@pytest.mark.parametrize("reuse", [True, False])
def test_the_subtree_is_kept_after_a_step(reuse):
    simulator, planner = TableSimulator(TREE), MCTSPlanner(MCTSConfig(reuse_tree=reuse))
    planner.plan(simulator, "", random.Random(0))
    before = len(simulator.stepped)
    assert planner.plan(simulator, simulator.states["a"], random.Random(0)).action == "a"
    assert len(simulator.stepped) - before == (0 if reuse else 2)


def test_a_selection_rule_can_be_a_function():
    def deepest_first(value, prior, visits, parent_visits, exploration):
        return visits

    assert search(simulations=3, selection=deepest_first)[1].stepped == ["a", "aa", "ab"]


@pytest.mark.parametrize("setting", [{"simulations": -1}, {"top_k": 0}, {"backup": "sum"}, {"selection": "ucb"}])
def test_a_bad_setting_is_named(setting):
    with pytest.raises(ParserAgentError, match=next(iter(setting))):
        MCTSConfig(**setting)


WIDE = {"".join(path): 0.2 for depth in (1, 2, 3) for path in product("abcd", repeat=depth)}


def steps_until_content(table, priors, **settings):
    simulator = TableSimulator(table, priors=priors, stops=True)
    planner = MCTSPlanner(MCTSConfig(rollout_depth=0, **settings))
    assert planner.plan(simulator, "", random.Random(0)).action == "a"
    return len(simulator.stepped), planner, simulator


def test_a_path_that_the_prior_calls_finished_needs_few_confirmations():
    table, sure, unsure = WIDE | {"a": 0.9}, {"!": 9}, {"!": 1}
    assert steps_until_content(table, sure)[0] < steps_until_content(table, sure, confirmations=None)[0] / 2
    assert steps_until_content(table, unsure)[0] == steps_until_content(table, unsure, confirmations=None)[0]


def test_stopping_at_a_dead_end_confirms_nothing():
    table = {path: value for path, value in WIDE.items() if path[0] != "a"} | {"a": 0.9, "aa": 0.2}
    assert steps_until_content(table, {"!": 9})[0] == steps_until_content(table, {"!": 9}, confirmations=None)[0]


@pytest.mark.parametrize("keep_patience", [True, False])
def test_a_chosen_path_is_not_searched_again_at_each_step(keep_patience):
    table = WIDE | {"a": 0.3, "aa": 0.5, "aaa": 0.9}
    steps, planner, simulator = steps_until_content(table, {"!": 0.1}, keep_patience=keep_patience, patience=10)
    assert planner.plan(simulator, simulator.states["a"], random.Random(0)).action == "a"
    assert (len(simulator.stepped) == steps) == keep_patience


def test_a_path_that_the_prior_disputes_is_searched_on():
    class Form(TableSimulator):
        """Its prior wants `b` first, which loses value before it gains the most, and wants to stop after `a`."""

        def candidates(self, state):
            self.priors = {"!": 20} if state == "a" else {"!": 0.01, "b": 5}
            return super().candidates(state)

    table = WIDE | {"a": 0.6, "b": 0.1, "bb": 0.9}
    planner = MCTSPlanner(MCTSConfig(rollout_depth=0, confirmations=1))
    assert planner.plan(Form(table, stops=True), "", random.Random(0)).action == "b"
