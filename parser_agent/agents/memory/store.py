"""The memory file."""

import json
import sqlite3
from contextlib import AbstractContextManager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from parser_agent.core.errors import InputError
from parser_agent.support.database import transaction

MEMORY_FORMAT = 1
_COLUMNS = "id INTEGER PRIMARY KEY AUTOINCREMENT, stored TEXT, goal TEXT, url TEXT, steps TEXT, UNIQUE (goal, url)"


class Entry(NamedTuple):
    id: int
    stored: str
    goal: str
    url: str
    steps: list[dict[str, Any]]


class Memory:
    def __init__(self, path: str | Path) -> None:
        self.path = Path(path).expanduser().resolve()

    def _open(self) -> AbstractContextManager[sqlite3.Connection]:
        return transaction(self.path, "memory", "solutions", _COLUMNS, MEMORY_FORMAT)

    def entries(self) -> list[Entry]:
        """The newest first."""
        with self._open() as database:
            rows = database.execute("SELECT id, stored, goal, url, steps FROM solutions ORDER BY id DESC").fetchall()
        return [Entry(*row[:4], json.loads(row[4])) for row in rows]  # type: ignore[call-arg]

    def store(self, goal: str, url: str, steps: list[dict[str, Any]]) -> None:
        """It replaces an earlier solution of that goal on that page."""
        goal = goal.encode("utf-8", "replace").decode()
        row = (datetime.now(UTC).isoformat(timespec="seconds"), goal, url, json.dumps(steps))
        with self._open() as database:
            database.execute("INSERT OR REPLACE INTO solutions (stored, goal, url, steps) VALUES (?, ?, ?, ?)", row)

    def forget(self, ids: list[int]) -> None:
        """All of them, or none."""
        with self._open() as database:
            for number in dict.fromkeys(ids):
                if not database.execute("DELETE FROM solutions WHERE id = ?", (number,)).rowcount:
                    raise InputError(f"{self.path} has no entry {number}, so nothing was forgotten")
