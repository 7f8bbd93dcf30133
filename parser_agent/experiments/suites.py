"""Suites: named tasks, each of which a seed makes into an episode."""

import contextlib
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from parser_agent.core.environment import Environment
from parser_agent.core.errors import InputError
from parser_agent.core.task import Task
from parser_agent.envs.mock.generated import GeneratedSite
from parser_agent.experiments.task_file import load_tasks
from parser_agent.runner.recording import Recording
from parser_agent.support.settings import checked, chosen

_MOST_SITES = 1000


class Suite(ABC):
    @abstractmethod
    def names(self) -> Sequence[str]: ...

    @abstractmethod
    def task(self, name: str, seed: int) -> Task: ...

    def require_ready(self) -> None:  # noqa: B027
        """Raises InputError if a bench of it would fail part way."""

    @property
    def recording(self) -> Recording | None:
        """One that stands in for its sites in every bench."""
        return None

    @property
    def starts_servers(self) -> bool:
        return type(self).serving is not Suite.serving

    def serving(self, task: Task) -> contextlib.AbstractContextManager[Task]:
        """Lasts for one episode, and gives the task to run. A suite that starts servers fills in their address here."""
        return contextlib.nullcontext(task)

    def measure(self, env: Environment) -> dict[str, Any]:
        """More fields for the result, read from the live page once the episode is over."""
        return {}


def is_served(suite: Suite) -> bool:
    """Whether its pages have a server, as its first task tells."""
    return suite.starts_servers or suite.task(suite.names()[0], 0).has_server


@contextlib.contextmanager
def served(suite: Suite, task: Task) -> Iterator[Task]:
    """The task for one episode. A server that the suite started for it is the suite's own."""
    with suite.serving(task) as given:
        yield given if given.url == task.url else replace(given, on_own_server=True)


class MockSuite(Suite):
    """Generated sites, named site-0, site-1 and so on. Each seed gives each name another site.

    Args:
        tasks: Their names. Null is all.
        sites: How many there are.
        depth: The steps of the shortest solution.
        branching: As for env=mock.
        misleading: As for env=mock.
        dead_ends: As for env=mock.
    """

    @checked("suite.")
    def __init__(
        self, tasks: Sequence[str] | None = None, sites: Annotated[int, Field(ge=1, le=_MOST_SITES)] = 20, **shape: Any
    ) -> None:
        GeneratedSite(0, **shape)
        self._names, self._shape = chosen([f"site-{number}" for number in range(sites)], tasks), shape

    def names(self) -> Sequence[str]:
        return self._names

    def task(self, name: str, seed: int) -> Task:
        return GeneratedSite(seed * _MOST_SITES + int(name.removeprefix("site-")), **self._shape).task()


class FileSuite(Suite):
    """The tasks of a task file.

    Args:
        path: The file, which --tasks sets.
        tasks: Their names. Null is all.
    """

    def __init__(self, path: str | Path | None, tasks: Sequence[str] | None = None) -> None:
        if path is None:
            raise InputError("suite=file needs a task file: give --tasks FILE")
        self._tasks = {task.name: task for task in load_tasks(path)}
        self._names = chosen(list(self._tasks), tasks)

    def names(self) -> Sequence[str]:
        return self._names

    def task(self, name: str, seed: int) -> Task:
        return self._tasks[name]
