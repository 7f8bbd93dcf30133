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
    """The network's policy.

    The policy learns corrections to the heuristic prior, so a little data is enough. It ranks only that prior's first
    64 actions, and the rest stay possible with a small weight. It is never told the task's name. Its inputs are:

    - For each action: which words of the goal stand in its label, row, value and destination. Each word is read with
      its neighbours, so "from Kim" differs from "to Kim".
    - How the action's target compares with similar elements, in order, number, place and colour, and how alike their
      embeddings are.
    - What the earlier actions have done, and what the page has said.
    """

    temperature: Annotated[float, Field(ge=0.1)] = 1.0
    """Above 1, the search tries more of what the network doubts."""

    def propose(self, state: State) -> Sequence[Action]:
        return state.derive(proposals, self._word_rules)

    def weigh(self, state: State, actions: Sequence[Action]) -> Sequence[float]:
        reading = state.derive(self._judge.read, self._word_rules)
        if set(actions) != set(reading.offered):
            reading = self._judge.read(state, self._word_rules, actions)
        weights = [math.exp(round(log, 3) / self.temperature) for log in reading.encoded.log_priors.tolist()]
        unranked = min(weights) / 2
        return [weights[reading.places[action]] if action in reading.places else unranked for action in actions]
