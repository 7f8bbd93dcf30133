"""The base of environments whose episode begins on the page that another has reached."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from parser_agent.core.action import Target
from parser_agent.core.environment import Environment, Fork, WriteLimit
from parser_agent.core.observation import Observation, Screenshot
from parser_agent.core.task import Task


class Underway(Environment):
    @property
    @abstractmethod
    def _env(self) -> Environment:
        """The one that holds the page."""

    @property
    @abstractmethod
    def page(self) -> Observation:
        """The page as it stands."""

    @property
    def is_a_browser(self) -> bool:  # type: ignore[override]
        return self._env.is_a_browser

    def reset(self, task: Task, seed: int = 0) -> Observation:
        return self.page

    def check(self, answer: str | None = None) -> None:
        return None

    def forks(self) -> Sequence[Fork]:
        return self._env.forks()

    def limit_writes(self, limit: WriteLimit | None) -> None:
        self._env.limit_writes(limit)

    def changes_by_forks(self) -> Sequence[str]:
        return self._env.changes_by_forks()

    def login(self) -> str | None:
        return self._env.login()

    def sockets(self) -> Sequence[str]:
        return self._env.sockets()

    def warnings(self) -> Sequence[str]:
        return self._env.warnings()

    def screenshot(self, showing: Target | None = None) -> Screenshot | None:
        return self._env.screenshot(showing)

    def locator(self, target: Target) -> Mapping[str, Any] | None:
        return self._env.locator(target)
