"""A flow's state on disk, which its worker and any other process read and change under one lock.

The flow's folder holds `flow.yaml`, `state.json`, `config.yaml` and `work/`. Each task has a `trace.jsonl` that `trace
show` and `trace view` open, and a `login.json` with its cookies until it ends. With `tasks`, those two are in
`tasks/NAME/`. A new process writes a new trace, such as `trace-2.jsonl`.

You can move or copy the folder of a flow that is not running, and continue it there. The work folder goes along if it
lies inside. Files that the flow names, such as a page or a login, are taken from the new place if the flow file was
moved along with the folder, and else from the old one.

`state.json` is in format 1. An input that is a password stays in it only until the flow ends. For each task it has:

- `variables`, `done`: Its variables, and its finished steps. A step's key is its position: `/0` is the first.
- `question`, `answer`: What it is asking a person, and the reply until that is used.
- `pending`, `wrote`: The action under way, and the current step's last action that wrote.
- `has_written`: Whether any of its actions may have changed something.
- `armed`: The text of a `stop_before` that has been reached and still applies to the next step.
- `page`, `unsent`: The page to reopen, and the actions taken on it since it loaded or wrote.
- `origins`: The origin on which each secret was first typed.
- `replaced`: Steps that a language model proposed in place of failed ones.
- `repairs`: Steps that a fork found in place of exact ones.
- `sent`, `verified`: The writes of the last action that made any, and whether a `verify` has tested them.
- `languages`: For each variable, the language of the page that it was read from.
- `warnings`: What `flow run` and `flow status` warn of.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from parser_agent.core.errors import InputError
from parser_agent.support.errors import DiskError
from parser_agent.support.files import moved_along, require_free, write_whole
from parser_agent.support.private import MASKED, Masker

FLOW_FORMAT = 1
_ROOM_FOR_A_CAUSE = 1024
_OWN_FILES = ("config.yaml", "result.json", "repaired.yaml", "login.json", "worker.log", "cancel")
FINAL = ("done", "failed", "cancelled", "dry_run")
Record = dict[str, Any]


def new_task() -> Record:
    """The module's docstring describes the fields."""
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
        "has_written": False,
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


def has_left_no_trace(record: Record) -> bool:
    """It failed, and is known to have written nothing. Format 1 did not at first keep `has_written`."""
    has_acted = record["spent"]["steps"] > 0
    tasks = record["tasks"].values()
    return record["status"] == "failed" and not any(
        one.get("has_written", has_acted) or one["pending"] for one in tasks
    )


def forget_passwords(record: Record) -> None:
    """A flow that has ended needs them no more."""
    private = {name: value for name, value in record["inputs"].items() if name in record.get("private", ())}
    record["inputs"] |= dict.fromkeys(private, MASKED)
    masker = Masker(private.values())
    for task in record["tasks"].values():
        task.update({key: masker.mask(task[key]) for key in ("error", "page", "unsent", "sent") if key in task})


class Store:
    def __init__(self, folder: str | Path) -> None:
        self.folder = Path(folder).expanduser().resolve()
        self.path, self.source = self.folder / "state.json", self.folder / "flow.yaml"
        self._cancel, self._last_words = self.folder / "cancel", self.folder / ".cause"

    def create(self, record: Record, source: str) -> None:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / ".state.lock"):
                if self.path.exists() or self.source.exists():
                    raise InputError(f"{self.folder} already holds a flow: continue it, or use another folder")
                require_free(self.folder, _OWN_FILES)
                Path(record["work"]).mkdir(parents=True, exist_ok=True)
                write_whole(self.source, source)
                self._write({"format": FLOW_FORMAT, "folder": str(self.folder), **record})
        except DiskError:
            raise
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
        return self._as_moved(record)

    def _as_moved(self, record: Record) -> Record:
        """The work folder goes along if it lay inside this one, and the flow file's if it is at the same distance."""
        work, home = Path(record["work"]), Path(record["home"])
        # Release 1 did not record its folder, but made work/ in it only where none was given.
        was = Path(
            record.get("folder")
            or (work.parent if work.name == "work" and (self.folder / "work").is_dir() else self.folder)
        )
        if was != self.folder:
            work = self.folder / work.relative_to(was) if work.is_relative_to(was) else work
            home = moved_along(home, was, self.folder, [record["name"]])
        return record | {"folder": str(self.folder), "work": str(work), "home": str(home)}

    def note_cause(self, cause: str) -> None:
        """Why its process ended. The room for that was taken beforehand, since the cause may be a full disk."""
        with suppress(OSError), self._last_words.open("r+b") as file:
            file.write(cause.encode(errors="replace")[:_ROOM_FOR_A_CAUSE].ljust(_ROOM_FOR_A_CAUSE))

    def make_room_for_a_cause(self) -> None:
        write_whole(self._last_words, b" " * _ROOM_FOR_A_CAUSE)

    @property
    def cause(self) -> str:
        return self._last_words.read_text("utf-8", "replace").strip() if self._last_words.exists() else ""

    @contextmanager
    def changing(self) -> Iterator[Record]:
        with FileLock(self.folder / ".state.lock"):
            yield (record := self.read())
            self._write(record)

    def _write(self, record: Record) -> None:
        write_whole(self.path, json.dumps(record, indent=1) + "\n")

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
