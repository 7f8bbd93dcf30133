"""What can be known to be wrong with a flow before it runs."""

import re
from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from pathlib import PurePosixPath

from parser_agent.core.action import PLACEHOLDER, secret_in
from parser_agent.flows.exact import FORMS
from parser_agent.flows.model import ROLES, Flow, FlowTask, Step, walk
from parser_agent.flows.variables import VARIABLE
from parser_agent.support.yaml_nodes import Fault

_NEEDS = {"browse": "read_web", "search": "read_web", "launch": "desktop", "shell": "shell"}
_NEEDS |= {"read_file": "files", "write_file": "files"}
_ON_A_PAGE = ("open", "do", "enter", "choose", "read", "extract", *FORMS)
_SELECTOR = re.compile(r"\s*(?:[#.][A-Za-z][\w-]*$|//\w|(?:css|xpath)=|\w*\[[\w-]+[~*^$]?=.*\]|[a-z]+[#][a-z][\w-]*$)")
_INTERPRETER = re.compile(r"(?:ba|da|z|k|fi)?sh|python[\d.]*|perl|ruby|node|php|[gmn]?awk|sed|eval")


def faults_of(flow: Flow) -> list[Fault]:
    faults = list(_dependency_faults(flow))
    for task in flow.tasks:
        if task.role not in {**ROLES, **flow.roles}:
            faults.append(Fault(task.line, f"unknown role `{task.role}`; use {', '.join({**ROLES, **flow.roles})}"))
        else:
            faults += _Walk(flow, task).faults(task.steps)
    return faults


def _dependency_faults(flow: Flow) -> Iterator[Fault]:
    lines: dict[str, int] = {}
    for task in flow.tasks:
        if task.name.lower() in map(str.lower, (*lines, *flow.inputs, "work")):
            yield Fault(task.line, f"the name `{task.name}` is taken by another task or a variable")
        lines[task.name] = task.line
    for task in flow.tasks:
        yield from (
            Fault(task.line, f"`{task.name}` needs `{n}`, which is no task") for n in task.needs if n not in lines
        )
    try:
        TopologicalSorter({task.name: task.needs for task in flow.tasks}).prepare()
    except CycleError as error:
        yield Fault(lines[error.args[1][0]], f"these tasks need each other in a cycle: {' > '.join(error.args[1])}")


class _Walk:
    def __init__(self, flow: Flow, task: FlowTask) -> None:
        self._flow, self._task, self._has_page = flow, task, False
        self._known = {"work", *flow.inputs, *task.needs}
        self._results = {t.name: {s.given["as"] for s in walk(t.steps) if "as" in s.given} for t in flow.tasks}

    def faults(self, steps: Sequence[Step]) -> Iterator[Fault]:
        for step in steps:
            # A loop's condition may speak of what its steps read.
            if step.kind == "repeat_until":
                yield from self.faults(step.given["steps"])
            yield from (Fault(step.line, problem) for problem in self._problems(step))
            for block in step.blocks() if step.kind == "if" else ():
                yield from self.faults(block)
            self._has_page |= step.kind in ("browse", "search", "launch")
            self._known |= {step.given["as"]} if "as" in step.given else set()

    def _problems(self, step: Step) -> Iterator[str]:
        given, task = step.given, self._task
        if (surface := _NEEDS.get(step.kind)) and surface not in self._flow.surfaces(task):
            yield f"`{step.kind}` needs the surface {surface}, which the role {task.role} does not have"
        if (step.kind in _ON_A_PAGE or given.keys() & {"shows", "lacks", "url"}) and not self._has_page:
            yield f"`{step.kind}` has no page yet: put browse, search or launch before it"
        if step.kind == "search" and "{query}" not in (self._flow.search_url or ""):
            yield "`search` needs the flow's `search_url`, with {query} in it"
        if given.get("as") in ("work", *self._flow.inputs, *task.needs):
            yield f"the name `{given['as']}` is taken by an input, a task or the work folder"
        described = (
            []
            if step.kind in FORMS
            else [
                given.get("text") if step.kind in ("open", "stop_before") else "",
                *map(given.get, ("into", "in", "what")),
            ]
        )
        yield from (
            f"`{text}` is a selector: say what a person would call it"
            for text in described
            if text and _SELECTOR.match(text)
        )
        for text in (*step.texts(), *([self._flow.search_url or ""] if step.kind == "search" else [])):
            yield from self._variable_problems(text)
            typed = step.kind == "do" or (
                secret_in(text) and text is given.get({"enter": "text", "type": "value"}.get(step.kind, ""))
            )
            if PLACEHOLDER.search(text) and not typed:
                yield "a secret can only be typed: as the whole text of `enter` or `type`, or in the goal of `do`"
        if "url" in given:
            try:
                re.compile(given["url"])
            except re.error as error:
                yield f"`url` is not a regular expression: {error}"
        if "run" in given:
            yield from _command_problems(step)

    def _variable_problems(self, text: str) -> Iterator[str]:
        for name, *path in (found.split(".") for found in VARIABLE.findall(text)):
            if name not in self._known:
                yield f"the variable `{name}` is not set before this step, nor an input, nor a task that this one needs"
            elif name in self._task.needs and path and path[0] not in self._results.get(name, path):
                yield f"the task `{name}` sets no `{path[0]}`"


def _command_problems(step: Step) -> Iterator[str]:
    words = [word.replace("${work}", "") for word in step.given["run"]]
    if step.kind == "launch" and any(map(VARIABLE.search, words)):
        yield "an application is not confined, so its command takes no variable but ${work}"
    if VARIABLE.search(words[0]):
        yield "a variable cannot name the program"
    for at in (at for at, word in enumerate(words) if _INTERPRETER.fullmatch(PurePosixPath(word).name)):
        # Its script is the first argument that is no option, or an option's own.
        rest = words[at + 1 :]
        first = next((place for place, word in enumerate(rest) if not word.startswith("-")), len(rest))
        scripts = [*rest[: first + 1], *(b for a, b in pairwise(rest) if re.fullmatch("-[a-z]*[ce]", a))]
        if any(map(VARIABLE.search, scripts)):
            yield f"""a variable cannot be part of a script for {words[at]}: pass it as an argument, and use $1"""
            return
