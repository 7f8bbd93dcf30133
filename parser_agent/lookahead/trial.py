"""Trial: a sequence of steps, and what a fork or the live page made of it."""

from dataclasses import dataclass, field, replace

from parser_agent.core.action import SCROLL_UNTIL, Action
from parser_agent.core.effect import Effect
from parser_agent.core.observation import Observation, Write
from parser_agent.core.plan import Plan
from parser_agent.core.state import State
from parser_agent.dom_encoder.page_text import told
from parser_agent.runner.session import planned_step
from parser_agent.support.words import fold

_MOST_EFFECTS = 15


@dataclass(frozen=True)
class Trial:
    start: State = field(repr=False)
    states: tuple[State, ...] = field(repr=False)
    """One for each step that was taken."""
    problem: str | None = None
    """Why the later steps were not taken."""

    @property
    def last(self) -> State:
        return self.states[-1] if self.states else self.start

    @property
    def page(self) -> Observation:
        return self.last.observation

    @property
    def actions(self) -> list[Action]:
        return [state.action for state in self.states if state.action]

    @property
    def effects(self) -> list[Effect]:
        return [state.effect for state in self.states if state.effect]

    @property
    def writes(self) -> list[Write]:
        return [write for effect in self.effects for write in effect.writes]

    @property
    def plan(self) -> Plan:
        """Each step is bound to the page on which the fork took it."""
        pages = [state.observation for state in (self.start, *self.states)]
        steps = map(planned_step, pages, self.actions, pages[1:])
        return Plan(tuple(replace(step, before=page) for step, page in zip(steps, pages, strict=False)))

    def __str__(self) -> str:
        return in_words(self)


def in_words(trial: Trial, known: int = 0) -> str:
    """The first `known` steps were told before, so they are only named."""
    lines = []
    for number, state in enumerate(trial.states, 1):
        effects = [*_sought(state), *told(state.effect, _MOST_EFFECTS), *_status(state)] if number > known else []
        lines += [f"{number}. {state.action}", *(f"   {line}" for line in effects)]
    return "\n".join([*lines, *([f"Stopped: {trial.problem}"] if trial.problem else [])])


def _status(state: State) -> list[str]:
    is_new = state.effect is not None and state.effect.address
    return [f"the page has status {state.observation.status}"] if is_new and state.observation.status >= 400 else []


def _sought(state: State) -> list[str]:
    """A scroll changes nothing both when its text is there already, and when it is nowhere."""
    value = state.action.value if state.action and state.action.kind == "scroll" else None
    if not value or not value.startswith(SCROLL_UNTIL):
        return []
    is_there = fold(value.removeprefix(SCROLL_UNTIL)) in fold(state.observation.text)
    return ["the page has that text" if is_there else "that text was not found"]
