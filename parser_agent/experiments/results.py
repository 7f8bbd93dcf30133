"""A bench's folder: what was asked for, and the results so far."""

import hashlib
import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from parser_agent.core.errors import InputError
from parser_agent.core.result import RESULT_FORMAT
from parser_agent.support.files import inside, json_lines, write_whole
from parser_agent.support.settings import require_same

Row = dict[str, Any]
"""A line of results.jsonl: an EpisodeResult, and what its suite measured."""

RESULTS = "results.jsonl"
SETUP = "bench.json"


def read_results(folder: Path) -> list[Row]:
    """Every whole line. A last line that a kill cut short is left out."""
    try:
        data = inside(folder, folder / RESULTS).read_bytes()
    except OSError as error:
        raise InputError(f"cannot read {folder / RESULTS}: {error.strerror}") from error
    rows = list(json_lines(data, ("task", "seed", "success"), f"{folder / RESULTS}, line LINE: this is not a result"))
    for row in rows:
        _require_format(row, folder / RESULTS)
    return rows


def read_setup(folder: Path) -> dict[str, Any]:
    if not (folder / SETUP).is_file():
        return {}
    inside(folder, folder / SETUP)
    try:
        setup = dict(json.loads((folder / SETUP).read_bytes()))
    except (ValueError, TypeError) as error:
        raise InputError(f"{folder / SETUP} is damaged") from error
    _require_format(setup, folder / SETUP)
    return setup


def claim(folder: Path, settings: Mapping[str, Any], episodes: Mapping[str, str], contents: Mapping[str, Any]) -> None:
    """Records the settings and each episode's digest, or refuses if the folder's results came from others."""
    (settings, contents), earlier = json.loads(json.dumps([settings, contents], default=str)), read_setup(folder)
    if not earlier and (folder / RESULTS).exists():
        raise InputError(f"{folder} holds results with no {SETUP}, so their config is unknown: use another --out")
    if earlier:
        require_same(folder, earlier["settings"], settings)
        settings = earlier["settings"]
        if changed := [name for name, digest in episodes.items() if earlier["episodes"].get(name, digest) != digest]:
            raise InputError(f"{folder} holds results of another version of the task {changed[0]}: use another --out")
        then = earlier.get("contents", {})
        if edited := [name for name, now in contents.items() if then.get(name, now) != now]:
            raise InputError(f"{folder} holds results from before {edited[0]} was changed: use another --out")
    known = {
        "episodes": {**earlier.get("episodes", {}), **episodes},
        "contents": {**earlier.get("contents", {}), **contents},
    }
    write_whole(folder / SETUP, json.dumps({**earlier, "format": RESULT_FORMAT, "settings": settings, **known}))


def label(folder: Path, **labels: Any) -> None:
    """Keeps what only names a bench, and may change from one run of it to the next."""
    given = {key: value for key, value in labels.items() if value is not None}
    write_whole(folder / SETUP, json.dumps(read_setup(folder) | given))


def episode_folder(name: str, seed: int) -> str:
    """Relative to the bench's folder. A name that is no safe file name gets a digest, so that no two collide."""
    safe = re.sub(r"[^a-z0-9_-]", "_", name.lower())[:80]
    if safe != name:
        safe += "-" + hashlib.sha256(name.encode("utf-8", "replace")).hexdigest()[:8]
    return f"episodes/{safe}/{seed}"


def _require_format(record: Mapping[str, Any], path: Path) -> None:
    if record.get("format", RESULT_FORMAT) != RESULT_FORMAT:
        raise InputError(
            f"{path} has format {record['format']}, and this version reads {RESULT_FORMAT}: upgrade parser-agent"
        )
