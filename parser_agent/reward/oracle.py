"""The task's own check as the reward."""

from dataclasses import dataclass, field

from parser_agent.core.scoring import RewardModel, Score
from parser_agent.core.search import require_number
from parser_agent.core.state import State
from parser_agent.reward.heuristic import HeuristicReward


@dataclass
class OracleReward(RewardModel):
    """1 where the check holds, and 0 where the episode ends without it.

    Elsewhere it is `shaping` times the `guide`'s reward. That guides the search, and it is all that can rank held
    writes, whose effect the check cannot see.
    """

    oracle = True

    shaping: float = 0.8
    guide: RewardModel = field(default_factory=HeuristicReward)

    def __post_init__(self) -> None:
        require_number("reward.shaping", self.shaping, 0, 1)

    def score(self, state: State) -> Score:
        ended = state.observation.terminated or (state.action is not None and state.action.kind == "stop")
        if state.verdict or ended:
            return Score(float(bool(state.verdict)), {"check": float(bool(state.verdict))})
        guess = self.guide.score(state)
        return Score(self.shaping * guess.value, {"check": 0.0, **guess.parts})
