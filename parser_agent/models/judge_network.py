"""The judge of effects: a small pretrained text model that reads a goal beside a line's account."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor, nn

from parser_agent.core.errors import InputError, first_line
from parser_agent.models.hub import from_disk_or_hub
from parser_agent.support.files import write_whole

BASE_MODEL = "cross-encoder/ms-marco-MiniLM-L6-v2"
JUDGE_FORMAT = 1
_KEY = "parser-agent-judge"
_MOST_TOKENS, _MOST_GOAL_TOKENS, _LONGEST_VALUE, _MOST_VALUES = 256, 96, 48, 2

Stretch = tuple[int, int, float]
"""Where a stretch of the goal starts and ends, and a chance."""


class Tokens(NamedTuple):
    ids: list[int]
    goal_spans: list[tuple[int, int]]
    """Where each of the goal's tokens stands in it. They follow the first token."""


class Reading(NamedTuple):
    """Logits, one row a pair. The last three have one for each token."""

    done: Tensor
    on_track: Tensor
    met: Tensor
    start: Tensor
    end: Tensor


class Chances(NamedTuple):
    done: float
    on_track: float
    met: tuple[Stretch, ...]
    values: tuple[Stretch, ...]


class JudgeNetwork(nn.Module):  # type: ignore[misc]
    def __init__(self, base: str = BASE_MODEL) -> None:
        super().__init__()

        def load(**where: bool) -> Any:
            from transformers import AutoModel, AutoTokenizer, logging

            logging.set_verbosity_error()  # it would list the base model's own head as unused
            # On texts this short, a CPU trains plain attention faster than the fused kind.
            reader = AutoModel.from_pretrained(base, add_pooling_layer=False, attn_implementation="eager", **where)
            return AutoTokenizer.from_pretrained(base, **where), reader

        self.base = base
        self._tokenizer, self.reader = from_disk_or_hub(load, f"the judge's base model {base}", "use prior=heuristic")
        # The embeddings are half of the weights. Left as they are, they need not be shipped.
        self.reader.embeddings.requires_grad_(False)
        width = self.reader.config.hidden_size
        self.shared = nn.Parameter(torch.zeros(width))
        """Added to each token that stands in both texts, so that matching names need not be learnt one by one."""
        self.line_head, self.token_head = nn.Linear(width, 2), nn.Linear(width, 3)

    def tokenise(self, pairs: Sequence[tuple[str, str]]) -> list[Tokens]:
        """An account that is too long loses its start."""
        plain = {"add_special_tokens": False, "split_special_tokens": True}
        goals = self._tokenizer([goal for goal, _ in pairs], return_offsets_mapping=True, **plain)
        accounts = self._tokenizer([account for _, account in pairs], **plain)["input_ids"]
        first, parting, found = self._tokenizer.cls_token_id, self._tokenizer.sep_token_id, []
        for goal, spans, account in zip(goals["input_ids"], goals["offset_mapping"], accounts, strict=True):
            goal = goal[:_MOST_GOAL_TOKENS]
            found.append(
                Tokens([first, *goal, parting, *account[len(goal) - _MOST_TOKENS :], parting], spans[: len(goal)])
            )
        return found

    def forward(self, batch: Sequence[Tokens]) -> Reading:
        device = self.shared.device
        ids = nn.utils.rnn.pad_sequence([torch.tensor(one.ids) for one in batch], batch_first=True).to(device)
        places = torch.arange(ids.shape[1], device=device)
        present = places < torch.tensor([[len(one.ids)] for one in batch], device=device)
        second = (places > torch.tensor([[len(one.goal_spans) + 1] for one in batch], device=device)) & present
        across = (second[:, :, None] != second[:, None, :]) & present[:, None, :]
        in_both = ((ids[:, :, None] == ids[:, None, :]) & across).any(2)
        words = self.reader.embeddings.word_embeddings(ids) + in_both[..., None] * self.shared
        hidden = self.reader(
            inputs_embeds=words, attention_mask=present, token_type_ids=second.long()
        ).last_hidden_state
        met, start, end = self.token_head(hidden).float().unbind(2)
        # A value to type lies in the goal. The first token stands for there being none.
        outside = second | ~present
        done, on_track = self.line_head(hidden[:, 0]).float().unbind(1)
        return Reading(done, on_track, met, start.masked_fill(outside, -1e4), end.masked_fill(outside, -1e4))

    def read(self, pairs: Sequence[tuple[str, str]], temperature: float) -> list[Chances]:
        batch = self.tokenise(pairs)
        with torch.inference_mode():
            logits = self(batch)
        found = []
        for (_, spans), (done, on_track, met, start, end) in zip(batch, zip(*logits, strict=True), strict=True):
            tagged = tuple((*span, chance) for span, chance in zip(spans, met.sigmoid().tolist()[1:], strict=False))
            line = float((done / temperature).sigmoid()), float(on_track.sigmoid())
            found.append(Chances(*line, tagged, _likeliest_values(start, end, spans)))
        return found


def _likeliest_values(start: Tensor, end: Tensor, spans: Sequence[tuple[int, int]]) -> tuple[Stretch, ...]:
    count = len(spans)
    both = torch.outer(*(logits.softmax(0)[1 : count + 1] for logits in (start, end))).triu().tril(_LONGEST_VALUE)
    chances, places = (part.tolist() for part in both.flatten().topk(min(_MOST_VALUES, count)))
    return tuple(
        (spans[at // count][0], spans[at % count][1], chance) for at, chance in zip(places, chances, strict=True)
    )


def has_fast_bfloat16(device: str) -> bool:
    return bool(torch.cuda.is_bf16_supported() if device == "cuda" else torch.cpu._is_avx512_bf16_supported())


def save_judge(network: JudgeNetwork, about: dict[str, Any], path: Path) -> None:
    weights = {name: own.detach().cpu().half() for name, own in network.named_parameters() if own.requires_grad}
    write_whole(path, save(weights, {_KEY: json.dumps(about | {"format": JUDGE_FORMAT, "base": network.base})}))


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
    if about.get("format") != JUDGE_FORMAT:
        raise InputError(
            f"{path} has judge format {about.get('format')}, and this version reads {JUDGE_FORMAT}: "
            "upgrade parser-agent"
        )
    return about


def load_judge(path: Path) -> JudgeNetwork:
    network = JudgeNetwork(read_about(path)["base"])
    with safe_open(path, "pt") as file:
        weights = {name: file.get_tensor(name).float() for name in file.keys()}  # noqa: SIM118
    if weights.keys() != {name for name, own in network.named_parameters() if own.requires_grad}:
        raise InputError(f"{path} does not fit its base model, {network.base}")
    network.load_state_dict(weights, strict=False)
    return network.eval()  # type: ignore[no-any-return]
