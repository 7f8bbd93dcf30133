"""Runs a task's check, the same way in every environment."""

import os
import re
import runpy
import subprocess
from collections.abc import Callable, Mapping
from numbers import Real
from typing import Any

from parser_agent.core.errors import EnvError, InputError, ParserAgentError, first_line
from parser_agent.core.observation import Observation
from parser_agent.core.task import Check, Command, Ending, Task
from parser_agent.support.files import digest_of

_COMMAND_SECONDS = 120


def _no_scripts(expression: str, url: str | None = None) -> Any:
    raise InputError("this environment runs no scripts, so a check cannot call `evaluate`: use env=browser")


def passes(task: Task, page: Observation, answer: str | None, in_document: Callable[[Check], bool]) -> bool | None:
    return is_full(credit(task, page, answer, in_document))


def is_full(share: float | None) -> bool | None:
    return None if share is None else share >= 1


def credit(
    task: Task,
    page: Observation,
    answer: str | None,
    in_document: Callable[[Check], bool],
    evaluate: Callable[..., Any] = _no_scripts,
) -> float | None:
    """`in_document` judges `selector` and `js`. The function is asked only if the other conditions hold."""
    if task.check is None:
        return None
    if not (holds := _holds(task, task.check, page, answer, in_document)) or task.check.function is None:
        return float(holds)
    function, name = function_of(task), f"the check's function in the task {task.name}"
    try:
        share = function(Ending(page, answer, evaluate))
    except ParserAgentError:
        raise
    except Exception as error:
        raise InputError(f"{name} raised {type(error).__name__}: {first_line(error)}") from error
    share = share.item() if hasattr(share, "item") else share
    # Ten tenths add up to a little less than 1.
    if not isinstance(share, Real) or not 0 <= (share := round(float(share), 9)) <= 1:
        raise InputError(f"{name} returned {share!r}: it must be true, false or a number from 0 to 1")
    return float(share)


def function_of(task: Task) -> Callable[[Ending], Any]:
    assert task.check and task.check.function
    if callable(given := task.check.function):
        return given
    file, _, name = given.rpartition(":")
    if not task.path(file).is_file():
        raise InputError(f"the check's function {given!r} must be FILE.py:NAME, and there is no file {task.path(file)}")
    if not callable(function := runpy.run_path(str(task.path(file))).get(name)):
        raise InputError(f"{task.path(file)} has no function {name}")
    return function  # type: ignore[no-any-return]


def scripts_of(task: Task) -> dict[str, str]:
    """Digests of the scripts behind its check and its `unchanged`. Their data files change as they run."""
    check = task.check
    words = [*(check.command if check and check.command else ()), *(task.unchanged or ())]
    if check and isinstance(check.function, str):
        words.append(check.function.rpartition(":")[0])
    paths = (task.path(word) for word in words if word.endswith((".py", ".sh", ".js")))
    return {path.name: digest for path in paths if (digest := digest_of(path))}


def _holds(
    task: Task, check: Check, page: Observation, answer: str | None, in_document: Callable[[Check], bool]
) -> bool:
    """The cheap conditions go first, since all must hold."""
    if check.answer is not None and (answer is None or not re.search(check.answer, answer)):
        return False
    if check.url is not None and not re.search(check.url, page.url):
        return False
    if check.title is not None and _flat(check.title) != _flat(page.title):
        return False
    # White space is left out because an observation breaks its lines around controls and between cells.
    if check.text is not None and _solid(check.text) not in _solid(page.text):
        return False
    if (check.selector or check.js) and not in_document(check):
        return False
    return check.command is None or run_command(task, check.command, {"PARSER_AGENT_URL": page.url}).returncode == 0


def run_command(task: Task, command: Command, variables: Mapping[str, str]) -> subprocess.CompletedProcess[str]:
    """Runs one of the task file's own commands, in its folder."""
    shown = command if isinstance(command, str) else " ".join(command)
    try:
        return subprocess.run(
            command,
            shell=isinstance(command, str),
            cwd=task.folder,
            env={**os.environ, **variables},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_COMMAND_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired as error:
        raise EnvError(f"the task's command `{shown}` did not end within {_COMMAND_SECONDS} s") from error
    except OSError as error:
        raise InputError(f"cannot run the task's command `{shown}`: {error.strerror}") from error


def _flat(text: str) -> str:
    return " ".join(text.split())


def _solid(text: str) -> str:
    return "".join(text.replace("|", "").split())
