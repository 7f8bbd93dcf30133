"""Task files, in YAML or JSON. Their keys are the fields of `Task`, `Check` and `Rollback`."""

from dataclasses import fields, replace
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ConfigDict, Field, TypeAdapter, create_model

from parser_agent.core.action import Kind
from parser_agent.core.errors import InputError
from parser_agent.core.task import Check, Command, Rollback, Task
from parser_agent.support import file_schema, limits
from parser_agent.support.file_schema import Count, Flag, ListOr, Section
from parser_agent.support.files import read_text
from parser_agent.support.yaml_nodes import Entries, Fault

_PYTHON_ONLY = ("folder", "scripts", "from_file", "on_own_server", "give_up_answer", "keeps_start")
_Texts = ListOr[tuple[str, ...], str]
_AS_WRITTEN: dict[Any, Any] = {bool: Flag, tuple[str, ...]: _Texts, Command | None: _Texts}
"""The type in a file, for a field's type in Python."""


class Credentials(Section):
    username: str
    """The user's name."""
    password: str
    """The user's password."""


class SolutionStep(Section):
    action: Literal[Kind, "answer"]
    """The kind of action, or `answer`."""
    target: str | None = None
    """The control's label."""
    row: str | None = None
    """Words of the control's row, if several controls have that label."""
    value: str | None = None
    """What the action types, selects, presses or answers."""
    to: str | None = None
    """For a drag, the label of the control to drop on."""


class _TaskSection(Section):
    @classmethod
    def entries(cls, value: Any) -> Entries:
        if isinstance(value, Entries) and value.get("check") == "":
            raise Fault(value["check"].line, "`check` is empty: give it a condition, or leave the key out")
        return super().entries(value)

    @classmethod
    def build(cls, given: dict[str, Any], line: int) -> tuple[int, Task]:
        return line, Task(**given)


def _named_once(tasks_with_lines: list[tuple[int, Task]]) -> list[Task]:
    tasks: dict[str, Task] = {}
    for line, task in tasks_with_lines:
        if task.name in tasks:
            raise Fault(line, f"two tasks are named {task.name!r}")
        tasks[task.name] = task
    return list(tasks.values())


@cache
def _task_file() -> TypeAdapter[Any]:
    """Built on first use, because reading docstrings from the source takes time."""
    described = TypeAdapter(list[Task], config=ConfigDict(use_attribute_docstrings=True)).json_schema()["$defs"]

    def section(kind: Any, base: type[Section] = Section, required: tuple[str, ...] = (), **types: Any) -> Any:
        """A dataclass's fields as keys. `types` gives those that a file writes in another form."""
        schema = described[kind.__name__]
        keys: dict[str, Any] = {}
        for field in fields(kind):
            if field.name in _PYTHON_ONLY:
                continue
            written = types.get(field.name) or _AS_WRITTEN.get(field.type, field.type)
            about = schema["properties"][field.name]
            default = ... if field.name in required else about.get("default")
            keys[field.name] = written, Field(default, description=about.get("description"))
        return create_model(kind.__name__, __base__=base, __doc__=kind.__doc__, **keys)

    check: Any = Annotated[section(Check, function=str), AfterValidator(lambda given: Check(**given))]
    task = section(
        Task,
        _TaskSection,
        required=("name", "url", "goal"),
        check=Annotated[check, Field(json_schema_extra={"minProperties": 1})],
        rollback=Annotated[section(Rollback), AfterValidator(lambda given: Rollback(**given))],
        max_steps=Annotated[Count, Field(json_schema_extra={"minimum": 1})],
        http_credentials=Credentials,
        solution=tuple[SolutionStep, ...],
    )

    class TaskFile(Section):
        tasks: Annotated[list[task], Field(min_length=1), AfterValidator(_named_once)]  # type: ignore[valid-type]
        """The tasks: at least one."""
        schema_: str | None = Field(None, alias="$schema")
        """This file's JSON Schema, for an editor. parser-agent ignores it."""

    return TypeAdapter(TaskFile)


def task_schema() -> dict[str, Any]:
    """The JSON Schema of task files."""
    return file_schema.json_schema(_task_file(), "A parser-agent task file")


def load_tasks(path: str | Path) -> list[Task]:
    """Every task in a task file."""
    path = Path(path)
    given = file_schema.read(_task_file(), read_text(path, "task file", limits.FILE_BYTES), str(path), "the file")
    if given is None:
        raise InputError(f"{path} is empty: it needs a list under `tasks:`")
    folder = path.resolve().parent
    return [replace(task, folder=folder, from_file=True) for task in given["tasks"]]


def load_task(path: str | Path, name: str | None) -> Task:
    """The task of that name; with no name, the file's only task."""
    tasks = {task.name: task for task in load_tasks(path)}
    if name is None and len(tasks) == 1:
        return next(iter(tasks.values()))
    if name not in tasks:
        problem = "holds several tasks" if name is None else f"has no task {name!r}"
        raise InputError(f"{path} {problem}: give --task and one of {', '.join(tasks)}")
    return tasks[name]
