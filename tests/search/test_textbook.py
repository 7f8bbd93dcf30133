"""`planner=uct`, `puct` and `gumbel`, as their configs build them, against the published algorithms."""

import random
from itertools import islice, product
from math import log, sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parser_agent import Candidate, Planner
from parser_agent.cli import config as configs
from parser_agent.cli.arguments import parse
from parser_agent.components import GumbelPlanner, mcts
from parser_agent.search.gumbel import halving_schedule
from tests.search.tables import TableSimulator, trees

PRIORS = {"a": 0.6, "b": 0.3, "c": 0.1}
TREE = {"a": 0.2, "b": 0.5, "c": 0.4, "aa": 0.1, "ab": 0.9, "ba": 0.36, "bb": 0.6}
# Seven levels of three actions, whose values look random.
DEEP = {"": 0.5} | {
    "".join(path): int("".join(path), 13) * 7919 % 101 / 100 for n in range(1, 8) for path in product("abc", repeat=n)
}


@pytest.fixture(scope="module")
def settings():
    def of(name):
        return vars(
            configs.build(configs.compose(parse(["run", f"planner={name}"]), "mock"), "planner", Planner).config
        )

    return {name: of(name) for name in ("uct", "puct", "gumbel")}


def run(planner, table=TREE, **more):
    simulator, reported = TableSimulator(table, priors=PRIORS, **more), []
    simulator.report = lambda choices, _: reported.append("".join("abc"[choice] for choice in choices))
    return planner.plan(simulator, "", random.Random(0)), reported


def root_rows(decision):
    return [(row.visits, round(row.mean, 3)) for row in sorted(row for row in decision.tree if row.parent == 0)]


def test_the_golden_tree_of_uct(settings):
    # Each action once, whatever its prior. With 3 visits b leads. With 4, the bonus is 1.665 for one visit and 1.177
    # for two, so c (2.065) beats a (1.865) and b (1.607). With 5, a has 1.994, b 1.699 and c 1.669.
    decision, paths = run(mcts(**settings["uct"] | {"simulations": 7, "rollout_depth": 0}))
    assert paths == ["a", "b", "c", "ba", "c", "aa", "bb"]
    assert root_rows(decision) == [(2, 0.15), (3, 0.487), (2, 0.4)]
    assert decision.action == "b"


def test_the_golden_tree_of_puct(settings):
    # An untried action is worth 0, and its bonus is 1.25 * prior * sqrt(visits). After one visit, a scores
    # 0.2 + 0.375 and b 0.375. After two, a scores 0.15 + 0.354 and b 0.530. The prior keeps c from ever being tried.
    decision, paths = run(mcts(**settings["puct"] | {"simulations": 6}))
    assert paths == ["a", "aa", "b", "ba", "ba", "aa"]
    assert root_rows(decision) == [(3, 0.133), (3, 0.407)]
    assert decision.action == "b"


def by_the_book(table, simulations, score):
    """The visits and the sum of returns of every node, from a plain loop."""
    simulator, visits, returns = TableSimulator(table, priors=PRIORS), {"": 0}, {"": 0.0}
    for _ in range(simulations):
        path = ""
        while path in visits and (candidates := simulator.candidates(path)):
            scores = [
                score(returns.get(path + a, 0), visits.get(path + a, 0), visits[path], p) for a, p, _ in candidates
            ]
            path += candidates[scores.index(max(scores))].action
        for node in (path[:length] for length in range(len(path) + 1)):
            visits[node], returns[node] = visits.get(node, 0) + 1, returns.get(node, 0) + table[path]
    return sorted((visits[node], round(returns[node] / visits[node], 6)) for node in visits)


@given(trees, st.integers(1, 40))
def test_they_grow_the_trees_that_the_formulas_give(settings, table, simulations):
    table = {path: value + int(path, 13) / 1e7 for path, value in table.items()}  # so that no two tie
    formulas = {
        "uct": lambda total, n, parent, prior: total / n + 1.414 * sqrt(log(parent) / n) if n else float("inf"),
        "puct": lambda total, n, parent, prior: total / (n or 1) + 1.25 * prior * sqrt(parent) / (1 + n),
    }
    for name, score in formulas.items():
        decision, _ = run(mcts(**settings[name] | {"simulations": simulations, "rollout_depth": 0}), table)
        grown = sorted((row.visits, round(row.mean, 6)) for row in decision.tree)
        for ours, theirs in zip(grown, by_the_book(table, simulations, score), strict=True):
            assert ours == pytest.approx(theirs, abs=2e-6)


def test_a_rollout_of_uct_ignores_the_prior_and_adds_no_node(settings):
    simulator = TableSimulator(DEEP, priors={"a": 1000})
    decision = mcts(**settings["uct"] | {"simulations": 3}).plan(simulator, "", random.Random(0))
    assert (len(decision.tree), len(simulator.stepped)) == (4, 3 * 6)
    assert {path[-1] for path in simulator.stepped if len(path) > 1} == set("abc")
    assert [row.mean for row in decision.tree[1:]] == pytest.approx([DEEP[path] for path in simulator.stepped[5::6]])


@pytest.mark.parametrize("name", ["uct", "puct", "gumbel"])
@pytest.mark.parametrize("width", [1, 3])
@pytest.mark.parametrize(("lost", "action"), [("b", "a"), ("ab", "c"), ("abc", "a")])
def test_a_lost_branch_is_never_taken_while_there_is_another(settings, name, width, lost, action):
    planner = (GumbelPlanner if name == "gumbel" else mcts)(**settings[name])
    assert run(planner, {"a": 0.9, "b": 1.0, "c": 0.1}, lost=set(lost), width=width)[0].action == action


def test_halving_shares_the_budget_evenly_among_its_phases():
    assert list(islice(halving_schedule(4, 16), 16)) == [0] * 4 + [1] * 4 + [2, 2, 3, 3, 4, 4, 5, 5]


def test_the_golden_tree_of_gumbel():
    # DeepMind's mctx builds this tree too, with gumbel_scale=0 and value_scale=1.
    decision, paths = run(GumbelPlanner(simulations=12, noise=0), DEEP)
    assert paths == ["a", "b", "c", "ca", "ba", "aa", "cb", "aaa", "cba", "aaaa", "cbb", "aab"]
    assert (decision.action, root_rows(decision)) == ("c", [(5, 0.481), (2, 0.289), (5, 0.633)])


def test_the_winner_of_the_halving_is_taken(settings):
    worth = {"a": 0.1, "b": 0.9, "c": 0.2, "d": 0.8}
    # One lucky state below `a` would win if the best value decided.
    table = {first + "a" * depth: value for first, value in worth.items() for depth in range(30)} | {"aa": 1.0}
    decision = GumbelPlanner(simulations=16).plan(TableSimulator(table), "", random.Random(0))
    assert {row.choice: row.visits for row in decision.tree if row.parent == 0} == {0: 2, 1: 6, 2: 2, 3: 6}
    assert decision.action == "b"


def test_with_one_simulation_gumbel_draws_from_the_prior():
    rng, planner = random.Random(0), GumbelPlanner(simulations=1)
    drawn = [planner.plan(TableSimulator(TREE, priors=PRIORS), "", rng).action for _ in range(2000)]
    assert [drawn.count(letter) / 2000 for letter in "abc"] == pytest.approx([0.6, 0.3, 0.1], abs=0.03)


@pytest.mark.parametrize("name", ["uct", "puct", "gumbel"])
def test_among_answers_the_better_one_beats_the_likelier(settings, name):
    class Answers(TableSimulator):
        def candidates(self, state):
            return [Candidate("a", 0.6, ends=True), Candidate("b", 0.4, ends=True)]

    planner = (GumbelPlanner if name == "gumbel" else mcts)(**settings[name] | {"simulations": 40})
    assert planner.plan(Answers({"a": 0.0, "b": 1.0}), "", random.Random(0)).action == "b"
