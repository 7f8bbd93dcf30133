"""Where episodes run. Each seat is one worker process, so a crash costs only the episode that it was running."""

import contextlib
import os
import signal
import sys
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor

from loky import ProcessPoolExecutor

from parser_agent.experiments.results import Row
from parser_agent.experiments.worker import Job, Plan, Worker
from parser_agent.support.workers import worker_pool


class WorkerDied(Exception):
    pass


class Seat(ABC):
    @abstractmethod
    def run(self, job: Job) -> Row:
        """Raises WorkerDied. The next call gets a new worker."""

    @abstractmethod
    def interrupt(self) -> None:
        """Ends the episode under way, from another thread."""

    @abstractmethod
    def close(self) -> None: ...


class ProcessSeat(Seat):
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._pool: ProcessPoolExecutor | None = None
        self._pid: int | None = None

    def run(self, job: Job) -> Row:
        try:
            if self._pool is None:
                self._pool = worker_pool(1)
                self._pid = self._pool.submit(_start, self._plan, os.getpid()).result()
            return dict(self._pool.submit(_run, job).result())
        except BrokenExecutor as error:
            self._pool = self._pid = None
            raise WorkerDied("its worker process died") from error

    def interrupt(self) -> None:
        if self._pid:
            with contextlib.suppress(OSError):
                os.kill(self._pid, signal.SIGINT)

    def close(self) -> None:
        if self._pool:
            with contextlib.suppress(BrokenExecutor):
                self._pool.submit(_close).result()
            self._pool.shutdown()


@contextlib.contextmanager
def local_seats(plan: Plan, count: int) -> Iterator[list[Seat]]:
    yield [ProcessSeat(plan) for _ in range(count)]


_own: list[tuple[Plan, Worker]] = []
"""In a worker process: its one worker."""


def _start(plan: Plan, parent: int) -> int:
    def die_with_parent() -> None:
        while os.getppid() == parent:
            time.sleep(0.05)
        os._exit(1)

    # Ctrl-C reaches it once, from the bench, so that nothing interrupts its cleaning up.
    os.setsid()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr
    threading.Thread(target=die_with_parent, daemon=True).start()
    _own.append((plan, Worker(plan)))
    return os.getpid()


def _run(job: Job) -> Row:
    plan, worker = _own[0]
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return worker.run(job, plan.out / job.folder)
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)


def _close() -> None:
    _own[0][1].close()
