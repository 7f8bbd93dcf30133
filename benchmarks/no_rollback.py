"""Suites as a user's own site has them: forks' writes are held, and live ones are compared with the plan's."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from parser_agent import Task
from parser_agent.components import FileSuite, InfinitySuite
from parser_agent.experiments.worker import server_reset


class NoRollbackSuite(FileSuite):
    """The rollback still resets the server after each episode."""

    @contextmanager
    def serving(self, task: Task) -> Iterator[Task]:
        with server_reset(task):
            yield replace(task, rollback=None)


class GuardedInfinitySuite(InfinitySuite):
    def task(self, name: str, seed: int) -> Task:
        return replace(super().task(name, seed), on_own_server=False)
