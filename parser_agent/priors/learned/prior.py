"""The network's policy head as a prior."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from parser_agent.core.action import Action
from parser_agent.core.scoring import PriorPolicy
from parser_agent.core.search import require_number
from parser_agent.core.state import State
from parser_agent.priors.learned.judge import Trained


@dataclass
class LearnedPrior(Trained, PriorPolicy):
    """A `temperature` above 1 makes the search try more of what the network doubts."""

    temperature: float = 1.0

    def __post_init__(self) -> None:
        require_number("prior.temperature", self.temperature, 0.1)
        super().__post_init__()

    def weigh(self, state: State, actions: Sequence[Action]) -> Sequence[float]:
        reading = state.derive(self._judge.read)
        if set(actions) != set(reading.offered):
            reading = self._judge.read(state, actions)
        weights = [math.exp(round(log, 3) / self.temperature) for log in reading.encoded.log_priors.tolist()]
        unranked = min(weights) / 2
        return [weights[reading.places[action]] if action in reading.places else unranked for action in actions]
