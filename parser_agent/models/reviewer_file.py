"""The file that holds a reviewer's adapters, its calibration, and the ranker whose choices it corrects."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from parser_agent.core.errors import InputError, first_line
from parser_agent.support.files import write_whole

REVIEWER_FORMAT = 1
SHIPPED = Path(__file__).with_name("reviewer.safetensors")
_KEY = "parser-agent-reviewer"


def save_reviewer(
    adapters: Mapping[str, NDArray[Any]], ranker: Mapping[str, NDArray[Any]], about: Mapping[str, Any], path: Path
) -> None:
    """`about` has at least `trained_on`, the ranker's `cues`, and the `calibration`: a slope and an offset."""
    parts = {"reviewer": adapters, "ranker": ranker}
    weights = {f"{part}.{name}": one.astype(np.float16) for part, own in parts.items() for name, one in own.items()}
    write_whole(path, save(weights, {_KEY: json.dumps({**about, "format": REVIEWER_FORMAT})}), private=False)


def about_reviewer(path: Path) -> dict[str, Any]:
    """What the file says of itself, and its `digest`."""
    try:
        digest = hashlib.sha256(path.read_bytes()).hexdigest()[:12]
        with safe_open(path, "np") as file:
            about = dict(json.loads(file.metadata()[_KEY]), digest=digest)
    except OSError as error:
        raise InputError(f"cannot read the reviewer {path}: {error.strerror}") from error
    except (SafetensorError, KeyError, TypeError, ValueError) as error:
        raise InputError(
            f"{path} is not a reviewer from `parser-agent train --reviewer`: {first_line(error)}"
        ) from error
    if about.get("format") != REVIEWER_FORMAT:
        raise InputError(f"{path} has reviewer format {about.get('format')}: upgrade parser-agent")
    return about
