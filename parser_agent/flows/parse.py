"""Reads a flow file. The docstrings of its keys are the user's reference."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, TypeAdapter

from parser_agent.flows.model import SURFACES, Flow, FlowTask, Step, walk
from parser_agent.flows.quantities import locale_of
from parser_agent.flows.step_forms import Name, Steps, Texts
from parser_agent.flows.validation import faults_of
from parser_agent.support import file_schema, limits
from parser_agent.support.file_schema import Count, Flag, ListOr, Section, Words, refusal
from parser_agent.support.files import read_text
from parser_agent.support.yaml_nodes import Fault, Null

_OF_THE_SITE = ("allow_origins", "reads", "deny", "files", "storage_state", "ignore_https_errors")


def _with_last_click(steps: list[Step]) -> list[Step]:
    """As a task's last step, `stop_before` also clicks what it describes."""
    last = steps[-1]
    return [*steps, Step("open", last.line, last.given)] if last.kind == "stop_before" else steps


def _locale(text: str) -> str:
    if locale_of(text) is None:
        raise ValueError(f"must be a language such as de or en-GB, not {text!r}")
    return text


_TaskSteps = Annotated[Steps, AfterValidator(_with_last_click)]
_Default = Annotated[str | None, BeforeValidator(lambda value: None if isinstance(value, Null) else value)]
_Inputs = ListOr[Annotated[list[Name], AfterValidator(lambda names: dict.fromkeys(names))], dict[Name, _Default]]
_Surface = Literal[SURFACES]  # type: ignore[valid-type]
_Surfaces = ListOr[tuple[_Surface, ...], Annotated[_Surface, AfterValidator(lambda surface: (surface,))]]


class Budget(Section):
    steps: Count | None = None
    """The most live actions."""
    fork_steps: Count | None = None
    """The most steps in forks. One `do` may spend at most half of those left, and 600 on a site or 120 on a file."""
    seconds: Count | None = None
    """The most time. Time spent paused does not count."""
    tokens: Count | None = None
    """The most tokens of a language model."""


class Task(Section):
    """One of a flow's tasks, with its own browser and login."""

    name: Name
    """Its name, which no other task or input may have. It cannot be `work`."""
    steps: _TaskSteps
    """Its steps, in order."""
    role: Name = FlowTask.role
    """Says which surfaces it may use. A `researcher` browses, and a step that would write fails. An `operator` browses
    and may write. A `writer` has `read_file` and `write_file`. An `assistant`, the default, has all of those, `shell`
    and `launch`. The flow's `roles` adds others."""
    needs: Texts = ()
    """The tasks that must finish first, with no cycle. If one fails, this one is skipped. With `needs: [north]`,
    `${north.trees}` is the variable `trees` of the task `north`."""
    retries: Count = FlowTask.retries
    """How often a step is tried again if its browser, site or model fails and it wrote nothing: 2 by default."""

    @classmethod
    def build(cls, given: dict[str, Any], line: int) -> FlowTask:
        return FlowTask(line=line, **given)


class FlowFile(Section):
    """A job of several steps. It has either `steps` or `tasks`."""

    model_config = ConfigDict(json_schema_extra={"anyOf": [{"required": ["steps"]}, {"required": ["tasks"]}]})

    steps: _TaskSteps | None = None
    """The steps, in order. A flow may have up to 1,000 in all, nested up to 20 deep."""
    tasks: list[Task] | None = None
    """In place of `steps`: tasks with their own steps and roles. Up to eight run side by side."""
    inputs: _Inputs | None = None
    """Names, as in `[product]`, or names with defaults, as in `{product: lamp}`. Give them with `--input NAME=VALUE`.
    A missing one pauses the flow."""
    role: Name = FlowTask.role
    """The role of a flow with plain `steps`, as a task has one. It is `assistant` by default."""
    roles: dict[str, _Surfaces] | None = None
    """Roles of your own, each with its surfaces, as in `{analyst: [read_web, shell]}`. The surfaces are `read_web`,
    `web`, `files`, `shell` and `desktop`."""
    budget: Budget | None = None
    """Limits for the whole job. The command line's `max_steps` and `budget.` settings limit it too, and the lower
    limit holds. A spent budget fails the flow."""
    search_url: Words | None = None
    """The address for `search`, such as `https://example.com/?q={query}`."""
    locale: Annotated[str, AfterValidator(_locale)] | None = None
    """How pages write numbers and dates, such as `de` or `en-GB`. By default, each page's own language."""
    storage_state: Words | None = None
    """A login: a file from `parser-agent login`, or Playwright's storage state. `null` means none."""
    allow_origins: Texts = ()
    """Other origins that a page may go to, as in a task file."""
    reads: Texts = ()
    """Requests that only read and do not look so, as in a task file. Forks send them."""
    deny: Texts = ()
    """Requests that look like reads and write, as in a task file. Forks hold them."""
    files: Texts = ()
    """The only files that may be uploaded. A folder stands for all in it but hidden ones, each by its path there."""
    ignore_https_errors: Flag = False
    """If true, a self-signed certificate is accepted."""
    schema_: str | None = Field(None, alias="$schema")
    """This file's JSON Schema, for an editor. parser-agent ignores it."""

    @classmethod
    def build(cls, given: dict[str, Any], line: int) -> Flow:
        given.pop("$schema", None)
        tasks, is_single = given.pop("tasks", []), "steps" in given
        if is_single == bool(tasks) or (tasks and "role" in given):
            raise Fault(line, "a flow has either `steps`, or `tasks` with their own steps and roles")
        if is_single:
            tasks = [FlowTask("main", line, given.pop("steps"), given.pop("role", FlowTask.role))]
        site = {key: given.pop(key) for key in _OF_THE_SITE if key in given}
        return Flow(tasks, is_single, site=site, **given)


_FLOW = TypeAdapter(FlowFile)
_STEPS: TypeAdapter[list[Step]] = TypeAdapter(_TaskSteps)


def flow_schema() -> dict[str, Any]:
    """The JSON Schema of flow files."""
    return file_schema.json_schema(_FLOW, "A parser-agent flow")


def parse_flow(source: str, name: str, is_stored: bool = False) -> Flow:
    """Raises one InputError that gives every fault with its line."""
    flow: Flow | None = file_schema.read(_FLOW, source, name, "the flow", is_stored)
    if flow is None:
        raise refusal(name, [Fault(1, "the flow is empty: it needs a list under `steps:` or `tasks:`")])
    if not is_stored:
        limits.require_within(name, sum(len(list(walk(task.steps))) for task in flow.tasks), limits.FLOW_STEPS, "steps")
    if faults := faults_of(flow):
        raise refusal(name, faults)
    return flow


def parse_steps(source: str, name: str, is_stored: bool = False) -> list[Step]:
    steps: list[Step] | None = file_schema.read(_STEPS, source, name, "the steps", is_stored)
    if steps is None:
        raise refusal(name, [Fault(1, "there is no step")])
    return steps


def read_flow(path: Path) -> str:
    return read_text(path, "flow", limits.FILE_BYTES)
