"""A recording on disk. This is format 1.

The folder holds `recording.sqlite`, which only its owner can read. Each addition is a transaction of its own, so
workers can share the file, and a kill loses at most the step under way.

- `sites`: A start state. `identity` is a digest of its address, its login's path, its headers, its guards and the
  browser's settings. Several sites with one identity are what it was at different times. One that `is_closed` has been
  written to since, so that no path can be added to it. `root` is the key of the empty path.
- `tasks`: The site on which a task was recorded, by a digest of its goal and its check, and by one of its login too.
- `steps`: The page at the end of a path. A path's key is a digest of its last action and the key before.
- `pages`: Each distinct observation once, as JSON. It is compressed by Zstandard, with its `base` page as the
  dictionary.
- `facts`: Compressed JSON by a digest of what was asked: checks' verdicts, and the outputs of models.

A file `same-outputs.txt` beside it may list digests of this package's code that are known to give the same outputs.

A recording holds what a trace does: whatever the pages showed, the masked fields of writes, and the texts that a prior
proposed. It never holds cookies, headers or storage. Secrets and other private values are masked, and an agent that
uses a recording sees them masked. What a goal itself says is not, so give a password as a secret.
"""

import hashlib
import json
import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import zstandard

from parser_agent.core.errors import InputError
from parser_agent.core.observation import Observation

RECORDING_FORMAT = 1
FILE = "recording.sqlite"
Key = bytes
_KEY_BYTES = 12
_PATIENCE_SECONDS = 120
_LEVEL = 10
_PAGES_IN_MEMORY = 1000
_TABLES = (
    "sites (id INTEGER PRIMARY KEY, identity BLOB, address TEXT, root BLOB, page INTEGER, forks INTEGER, is_closed)",
    "tasks (key BLOB PRIMARY KEY, name TEXT, site INTEGER) WITHOUT ROWID",
    "steps (key BLOB PRIMARY KEY, page INTEGER, has_bookmark INTEGER) WITHOUT ROWID",
    "pages (id INTEGER PRIMARY KEY, digest BLOB UNIQUE, base INTEGER, data BLOB)",
    "facts (key BLOB PRIMARY KEY, data BLOB)",
)
_SITE = "sites.id, root, page, forks, is_closed"


class Site(NamedTuple):
    id: int
    root: Key
    page: int
    forks: int
    is_closed: bool


class KeptStep(NamedTuple):
    page: int
    has_bookmark: bool


def key_of(*parts: object) -> Key:
    """Of JSON-like data, which may hold other keys."""
    return hashlib.blake2b(json.dumps(parts, default=repr).encode(), digest_size=_KEY_BYTES).digest()


def new_key() -> Key:
    return os.urandom(_KEY_BYTES)


class Store:
    """The file of one recording, for any number of threads. With `read_only` it must exist, and is left as it is."""

    def __init__(self, folder: Path, read_only: bool) -> None:
        self.folder, self.is_read_only, self._lock = folder, read_only, threading.RLock()
        self.page = lru_cache(_PAGES_IN_MEMORY)(self._page)
        self._text = lru_cache(_PAGES_IN_MEMORY)(self._read_text)
        file = folder / FILE
        if read_only and not file.is_file():
            raise InputError(f"there is no recording in {folder}: make one first, without offline=true")
        with self._explained():
            if not file.exists():
                folder.mkdir(parents=True, exist_ok=True)
                file.touch(0o600)
            # Only a writer can undo the half of an addition that a kill left.
            may_write = not read_only or (folder / f"{FILE}-journal").exists()
            address = f"{file.as_uri()}?mode={'rw' if may_write else 'ro'}"
            self._database = sqlite3.connect(
                address, _PATIENCE_SECONDS, isolation_level=None, check_same_thread=False, uri=True
            )
        self._require_the_format()

    def _require_the_format(self) -> None:
        with self._transaction():
            if not self._row("SELECT 1 FROM sqlite_master") and not self.is_read_only:
                for table in _TABLES:
                    self._database.execute(f"CREATE TABLE {table}")
                self._database.execute(f"PRAGMA user_version = {RECORDING_FORMAT}")
            if not self._row("SELECT 1 FROM sqlite_master WHERE name = 'steps'"):
                raise InputError(f"{self.folder / FILE} is a database, and not a recording: name another folder")
            if (found := self._row("PRAGMA user_version")[0]) != RECORDING_FORMAT:
                raise InputError(
                    f"{self.folder} has recording format {found}, and this version reads {RECORDING_FORMAT}: "
                    "upgrade parser-agent"
                )

    def close(self) -> None:
        with self._lock:
            self._database.close()

    def site_of(self, task: Key) -> Site | None:
        found = self._row(f"SELECT {_SITE} FROM tasks JOIN sites ON sites.id = site WHERE key = ?", task)
        return Site(*found) if found else None

    def site_for(
        self, identity: Key, address: str, first: Observation, forks: int, fits: Callable[[Observation], bool]
    ) -> tuple[Site, Observation | None]:
        """An open site whose first page `fits`, or else a new one. With that comes the first page of the one before."""
        with self._transaction():
            query = f"SELECT {_SITE} FROM sites WHERE identity = ? AND NOT is_closed ORDER BY id DESC"
            earlier = [Site(*row) for row in self._database.execute(query, (identity,))]
            if found := next((site for site in earlier if fits(self.page(site.page))), None):
                return found, None
            root, page = new_key(), self._add_page(first, None)
            values = identity, address, root, page, forks
            added = self._database.execute("INSERT INTO sites VALUES (NULL, ?, ?, ?, ?, ?, 0)", values)
        return Site(added.lastrowid or 0, root, page, forks, False), self.page(earlier[0].page) if earlier else None

    def add_task(self, task: Key, name: str, site: Site) -> None:
        with self._transaction():
            self._database.execute("REPLACE INTO tasks VALUES (?, ?, ?)", (task, ascii(name)[1:-1], site.id))

    def close_site(self, site: Site) -> None:
        with self._transaction():
            self._database.execute("UPDATE sites SET is_closed = 1 WHERE id = ?", (site.id,))

    def is_closed(self, site: Site) -> bool:
        return bool(self._row("SELECT is_closed FROM sites WHERE id = ?", site.id)[0])

    def step(self, path: Key) -> KeptStep | None:
        found = self._row("SELECT page, has_bookmark FROM steps WHERE key = ?", path)
        return KeptStep(found[0], bool(found[1])) if found else None

    def add_step(self, path: Key, page: Observation, before: int, has_bookmark: bool) -> KeptStep:
        """Returns what is kept: if another worker was first, its page stands."""
        with self._transaction():
            if (kept := self.step(path)) is None:
                kept = KeptStep(self._add_page(page, before), has_bookmark)
                self._database.execute("INSERT INTO steps VALUES (?, ?, ?)", (path, *kept))
        return kept

    def fact(self, key: Key) -> tuple[Any] | None:
        """In a tuple, since a fact may be None."""
        found = self._row("SELECT data FROM facts WHERE key = ?", key)
        with self._explained():
            return (json.loads(zstandard.decompress(found[0])),) if found else None

    def add_fact(self, key: Key, fact: object) -> None:
        data = zstandard.compress(json.dumps(fact, separators=(",", ":")).encode(), _LEVEL)
        with self._transaction():
            self._database.execute("REPLACE INTO facts VALUES (?, ?)", (key, data))

    def _add_page(self, page: Observation, base: int | None) -> int:
        text = json.dumps(page.to_json(), separators=(",", ":")).encode()
        digest = hashlib.blake2b(text, digest_size=_KEY_BYTES).digest()
        if found := self._row("SELECT id FROM pages WHERE digest = ?", digest):
            return int(found[0])
        data = zstandard.ZstdCompressor(_LEVEL, self._dictionary(base)).compress(text)
        return self._database.execute("INSERT INTO pages VALUES (NULL, ?, ?, ?)", (digest, base, data)).lastrowid or 0

    def _page(self, number: int) -> Observation:
        return Observation.from_json(json.loads(self._text(number)))

    def _read_text(self, number: int) -> bytes:
        base, data = self._row("SELECT base, data FROM pages WHERE id = ?", number)
        with self._explained():
            return zstandard.ZstdDecompressor(self._dictionary(base)).decompress(data)

    def _dictionary(self, page: int | None) -> zstandard.ZstdCompressionDict | None:
        if page is None:
            return None
        return zstandard.ZstdCompressionDict(self._text(page), zstandard.DICT_TYPE_RAWCONTENT)

    def _row(self, query: str, *values: object) -> Any:
        with self._lock, self._explained():
            rows = self._database.execute(query, values).fetchall()
        return rows[0] if rows else None

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with self._lock, self._explained(), self._database:
            self._database.execute("BEGIN" if self.is_read_only else "BEGIN IMMEDIATE")
            yield

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError, zstandard.ZstdError) as error:
            raise InputError(f"cannot use {self.folder} as a recording: {error}") from error
