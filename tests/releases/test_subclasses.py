"""Subclasses written against release 1, which knew nothing of what has been added since."""

from dataclasses import dataclass

import pytest

from parser_agent import (
    ActionGenerator,
    AgentRunner,
    Budget,
    InputError,
    MCTSConfig,
    MockBrowserEnv,
    PriorPolicy,
    Score,
)
from parser_agent.components import HeuristicPrior, OracleReward, PageGenerator

FORM = "<form><label>Name <input name=n></label><label>Card <input name=c></label><button>Save</button></form>"


class NoCard(ActionGenerator):
    def generate(self, state):
        return [action for action in super().generate(state) if not (action.target and action.target.name == "Card")]


class Even(PriorPolicy):
    def weigh(self, state, actions):
        return [1] * len(actions)


@pytest.mark.parametrize(
    ("generator", "prior", "typed"),
    [
        (ActionGenerator, Even, {"Name", "Card"}),
        (NoCard, Even, {"Name"}),
        (NoCard, HeuristicPrior, {"Name"}),
        (PageGenerator, Even, set()),
    ],
)
def test_a_generator_has_the_last_word_and_a_prior_that_proposes_nothing_types(page_task, generator, prior, typed):
    offered = set()

    class Watching(prior):
        def weigh(self, state, actions):
            offered.update(action.target.name for action in actions if action.kind == "type" and action.value)
            return super().weigh(state, actions)

    task = page_task(FORM, 'Enter name "Ann" and card "4111"', max_steps=2)
    AgentRunner(MockBrowserEnv(), generator=generator(), prior=Watching(), budget=Budget(10)).run(task)
    assert offered == typed


@pytest.mark.parametrize(("base", "setting"), [(MCTSConfig, "simulations"), (Budget, "fork_steps")])
def test_a_dataclass_of_settings_is_still_checked(base, setting):
    @dataclass(frozen=True)
    class Mine(base):
        extra: int = 1

        def __post_init__(self):
            super().__post_init__()

    assert getattr(Mine(**{setting: 3}), setting) == 3
    with pytest.raises(InputError, match=f"{setting} must be a whole number"):
        Mine(**{setting: -1})


@dataclass
class CountingOracle(OracleReward):
    def __post_init__(self):
        self.count = 0


class LooksLikeAReward:
    oracle = False

    def score(self, state):
        return Score(0.6)

    def score_many(self, states):
        return [self.score(state) for state in states]


@pytest.mark.parametrize(("reward", "ending"), [(CountingOracle, "goal_reached"), (LooksLikeAReward, "stopped")])
def test_a_reward_needs_none_of_the_newer_methods(reward, ending):
    env = MockBrowserEnv()
    assert AgentRunner(env, reward=reward(), budget=Budget(60)).run(env.generated_task()).stop_reason == ending
