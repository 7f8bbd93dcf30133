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
    """The network's chance that a finished state is right: one where the agent stopped, or a fork can see no further.

    It is not shown the policy's probabilities, because it would learn to agree with them.
    """

    unfinished: Share = 0.25
    """Multiplies an unfinished state's value. Such states look too good, since the oracle finished them in training."""
    doubt: Amount = 0.05
    """How much a path's value falls for leaving the policy's first choices, where a search finds the value's errors."""
    floor: Share = 0.1
    """A finished state's least value. Differences below it are noise, so there the policy decides."""

    def score(self, state: State) -> Score:
        value, regret = self._judge.value(state, self._word_rules)
        trust, finished = math.exp(-self.doubt * regret), is_finished(state)
        parts = {"right" if finished else "promise": value, "trust": trust}
        worth = max(value, self.floor) if finished else max(value * self.unfinished, _SHORT_OF_AN_END * self.floor)
        return Score(round(worth * trust, 4), parts)
