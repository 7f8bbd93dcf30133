"""WebArena-Infinity's single-page applications, from the user's own checkout."""

import contextlib
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal, TypeVar, get_args

from pydantic import BaseModel, TypeAdapter, ValidationError

from parser_agent.core.errors import EnvError, InputError
from parser_agent.core.task import Check, Rollback, Task
from parser_agent.experiments import infinity_server
from parser_agent.experiments.suites import Suite
from parser_agent.support.extras import require_extra
from parser_agent.support.files import read_text
from parser_agent.support.settings import Flag, chosen, require

Difficulty = Literal["easy", "medium", "hard", "function"]
_TASKS = "real-tasks.json"
_FUNCTION_TASKS = "function-tasks.json"
_MOST_STEPS = 50
# -P: the script's neighbours, such as statistics.py, must not stand in for the standard library.
_SCRIPT = (sys.executable, "-P", infinity_server.__file__)


class _Listed(BaseModel):
    id: str
    instruction: str
    verify: str


class _Graded(_Listed):
    difficulty: Literal["easy", "medium", "hard"]


T = TypeVar("T", bound=_Listed)


class InfinitySuite(Suite):
    """WebArena-Infinity's single-page applications. It needs the `infinity` extra.

    web-arena-x/webarena-infinity (MIT) is not bundled. The suite runs the servers and verifiers in your checkout as
    programs, so use only a copy that you trust.

    Tasks are named `APP/ID`, and have 50 live steps. Each episode gets a new server on loopback, which gives out the
    page, its scripts and styles, and never the tasks or verifiers. `data_changed` compares the last state that the page
    saved with the first. Some applications save what is selected too, so a click that only selects can count. The
    verifier asks the server, so `reward=oracle` and `verdicts=true` learn nothing in a fork without `rollback`. Some
    pages ask other hosts for fonts: to keep them out, set `PARSER_AGENT_BROWSER_ARGS='--host-resolver-rules=MAP *
    ~NOTFOUND, EXCLUDE 127.0.0.1'`.

    Args:
        path: Your checkout.
        apps: Names of folders under apps/. Null is all.
        difficulty: easy, medium, hard, or a list of them. Null is these three. `function` is the tasks of
            function-tasks.json, which have no level and each try one feature. They are named `APP/function/ID`.
        tasks: As APP/ID. Null is all.
        rollback: Forks' writes are sent and then undone. Published figures are without it.
    """

    port = 0  # any that is free

    def __init__(
        self,
        path: str | Path | None,
        apps: Sequence[str] | str | None = None,
        difficulty: Sequence[Difficulty] | Difficulty | None = None,
        tasks: Sequence[str] | str | None = None,
        rollback: bool = False,
    ) -> None:
        require("suite.rollback", rollback, Flag)
        self._rollback = rollback
        if path is None:
            raise InputError("suite=infinity needs a checkout of webarena-infinity: give suite.path=FOLDER")
        require_extra("infinity", "suite=infinity", "requests")
        self._home = Path(path).expanduser().resolve() / "apps"
        if not (known := sorted(file.parent.name for file in self._home.glob(f"*/{_TASKS}"))):
            raise InputError(f"{path} is not a checkout of webarena-infinity: it has no apps/NAME/{_TASKS}")
        wanted = ("easy", "medium", "hard") if difficulty is None else difficulty
        levels = chosen(get_args(Difficulty), wanted, "level", "suite.difficulty")
        self._tasks: dict[str, _Listed] = {}
        for app in chosen(known, apps, "application", "suite.apps"):
            folder = self._home / app
            graded = _read(folder / _TASKS, list[_Graded])
            self._tasks |= {f"{app}/{one.id}": one for one in graded if one.difficulty in levels}
            if "function" in levels and (folder / _FUNCTION_TASKS).is_file():
                ungraded = _read(folder / _FUNCTION_TASKS, list[_Listed])
                self._tasks |= {f"{app}/function/{one.id}": one for one in ungraded}
        if not self._tasks:
            raise InputError(f"these applications have no task of difficulty {difficulty}")
        self._names = chosen(list(self._tasks), tasks)

    def names(self) -> Sequence[str]:
        return self._names

    def task(self, name: str, seed: int) -> Task:
        listed, folder = self._tasks[name], self._home / name.partition("/")[0]
        check = Check(command=(listed.verify,))
        return Task("index.html", listed.instruction, check, name, _MOST_STEPS, folder=folder, on_own_server=True)

    @contextlib.contextmanager
    def serving(self, task: Task) -> Iterator[Task]:
        assert task.check and task.check.command
        with tempfile.TemporaryDirectory() as scratch:
            (data := Path(scratch, "data")).mkdir()
            command = (*_SCRIPT, "serve", str(task.folder), str(data), str(self.port))
            with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
                assert server.stdout
                if not (port := server.stdout.readline().strip()).isdecimal():
                    raise EnvError(f"{task.folder / 'server.py'} did not start: its own message is above")
                url = f"http://127.0.0.1:{port}"
                check = Check(command=(*_SCRIPT, "verify", *task.check.command, url))
                unchanged = ("test", "!", "-e", str(data / infinity_server.CHANGED))
                rollback = Rollback(files=(str(data),)) if self._rollback else None
                yield replace(task, url=f"{url}/", check=check, unchanged=unchanged, rollback=rollback)


def _read(file: Path, kind: type[list[T]]) -> list[T]:
    folder = file.parent
    try:
        tasks = TypeAdapter(kind).validate_json(read_text(file, "task list"))
    except ValidationError as error:
        fault = error.errors()[0]
        raise InputError(f"{file}, at {'.'.join(map(str, fault['loc']))}: {fault['msg']}") from error
    for needed in ("server.py", "index.html", *(task.verify for task in tasks)):
        if not (folder / needed).is_file():
            raise InputError(f"the checkout lacks {folder / needed}")
    return tasks
