"""The network's value head as a reward."""

import math
from dataclasses import dataclass

from parser_agent.baselines.learned.judge import Trained, is_finished
from parser_agent.baselines.word_rules.reward import WordRulesReward
from parser_agent.core.scoring import Score
from parser_agent.core.state import State
from parser_agent.support.settings import Amount, Share, checked

_SHORT_OF_AN_END = 0.7


@checked("reward.")
@dataclass
class LearnedReward(Trained, WordRulesReward):
    """The chance that a finished state is right. An unfinished one counts `unfinished` times its promise.

    The teacher always finds its way on, so unfinished states look better than they are for an agent with no oracle.
    A search also finds the value's own mistakes, so a way that the policy thinks unlikely is discounted by `doubt`.
    Below `floor` the value's differences are noise, so among such states only the policy decides.
    """

    unfinished: Share = 0.25
    doubt: Amount = 0.05
    floor: Share = 0.1

    def score(self, state: State) -> Score:
        value, regret = self._judge.value(state, self._word_rules)
        trust, finished = math.exp(-self.doubt * regret), is_finished(state)
        parts = {"right" if finished else "promise": value, "trust": trust}
        worth = max(value, self.floor) if finished else max(value * self.unfinished, _SHORT_OF_AN_END * self.floor)
        return Score(round(worth * trust, 4), parts)
