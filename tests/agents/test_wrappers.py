"""A wrapper changes one thing about a part, and the rest passes through."""

import random
from dataclasses import dataclass, replace

import pytest

from parser_agent import (
    Agent,
    AgentRunner,
    Budget,
    InputError,
    MockBrowserEnv,
    PriorPolicy,
    PriorWrapper,
    RewardModel,
    RewardWrapper,
    TraceRecorder,
    read_trace,
)
from parser_agent.components import EffectsPrior, EffectsReward, HeuristicPrior, HeuristicReward, OracleReward


def run(tmp_path, seed=0, forks=1, **parts):
    env = MockBrowserEnv(forks=forks)
    runner = AgentRunner(env, budget=Budget(150), recorder=TraceRecorder(tmp_path / "trace.jsonl"), **parts)
    return read_trace(runner.run(env.generated_task(3), seed).trace)


def course(trace):
    return trace.result.success, trace.result.access, [(step.action, step.simulations) for step in trace.steps]


@dataclass
class Noisy(RewardWrapper):
    noise: float = 0.1

    def begin_episode(self, seed):
        super().begin_episode(seed)
        self._seed = seed

    def score(self, state):
        score, rng = super().score(state), random.Random(f"{self._seed} {state.history}")
        return score._replace(value=score.value * (1 - self.noise * rng.random()))


@pytest.mark.parametrize(("wrapper", "base"), [(PriorWrapper, PriorPolicy), (RewardWrapper, RewardModel)])
def test_nothing_of_the_contract_is_left_out(wrapper, base):
    assert {name for name in dir(base) if not name.startswith("_")} <= set(vars(wrapper))


def test_round_the_oracle_it_searches_as_the_oracle_does(tmp_path):
    plain = run(tmp_path, reward=OracleReward())
    wrapped = run(tmp_path, reward=RewardWrapper(OracleReward()), prior=PriorWrapper(HeuristicPrior()))
    assert course(wrapped) == course(plain)
    assert course(plain)[:2] == (True, "oracle")


def test_a_reward_that_hides_an_oracle_is_refused(tmp_path):
    @dataclass
    class Mine(RewardModel):
        inner: RewardModel

        def score(self, state):
            return self.inner.score(state)

    with pytest.raises(InputError, match=r"Mine holds an OracleReward.*RewardWrapper"):
        run(tmp_path, reward=Mine(OracleReward()))


@pytest.mark.parametrize("forks", [1, 3])
def test_a_part_gets_the_seed_and_no_batch_gets_round_it(tmp_path, forks):
    def first_values(seed, reward):
        root = run(tmp_path, seed, forks, reward=reward).steps[0].root
        return root.children[root.candidates[0].action].value

    plain, *noisy = first_values(0, HeuristicReward()), *(first_values(n, Noisy(HeuristicReward())) for n in (0, 0, 1))
    assert noisy[0] == noisy[1] != noisy[2] and max(noisy) < plain


def test_a_trace_records_the_settings_of_what_is_wrapped(tmp_path):
    reward = run(tmp_path, reward=Noisy(OracleReward(shaping=0.5))).header["parts"]["reward"]["settings"]
    assert (reward["noise"], reward["inner"]["settings"]["shaping"]) == (0.1, 0.5)


def test_wrapped_parts_keep_the_survey_and_the_commit_rule():
    agent = replace(Agent.named("heuristic"), prior=PriorWrapper(EffectsPrior()), reward=Noisy(EffectsReward()))
    planner = agent.assembled().planner
    assert (planner.search, planner.survey_steps) == (agent.planner, 100)


def test_the_oracle_is_guided_by_the_reward_that_it_replaces():
    guides = [Agent.named(name, reward=OracleReward()).reward.guide for name in ("effects", "heuristic")]
    assert list(map(type, guides)) == [EffectsReward, HeuristicReward]
