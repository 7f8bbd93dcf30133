"""A language model writes a flow, mends a step or reshapes a result. Each answer is validated.

A hand-written flow needs no model. With an `llm=` override, a model can help in three ways. Each answer is validated.
An invalid one goes back to the model with the fault, up to two times.

- `flow run --request TEXT`: Writes a flow, and shows it at a checkpoint. You may edit `flow.yaml` before you continue.
- After a failed step on a page: Proposes steps in place of that one, and shows them at a checkpoint. Every
  `stop_before` stays. A failed `verify`, an exact step, or a step that wrote, is never replaced by the model.
- When the result does not fit the schema: Reshapes the result. The new one is checked against the schema, but nothing
  checks that its values are true.

`templates=DIR` names a folder of your own prompts: `plan.j2`, `mend.j2` and `shape.j2` for the three rows above, and
`repair.j2` for an invalid answer. These features are tested only with scripted answers, and not with a real model.
"""

import json
import re
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from parser_agent.core.action import PLACEHOLDER
from parser_agent.core.errors import EnvError, InputError, ParserAgentError
from parser_agent.core.observation import Observation
from parser_agent.flows.model import Flow, FlowTask, Step, StepFailed
from parser_agent.flows.parse import parse_flow, parse_steps
from parser_agent.flows.result import mismatch
from parser_agent.flows.task_state import TaskState
from parser_agent.flows.validation import faults_of
from parser_agent.models.language import LanguageModel
from parser_agent.models.messages import CutReply
from parser_agent.models.prompts import Prompt

T = TypeVar("T")
_REPAIRS = 2
"""How often the model may correct an invalid answer."""
_MOST_TOKENS = 800
_MOST_TEXT = 1500
_MOST_CONTROLS = 60
_MENDING = ("open", "do", "enter", "choose", "read", "extract", "verify", "wait_for")


class ModelHelper:
    """`templates` is a folder whose plan.j2, mend.j2, shape.j2 or repair.j2 replace the built-in ones."""

    def __init__(self, llm: LanguageModel, templates: str | None = None) -> None:
        self.llm, self._templates, self._lock = llm, templates, threading.Lock()

    def plan(self, request: str, secrets: Sequence[str], budget: int | None) -> str:
        def valid(text: str) -> str:
            flow = parse_flow(text, "the flow")
            if unknown := set(PLACEHOLDER.findall(text)) - set(secrets):
                raise InputError(f"there is no secret {min(unknown)}")
            if flow.site.keys() & {"files", "storage_state"}:
                raise InputError("it may not name files to upload, or a login")
            return text

        self.llm.begin(budget)
        return self._ask("plan", valid, request=request, secrets=secrets)

    def mend(self, state: TaskState, flow: Flow, task: FlowTask, failed: Step, error: str, page: Observation) -> str:
        """It replaces that one step, with steps on the page, so every `stop_before` stays where it is."""

        def valid(text: str) -> str:
            steps = parse_steps(text, "the steps")
            if other := next((step.kind for step in steps if step.kind not in _MENDING), None):
                raise InputError(f"`{other}` is not allowed here: use only {', '.join(_MENDING)}")
            if set(PLACEHOLDER.findall(text)) - set(PLACEHOLDER.findall(" ".join(failed.texts()))):
                raise InputError("it may use no secret but the failed step's")
            if "as" in failed.given and failed.given["as"] not in (step.given.get("as") for step in steps):
                raise InputError(f"one step must set `as: {failed.given['as']}`")
            mended = replace(task, steps=_swapped(task.steps, failed, steps))
            if faults := faults_of(replace(flow, tasks=[mended if one is task else one for one in flow.tasks])):
                raise InputError(str(faults[0]))
            return text

        controls = [str(target) for target, e in zip(page.targets, page.elements, strict=True) if e.operable]
        scene = {"title": page.title, "text": page.text[:_MOST_TEXT], "controls": controls[:_MOST_CONTROLS]}
        step = json.dumps({failed.kind: failed.given})
        try:
            return self._within(state, lambda: self._ask("mend", valid, step=step, error=error, **scene))
        except ParserAgentError as problem:
            raise StepFailed(f"{error}; {problem}") from problem

    def shape(self, state: TaskState, data: Any, schema: Mapping[str, Any]) -> Any:
        def valid(text: str) -> Any:
            try:
                shaped = json.loads(text)
            except ValueError as error:
                raise InputError(f"it is not JSON: {error}") from error
            if problem := mismatch(shaped, schema):
                raise InputError(problem)
            return shaped

        return self._within(state, lambda: self._ask("shape", valid, data=data, schema=schema))

    def _within(self, state: TaskState, work: Callable[[], T]) -> T:
        with self._lock:
            self.llm.begin(reserved := state.reserve("tokens"), state.record)
            try:
                return work()
            finally:
                state.account("tokens", reserved, self.llm.tokens)

    def _prompt(self, name: str) -> Prompt:
        own = Path(self._templates, f"{name}.j2") if self._templates else None
        return Prompt(name, own if own and own.is_file() else None)

    def _ask(self, name: str, valid: Callable[[str], T], **given: Any) -> T:
        prompt = first = self._prompt(name).render(**given)
        for attempt in range(1 + _REPAIRS):
            try:
                answer = self.llm.write(prompt, _MOST_TOKENS)
                fenced = re.search(r"```\w*\n(.*?)```", answer, re.DOTALL)
                return valid((fenced[1] if fenced else answer).strip("\n") + "\n")
            except CutReply as cut:
                answer, problem = cut.text, str(cut)
            except InputError as error:
                problem = str(error)
            prompt = self._prompt("repair").render(prompt=first, answer=answer, problem=problem, attempt=attempt + 1)
        raise EnvError(f"{self.llm.model} gave no valid answer after {_REPAIRS} repairs: {problem}")


def _swapped(steps: Sequence[Step], old: Step, new: Sequence[Step]) -> list[Step]:
    def inside(step: Step) -> Step:
        blocks = {key: _swapped(step.given[key], old, new) for key in ("then", "else", "steps") if key in step.given}
        return replace(step, given={**step.given, **blocks})

    return [one for step in steps for one in (new if step is old else [inside(step)])]
