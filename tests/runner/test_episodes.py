"""Whole episodes in the mock."""

from collections import deque
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parser_agent import (
    Action,
    AgentRunner,
    Budget,
    Decision,
    MCTSConfig,
    MCTSPlanner,
    MockBrowserEnv,
    ParserAgentError,
    Planner,
    TraceRecorder,
    read_trace,
)
from parser_agent.components import GreedyPlanner, HeuristicPrior, HeuristicReward, OracleReward, UniformPrior
from parser_agent.envs.mock.generated import GeneratedSite
from tests.support import click


def events(tmp_path, task, seed=0, env=None, **parts):
    """An episode's trace without its clocks and its header."""
    result = AgentRunner(env or MockBrowserEnv(), recorder=TraceRecorder(tmp_path / "t.jsonl"), **parts).run(task, seed)
    timeless = [
        {k: v for k, v in event.items() if k not in ("t", "seconds")} for event in read_trace(result.trace).events
    ]
    return timeless[1:-1], result


def shortest_by_exhaustion(task):
    env, queue = MockBrowserEnv(), deque([()])
    while queue:
        page, path = env.reset(task), queue.popleft()
        for action in path:
            page = env.step(action)
        if env.check():
            return len(path)
        queue += [(*path, Action("click", target)) for target in page.targets]
    return None


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.integers(1, 3), st.integers(2, 3), st.sampled_from([UniformPrior, HeuristicPrior]))
def test_the_search_finds_the_path_that_exhaustive_search_finds(seed, depth, branching, prior):
    task = replace(GeneratedSite(seed, depth, branching).task(), max_steps=depth + 1)
    planner = MCTSPlanner(MCTSConfig(simulations=2000))
    runner = AgentRunner(MockBrowserEnv(), planner=planner, prior=prior(), reward=OracleReward(), budget=Budget(None))
    result = runner.run(task, seed)
    assert result.success
    assert result.steps == shortest_by_exhaustion(task) == depth


@pytest.mark.parametrize("forks", [1, 3])
def test_the_same_seed_gives_the_same_trace(tmp_path, forks):
    task = GeneratedSite(3).task()
    first, again, other = (events(tmp_path, task, seed, MockBrowserEnv(forks=forks))[0] for seed in (7, 7, 8))
    assert first == again != other


def test_without_the_oracle_the_hidden_check_changes_no_decision(tmp_path):
    task = GeneratedSite(1).task()
    flipped = replace(task, check={"url": "/0$"})
    (first, won), (second, lost) = events(tmp_path, task), events(tmp_path, flipped)
    assert first == second
    assert (won.success, lost.success, won.access) == (True, False, "lookahead")
    assert events(tmp_path, task, reward=OracleReward())[0] != events(tmp_path, flipped, reward=OracleReward())[0]


@pytest.mark.parametrize("forks", [1, 3])
@pytest.mark.parametrize("fork_steps", [0, 1, 7, 40])
def test_fork_steps_stay_within_the_budget(fork_steps, forks):
    result = AgentRunner(MockBrowserEnv(forks=forks), budget=Budget(fork_steps)).run(GeneratedSite(2).task())
    assert result.fork_steps <= fork_steps
    assert result.steps > 0


def test_a_time_limit_is_recorded_where_it_cuts_in(tmp_path):
    trace, result = events(tmp_path, GeneratedSite(2).task(), budget=Budget(seconds=0))
    assert result.fork_steps == 0
    assert {"event": "search_over", "reason": "seconds"} in trace


def test_parallel_forks_share_model_calls():
    sizes = []

    class Counting(HeuristicReward):
        def score_many(self, states):
            sizes.append(len(states))
            return super().score_many(states)

    assert AgentRunner(MockBrowserEnv(forks=4), reward=Counting()).run(GeneratedSite(1).task()).success
    assert max(sizes) == 4


def test_acting_on_the_prior_has_access_none():
    for env, planner in ((MockBrowserEnv(), GreedyPlanner()), (MockBrowserEnv(forks=0), MCTSPlanner())):
        result = AgentRunner(env, planner=planner).run(GeneratedSite(0, misleading=0).task())
        assert (result.success, result.access, result.fork_steps) == (True, "none", 0)


class Scripted(Planner):
    def __init__(self, choose):
        self.choose = choose

    def plan(self, simulator, state, rng):
        return Decision(self.choose(state.observation))


@pytest.mark.parametrize(
    ("choose", "max_steps", "reason"),
    [
        (lambda page: click(page, "Fold"), 15, "loop"),
        (lambda page: click(page, "Fold"), 2, "max_steps"),
        (lambda _: Action("wait"), 15, "stalled"),
        (lambda _: Action("stop"), 15, "gave_up"),
    ],
)
def test_every_ending_has_its_reason(page_task, choose, max_steps, reason):
    task = page_task("<details><summary>Fold</summary>More</details>", "Buy milk.", max_steps=max_steps)
    result = AgentRunner(MockBrowserEnv(), planner=Scripted(choose)).run(task)
    assert (result.stop_reason, result.success) == (reason, None)


def test_a_question_is_answered_from_another_page(page_task, tmp_path):
    (tmp_path / "prices.html").write_text("<h1>Prices</h1><table><tr><td>Chair<td>$40<tr><td>Lamp<td>$25</table>")
    task = page_task("<a href=prices.html>Prices</a>", "What is the price of the lamp?", check={"answer": "25"})
    for reward in (HeuristicReward(), OracleReward()):
        result = AgentRunner(MockBrowserEnv(), reward=reward).run(task)
        assert (result.success, result.answer) == (True, "$25")


@pytest.mark.parametrize(
    ("form", "goal", "why"),
    [
        ("<form method=post><button>Delete account", "Delete the account.", "labelled"),
        ("<form method=post action=/api/charge><button>Finish", "Finish.", "sends POST"),
        ("<form method=post><label>CVC <input></label><button>Finish", "Finish.", "payment details"),
    ],
)
def test_an_irreversible_action_waits_for_a_yes(page_task, form, goal, why):
    task = page_task(form, goal)
    refused = AgentRunner(MockBrowserEnv()).run(task)
    assert (refused.stop_reason, refused.steps) == ("needs_approval", 0)
    assert why in refused.detail
    assert AgentRunner(MockBrowserEnv(), approve=lambda action, reason: why in reason).run(task).steps > 0


def test_the_oracle_needs_a_check(page_task):
    with pytest.raises(ParserAgentError, match="needs a task with a check"):
        AgentRunner(MockBrowserEnv(), reward=OracleReward()).run(page_task("<p>Hello"))
