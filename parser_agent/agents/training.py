"""What trainings in rounds share: the benches that they run, and the record of their settings and rounds."""

import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol

from parser_agent.core.errors import InputError
from parser_agent.support.files import write_whole

TRAINING_FORMAT = 1
RECORD = "training.json"
MakeRunner = Callable[..., Any]


class Benches(Protocol):
    """Runs episodes of the tasks that are trained on."""

    def names(self) -> Sequence[str]: ...

    def run(
        self, title: str, make_runner: MakeRunner, folder: Path, seeds: Mapping[str, Sequence[int]]
    ) -> Mapping[str, Any]:
        """Runs those that the folder lacks, and returns the bench's summary."""

    def results(self, folder: Path) -> list[dict[str, Any]]: ...


def read_record(folder: Path) -> dict[str, Any]:
    """Empty if no training has begun there."""
    if not (folder / RECORD).is_file():
        return {}
    try:
        record: dict[str, Any] = json.loads((folder / RECORD).read_bytes())
    except ValueError as error:
        raise InputError(f"{folder / RECORD} is damaged") from error
    if record.get("format") != TRAINING_FORMAT:
        raise InputError(f"{folder / RECORD} has format {record.get('format')}: upgrade parser-agent")
    return record


def write_record(folder: Path, record: Mapping[str, Any]) -> None:
    write_whole(folder / RECORD, json.dumps({"format": TRAINING_FORMAT, **record}, indent=1) + "\n")
