"""A solved episode as a flow of exact steps, with the goal's values as inputs and its effects as `verify` steps.

- A live step: An exact step. A click on a checkbox or a switch is a `check` or `uncheck`. A step that could not
  be carried out is left out. Detours are kept.
- Words of the goal that were typed, selected or set on a slider: An input, named after the field. The episode's value
  is its default.
- Words of the goal that picked a row, or a link in a list of records: The input `item`.
- A step that wrote: A `verify` of what was sent, and perhaps of a short message that the page showed.
- The check's `text` and `url`: A last `verify`. Without them, and unless the last step wrote, it looks for the last
  page's first heading.
- An answer: A last `do` with the goal and `as: answer`. That step does use the planner.
- `storage_state`, `allow_origins`, `reads`, `deny`, `files`, `ignore_https_errors`: The same keys.
- A secret: Its placeholder. Give `--secret NAME` to `flow run`.

A flow has no place for the task's `headers`, `http_credentials` or `rollback`, so they are left out. Paths are written
relative to the folder of `--out`. A task that uploads files must be exported into its own folder.

The export refuses an episode that failed its check, or that had no check and did not end with the agent's `stop`. It
also refuses a flow's own trace, a generated site, a desktop application, and a suite that runs its pages by script.
Without a check, only the agent believes that the episode succeeded, so read the flow before you run it.
"""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from parser_agent.action_space.controls import items_among
from parser_agent.action_space.records import cells_of, is_in_the_row, is_the_name
from parser_agent.core.action import secret_in
from parser_agent.core.errors import InputError
from parser_agent.core.observation import Element, Observation
from parser_agent.core.quotes import quoted_spans
from parser_agent.core.task import Task
from parser_agent.flows.effects import conditions_of, with_variables
from parser_agent.flows.exact import FORMS, step_for
from parser_agent.flows.model import StepFailed
from parser_agent.flows.writing import as_yaml
from parser_agent.runner.replies import reply_to
from parser_agent.support.private import MASKED
from parser_agent.support.words import printable, terms, words
from parser_agent.traces.reader import Trace
from parser_agent.traces.records import Step


def flow_source(trace: Trace, task: Task, steps: Sequence[Step], home: Path) -> str:
    """`home` is the folder that the flow will lie in."""
    result = trace.result
    if result is None or trace.header.get("flow") or task.url.startswith(("mock://", "desktop:")) or task.scripts:
        raise InputError("only a whole episode on a web page of your own can become a flow")
    if result.success is False or (result.success is None and result.stop_reason != "stopped") or not steps:
        raise InputError("the episode did not reach its goal by its steps, so its flow would not either")
    if MASKED in task.url:
        raise InputError("the task's address holds a token, which the trace has masked: start at one without it")
    inputs, listed = _Inputs(trace.goal), list[dict[str, Any]]()
    try:
        written = [inputs.step_of(step) for step in steps]
    except StepFailed as error:
        raise InputError(str(error)) from error
    for step, own in zip(steps, written, strict=True):
        listed.append(own)
        if step.action and step.effect and step.after and step.after.writes:
            reply = reply_to(step.page, step.action, step.after)
            listed.append({"verify": conditions_of(step.effect, step.after, reply, inputs.defaults)})
    ending = {"shows": task.check.text and inputs.filled(task.check.text), "url": task.check.url} if task.check else {}
    if ending := {key: text for key, text in ending.items() if text}:
        listed.append({"verify": ending})
    elif not (listed and "verify" in listed[-1]) and steps[-1].after and steps[-1].after.headings:
        listed.append({"verify": {"shows": inputs.filled(steps[-1].after.headings[0])}})
    listed += [{"do": inputs.filled(trace.goal), "as": "answer"}] if result.answer else []
    flow = {"inputs": inputs.defaults, **_site(task, home), "steps": [{"browse": _address(task, home)}, *listed]}
    lost = [key for key in ("headers", "http_credentials") if getattr(task, key)]
    notes = [printable(trace.goal), *(f"The task had `{key}`, which a flow cannot send." for key in lost)]
    return "".join(f"# {note}\n" for note in notes) + as_yaml({key: value for key, value in flow.items() if value})


class _Inputs:
    def __init__(self, goal: str) -> None:
        self._goal, self.defaults = goal, dict[str, str]()
        self._quoted = [goal[start:end] for start, end in quoted_spans(goal) if not secret_in(goal[start:end])]

    def step_of(self, step: Step) -> dict[str, str]:
        assert step.action is not None
        element = step.page.element(step.action.target)
        row = self._row_named(step.page, element) if element else None
        written = step_for(step.action, step.page, row)
        kind = next(iter(written))
        if (
            element
            and kind in ("type", "select", "slide")
            and not secret_in(value := written[kind])
            and self._says(value)
        ):
            written[kind] = self._input(value, element.label)
        if row:
            written["row"] = self._input(row, "item")
        elif element and FORMS[kind].main == "target" and (name := self._record_named(step.page, element)):
            written[kind] = self._input(name, "item")
        return written

    def filled(self, text: str) -> str:
        return with_variables(text, self.defaults)

    def _says(self, text: str) -> bool:
        return bool(terms(text)) and re.search(rf"(?i)(?<!\w){re.escape(text)}(?!\w)", self._goal) is not None

    def _row_named(self, page: Observation, element: Element) -> str | None:
        """The words of the goal that pick this control from others with its label."""
        rivals = [one for one in page.elements if one.label == element.label and one is not element]
        names = (*cells_of(element)[1:], *self._quoted) if rivals else ()
        own = (one for one in names if self._says(one) and is_in_the_row(element, one))
        return next((one for one in own if not any(is_in_the_row(other, one) for other in rivals)), None)

    def _record_named(self, page: Observation, element: Element) -> str | None:
        """The words of the goal that pick this link from a list of records."""
        if not any(page.elements[at] is element for at in items_among(page.elements)):
            return None
        named = (one for one in (element.label, *self._quoted) if self._says(one))
        return next((one for one in named if is_the_name(one, element.label)), None)

    def _input(self, value: str, label: str) -> str:
        name = next((name for name, known in self.defaults.items() if known == value), None)
        if name is None:
            stem = "_".join(word for word in words(label)[:3] if word.isascii())
            stem = stem if stem[:1].isalpha() and stem not in ("work", "main", "answer") else "value"
            name = next(one for one in (stem, *(f"{stem}_{n}" for n in range(2, 1000))) if one not in self.defaults)
            self.defaults[name] = value
        return f"${{{name}}}"


def _address(task: Task, home: Path) -> str:
    local = task.local_page()
    return _from(home, local[0]) + local[1] if local else task.url


def _site(task: Task, home: Path) -> dict[str, Any]:
    if task.files and task.folder.resolve() != home.resolve():
        raise InputError(f"the task uploads files that lie in {task.folder}: put the flow there, with --out")
    login = task.storage_state and _from(home, task.path(task.storage_state))
    lists = {key: list(getattr(task, key)) for key in ("allow_origins", "reads", "deny", "files")}
    return {"storage_state": login, **lists, "ignore_https_errors": task.ignore_https_errors}


def _from(home: Path, path: Path) -> str:
    return Path(os.path.relpath(path, home.resolve())).as_posix()
