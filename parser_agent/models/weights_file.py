"""Files of trained weights, each of which says what it holds and in which format."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from parser_agent.core.errors import InputError, first_line
from parser_agent.support.files import write_whole


@dataclass(frozen=True)
class WeightsFile:
    """A kind of such file. Any format up to `format` is read."""

    name: str
    format: int
    made_by: str

    @property
    def file_name(self) -> str:
        return f"{self.name.replace(' ', '_')}.safetensors"

    @property
    def shipped(self) -> Path:
        return Path(__file__).with_name(self.file_name)

    def at(self, given: str | Path | None) -> Path:
        """None stands for the shipped one."""
        return Path(given).expanduser().resolve() if given else self.shipped

    def save(self, weights: Mapping[str, NDArray[Any]], about: Mapping[str, Any], path: Path) -> None:
        halved = {name: weight.astype(np.float16) for name, weight in weights.items()}
        write_whole(path, save(halved, {self._key: json.dumps({**about, "format": self.format})}), private=False)

    def about(self, path: Path) -> dict[str, Any]:
        """What the file says of itself, and its `digest`."""
        try:
            digest = hashlib.sha256(path.read_bytes()).hexdigest()[:12]
            with safe_open(path, "np") as file:
                about = dict(json.loads(file.metadata()[self._key]), digest=digest)
        except OSError as error:
            raise InputError(f"cannot read the {self.name} {path}: {error.strerror}") from error
        except (SafetensorError, KeyError, TypeError, ValueError) as error:
            raise InputError(f"{path} is not a {self.name} from `{self.made_by}`: {first_line(error)}") from error
        if about.get("format") not in range(1, self.format + 1):
            raise InputError(
                f"{path} has {self.name} format {about.get('format')}, and this version reads {self.format}: "
                "upgrade parser-agent"
            )
        return about

    @property
    def _key(self) -> str:
        return f"parser-agent-{self.name.replace(' ', '-')}"


JUDGE = WeightsFile("judge", 2, "parser-agent train")
REVIEWER = WeightsFile("reviewer", 1, "parser-agent train --reviewer")
GOAL_READER = WeightsFile("goal reader", 1, "benchmarks/goal_reader.py")
WORDING = WeightsFile("wording", 1, "benchmarks/wordings.py")
