"""Makes a file or a folder the same as another, while a server may be using it."""

import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

_SIDE_FILES = ("-wal", "-shm", "-journal")
"""SQLite's own, which its backup takes care of."""


def mirror(source: Path, target: Path) -> None:
    """A file is written in place, and only if it differs. Sockets and pipes are left alone."""
    if _kind(source) != _kind(target) or source.is_symlink():
        remove(target)
    if source.is_symlink():
        target.symlink_to(source.readlink())
    elif source.is_dir():
        target.mkdir(stat.S_IMODE(source.stat().st_mode), exist_ok=True)
        for name in sorted({entry.name for entry in (*source.iterdir(), *target.iterdir())}):
            database = next((name.removesuffix(end) for end in _SIDE_FILES if name.endswith(end)), None)
            if not (database and _is_database(source / database)):
                mirror(source / name, target / name)
    elif _is_database(source):
        is_new = not target.exists()
        copy_database(source, target)
        if is_new:
            shutil.copymode(source, target)
    elif source.is_file() and not (target.exists() and _stamp(source) == _stamp(target)):
        shutil.copy2(source, target)


def remove(path: Path) -> None:
    if _kind(path) == "folder":
        shutil.rmtree(path)
    elif _kind(path):
        path.unlink()


def _kind(path: Path) -> str | None:
    if path.is_symlink():
        return "link"
    if path.is_dir():
        return "folder"
    return "file" if path.is_file() else None


def _stamp(file: Path) -> tuple[int, int]:
    return file.stat().st_size, file.stat().st_mtime_ns


def _is_database(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"


def copy_database(source: Path, target: Path) -> None:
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
