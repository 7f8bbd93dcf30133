"""Mends an exact step that the page no longer allows, by a search in a fork for a path with the recorded effect.

- It looks for a `verify` with `sent`, `shows` or `url` after the step, with only exact steps between. That says what a
  repair must achieve. With no such `verify`, or no fork, the step fails.
- It tries the same control behind a menu or a tab, then controls with a similar label, then both. It mends later steps
  before the `verify` in the same way. It may spend 400 fork steps, within the flow's budget.
- The first repair that passes the `verify` in the fork is shown at a checkpoint, with the write that it would send. A
  fork cannot see past a held write, so if the `verify` has `sent`, only `sent` and `with` are tested there.
- `flow continue DIR` accepts it. The live page then takes those steps, and the whole `verify`. `flow cancel DIR`
  refuses it.

If a step's label holds a variable, no other control may stand in for it. A stand-in for a step with a `row` must be in
that row. So a record that is missing fails the flow, and is not replaced by another. A repair keeps every input of its
step, and an empty input is never repaired.

Your flow file is never changed. An accepted repair is written to `repaired.yaml` in the flow's folder, as a copy of the
whole flow. Copy it over your file to keep it. The copy is written only if each repaired step begins its own line with a
dash, and so not for `steps: [a, b]`.
"""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from parser_agent.action_space.ranking import most_alike
from parser_agent.action_space.records import is_in_the_row
from parser_agent.core.action import Action
from parser_agent.core.environment import Environment
from parser_agent.core.observation import TOGGLES, Element, Observation
from parser_agent.core.search import Budget, SearchOver
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.flows import conditions
from parser_agent.flows.exact import FORMS, action_of, as_step, step_for
from parser_agent.flows.model import Step, StepFailed
from parser_agent.flows.sent import unsent
from parser_agent.flows.variables import VARIABLE, fill, named_by
from parser_agent.runner.forks import Forks
from parser_agent.runner.ledger import Ledger
from parser_agent.runner.risk import risk_of
from parser_agent.support.words import phrase

Written = dict[str, str]
Mending = dict[int, list[Written]]
"""For a step's place among those given, the steps that replace it."""
_MOST_STAND_INS = 5
_MOST_OPENERS = 8


def provable(steps: Sequence[Step]) -> Sequence[Step]:
    """The exact steps at their start, with the `verify` after them that says what they must do. Empty if none does."""
    for at, step in enumerate(steps):
        if step.kind == "verify" and step.given.keys() & {"sent", "shows", "url"}:
            return steps[: at + 1]
        if step.kind not in FORMS:
            break
    return ()


class Repair:
    def __init__(
        self, env: Environment, page: Observation, encoder: Encoder, values: Mapping[str, Any], fork_steps: int
    ) -> None:
        self.ledger, self._values, self._page = Ledger(), values, page
        self._forks = Forks(env, encoder, self.ledger, budget=Budget(fork_steps))

    def search(self, steps: Sequence[Step]) -> tuple[Mending, State] | None:
        """With the state in which the mended path ends."""
        with contextlib.closing(self._forks), contextlib.suppress(SearchOver):
            self._forks.start_at(self._page)
            return next(self._mendings(self._forks.begin(), steps, 0), None)
        return None

    def _mendings(self, state: State, steps: Sequence[Step], at: int) -> Iterator[tuple[Mending, State]]:
        if (step := steps[at]).kind == "verify":
            if self._holds(step.given, state):
                yield {}, state
        elif after := self._taken(state, step):
            yield from self._mendings(after, steps, at + 1)
        elif not state.observation.awaits_reply:
            for written, reached in self._detours(state, step):
                yield from (({at: written} | later, end) for later, end in self._mendings(reached, steps, at + 1))

    def _detours(self, state: State, step: Step) -> Iterator[tuple[list[Written], State]]:
        """The control may now lie behind another, or be called something else, or both."""
        yield from self._behind(state, step, renamed=False)
        yield from self._renamed(state, step)
        yield from self._behind(state, step, renamed=True)

    def _renamed(self, state: State, step: Step, among: State | None = None) -> Iterator[tuple[list[Written], State]]:
        form, page = FORMS[step.kind], state.observation
        if form.target not in step.given:
            return
        old = {t for t, e in zip(among.observation.targets, among.elements, strict=True) if e.operable} if among else ()
        places = [
            at
            for at in self._in_its_row(state, step)
            if _suits(page.elements[at], step.kind) and page.targets[at] not in old
        ]
        for at in most_alike(state, places, fill(step.given[form.target], self._values))[:_MOST_STAND_INS]:
            if (named := self._named(state, Action("click", page.targets[at]), step)) is None:
                continue
            given = (
                {key: text for key, text in step.given.items() if key != "row"}
                | {form.target: named.pop("click")}
                | named
            )
            written = {step.kind: given.pop(form.main), **given}
            if _variables_of(step) <= _variables_of(as_step(written)) and (
                after := self._taken(state, as_step(written))
            ):
                yield [written], after

    def _behind(self, state: State, step: Step, renamed: bool) -> Iterator[tuple[list[Written], State]]:
        page, form = state.observation, FORMS[step.kind]
        own = self._in_its_row(state, step) or range(len(page.elements))
        openers = [
            at
            for at in own
            if _may_open(page.elements[at]) and not risk_of(page, Action("click", page.targets[at]), None)
        ]
        openers = most_alike(state, openers, fill(step.given.get(form.target, ""), self._values))
        # Before a new name is tried, only what is built to open something is.
        openers = sorted(
            (at for at in openers if renamed or _is_a_menu(page.elements[at])),
            key=lambda at: not _is_a_menu(page.elements[at]),
        )
        for at in openers[:_MOST_OPENERS]:
            opener = self._named(state, Action("click", page.targets[at]), step)
            if opener and (opened := self._taken(state, as_step(opener))) and not opened.observation.wrote:
                if after := self._taken(opened, step):
                    yield [opener, {step.kind: step.given[form.main], **_without(step.given, form.main)}], after
                elif renamed:
                    yield from (([opener, *found], end) for found, end in self._renamed(opened, step, among=state))

    def _in_its_row(self, state: State, step: Step) -> list[int]:
        # Where the label itself is an input, such as a record's name, no other control can stand in.
        if "${" in step.given.get(FORMS[step.kind].target, ""):
            return []
        row = fill(step.given.get("row", ""), self._values)
        return [at for at, e in enumerate(state.elements) if e.operable and (not row or is_in_the_row(e, row))]

    def _named(self, state: State, click: Action, step: Step) -> Written | None:
        """It keeps the step's own row, which may be an input."""
        row, element = fill(step.given.get("row", ""), self._values), state.observation.element(click.target)
        is_in_its_row = bool(row) and element is not None and is_in_the_row(element, row)
        try:
            written = step_for(click, state.observation, row if is_in_its_row else None)
        except StepFailed:
            return None
        if "${" in "".join(written.values()):
            return None
        if is_in_its_row:
            written["row"] = step.given["row"]
        elif element and _has_an_input(step) and list(written.values()) != [element.label]:
            return None  # it would tie every later run to one record
        # Nor may it spell out what an input stands for.
        spelt = (
            phrase(value)
            for key in (FORMS[step.kind].target, "row")
            for value in named_by(step.given.get(key, ""), self._values)
        )
        return None if any(value.strip() and value in phrase(written["click"]) for value in spelt) else written

    def _taken(self, state: State, step: Step) -> State | None:
        try:
            action = action_of(step, state.observation, self._values)
        except StepFailed:
            return None
        if state.observation.awaits_reply or (arrival := self._forks.look(state, action)).lost:
            return None
        return None if arrival.state.observation.error else arrival.state

    def _holds(self, given: Mapping[str, Any], state: State) -> bool:
        """A fork cannot see past a held write, so where one is expected it is the write that counts."""
        writing = [step.observation.writes for step in path_to(state)[1:] if step.observation.writes]
        if "sent" in given:
            wanted = {name: fill(text, self._values) for name, text in given.get("with", {}).items()}
            return bool(writing) and unsent(fill(given["sent"], self._values), wanted, writing[-1]) is None
        shown = {key: fill(given[key], self._values) for key in given.keys() & {"shows", "lacks", "url"}}
        return (
            not state.observation.awaits_reply
            and conditions.unmet(shown, lambda: state.observation, {"value": None}) is None
        )


def _variables_of(step: Step) -> set[str]:
    return {path for text in step.texts() for path in VARIABLE.findall(text)}


def _has_an_input(step: Step) -> bool:
    """In what says which record it acts on."""
    return any("${" in step.given.get(key, "") for key in (FORMS[step.kind].target, "row"))


def _without(given: Mapping[str, str], key: str) -> Written:
    return {name: text for name, text in given.items() if name != key}


def _suits(element: Element, kind: str) -> bool:
    fitting = {
        "type": "editable" in element.states,
        "select": bool(element.options),
        "upload": "file" in element.states,
        **dict.fromkeys(("check", "uncheck"), element.role in TOGGLES),
    }
    is_pressed = "editable" not in element.states and not element.options and element.role not in ("group", "document")
    return fitting.get(kind, kind in ("press", "slide", "scroll") or is_pressed)


def _may_open(element: Element) -> bool:
    return _suits(element, "click") and element.role not in TOGGLES and "submit" not in element.states


def _is_a_menu(element: Element) -> bool:
    return "collapsed" in element.states or "aria-haspopup" in element.attrs or element.role == "tab"
