"""RecordedSuite: tasks that run on a recording, with no browser and no server."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from parser_agent.core.task import Task
from parser_agent.experiments.recorded.archive import SHIPPED, unpacked
from parser_agent.experiments.suites import Suite
from parser_agent.experiments.task_file import load_tasks
from parser_agent.runner.recording import Recording
from parser_agent.support.settings import checked, chosen

APPS = ("helpdesk", "oscar", "trac", "wagtail")


class RecordedSuite(Suite):
    """Tasks on django-helpdesk, django-oscar, Trac and Wagtail, as Chromium once showed them. It starts no browser.

    The goals and checks are model-labelled. Each check reads the database, and fails on any change that was not asked
    for. Forks' writes were really sent, and rolled back. The recording holds the paths that the planners of
    `experiment=planners_recorded` tried on seed 0, and what the default prior and reward made of them. Any other path
    is a miss. The applications' licences are in the package, beside the recording.

    Args:
        apps: Any of `helpdesk`, `oscar`, `trac` and `wagtail`. Null is all.
        tasks: As APP/NAME. Null is all.
        path: A copy of the recording to which `benchmarks/record_suite.py` has added your own agent's paths.
    """

    @checked("suite.")
    def __init__(
        self, apps: Sequence[str] | None = None, tasks: Sequence[str] | None = None, path: str | Path | None = None
    ) -> None:
        self._path = path
        self._tasks = {
            task.name: task for app in chosen(APPS, apps, "application", "suite.apps") for task in _tasks_of(app)
        }
        self._names = chosen(list(self._tasks), tasks)

    @property
    def recording(self) -> Recording:
        return Recording(self._path or unpacked(), offline=True)

    def names(self) -> Sequence[str]:
        return self._names

    def task(self, name: str, seed: int) -> Task:
        return self._tasks[name]


@cache
def _tasks_of(app: str) -> list[Task]:
    return [replace(task, name=f"{app}/{task.name}") for task in load_tasks(SHIPPED / f"{app}.yaml")]
