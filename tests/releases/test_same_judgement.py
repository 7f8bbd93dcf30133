"""With release 1's settings, today's parts give the actions, priors, rewards and decisions that it recorded."""

import pytest

from parser_agent import (
    AgentRunner,
    Budget,
    Encoder,
    MockBrowserEnv,
    TraceRecorder,
    components,
    read_trace,
)
from parser_agent.components import HeuristicGenerator, HeuristicPrior, HeuristicReward
from parser_agent.experiments.rerun import task_of
from parser_agent.runner.candidates import rank
from parser_agent.search.release_1 import as_recorded
from tests.releases.archive import traces_in


def word_rules():
    kinds = {"generator": HeuristicGenerator, "prior": HeuristicPrior, "reward": HeuristicReward}
    return {role: kind(word_rules={"special_cases": True}) for role, kind in kinds.items()}


def planner_of(recorded):
    kind, settings = as_recorded(getattr(components, recorded["class"]), recorded["settings"])
    return (components.mcts if kind is components.MCTSPlanner else kind)(**settings)


def require_same_judgement(trace):
    parts, encoder, states = word_rules(), Encoder(), {}
    for node in (node for step in trace.steps for node in step.nodes() if not node.lost and node not in states):
        states[node] = state = encoder.encode(node.page, trace.goal, states.get(node.parent), node.action)
        assert parts["reward"].score(state).value == pytest.approx(node.value, abs=1e-9), state.history
        if node.candidates:
            actions = parts["generator"].generate(state)
            assert rank(actions, parts["prior"].weigh(state, actions)) == node.candidates, state.history
    assert len(states) > 1


@pytest.mark.parametrize("name", traces_in("browser"))
def test_saved_pages_get_the_same_actions_priors_and_rewards(stored, name):
    require_same_judgement(read_trace(stored / name))


@pytest.mark.parametrize("name", traces_in("mock"))
def test_an_episode_goes_as_it_did(stored, tmp_path, name):
    then, parts = read_trace(stored / name), word_rules()
    if then.header["access"] == "oracle":
        parts["reward"] = components.OracleReward(guide=parts["reward"])
    runner = AgentRunner(
        MockBrowserEnv(forks=then.steps[0].forks),
        planner=planner_of(then.header["parts"]["planner"]),
        budget=Budget(**then.header["budget"]),
        recorder=TraceRecorder(tmp_path / "now.jsonl"),
        **parts,
    )
    now = read_trace(runner.run(task_of(then), then.header["seed"]).trace)

    def course(trace):
        steps = [(step.action, step.value, step.simulations, step.tree) for step in trace.steps]
        return steps, trace.result.stop_reason, trace.result.fork_steps

    assert course(now) == course(then)
