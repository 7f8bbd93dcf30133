"""Saves a disposable server's state, and puts it back after a fork has written."""

import hashlib
import logging
import sqlite3
from contextlib import closing
from pathlib import Path

from filelock import FileLock, Timeout

from parser_agent.core.errors import InputError, RollbackError
from parser_agent.core.task import Rollback, Task
from parser_agent.envs.checks import run_command

log = logging.getLogger(__name__)


def server_of(task: Task) -> str:
    """The start of the names of a server's snapshot files, which tasks on the same server share."""
    rollback = task.rollback
    assert rollback is not None
    if rollback.sqlite:
        database = task.path(rollback.sqlite)
        return str(database.with_name(f".{database.name}.rollback"))
    digest = hashlib.sha256(repr((rollback.save, rollback.restore)).encode()).hexdigest()[:12]
    return str(task.path(f".{digest}.rollback"))


class ServerSnapshot:
    """Holds the server's lock from construction to `release`.

    A marker file exists from before a fork's first request until the restore is confirmed, so the run after a killed
    one finds it and restores first.
    """

    def __init__(self, task: Task, rollback: Rollback, whole_episode: bool = False) -> None:
        """A bench keeps one `whole_episode` snapshot, within which the search keeps its own."""
        self._task, self._rollback = task, rollback
        self._database = task.path(rollback.sqlite) if rollback.sqlite else None
        if self._database and not self._database.is_file():
            raise InputError(f"rollback: there is no SQLite file at {self._database}")
        stem = server_of(task)
        own = f"{stem}-episode" if whole_episode else stem
        self._copy, self._marker, lock = (Path(own + end) for end in ("", "-pending", "-lock"))
        self._search_marker = Path(stem + "-pending")
        self._lock = FileLock(lock, thread_local=False)
        self._saved = rollback.keeps_start
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            log.warning("waiting for another episode that is using this server's rollback")
            self._lock.acquire()
        if self._marker.exists():
            log.warning("an earlier run was killed while a fork had written: restoring the server first")
            try:
                self.restore()
            except BaseException:
                self._lock.release()
                raise

    def protect(self) -> None:
        """Call before a fork sends anything."""
        if not self._saved:
            self._transfer("save")
            self._saved = True
        self._marker.touch()

    def restore(self) -> None:
        if self._marker.exists():
            self._transfer("restore")
            self._search_marker.unlink(missing_ok=True)
            self._marker.unlink(missing_ok=True)

    def before_live_step(self) -> None:
        self.restore()
        self._saved = self._rollback.keeps_start

    @property
    def outlasts_a_live_write(self) -> bool:
        return not self._rollback.keeps_start

    def release(self) -> None:
        try:
            self.restore()
            self._copy.unlink(missing_ok=True)
        finally:
            self._lock.release()

    def _transfer(self, direction: str) -> None:
        if self._database is None:
            done = run_command(self._task, getattr(self._rollback, direction), {})
            if done.returncode:
                said = (done.stderr.strip().splitlines() or ["no message"])[-1]
                raise RollbackError(f"the rollback's {direction} command exited with {done.returncode}: {said}")
            return
        source, target = (self._database, self._copy) if direction == "save" else (self._copy, self._database)
        try:
            if direction == "save":
                self._copy.unlink(missing_ok=True)
                self._copy.touch(mode=0o600)  # it holds the server's accounts and sessions
            _copy_database(source, target)
        except (sqlite3.Error, OSError) as error:
            raise RollbackError(f"cannot {direction} {self._database}: {error}") from error


def _copy_database(source: Path, target: Path) -> None:
    waits = 0

    def give_up_if_locked(status: int, _remaining: int, _total: int) -> None:
        nonlocal waits
        waits += status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
        if waits > 3:
            raise sqlite3.OperationalError("the database stays locked")

    # mode=rw: a missing source must be an error, not a new empty database copied over the real one.
    with (
        closing(sqlite3.connect(f"{source.as_uri()}?mode=rw", uri=True)) as old,
        closing(sqlite3.connect(target)) as new,
    ):
        old.backup(new, progress=give_up_if_locked, sleep=0.05)
