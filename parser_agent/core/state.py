"""What the prior and the reward model see."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar, cast

from parser_agent.core.action import Action
from parser_agent.core.observation import Element, Observation

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class State:
    """An observation, the goal, and the way here. It never holds the task."""

    observation: Observation
    goal: str
    fingerprint: str
    features: "NDArray[np.float32]" = field(repr=False)
    """One row an element; `dom_encoder.features.COLUMNS` names the columns."""
    embed: "Callable[[Sequence[str]], NDArray[np.float32]]" = field(repr=False)
    """Unit vectors for texts, batched and cached. The model loads on the first call."""
    previous: "State | None" = field(default=None, repr=False)
    action: Action | None = None
    """The action that led here from `previous`."""
    verdict: bool | None = None
    """The task's check. It is None unless the reward model has oracle access."""
    _derived: dict[object, Any] = field(default_factory=dict, init=False, repr=False)

    @property
    def elements(self) -> tuple[Element, ...]:
        return self.observation.elements

    @property
    def embeddings(self) -> "NDArray[np.float32]":
        """One row an element."""
        return self.embed([describe(element) for element in self.elements])

    @property
    def history(self) -> tuple[Action, ...]:
        return self.derive(_history)

    @property
    def acted_on(self) -> Element | None:
        """The last action's target, as it was before the action."""
        if self.previous is None or self.action is None:
            return None
        return self.previous.observation.element(self.action.target)

    def derive(self, compute: "Callable[[State], T]") -> T:
        """`compute(self)`, worked out once and shared by every component that asks."""
        if compute not in self._derived:
            self._derived[compute] = compute(self)
        return cast(T, self._derived[compute])


def describe(element: Element) -> str:
    """The text that stands for an element in an embedding."""
    return element.label or element.context or element.role


def _history(state: State) -> tuple[Action, ...]:
    if state.previous is None or state.action is None:
        return ()
    return (*state.previous.history, state.action)


def way_to(last: State) -> list[State]:
    """The episode's states from its first to `last`."""
    line = [last]
    while line[0].previous is not None:
        line.insert(0, line[0].previous)
    return line
