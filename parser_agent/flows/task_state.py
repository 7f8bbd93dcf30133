"""One task's share of the state: what it has done, what it may still spend, and its questions to a person."""

import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from parser_agent.flows.model import StepFailed
from parser_agent.flows.store import Record, Store
from parser_agent.support.private import Masker

_POLL_SECONDS = 0.1


class Cancelled(BaseException):
    """Like Ctrl-C, it is no failure for anything to catch."""


class DryRunOver(BaseException):
    """A dry run has come to what it may not do. The message says what a real run would."""


class OverBudget(StepFailed):
    pass


class TaskState:
    def __init__(self, store: Store, name: str, budget: Mapping[str, float], clock: "Clock") -> None:
        self.store, self.name, self._budget, self._clock = store, name, budget, clock
        self.is_a_dry_run = bool(store.read().get("dry_run"))
        self.masker = Masker()
        """For what a person is shown, and what the state keeps of that."""
        self.record: Callable[..., None] | None = None
        """Writes an event to the task's journal."""

    def read(self) -> Record:
        return dict(self.store.read()["tasks"][self.name])

    @contextmanager
    def changing(self) -> Iterator[Record]:
        with self.store.changing() as record:
            record["spent"]["seconds"] = round(self._clock.seconds, 3)
            yield record["tasks"][self.name]

    def set(self, **fields: Any) -> None:
        with self.changing() as task:
            task.update(fields)

    def warn(self, message: str) -> None:
        with self.changing() as task:
            task["warnings"] = list(dict.fromkeys([*task.get("warnings", ()), self.masker.mask(message)]))

    def tick(self) -> None:
        if self.store.is_cancelled:
            raise Cancelled
        if self._clock.seconds > self._budget.get("seconds", float("inf")):
            raise OverBudget(f"the job's budget of {self._budget['seconds']:g} seconds is spent")

    def ask(self, status: str, key: str, message: str) -> Record:
        """Waits for the answer. One that was given to this very question before a crash still counts."""
        if self.is_a_dry_run:
            raise DryRunOver(f"a real run would pause here as {status}: {message}")
        question = {"status": status, "key": key, "message": self.masker.mask(message)}
        with self._clock.paused():
            while True:
                if (seen := self.read())["answer"] or seen["question"] != question:
                    with self.changing() as task:
                        answer, task["answer"] = task["answer"], None
                        answered = answer and answer["key"] == key
                        task["question"] = None if answered else question
                    if answered:
                        return dict(answer)
                if self.store.is_cancelled:
                    raise Cancelled
                time.sleep(_POLL_SECONDS)

    def intend(self, operation: str) -> None:
        """Puts a live action on disk before it is taken."""
        self.tick()
        with self.store.changing() as record:
            if record["spent"]["steps"] >= self._budget.get("steps", float("inf")):
                raise OverBudget(f"the job's budget of {self._budget['steps']:g} steps is spent")
            record["spent"]["steps"] += 1
            record["tasks"][self.name]["pending"] = self.masker.mask(operation)

    def settle(self, wrote: bool) -> None:
        with self.changing() as task:
            task.update(wrote=task["pending"] if wrote else task["wrote"], pending=None)
            if wrote:
                task["has_written"] = True

    def reserve(self, what: str, most: int | None = None) -> int | None:
        """Takes from the job's budget in advance, so that tasks side by side cannot together pass it.

        With `most`, it also leaves a share for the steps to come.
        """
        with self.store.changing() as record:
            sharing = max(1, sum(task["status"] == "running" for task in record["tasks"].values()))
            if most is not None:
                sharing += 1
            left = int(self._budget[what] - record["spent"][what]) // sharing if what in self._budget else None
            taken = min((max(0, limit) for limit in (left, most) if limit is not None), default=None)
            record["spent"][what] += taken or 0
        return taken

    def account(self, what: str, reserved: int | None, used: int) -> None:
        with self.store.changing() as record:
            record["spent"][what] += used - (reserved or 0)


class Clock:
    """The job's seconds. They run while any task works, and not while all wait for a person."""

    def __init__(self, spent: float) -> None:
        self._spent, self._since, self._working, self._lock = spent, 0.0, 0, threading.Lock()

    @property
    def seconds(self) -> float:
        with self._lock:
            return self._spent + (time.monotonic() - self._since if self._working > 0 else 0)

    @contextmanager
    def _shifted(self, by: int) -> Iterator[None]:
        def shift(change: int) -> None:
            with self._lock:
                now = time.monotonic()
                self._spent += now - self._since if self._working > 0 else 0
                self._since, self._working = now, self._working + change

        shift(by)
        try:
            yield
        finally:
            shift(-by)

    def working(self) -> AbstractContextManager[None]:
        return self._shifted(1)

    def paused(self) -> AbstractContextManager[None]:
        return self._shifted(-1)
