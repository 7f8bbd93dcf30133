"""Reads a trace."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from parser_agent.core.errors import InputError
from parser_agent.traces.recorder import TRACE_FORMAT

_OPENING = b'{"event":"start"'


@dataclass(frozen=True)
class Trace:
    events: tuple[dict[str, Any], ...]

    @property
    def cut(self) -> bool:
        """The episode's end is missing: its process was killed, or the file was truncated."""
        return not self.events or self.events[-1]["event"] != "end"

    def of(self, kind: str) -> list[dict[str, Any]]:
        return [event for event in self.events if event["event"] == kind]


def read_trace(path: str | Path) -> Trace:
    """Opens a trace, or a run's folder, up to its last whole event."""
    path = Path(path) / "trace.jsonl" if Path(path).is_dir() else Path(path)
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read the trace {path}: {error.strerror}") from error
    if not _OPENING.startswith(data[: len(_OPENING)].replace(b": ", b":")):
        raise InputError(f"{path} is not a parser-agent trace")
    lines = data.split(b"\n")
    events = []
    for number, line in enumerate(lines, 1):
        try:
            event = json.loads(line)
            event["event"]
        except (ValueError, KeyError, TypeError) as error:
            if number == len(lines):
                break
            raise InputError(f"{path}, line {number}: the trace is damaged") from error
        if number == 1 and event.get("format") != TRACE_FORMAT:
            raise InputError(
                f"{path} has trace format {event.get('format')}, and this version reads {TRACE_FORMAT}: "
                "upgrade parser-agent"
            )
        events.append(event)
    return Trace(tuple(events))
