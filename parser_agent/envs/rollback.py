"""Saves a disposable server's state, and puts it back after a fork has written.

- Snapshots lie beside the data, or beside the task file for commands. Only their owner can read them.
- A new snapshot is taken after each live step, so forks go on writing after the live page has.
- A task with a rollback uses only one fork, and only one episode at a time runs on its server.
- A marker file exists while a fork's writes may be in the server. If the run is killed, the next run finds the marker
  and restores the server first.
- `bench` also resets the server after each episode, from a second snapshot. Commands that ignore
  `PARSER_AGENT_SNAPSHOT` can keep only one. With those, in a bench, forks' writes are held once the live page has
  written, and a warning says so.
"""

import hashlib
import logging
import sqlite3
from pathlib import Path

from filelock import FileLock, Timeout

from parser_agent.core.errors import InputError, RollbackError
from parser_agent.core.task import Rollback, Task
from parser_agent.envs.checks import run_command
from parser_agent.envs.mirror import copy_database, mirror, remove

log = logging.getLogger(__name__)


def _outermost(task: Task, rollback: Rollback) -> list[Path]:
    paths = list(dict.fromkeys(map(task.path, rollback.paths)))
    return [path for path in paths if not any(other in path.parents for other in paths)]


def _require_usable(task: Task, rollback: Rollback) -> None:
    for path in map(task.path, rollback.databases):
        if not path.is_file():
            raise InputError(f"rollback: there is no SQLite file at {path}")
    for path in map(task.path, rollback.files):
        if not path.exists():
            raise InputError(f"rollback: there is no file or folder at {path}")
        if any(own.resolve().is_relative_to(path) for own in (Path.cwd(), task.path("."))):
            raise InputError(f"rollback: {path} holds this run's own files, which it would undo: name only the data")


def server_of(task: Task) -> str:
    """The start of the names of a server's snapshot files, which tasks on the same server share."""
    rollback = task.rollback
    assert rollback is not None
    if paths := _outermost(task, rollback):
        return str(paths[0].with_name(f".{paths[0].name}.rollback"))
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
        _require_usable(task, rollback)
        self._paths = _outermost(task, rollback)
        stem = server_of(task)
        own = f"{stem}-episode" if whole_episode else stem
        self._copy, self._copies, self._marker, lock = (Path(own + end) for end in ("", "-data", "-pending", "-lock"))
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

    def stamps(self) -> list[tuple[Path, int, int]] | None:
        """Each file's time and size, which any change to the data alters. None where commands keep the data."""
        databases = map(self._task.path, self._rollback.databases)
        logs = (path.with_name(f"{path.name}-wal") for path in databases)
        files = [*logs, *(file for path in self._paths for file in (path, *sorted(path.rglob("*"))))]
        try:
            found = [(file, file.stat()) for file in files if file.exists()]
        except OSError:  # the server is at work on them
            return None
        return [(file, stat.st_mtime_ns, stat.st_size) for file, stat in found] or None

    def before_live_step(self) -> None:
        self.restore()
        self._saved = self._rollback.keeps_start

    @property
    def outlasts_a_live_write(self) -> bool:
        return not self._rollback.keeps_start

    @property
    def has_a_place_of_its_own(self) -> bool:
        """Once it is saved. Commands that ignore the place they are given keep one snapshot for everybody."""
        return bool(self._paths) or any(self._copies.iterdir())

    def release(self) -> None:
        try:
            self.restore()
            remove(self._copy)
            remove(self._copies)
        finally:
            self._lock.release()

    def _transfer(self, direction: str) -> None:
        try:
            if direction == "save":
                # They hold the server's accounts and sessions.
                remove(self._copy)
                remove(self._copies)
                self._copies.mkdir(mode=0o700)
            if self._paths:
                self._copy_paths(saving=direction == "save")
                return
        except (sqlite3.Error, OSError) as error:
            raise RollbackError(f"cannot {direction} {', '.join(map(str, self._paths))}: {error}") from error
        place = {"PARSER_AGENT_SNAPSHOT": str(self._copies / "snapshot")}
        done = run_command(self._task, getattr(self._rollback, direction), place)
        if done.returncode:
            said = (done.stderr.strip().splitlines() or ["no message"])[-1]
            raise RollbackError(f"the rollback's {direction} command exited with {done.returncode}: {said}")

    def _copy_paths(self, saving: bool) -> None:
        databases = set(map(self._task.path, self._rollback.databases))
        for at, path in enumerate(self._paths):
            # The first database's copy lies where release 1 left it if it was killed.
            copy = self._copy if at == 0 and path in databases else self._copies / f"{at}-{path.name}"
            if saving and path in databases:
                copy.touch(mode=0o600)
            if not saving and not copy.exists():
                raise FileNotFoundError(f"its snapshot {copy} is missing")
            (copy_database if path in databases else mirror)(*((path, copy) if saving else (copy, path)))
