"""The effects agent's planner with a scripted prior and reward, so that a test loads no model."""

from dataclasses import dataclass

from parser_agent import PriorPolicy, RewardModel, Score
from parser_agent.components import EffectsPlanner, PageGenerator


@dataclass(frozen=True)
class InTurn(PriorPolicy):
    labels: tuple

    def weigh(self, state, actions):
        wanted = self.labels[len(state.history) :][:1]
        return [float(a.kind == "click" and a.target.name in wanted) + 1e-6 for a in actions]


@dataclass(frozen=True)
class AtTheEnd(RewardModel):
    """For a path that ends with a write, and has taken every label."""

    labels: tuple
    value: float

    def score(self, state):
        taken = tuple(action.target.name for action in state.history if action.target)
        return Score(self.value if taken == self.labels and state.observation.wrote else 0.0)


@dataclass(frozen=True)
class ForAWrite(RewardModel):
    value: float

    def score(self, state):
        return Score(self.value if state.observation.wrote else 0.0)


def scripted_agent(*labels, value=0.9):
    parts = {"prior": InTurn(labels), "reward": AtTheEnd(labels, value), "generator": PageGenerator()}
    return {"planner": EffectsPlanner(survey_steps=0, patience=1), **parts}
