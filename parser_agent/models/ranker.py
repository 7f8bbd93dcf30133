"""The ranker: a small network from an action's named cues to the logit of its being a right next step."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from parser_agent.core.errors import InputError, first_line
from parser_agent.support.files import write_whole

RANKER_FORMAT = 1
Array = NDArray[Any]
_KEY = "parser-agent-ranker"


class Ranker:
    """`layers` are each a weight and a bias. The first weight has a column for each of the `cues`."""

    def __init__(self, cues: Sequence[str], layers: Sequence[tuple[Array, Array]]) -> None:
        self.cues, self.layers = list(cues), list(layers)

    def __call__(self, rows: Sequence[Mapping[str, float]]) -> list[float]:
        hidden = table_of(rows, self.cues)
        for number, (weight, bias) in enumerate(self.layers):
            # A plain product would wake the threads of numpy's BLAS, which then spin.
            hidden = np.einsum("ri,oi->ro", np.maximum(hidden, 0) if number else hidden, weight) + bias
        return list(map(float, hidden[:, 0]))

    def save(self, file: Path) -> None:
        weights = {f"{number}.{at}": one for number, layer in enumerate(self.layers) for at, one in enumerate(layer)}
        about = {"format": RANKER_FORMAT, "cues": self.cues}
        write_whole(file, save(weights, {_KEY: json.dumps(about)}), private=False)


def table_of(rows: Sequence[Mapping[str, float]], cues: Sequence[str]) -> Array:
    """A column for each of the `cues`."""
    return np.array([[row.get(cue, 0) for cue in cues] for row in rows], np.float32).reshape(len(rows), len(cues))


def load_ranker(file: str | Path) -> Ranker:
    path = Path(file).expanduser().resolve()
    try:
        return _ranker_at(path, path.stat().st_mtime)
    except OSError as error:
        raise InputError(f"cannot read the ranker {path}: {error.strerror or error}") from error
    except (SafetensorError, KeyError, TypeError, json.JSONDecodeError) as error:
        raise InputError(f"{path} is not a ranker from `parser-agent train`: {first_line(error)}") from error


@cache
def _ranker_at(path: Path, modified: float) -> Ranker:
    with safe_open(path, "np") as file:
        about = json.loads(file.metadata()[_KEY])
        if about["format"] != RANKER_FORMAT:
            raise InputError(f"{path} has ranker format {about['format']}: upgrade parser-agent")
        numbers = range(len(file.keys()) // 2)
        return Ranker(about["cues"], [(file.get_tensor(f"{at}.0"), file.get_tensor(f"{at}.1")) for at in numbers])
