"""Seats on a Ray cluster: the one at RAY_ADDRESS or already joined, else a new one on this machine."""

import contextlib
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from parser_agent.core.errors import EnvError, InputError, ParserAgentError, first_line
from parser_agent.experiments.executors import Seat, WorkerDied
from parser_agent.experiments.results import Row
from parser_agent.experiments.resume import ELSEWHERE
from parser_agent.experiments.worker import TRACE, Job, Plan, Worker
from parser_agent.support.files import write_whole
from parser_agent.support.workers import ONE_THREAD

try:
    import ray
except ImportError as error:
    raise InputError("executor=ray needs Ray: install parser-agent with the `ray` extra") from error


class _Actor:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._worker = plan, Worker(plan)

    def run(self, job: Job) -> tuple[Row, bytes | None]:
        """A node that cannot see the bench's folder sends its trace back."""
        folder = self._plan.out / job.folder
        if (folder / ELSEWHERE).exists():
            (folder / ELSEWHERE).unlink()
            return self._worker.run(job, folder), None
        with tempfile.TemporaryDirectory() as own:
            row, trace = self._worker.run(job, Path(own)), Path(own, TRACE)
            return row, trace.read_bytes() if trace.exists() else None

    def close(self) -> None:
        self._worker.close()


class _RaySeat(Seat):
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._actor: Any = None

    def run(self, job: Job) -> Row:
        if self._actor is None:
            # A user's `_target_` in the current folder must be found there too.
            variables = ONE_THREAD | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
            needs = {"num_cpus": 1, "num_gpus": self._plan.gpus, "runtime_env": {"env_vars": variables}}
            self._actor = ray.remote(**needs)(_Actor).remote(self._plan)
        folder = self._plan.out / job.folder
        (folder / ELSEWHERE).touch()
        try:
            row, trace = ray.get(self._actor.run.remote(job))
        except ray.exceptions.RayTaskError as error:
            if isinstance(error.cause, ParserAgentError):
                raise error.cause from None
            raise
        except ray.exceptions.RayError as error:
            self.interrupt()
            raise WorkerDied("its Ray worker died") from error
        if trace is not None:
            write_whole(folder / TRACE, trace)
        return dict(row)

    def interrupt(self) -> None:
        actor, self._actor = self._actor, None
        if actor is not None:
            ray.kill(actor)

    def close(self) -> None:
        if self._actor is not None:
            with contextlib.suppress(ray.exceptions.RayError):
                ray.get(self._actor.close.remote(), timeout=30)
        self.interrupt()


@contextlib.contextmanager
def ray_seats(plan: Plan, count: int) -> Iterator[list[Seat]]:
    joined = ray.is_initialized()
    if not joined:
        os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
        try:
            ray.init(include_dashboard=False, log_to_driver=False, logging_level="error")
        except (ConnectionError, ValueError) as error:
            raise EnvError(f"cannot reach the Ray cluster: {first_line(error)}") from error
    try:
        # A seat that the cluster has no room for would hold its episode for ever.
        has = ray.cluster_resources()
        if plan.gpus > has.get("GPU", 0):
            raise InputError(f"each worker asks for gpus={plan.gpus:g}, and the Ray cluster has {has.get('GPU', 0):g}")
        room = min(count, max(1, has.get("CPU", 0)), has["GPU"] / plan.gpus if plan.gpus else count)
        yield [_RaySeat(plan) for _ in range(int(room))]
    finally:
        if not joined:
            ray.shutdown()
