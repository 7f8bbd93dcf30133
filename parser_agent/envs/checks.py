"""Runs a task's check, the same way in every environment."""

import os
import re
import subprocess
from collections.abc import Callable, Mapping

from parser_agent.core.errors import EnvError, InputError
from parser_agent.core.observation import Observation
from parser_agent.core.task import Check, Command, Task

_COMMAND_SECONDS = 120


def passes(task: Task, page: Observation, answer: str | None, in_document: Callable[[Check], bool]) -> bool | None:
    """`in_document` judges `selector` and `js`. The cheap conditions go first, since all must hold."""
    check = task.check
    if check is None:
        return None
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
