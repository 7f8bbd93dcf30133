"""The task's own check as the reward."""

from dataclasses import dataclass

from parser_agent.core.scoring import RewardModel, Score
from parser_agent.core.state import State
from parser_agent.runner.parts import parts_within
from parser_agent.support.settings import Share, checked


@checked("reward.")
@dataclass
class OracleReward(RewardModel):
    """1 where the task's check holds, and 0 where the episode ends without it."""

    oracle = True

    shaping: Share = 0.8
    """Elsewhere the value is this times the guide's. That steers the search, and is all that can rank held writes."""
    guide: RewardModel | None = None
    """By default the reward of the agent whose place it takes."""

    @property
    def gives_chances(self) -> bool:  # type: ignore[override]
        return self.guide is not None and self.guide.gives_chances

    def begin_episode(self, seed: int) -> None:
        if self.guide:
            self.guide.begin_episode(seed)

    def gave_up(self, state: State, value: float) -> bool:
        if state.check_passed:
            return False
        return self.guide is None or self.guide.gave_up(state, self.guide.score(state).value)

    def score(self, state: State) -> Score:
        has_ended = state.observation.terminated or (state.action is not None and state.action.kind == "stop")
        if state.check_passed or has_ended or self.guide is None:
            passed = 1.0 if state.check_passed else 0.0
            return Score(passed, {"check": passed})
        guess = self.guide.score(state)
        return Score(self.shaping * guess.value, {"check": 0.0, **guess.parts}, guess.unmet)


def oracles_in(reward: object) -> list[OracleReward]:
    """The reward itself if it is one, and those that it wraps."""
    held = [reward, *(part for _, part in parts_within(reward))]
    return [part for part in held if isinstance(part, OracleReward)]
