"""The network's value head as a reward."""

import math
from dataclasses import dataclass

from parser_agent.core.scoring import RewardModel, Score
from parser_agent.core.search import require_number
from parser_agent.core.state import State
from parser_agent.priors.learned.judge import Trained, is_finished


@dataclass
class LearnedReward(Trained, RewardModel):
    """The chance that a finished state is right. An unfinished one counts `unfinished` times its promise.

    The teacher always finds its way on, so unfinished states look better than they are for an agent with no oracle.
    A search also finds the value's own mistakes, so a way that the policy thinks unlikely is discounted by `doubt`.
    """

    unfinished: float = 0.25
    doubt: float = 0.05

    def __post_init__(self) -> None:
        require_number("reward.unfinished", self.unfinished, 0, 1)
        require_number("reward.doubt", self.doubt, 0)
        super().__post_init__()

    def score(self, state: State) -> Score:
        value, regret = self._judge.value(state)
        trust, finished = math.exp(-self.doubt * regret), is_finished(state)
        parts = {"right" if finished else "promise": value, "trust": trust}
        return Score(round(value * trust * (1 if finished else self.unfinished), 4), parts)
