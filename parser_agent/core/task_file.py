"""Task files, in YAML or JSON.

The file is read as a tree of nodes and never as YAML's guessed types, so `title: 404` and `name: no` stay text
and every error has a line.
"""

import difflib
import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from parser_agent.core.errors import InputError, first_line
from parser_agent.core.files import read_text
from parser_agent.core.task import Check, Command, Rollback, Task

Reader = Callable[[Node, str], Any]


class _Fault(Exception):
    def __init__(self, node: Node, message: str) -> None:
        super().__init__(f"line {node.start_mark.line + 1}: {message}")


def load_tasks(path: str | Path) -> list[Task]:
    """Every task in a task file."""
    path = Path(path)
    text = read_text(path, "task file")
    try:
        root = yaml.compose(_without_json_tabs(text), Loader=yaml.SafeLoader)
        if root is None:
            raise InputError(f"{path} is empty: it needs a list under `tasks:`")
        nodes = _fields(root, "the file", {"tasks": _nodes}, required=("tasks",))["tasks"]
        if not nodes:
            raise _Fault(root, "`tasks` is empty")
        tasks: dict[str, Task] = {}
        for node in nodes:
            fields = _fields(node, "a task", _TASK, required=("name", "url", "goal"))
            if fields["name"] in tasks:
                raise _Fault(node, f"two tasks are named {fields['name']!r}")
            tasks[fields["name"]] = _build(Task, node, fields | {"folder": path.resolve().parent, "from_file": True})
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{path}, line {line}: not valid YAML or JSON: {error.problem}") from error
    except yaml.YAMLError as error:
        raise InputError(f"{path}: not valid YAML or JSON: {first_line(error)}") from error
    except _Fault as error:
        raise InputError(f"{path}, {error}") from error
    return list(tasks.values())


def load_task(path: str | Path, name: str | None) -> Task:
    """The task of that name; with no name, the file's only task."""
    tasks = {task.name: task for task in load_tasks(path)}
    if name is None and len(tasks) == 1:
        return next(iter(tasks.values()))
    if name not in tasks:
        problem = "holds several tasks" if name is None else f"has no task {name!r}"
        raise InputError(f"{path} {problem}: give --task and one of {', '.join(tasks)}")
    return tasks[name]


def _without_json_tabs(text: str) -> str:
    """JSON may be indented with tabs and YAML may not. Valid JSON has none inside its strings."""
    try:
        json.loads(text)
    except ValueError:
        return text
    return text.replace("\t", " ")


def _pairs(node: Node, what: str) -> dict[str, tuple[Node, Node]]:
    if not isinstance(node, MappingNode):
        raise _Fault(node, f"{what} must be a mapping of keys to values")
    merged: dict[str, tuple[Node, Node]] = {}
    own: dict[str, tuple[Node, Node]] = {}
    for key, value in node.value:
        name = _text(key, "a key")
        if name == "<<":
            for source in value.value if isinstance(value, SequenceNode) else [value]:
                merged = _pairs(source, "what `<<` merges") | merged
        elif name in own:
            raise _Fault(key, f"`{name}` is given twice")
        else:
            own[name] = (key, value)
    return merged | own


def _fields(node: Node, what: str, readers: Mapping[str, Reader], required: tuple[str, ...] = ()) -> dict[str, Any]:
    fields = {}
    for name, (key, value) in _pairs(node, what).items():
        if name not in readers:
            close = difflib.get_close_matches(name, readers, n=1)
            remedy = f"did you mean `{close[0]}`?" if close else f"the keys are {', '.join(readers)}"
            raise _Fault(key, f"unknown key `{name}` in {what}; {remedy}")
        if readers[name] is _text and isinstance(value, ScalarNode) and name != "storage_state":
            fields[name] = _text(value, name)
        elif name == "check" and value.value == "":
            raise _Fault(key, "`check` is empty: give it a condition, or leave the key out")
        elif not value.tag.endswith(":null"):
            fields[name] = readers[name](value, f"`{name}`")
    for name in required:
        if name not in fields:
            raise _Fault(node, f"{what} needs `{name}`")
    return fields


def _build(kind: Callable[..., Any], node: Node, fields: dict[str, Any]) -> Any:
    try:
        return kind(**fields)
    except InputError as error:
        raise _Fault(node, str(error)) from error


def _text(node: Node, what: str) -> str:
    if not isinstance(node, ScalarNode):
        raise _Fault(node, f"{what} must be text; put it in quotes")
    # JSON spells a character past U+FFFF as two escapes, which YAML leaves apart.
    return str(node.value).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _nodes(node: Node, what: str) -> list[Node]:
    if not isinstance(node, SequenceNode):
        raise _Fault(node, f"{what} must be a list")
    return list(node.value)


def _texts(node: Node, what: str) -> tuple[str, ...]:
    return tuple(_text(item, f"an item of {what}") for item in _nodes(node, what))


def _command(node: Node, what: str) -> Command:
    return _text(node, what) if isinstance(node, ScalarNode) else _texts(node, what)


def _table(node: Node, what: str) -> dict[str, str]:
    return {name: _text(value, f"`{name}`") for name, (_, value) in _pairs(node, what).items()}


def _count(node: Node, what: str) -> int:
    if not (text := _text(node, what).strip()).isdecimal():
        raise _Fault(node, f"{what} must be a whole number, not {text!r}")
    return int(text)


def _flag(node: Node, what: str) -> bool:
    if (text := _text(node, what).lower()) not in yaml.SafeLoader.bool_values:
        raise _Fault(node, f"{what} must be true or false, not {text!r}")
    return yaml.SafeLoader.bool_values[text]


def _record(kind: Callable[..., Any], readers: Mapping[str, Reader]) -> Reader:
    return lambda node, what: _build(kind, node, _fields(node, what, readers))


_CHECK: dict[str, Reader] = dict.fromkeys(("title", "text", "selector", "js", "url", "answer"), _text)
_TASK: dict[str, Reader] = {
    **dict.fromkeys(("name", "url", "goal", "storage_state"), _text),
    **dict.fromkeys(("files", "allow_origins", "reads", "deny"), _command),
    **dict.fromkeys(("headers", "http_credentials"), _table),
    "check": _record(Check, _CHECK | {"command": _texts}),
    "rollback": _record(Rollback, {"sqlite": _text, "save": _command, "restore": _command}),
    "max_steps": _count,
    "ignore_https_errors": _flag,
}
