"""The network's policy head as a prior."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from parser_agent.baselines.learned.judge import Trained
from parser_agent.baselines.word_rules.generator import proposals
from parser_agent.core.action import Action
from parser_agent.core.scoring import PriorPolicy
from parser_agent.core.state import State
from parser_agent.support.settings import checked


@checked("prior.")
@dataclass
class LearnedPrior(Trained, PriorPolicy):
    """A `temperature` above 1 makes the search try more of what the network doubts."""

    temperature: Annotated[float, Field(ge=0.1)] = 1.0

    def propose(self, state: State) -> Sequence[Action]:
        return state.derive(proposals, self._word_rules)

    def weigh(self, state: State, actions: Sequence[Action]) -> Sequence[float]:
        reading = state.derive(self._judge.read, self._word_rules)
        if set(actions) != set(reading.offered):
            reading = self._judge.read(state, self._word_rules, actions)
        weights = [math.exp(round(log, 3) / self.temperature) for log in reading.encoded.log_priors.tolist()]
        unranked = min(weights) / 2
        return [weights[reading.places[action]] if action in reading.places else unranked for action in actions]
