"""One application in real Chromium, whose pages and verdicts are kept on disk by the path of actions to them."""

import json
import sqlite3
import zlib
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from visited import ActionPath, VisitedPages, Walker

from parser_agent import Observation, PlaywrightEnv, Task
from parser_agent.core.errors import EnvError
from parser_agent.core.result import EpisodeResult
from parser_agent.experiments.suites import Suite
from parser_agent.experiments.worker import server_reset
from parser_agent.runner.outcome import assessed, data_changed


class KeptSite:
    """All of the suite's tasks must start on the same page, with the same data."""

    def __init__(self, suite: Suite, file: Path) -> None:
        self._suite, self._browser, self._serving = suite, PlaywrightEnv(), ExitStack()
        self._walker: Walker | None = None
        self._host = ""
        self._db = sqlite3.connect(file, isolation_level=None, timeout=60)
        self._db.execute("CREATE TABLE IF NOT EXISTS kept (key TEXT PRIMARY KEY, value BLOB)")
        self.page = lru_cache(1500)(self._page)

    def close(self) -> None:
        self._leave()
        self._browser.close()

    def play(self, task: Task, agent: Callable[[VisitedPages, Task], EpisodeResult]) -> EpisodeResult:
        """The agent acts on kept pages. A live page on a fresh server then takes its steps, for the task's check."""
        env = VisitedPages(lambda path: (self.page(path), None))
        result = agent(env, replace(task, check=None, unchanged=None, rollback=None))
        success, changed = self.verdict(task, env.live.path, result.answer)
        return assessed(replace(result, success=success), task, changed)

    def verdict(self, task: Task, path: ActionPath, answer: str | None) -> tuple[bool, bool]:
        """Whether the check holds, and whether the server's data changed."""

        def find() -> list[bool]:
            self._leave()
            served = self._enter(task)
            writes = sum(self._browser.step(action).wrote for action in path)
            found = [bool(self._browser.check(answer)), data_changed(served, writes)]
            self._leave()
            return found

        success, changed = self._kept([task.name, answer, *(action.to_json() for action in path)], find)
        return success, changed

    def _page(self, path: ActionPath) -> Observation:
        def find() -> Any:
            if self._walker is None:
                self._enter(self._suite.task(self._suite.names()[0], 0))
                self._walker = Walker(self._browser.forks()[0])
            try:
                page = self._walker.page_after(path)
            except EnvError as error:
                return str(error)
            # Each server has another port.
            return json.loads(json.dumps(page.to_json()).replace(self._host, "127.0.0.1"))

        if isinstance(found := self._kept([action.to_json() for action in path], find), str):
            raise EnvError(found)
        return Observation.from_json(found)

    def _enter(self, task: Task) -> Task:
        served = self._serving.enter_context(server_reset(self._serving.enter_context(self._suite.serving(task))))
        self._serving.callback(self._browser.finish)
        self._browser.reset(served)
        self._host = urlsplit(served.url).netloc
        return served

    def _leave(self) -> None:
        self._serving.close()
        self._walker = None

    def _kept(self, key: object, find: Callable[[], Any]) -> Any:
        if row := self._db.execute("SELECT value FROM kept WHERE key = ?", (json.dumps(key),)).fetchone():
            return json.loads(zlib.decompress(row[0]))
        packed = zlib.compress(json.dumps(found := find()).encode(), 1)
        self._db.execute("INSERT OR REPLACE INTO kept VALUES (?, ?)", (json.dumps(key), packed))
        return found
