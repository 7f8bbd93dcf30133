"""The task's own check as the reward."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from parser_agent.core.scoring import RewardModel, Score, gives_up
from parser_agent.core.state import State
from parser_agent.runner.defaults import word_rules_reward
from parser_agent.support.settings import Share, checked


@checked("reward.")
@dataclass
class OracleReward(RewardModel):
    """1 where the check holds, and 0 where the episode ends without it.

    Elsewhere it is `shaping` times the `guide`'s reward. That guides the search, and it is all that can rank held
    writes, whose effect the check cannot see.
    """

    oracle = True

    shaping: Share = 0.8
    guide: RewardModel = None  # type: ignore[assignment]
    """By default the heuristic reward, under `word_rules`."""
    word_rules: Mapping[str, Any] | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        self._guide()

    def _guide(self) -> RewardModel:
        # A subclass's `__post_init__` need not call this one's.
        self.guide = self.guide or word_rules_reward(self.word_rules)
        return self.guide

    def gave_up(self, state: State, value: float) -> bool:
        return not state.check_passed and gives_up(self._guide(), state, self._guide().score(state).value)

    def score(self, state: State) -> Score:
        ended = state.observation.terminated or (state.action is not None and state.action.kind == "stop")
        if state.check_passed or ended:
            return Score(float(bool(state.check_passed)), {"check": float(bool(state.check_passed))})
        guess = self._guide().score(state)
        return Score(self.shaping * guess.value, {"check": 0.0, **guess.parts})
