"""DesktopEnv: one application, which it starts. It has no forks, so each step is checked as it is taken."""

import contextlib
import os
import shlex
import signal
import subprocess
import sys
import time
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from parser_agent.core.action import Action, secret_in
from parser_agent.core.environment import Environment
from parser_agent.core.errors import EnvError, InputError
from parser_agent.core.observation import PASSWORD_MASK, Observation
from parser_agent.core.task import Task
from parser_agent.envs.checks import passes
from parser_agent.envs.secrets import Secrets
from parser_agent.support.extras import require_extra
from parser_agent.support.private import is_a_password_s_name
from parser_agent.support.settings import checked

if TYPE_CHECKING:
    from parser_agent.envs.desktop.bus import Ref
    from parser_agent.envs.desktop.tree import Tree

_KEYS = {"Enter": 0xFF0D, "Escape": 0xFF1B, "Tab": 0xFF09}
_POINTER = {"click": "b1c", "check": "b1c", "double_click": "b1d", "right_click": "b3c", "hover": "abs"}
_PAUSE = 0.1
"""Seconds between two readings."""
_PATIENCE = 2.0
"""Seconds for a click to show any effect."""


class DesktopEnv(Environment):
    """A task's `url` is `desktop:` and the command, as in `desktop:mousepad --disable-server`.

    Desktop applications need Linux with X11, `at-spi2-core` and the `desktop` extra, and are tested with Mousepad under
    Xvfb. Use `launch` in a flow, or `run --url desktop:mousepad --goal TEXT` for one goal. The agent reads only the
    application that it started, through its accessibility tree. It clicks, types, ticks and presses Enter, Escape and
    Tab, and reads back what it typed or ticked. There are no forks, so nothing is tried first. The application is not
    confined, is never given a secret, and is closed at the end.

    Args:
        timeout: Seconds to wait for the application.
    """

    @checked("env.")
    def __init__(self, timeout: Annotated[float, Field(ge=0.1)] = 20) -> None:
        if sys.platform != "linux":
            raise InputError(f"the desktop is not supported on {sys.platform}: it needs Linux, with X11 and AT-SPI")
        require_extra("desktop", "the desktop", "jeepney")
        self._timeout = timeout
        self._process: subprocess.Popen[bytes] | None = None

    def reset(self, task: Task, seed: int = 0) -> Observation:
        from parser_agent.envs.desktop.bus import Bus

        self.close()
        if not task.url.startswith("desktop:") or not (command := shlex.split(task.url.removeprefix("desktop:"))):
            raise InputError(f"env=desktop takes a url such as desktop:mousepad, not {task.url!r}")
        if task.check and (task.check.selector or task.check.js):
            raise InputError("a desktop application has no DOM, so its check cannot use selector or js")
        if "DISPLAY" not in os.environ:
            raise EnvError("the desktop needs an X11 screen, and DISPLAY is not set: run it under xvfb-run")
        self._task, self._secrets = task, Secrets(task.secrets)
        self._bus: Bus = Bus(self._timeout)
        variables = {name: value for name, value in os.environ.items() if not self._is_private(name)}
        try:
            self._process = subprocess.Popen(
                command,
                cwd=task.folder,
                env=variables | {"NO_AT_BRIDGE": "0", "GDK_BACKEND": "x11", "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
        except OSError as error:
            self._bus.close()
            raise InputError(f"cannot start {command[0]}: {error.strerror}") from error
        give_up = time.monotonic() + self._timeout
        while not (tree := self._read()) or not tree.observation.elements:
            if code := self._process.poll():
                raise EnvError(f"{command[0]} ended with exit code {code} before it showed a window")
            if time.monotonic() > give_up:
                raise EnvError(f"{command[0]} showed no accessible window of its own")
            time.sleep(_PAUSE)
        self._tree: Tree = tree
        return self._settle(0)

    def _is_private(self, variable: str) -> bool:
        is_a_key = variable.upper().endswith(("_KEY", "_TOKEN")) or is_a_password_s_name(variable.replace("PWD", ""))
        return is_a_key or variable in self._secrets.values

    def step(self, action: Action) -> Observation:
        from parser_agent.envs.desktop.bus import Gone

        if self._process is None:
            raise EnvError("the environment has no application yet: call reset(task) first")
        self._settle(0)
        try:
            error = self._perform(action)
        except Gone:
            error = f"{action.target} is gone"
        page = self._settle(0 if error or action.kind in ("stop", "hover") else _PATIENCE)
        return replace(page, error=error or _unmet(action, page))

    def check(self, answer: str | None = None) -> bool | None:
        return passes(self._task, self._page, answer, lambda _: False)

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            self._bus.close()

    def _read(self) -> "Tree | None":
        from parser_agent.envs.desktop.bus import ROOT, Gone
        from parser_agent.envs.desktop.tree import Tree

        assert self._process is not None
        for application in self._bus.children(ROOT):
            # Only what it started is read: the user's other windows are none of its business.
            with contextlib.suppress(Gone, ProcessLookupError):
                if os.getpgid(self._bus.process(application)) == self._process.pid:
                    return Tree(self._bus, application, self._task.url)
        return None

    def _settle(self, patience: float) -> Observation:
        """Reads until two readings agree, and for `patience` seconds while nothing has changed yet."""
        began, first = time.monotonic(), self._tree.observation
        while True:
            last, tree = self._tree.observation, self._read()
            if tree is None:
                self._page = Observation(self._task.url, terminated=True)
                return self._page
            self._tree, waited = tree, time.monotonic() - began
            if (tree.observation == last and (last != first or waited >= patience)) or waited > self._timeout:
                self._page = self._secrets.hide_page(tree.observation)
                return self._page
            time.sleep(_PAUSE)

    def _perform(self, action: Action) -> str | None:
        """Why it could not be done, if so."""
        at = self._page.find(action.target)
        if action.target and (at is None or not self._page.elements[at].operable):
            return f"there is no {action.target} that can be operated"
        ref = None if at is None else self._tree.refs[at]
        if action.kind == "type" and ref:
            if secret_in(action.value) in self._secrets.values:
                return "a secret is meant for a web origin, and is never typed on the desktop"
            self._bus.call(ref, "EditableText.SetTextContents", "s", action.value)
        elif action.kind == "press" and action.value in _KEYS:
            if ref:
                self._point(ref, "b1c")
            self._bus.key(_KEYS[action.value])
        elif action.kind in _POINTER and ref:
            if action.kind != "check" or _unmet(action, self._page):
                self._point(ref, _POINTER[action.kind])
        elif action.kind not in ("wait", "stop"):
            return f"the desktop cannot {action}"
        return None

    def _point(self, ref: "Ref", event: str) -> None:
        """With the mouse, since AT-SPI's own DoAction hangs an application whose item opens a modal dialog."""
        left, top, width, height = self._bus.call(ref, "Component.GetExtents", "u", 0)
        self._bus.mouse(left + width // 2, top + height // 2, event)


def _unmet(action: Action, page: Observation) -> str | None:
    if (element := page.element(action.target)) is None:
        return None
    if action.kind == "type" and element.value not in (action.value, PASSWORD_MASK * len(action.value or "")):
        return f"{action.target} holds {element.value[:60]!r} after typing"
    if action.kind == "check" and ("checked" in element.states) != (action.value == "on"):
        return f"{action.target} did not turn {action.value}"
    return None
