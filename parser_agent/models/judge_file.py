"""The file that holds the weights of the judge's two networks."""

import hashlib
import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from parser_agent.core.errors import InputError, first_line
from parser_agent.models.stored_weights import StoredWeights
from parser_agent.support.files import write_whole

JUDGE_FORMAT = 2
SHIPPED = Path(__file__).with_name("judge.safetensors")
Weights = dict[str, NDArray[Any]]
_KEY = "parser-agent-judge"


def save_judge(weights: Weights, about: dict[str, Any], path: Path) -> None:
    halved = {name: weight.astype(np.float16) for name, weight in weights.items()}
    write_whole(path, save(halved, {_KEY: json.dumps(about | {"format": JUDGE_FORMAT})}), private=False)


def read_about(path: Path) -> dict[str, Any]:
    """What a judge's file says of itself, and its `digest`."""
    try:
        digest = hashlib.sha256(path.read_bytes()).hexdigest()[:12]
        with safe_open(path, "np") as file:
            about = dict(json.loads(file.metadata()[_KEY]), digest=digest)
    except OSError as error:
        raise InputError(f"cannot read the judge {path}: {error.strerror}") from error
    except (SafetensorError, KeyError, TypeError, ValueError) as error:
        raise InputError(f"{path} is not a judge from `parser-agent train`: {first_line(error)}") from error
    if about.get("format") not in (1, JUDGE_FORMAT):
        raise InputError(
            f"{path} has judge format {about.get('format')}, and this version reads {JUDGE_FORMAT}: "
            "upgrade parser-agent"
        )
    return about


def read_weights(path: Path) -> StoredWeights:
    """Format 1 holds only the cross-encoder, and gets the shipped aligner."""
    about, shipped = read_about(path), StoredWeights.of(SHIPPED)
    weights = StoredWeights.of(path)
    if about["format"] == 1:
        weights = shipped | StoredWeights.of(path, under="cross_encoder.")
    if weights.shapes() != shipped.shapes():
        raise InputError(f"{path} does not fit its base model, {about['base']}")
    return weights
