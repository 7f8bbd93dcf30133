"""A SQLite file that several processes share."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from parser_agent.support.errors import InputError

_PATIENCE_SECONDS = 60


@contextmanager
def transaction(path: Path, what: str, table: str, columns: str, version: int) -> Iterator[sqlite3.Connection]:
    """Opens the file, or makes it with its one table. A database of another kind or format is left as it is."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(0o600)
        with closing(sqlite3.connect(path, _PATIENCE_SECONDS, isolation_level=None)) as database, database:
            database.execute("PRAGMA secure_delete = ON")
            database.execute("BEGIN IMMEDIATE")
            if not (tables := {name for (name,) in database.execute("SELECT name FROM sqlite_master")}):
                database.execute(f"CREATE TABLE {table} ({columns})")
                database.execute(f"PRAGMA user_version = {version}")
            elif table not in tables:
                raise InputError(f"{path} is a database, and not a {what}: name another file")
            if (found := database.execute("PRAGMA user_version").fetchone()[0]) != version:
                raise InputError(f"{path} has {what} format {found}, and this version reads {version}: upgrade")
            yield database
    except (sqlite3.Error, OSError) as error:
        raise InputError(f"cannot use {path} as a {what}: {error}") from error
