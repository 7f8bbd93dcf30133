"""Trial: a sequence of steps, and what a fork or the live page made of it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from parser_agent.action_space.steps import Step
from parser_agent.core.action import SCROLL_UNTIL, Action
from parser_agent.core.effect import Effect
from parser_agent.core.observation import Observation, Write
from parser_agent.core.plan import Plan
from parser_agent.core.state import State
from parser_agent.dom_encoder.page_text import quoted, told
from parser_agent.runner.replies import Reply, reply_to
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
    asked: tuple[Step | None, ...] = field(default=(), repr=False)
    """For each state: the step as it was written, if it was. One `select` may take several."""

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

    @property
    def asked_for(self) -> tuple[Step | None, ...]:
        return self.asked or (None,) * len(self.states)

    def first(self, steps: int) -> "Trial":
        """Its first steps alone, which can be committed without the rest."""
        return Trial(self.start, self.states[:steps], asked=self.asked[:steps])

    def since(self, steps: int) -> "Trial":
        """Without its first steps. Only a trial that starts on the live page can be committed."""
        return Trial(self.first(steps).last, self.states[steps:], self.problem, self.asked[steps:])

    def __str__(self) -> str:
        lines = []
        for number, state in enumerate(self.states, 1):
            effects = [*told(state.effect, _MOST_EFFECTS), *remarks_on(state)]
            lines += [f"{number}. {state.action}", *(f"   {line}" for line in effects)]
        return "\n".join([*lines, *([f"Stopped: {self.problem}"] if self.problem else [])])


def reply_at(state: State) -> Reply:
    assert state.previous is not None and state.action is not None
    return reply_to(state.previous.observation, state.action, state.observation)


def why_unsent(state: State) -> str | None:
    """If the step was to send a form, and one of its fields kept it back."""
    control, action, page = state.acted_on, state.action, state.observation
    if control is None or action is None or not control.form or page.writes or page.requests:
        return None
    sends = "submit" in control.states if action.kind == "click" else action.kind == "press" and action.value == "Enter"
    invalid = [one.label for one in page.elements if "invalid" in one.states and one.form == control.form]
    return f"{quoted(invalid[0])} is invalid, so the form was not sent" if sends and invalid else None


def remarks_on(state: State) -> Iterator[str]:
    """What no effect tells. A scroll changes nothing both when its text is there already, and when it is nowhere."""
    page, action = state.observation, state.action
    if action and action.kind == "scroll" and action.value and action.value.startswith(SCROLL_UNTIL):
        is_there = fold(action.value.removeprefix(SCROLL_UNTIL)) in fold(page.text)
        yield "the page has that text" if is_there else "that text was not found"
    if why := why_unsent(state):
        yield why
    if state.effect and state.effect.address and page.status >= 400:
        yield f"the page has status {page.status}"
