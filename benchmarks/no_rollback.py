"""A task file's tasks as a user's own site has them: with no rollback, so that forks' writes are held.

The rollback still resets the server after each episode.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from parser_agent import Task
from parser_agent.components import FileSuite
from parser_agent.experiments.worker import server_reset


class NoRollbackSuite(FileSuite):
    @contextmanager
    def serving(self, task: Task) -> Iterator[Task]:
        with server_reset(task):
            yield replace(task, rollback=None)
