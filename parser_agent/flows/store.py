"""A flow's state on disk, which its worker and any other process read and change under one lock."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from parser_agent.core.errors import InputError
from parser_agent.support.files import write_whole

FLOW_FORMAT = 1
FINAL = ("done", "failed", "cancelled")
Record = dict[str, Any]


def new_task() -> Record:
    """docs/flows.md describes the fields."""
    return {
        "status": "waiting",
        "error": None,
        "variables": {},
        "done": {},
        "replaced": {},
        "question": None,
        "answer": None,
        "pending": None,
        "wrote": None,
        "armed": None,
        "page": None,
        "unsent": [],
        "origins": {},
    }


def doubt_of(task: Record) -> Record | None:
    """The question that a person must answer if this task was cut off where it stands."""
    if task["pending"]:
        what = f"it is not known whether this took effect: {task['pending']}"
    elif task["wrote"]:
        what = f"a step was cut off after this took effect: {task['wrote']}"
    else:
        return None
    message = f"{what}. Check, then continue with --done to skip the step, or --retry to take it again"
    return {"status": "needs_human", "key": "doubt", "message": message}


class Store:
    def __init__(self, folder: str | Path) -> None:
        self.folder = Path(folder).expanduser().resolve()
        self.path, self.source = self.folder / "state.json", self.folder / "flow.yaml"
        self._cancel = self.folder / "cancel"

    def create(self, record: Record, source: str) -> None:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / ".state.lock"):
                if self.path.exists() or self.source.exists():
                    raise InputError(f"{self.folder} already holds a flow: continue it, or use another folder")
                Path(record["work"]).mkdir(parents=True, exist_ok=True)
                write_whole(self.source, source)
                self._write({"format": FLOW_FORMAT, **record})
        except OSError as error:
            raise InputError(f"cannot use the folder {error.filename}: {error.strerror}") from error

    def read(self) -> Record:
        try:
            record = dict(json.loads(self.path.read_bytes()))
        except OSError as error:
            raise InputError(f"there is no flow in {self.folder}: give the folder that `flow run` named") from error
        except (ValueError, TypeError) as error:
            raise InputError(f"{self.path} is damaged") from error
        if record.get("format") != FLOW_FORMAT:
            raise InputError(
                f"{self.path} has flow format {record.get('format')}, and this version reads {FLOW_FORMAT}: "
                "upgrade parser-agent"
            )
        return record

    @contextmanager
    def changing(self) -> Iterator[Record]:
        with FileLock(self.folder / ".state.lock"):
            yield (record := self.read())
            self._write(record)

    def _write(self, record: Record) -> None:
        write_whole(self.path, json.dumps(record, indent=1) + "\n", private=True)

    def worker_lock(self) -> FileLock:
        """Held for as long as a worker lives. The system frees it however that ends."""
        return FileLock(self.folder / ".worker.lock", thread_local=False)

    def has_worker(self) -> bool:
        # Under the other lock, so that two who only look do not take each other for a worker.
        try:
            with FileLock(self.folder / ".state.lock"), self.worker_lock().acquire(timeout=0):
                return False
        except Timeout:
            return True

    def ask_to_cancel(self) -> None:
        self._cancel.touch()

    @property
    def is_cancelled(self) -> bool:
        return self._cancel.exists()
