"""The network's value head as a reward."""

import math
from dataclasses import dataclass

from parser_agent.core.scoring import RewardModel, Score
from parser_agent.core.search import require_number
from parser_agent.core.state import State
from parser_agent.priors.learned.judge import Trained, is_finished

_SHORT_OF_AN_END = 0.7


@dataclass
class LearnedReward(Trained, RewardModel):
    """The chance that a finished state is right. An unfinished one counts `unfinished` times its promise.

    The teacher always finds its way on, so unfinished states look better than they are for an agent with no oracle.
    A search also finds the value's own mistakes, so a way that the policy thinks unlikely is discounted by `doubt`.
    Below `floor` the value's differences are noise, so among such states only the policy decides.
    """

    unfinished: float = 0.25
    doubt: float = 0.05
    floor: float = 0.1

    def __post_init__(self) -> None:
        require_number("reward.unfinished", self.unfinished, 0, 1)
        require_number("reward.doubt", self.doubt, 0)
        require_number("reward.floor", self.floor, 0, 1)
        super().__post_init__()

    def score(self, state: State) -> Score:
        value, regret = self._judge.value(state)
        trust, finished = math.exp(-self.doubt * regret), is_finished(state)
        parts = {"right" if finished else "promise": value, "trust": trust}
        worth = max(value, self.floor) if finished else max(value * self.unfinished, _SHORT_OF_AN_END * self.floor)
        return Score(round(worth * trust, 4), parts)
