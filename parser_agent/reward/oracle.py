"""The task's own check as the reward."""

from parser_agent.core.scoring import RewardModel, Score
from parser_agent.core.search import require_number
from parser_agent.core.state import State
from parser_agent.reward.heuristic import HeuristicReward


class OracleReward(RewardModel):
    """1 where the check holds, and 0 where the episode ends without it.

    Elsewhere it is `shaping` times the heuristic reward. That guides the search, and it is all that can rank held
    writes, whose effect the check cannot see.
    """

    oracle = True

    def __init__(self, shaping: float = 0.8) -> None:
        require_number("reward.shaping", shaping, 0, 1)
        self._shaping, self._heuristic = shaping, HeuristicReward()

    def score(self, state: State) -> Score:
        ended = state.observation.terminated or (state.action is not None and state.action.kind == "stop")
        if state.verdict or ended:
            return Score(float(bool(state.verdict)), {"check": float(bool(state.verdict))})
        guess = self._heuristic.score(state)
        return Score(self._shaping * guess.value, {"check": 0.0, **guess.parts})
