"""A trained network as one safetensors file, which also says what it was trained on."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save

from parser_agent.baselines.learned.inputs import Inputs
from parser_agent.baselines.learned.network import Batch, Encoded, Network, Sizes
from parser_agent.core.errors import InputError, first_line
from parser_agent.support.files import write_whole

CHECKPOINT_FORMAT = 1
_KEY = "parser-agent"


def save_checkpoint(network: Network, about: dict[str, Any], path: Path) -> None:
    header = {"format": CHECKPOINT_FORMAT, "sizes": network.sizes._asdict(), **about}
    weights = {name: tensor.cpu().contiguous() for name, tensor in network.state_dict().items()}
    write_whole(path, save(weights, {_KEY: json.dumps(header)}), private=False)


class Checkpoint:
    """It runs on the CPU: a search asks about one small state at a time."""

    def __init__(self, path: Path) -> None:
        try:
            self.digest = hashlib.sha256(path.read_bytes()).hexdigest()[:12]
            with safe_open(path, "pt") as file:
                self.about: dict[str, Any] = json.loads(file.metadata()[_KEY])
                weights = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
            if self.about["format"] != CHECKPOINT_FORMAT:
                raise InputError(
                    f"{path} has checkpoint format {self.about['format']}, and this version reads "
                    f"{CHECKPOINT_FORMAT}: upgrade parser-agent"
                )
            self._network: Network = Network(Sizes(**self.about["sizes"])).eval()
            self._network.load_state_dict(weights)
        except InputError:
            raise
        except OSError as error:
            raise InputError(f"cannot read the checkpoint {path}: {error.strerror}") from error
        except (SafetensorError, KeyError, TypeError, ValueError, RuntimeError) as error:
            raise InputError(f"{path} is not a checkpoint from `parser-agent train`: {first_line(error)}") from error

    def encode(self, inputs: Inputs) -> Encoded:
        with torch.inference_mode():
            return self._network.encode(Batch.of([inputs]))

    def value(self, page: Encoded, path: Sequence[tuple[Encoded, int | None]]) -> float:
        """`path` gives each earlier page, the last first, with the position of the action that was taken there."""
        rows, places = [page.moves[:0]], []
        for earlier, at in path:
            places.append(-1 if at is None else len(rows) - 1)
            rows += [] if at is None else [earlier.moves[at : at + 1]]
        with torch.inference_mode():
            return float(self._network.judge(page.pages, torch.cat(rows), torch.tensor([[*places, -1]])).sigmoid())
