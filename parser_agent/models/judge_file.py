"""The judge's two networks, and the file that holds them."""

import hashlib
import json
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import nn

from parser_agent.core.errors import InputError, first_line
from parser_agent.models.aligner import Aligner
from parser_agent.models.cross_encoder import BASE_MODEL, CrossEncoder
from parser_agent.support.files import write_whole

JUDGE_FORMAT = 2
_KEY = "parser-agent-judge"


class JudgeNetworks(nn.Module):  # type: ignore[misc]
    def __init__(self, base: str = BASE_MODEL) -> None:
        super().__init__()
        self.aligner, self.cross_encoder = Aligner(), CrossEncoder(base)


def save_judge(networks: JudgeNetworks, about: dict[str, Any], path: Path) -> None:
    weights = {name: own.detach().cpu().half() for name, own in networks.named_parameters() if own.requires_grad}
    about = about | {"format": JUDGE_FORMAT, "base": networks.cross_encoder.base}
    write_whole(path, save(weights, {_KEY: json.dumps(about)}), private=False)


def read_about(path: Path) -> dict[str, Any]:
    """What a judge's file says of itself, and its `digest`."""
    try:
        digest = hashlib.sha256(path.read_bytes()).hexdigest()[:12]
        with safe_open(path, "pt") as file:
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


def load_judge(path: Path) -> JudgeNetworks:
    """Format 1 holds only the cross-encoder, and gets the shipped aligner."""
    about, weights = read_about(path), _weights(path)
    if about["format"] == 1:
        weights = _weights(Path(__file__).with_name("judge.safetensors")) | {
            f"cross_encoder.{name}": own for name, own in weights.items()
        }
    networks = JudgeNetworks(about["base"])
    if weights.keys() != {name for name, own in networks.named_parameters() if own.requires_grad}:
        raise InputError(f"{path} does not fit its base model, {about['base']}")
    networks.load_state_dict(weights, strict=False)
    return networks.eval()  # type: ignore[no-any-return]


def _weights(path: Path) -> dict[str, Any]:
    with safe_open(path, "pt") as file:
        return {name: file.get_tensor(name).float() for name in file.keys()}  # noqa: SIM118
