"""What the prior and the reward model see."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, Generic, TypeVar, TypeVarTuple, cast

from parser_agent.core.action import Action
from parser_agent.core.effect import Effect
from parser_agent.core.observation import Element, Observation, Screenshot

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class _OnDemand(Generic[T]):
    """A field that may be given a function in place of its value. The first reader calls it."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type) -> T:
        if instance is None:
            raise AttributeError(self._name)  # so that the dataclass sees no default
        if callable(held := vars(instance)[self._name]):
            held = vars(instance)[self._name] = held()
        return cast(T, held)

    def __set__(self, instance: object, value: T | Callable[[], T]) -> None:
        vars(instance)[self._name] = value


@dataclass(frozen=True, eq=False, repr=False)
class State:
    """An observation, the goal, and the path here. It never holds the task."""

    observation: Observation
    goal: str
    fingerprint: str
    features: "_OnDemand[NDArray[np.float32]]" = _OnDemand()
    """One row an element, computed when first read; `dom_encoder.features.COLUMNS` names the columns."""
    embed: "Callable[[Sequence[str]], NDArray[np.float32]]" = field()  # type: ignore[misc]
    """Unit vectors for texts, batched and cached. The model loads on the first call."""
    previous: "State | None" = None
    action: Action | None = None
    """The action that led here from `previous`."""
    check_passed: bool | None = None
    """The task's check. It is None unless the reward model has oracle access."""
    screenshot: Screenshot | None = field(default=None, kw_only=True)
    """Only where a part's language model takes images, and the page could give one."""
    proposals: tuple[Action, ...] = field(default=(), kw_only=True)
    """What the prior proposes here. Only the state that a generator is given has them."""
    _derived: dict[object, Any] = field(default_factory=dict, init=False)

    def __repr__(self) -> str:
        return f"State({self.observation.url!r}, goal={self.goal!r}, action={self.action!r})"

    @property
    def unconfirmed(self) -> bool:
        """Its path went on past a held write, so the server has not seen all that the page shows."""
        return any(state.observation.went_on for state in path_to(self))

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

    @property
    def effect(self) -> Effect | None:
        """What the last action did. None in an episode's first state."""
        return self.derive(_effect)

    def derive(self, compute: "Callable[[State, *Arguments], T]", *arguments: *Arguments) -> T:
        """`compute(self, *arguments)`, worked out once for all parts. It is a memo: nobody may change the result."""
        key = (compute, *arguments)
        if key not in self._derived:
            self._derived[key] = compute(self, *arguments)
        return cast(T, self._derived[key])


def changed(state: State, **changes: Any) -> State:
    """As `dataclasses.replace`, which would compute the features in order to copy them."""
    held, names = vars(state), [field.name for field in fields(state) if field.init]
    return type(state)(**{name: held[name] if name in held else getattr(state, name) for name in names} | changes)


def with_proposals(state: State, proposals: Sequence[Action]) -> State:
    """The state for a generator. It shares the memo of `state`."""
    offered = changed(state, proposals=tuple(proposals))
    vars(offered)["_derived"] = state._derived
    return offered


def describe(element: Element) -> str:
    """The text that stands for an element in an embedding."""
    return element.label or element.context or element.role


def _effect(state: State) -> Effect | None:
    if state.previous is None or state.action is None:
        return None
    if state.action.kind == "stop":
        return Effect(None, (), (), (), (), (), None)
    return Effect.between(state.previous.observation, state.observation)


def _history(state: State) -> tuple[Action, ...]:
    if state.previous is None or state.action is None:
        return ()
    return (*state.previous.history, state.action)


def path_to(last: State) -> list[State]:
    """The episode's states from its first to `last`."""
    path = [last]
    while path[-1].previous is not None:
        path.append(path[-1].previous)
    return path[::-1]
