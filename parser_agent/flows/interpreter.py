"""Takes one task's steps in turn. Each has a key, and one whose key is on disk is never taken again."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from parser_agent.core.errors import EnvError
from parser_agent.flows import conditions
from parser_agent.flows.exact import FORMS
from parser_agent.flows.mending import keep_repaired, proposal_for
from parser_agent.flows.model import Flow, FlowTask, NoSuchControl, Step, StepFailed, walk
from parser_agent.flows.model_helper import ModelHelper
from parser_agent.flows.parse import parse_steps
from parser_agent.flows.steps import StepRunner, Values
from parser_agent.flows.store import doubt_of
from parser_agent.flows.task_state import OverBudget
from parser_agent.flows.variables import VARIABLE, fill
from parser_agent.support.files import write_whole

_MOST_TURNS = 20
_ON_THE_PAGE = ("open", "do", "enter", "choose", "read", "extract", *FORMS)
_ACTS = ("browse", "search", "launch", "open", "do", "enter", "choose", "shell", "write_file", *FORMS)


class Interpreter:
    def __init__(self, flow: Flow, task: FlowTask, steps: StepRunner, helper: ModelHelper | None) -> None:
        self._flow, self._task, self._steps, self._helper = flow, task, steps, helper
        self._state, self._surface, self._places = steps.state, steps.surface, steps.places
        self._logs_in = any(
            conditions.LOGGING_IN.search(str(step)) for step in walk(task.steps) if step.kind in _ON_THE_PAGE
        )
        self._stops = [step.given["text"] for step in walk(task.steps) if step.kind == "stop_before"]

    def run(self) -> None:
        self._block(self._task.steps, "")

    def _block(self, steps: Sequence[Step], key: str) -> None:
        for at, step in enumerate(steps):
            if step.kind in FORMS:
                self._take_exactly(steps, at, key)
            else:
                self._step(step, f"{key}/{at}")

    def _take_exactly(self, block: Sequence[Step], at: int, block_key: str) -> None:
        step, key = block[at], f"{block_key}/{at}"
        if key not in self._state.read().get("repairs", {}):
            try:
                self._once(step, key, lambda values: self._steps.perform(step, values))
                return
            except NoSuchControl as failure:
                values = {
                    name: value
                    for later in block[at:]
                    if later.kind in FORMS
                    for name, value in self._values(later).items()
                }
                found, message = proposal_for(self._steps, block[at:], values, failure)
            with self._state.changing() as task:
                for place, text in found.items():
                    own = {"line": block[at + place].line, "steps": text, "message": None if place else message}
                    task.setdefault("repairs", {})[f"{block_key}/{at + place}"] = own
        repairs = self._state.read()["repairs"]
        if message := repairs[key]["message"]:
            self._once(
                Step("checkpoint", step.line, {}),
                f"{key}~",
                lambda _: bool(self._state.ask("checkpoint", key, message)),
            )
            keep_repaired(self._steps, {one["line"]: one["steps"] for one in repairs.values()})
        armed = self._state.read()["armed"]
        for place, other in enumerate(parse_steps(repairs[key]["steps"], "the repaired steps", is_stored=True)):
            self._state.set(armed=armed)
            self._take(Step(other.kind, step.line, other.given), f"{key}~/{place}")

    def _step(self, step: Step, key: str) -> None:
        self._state.tick()
        if step.kind == "if":
            holds = self._once(step, key, lambda values: self._decide(step, values))
            self._block(step.given.get("then" if holds else "else", ()), key)
        elif step.kind == "repeat_until":
            self._repeat(step, key)
        elif step.kind == "stop_before":
            self._once(step, key, lambda values: self._state.set(armed=fill(step.given["text"], values)))
        elif step.kind == "checkpoint":
            self._once(
                step, key, lambda values: bool(self._state.ask("checkpoint", key, fill(step.given["text"], values)))
            )
        else:
            self._take(step, key)

    def _repeat(self, step: Step, key: str) -> None:
        """Its steps come first if the condition speaks of what they read."""
        sets = {inner.given.get("as") for inner in walk(step.given["steps"])}
        acts_first = not sets.isdisjoint(_names_in(step))
        for turn in range((most := step.given.get("at_most", _MOST_TURNS)) + 1):
            if (turn or not acts_first) and self._once(step, f"{key}#{turn}", lambda v: self._decide(step, v)):
                return
            if turn < most:
                self._block(step.given["steps"], f"{key}#{turn}")
        raise StepFailed(f"line {step.line}, {step}: it does not hold after {most} turns")

    def _decide(self, step: Step, values: Values) -> bool:
        return self._steps.unmet(step.given, values) is None

    def _take(self, step: Step, key: str) -> None:
        if key not in self._state.read()["replaced"]:
            try:
                self._once(step, key, lambda values: self._steps.perform(step, values))
                return
            except StepFailed as failure:
                # A check is not to be talked round, and what has written is not to be tried another way.
                mendable = step.kind in _ON_THE_PAGE and "~" not in key and not isinstance(failure, OverBudget)
                if self._helper is None or not mendable or doubt_of(self._state.read()) or not self._surface.is_open:
                    raise
                proposal = self._helper.mend(
                    self._state, self._flow, self._task, step, str(failure), self._surface.page
                )
                with self._state.changing() as task:
                    task["replaced"][key] = proposal
        proposal = self._state.read()["replaced"][key]
        message = f"`{step}` failed. The model proposes these steps in its place:\n{proposal}"
        self._once(
            Step("checkpoint", step.line, {}), f"{key}~", lambda _: bool(self._state.ask("checkpoint", key, message))
        )
        armed = self._state.read()["armed"]
        for at, other in enumerate(parse_steps(proposal, "the proposed steps", is_stored=True)):
            self._step(Step(other.kind, step.line, other.given), f"{key}~/{at}")
            self._state.set(armed=armed)
        self._state.set(armed=None if step.kind in _ACTS else armed)

    def _once(self, step: Step, key: str, work: Callable[[Values], Any]) -> Any:
        if key in (done := self._state.read()["done"]):
            return done[key]
        self._steps.journal.event("flow_step", text=str(step), line=step.line, key=key)
        try:
            outcome = self._attempt(step, work)
        except (StepFailed, EnvError) as error:
            error.args = (f"line {step.line}, {step}: {error}",)
            raise
        place = self._places.mark() if step.kind in (*_ACTS, "extract") else {}
        with self._state.changing() as task:
            task["done"][key] = outcome if isinstance(outcome, bool) else None
            task["variables"] |= {step.given["as"]: outcome} if "as" in step.given else {}
            task.update(place, pending=None, wrote=None, armed=None if step.kind in _ACTS else task["armed"])
        return outcome

    def _attempt(self, step: Step, work: Callable[[Values], Any]) -> Any:
        failures, uses_page = 0, step.kind in _ON_THE_PAGE or bool(step.given.keys() & {"shows", "lacks", "url"})
        while True:
            if doubt := doubt_of(self._state.read()):
                if self._state.ask(**doubt)["done"]:
                    self._state.set(has_written=True)
                    return ""
                self._state.set(pending=None, wrote=None)
            values = self._values(step)
            self._surface.guarded = [fill(text, values) for text in self._stops if set(_names(text)) <= values.keys()]
            try:
                if uses_page and not self._surface.is_open:
                    self._places.reopen()
                if step.kind in _ON_THE_PAGE:
                    self._pass_walls()
                return work(values)
            except EnvError:
                self._surface.lose()
                if "web" not in self._flow.surfaces(self._task) and uses_page and not self._surface.on_desktop:
                    self._state.set(pending=None)  # its browser cannot write
                if doubt_of(self._state.read()):
                    continue
                if (failures := failures + 1) > self._task.retries:
                    raise
                time.sleep(min(0.25 * 2**failures, 10))

    def _pass_walls(self) -> None:
        while wall := conditions.wall(self._surface.page, self._logs_in):
            remedy = "pass it in the browser's window, or give a login with --storage-state, and continue"
            if login := self._state.ask("needs_human", "wall", f"{wall}: {remedy}").get("storage_state"):
                write_whole(self._places.login, Path(login).read_bytes())
                self._places.reopen(from_start=True)
            else:
                self._surface.refresh()

    def _values(self, step: Step) -> Values:
        texts = [*_names_in(step), *_names(self._flow.search_url or "" if step.kind == "search" else "")]
        for name in (name for name in texts if name in self._flow.inputs):
            while self._flow.inputs[name] is None and name not in self._state.store.read()["inputs"]:
                self._state.ask("needs_input", f"input {name}", f"it needs a value: continue with --input {name}=VALUE")
        record = self._state.store.read()
        self._state.masker.learn(record["inputs"].get(name, "") for name in record.get("private", ()))
        defaults = {name: value for name, value in self._flow.inputs.items() if value is not None}
        needed = {name: record["tasks"][name]["variables"] for name in self._task.needs}
        return {"work": record["work"], **defaults, **record["inputs"], **needed, **self._state.read()["variables"]}


def _names(text: str) -> list[str]:
    return [path.partition(".")[0] for path in VARIABLE.findall(text)]


def _names_in(step: Step) -> list[str]:
    return [name for text in step.texts() for name in _names(text)]
