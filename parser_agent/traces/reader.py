"""Reads a trace."""

import json
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from parser_agent.core.errors import InputError
from parser_agent.core.observation import Screenshot
from parser_agent.core.result import EpisodeResult
from parser_agent.support.files import inside, json_lines, moved_along
from parser_agent.traces.assembly import Assembly
from parser_agent.traces.recorder import TRACE_FORMAT
from parser_agent.traces.records import Step

_OPENING = b'{"event":"start"'


@dataclass(frozen=True)
class Trace:
    """An episode: its raw events, and its steps with their searches as typed records."""

    events: tuple[dict[str, Any], ...]
    path: Path | None = field(default=None, compare=False)

    @property
    def folder(self) -> Path:
        """The task's own. If the trace was moved or copied along with it, the new one."""
        task, recorded = self.header["task"], None if self.cut else self.events[-1]["result"]["trace"]
        folder, was = (
            Path(task["folder"]),
            self.header.get("written_in") or (recorded and Path(task["folder"], recorded).parent),
        )
        if self.path is None or not was:
            return folder
        page = os.path.relpath(task["url"], folder) if os.path.isabs(task["url"]) else task["url"]
        names = [
            page.partition("#")[0].partition("?")[0],
            task["storage_state"],
            *task["files"],
            *((task["check"] or {}).get("command") or ()),
        ]
        own = [name for name in names if name and not os.path.isabs(name)]
        return moved_along(folder, Path(was), self.path.resolve().parent, own)

    @property
    def header(self) -> dict[str, Any]:
        """The first event: the task, seed, access, budget, parts, config and versions."""
        return self.events[0] if self.events else {}

    @property
    def goal(self) -> str:
        return self.header.get("task", {}).get("goal") or (self.steps[0].page.goal if self.steps else "")

    @property
    def agent(self) -> list[str]:
        """The classes of its planner, prior and reward."""
        parts = self.header.get("parts", {})
        return [parts[role]["class"] for role in ("planner", "prior", "reward") if role in parts]

    @property
    def steps(self) -> Sequence[Step]:
        return self._assembly.steps

    @property
    def last_screenshot(self) -> Screenshot | None:
        return self._assembly.last_screenshot

    @property
    def result(self) -> EpisodeResult | None:
        if self.cut:
            return None
        given = {k: v for k, v in self.events[-1]["result"].items() if k in EpisodeResult.__dataclass_fields__}
        given |= {key: tuple(given[key]) for key in ("warnings", "writes") if key in given}
        return EpisodeResult(**given)

    @cached_property
    def _assembly(self) -> Assembly:
        try:
            return Assembly(self.events)
        except (LookupError, TypeError, ValueError) as error:
            raise InputError(f"the trace is damaged: an event lacks or misstates {error}") from error

    @property
    def cut(self) -> bool:
        """The episode's end is missing: its process was killed, or the file was truncated."""
        return not self.events or self.events[-1]["event"] != "end"

    def of(self, kind: str) -> list[dict[str, Any]]:
        return [event for event in self.events if event["event"] == kind]


def _is_header(data: bytes) -> bool:
    """A trace that another tool has rewritten may give its keys in any order."""
    try:
        return bool(json.loads(data.partition(b"\n")[0])["event"] == "start")
    except (ValueError, KeyError, TypeError):
        return False


def read_trace(path: str | Path) -> Trace:
    """Opens a trace, or a run's folder, up to its last whole event."""
    path = inside(Path(path), Path(path, "trace.jsonl")) if Path(path).is_dir() else Path(path)
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read the trace {path}: {error.strerror}") from error
    if not _OPENING.startswith(data[: len(_OPENING)].replace(b": ", b":")) and not _is_header(data):
        raise InputError(f"{path} is not a parser-agent trace")
    events: list[dict[str, Any]] = []
    for event in json_lines(data, ("event",), f"{path}, line LINE: the trace is damaged"):
        if not events and event.get("format") != TRACE_FORMAT:
            raise InputError(
                f"{path} has trace format {event.get('format')}, and this version reads {TRACE_FORMAT}: "
                "upgrade parser-agent"
            )
        events.append(event)
    return Trace(tuple(events), path)


def find_traces(places: Iterable[str | Path]) -> list[Path]:
    found = []
    for place in map(Path, places):
        files = [place] if place.is_file() else sorted(place.rglob("*.jsonl"))
        if not (files := [file.resolve() for file in files if file.name != "results.jsonl"]):
            raise InputError(f"there is no trace in or below {place}")
        found += files
    return list(dict.fromkeys(found))
