"""The prior that knows nothing."""

from collections.abc import Sequence

from parser_agent.core.action import Action
from parser_agent.core.scoring import PriorPolicy
from parser_agent.core.state import State


class UniformPrior(PriorPolicy):
    """All actions are equal. It proposes nothing."""

    def weigh(self, state: State, actions: Sequence[Action]) -> Sequence[float]:
        return [1.0] * len(actions)
