"""The judge's two networks as torch trains them. `models` runs the same weights, and a test holds the two together."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from parser_agent.models import aligner
from parser_agent.models.aligner import (
    FARTHEST,
    HEADS,
    LAYERS,
    MATCHES,
    MEANING_SCALE,
    MOST_MOVES,
    PARTS,
    RELATIONS,
    VECTOR,
    WIDTH,
)
from parser_agent.models.cross_encoder import BASE_MODEL, IF_MISSING, PairTokenizer
from parser_agent.models.embedder import Embedder
from parser_agent.models.hub import with_transformers
from parser_agent.models.judge_file import Weights, read_weights
from parser_agent.models.judge_reading import Tokens
from parser_agent.models.weights_file import JUDGE

_UNKNOWN_WORDS = 0.15
"""The share of words whose meaning is hidden in training, so that it leans on the alignment and not on its memory."""


class Reading(NamedTuple):
    """Logits, one row a pair. `met`, `start` and `end` have one for each token."""

    done: Tensor
    on_track: Tensor
    met: Tensor
    start: Tensor
    end: Tensor
    options: Tensor | None = None
    """One for each option of a choice."""


class Network(nn.Module):  # type: ignore[misc]
    is_pretrained = True

    def tokenise(self, goal: str, transcript: str) -> Tokens:
        raise NotImplementedError

    def forward(self, batch: Sequence[Tokens]) -> Reading:
        raise NotImplementedError


class JudgeNetworks(nn.Module):  # type: ignore[misc]
    """From a judge's file, or else from the base model."""

    def __init__(self, start: Path | None = None) -> None:
        super().__init__()
        self.aligner = AlignerNetwork()
        self.cross_encoder = CrossEncoderNetwork(JUDGE.about(start)["base"] if start else BASE_MODEL)
        if start:
            self.load_state_dict(
                {name: torch.from_numpy(own) for name, own in read_weights(start).items()}, strict=False
            )
        self.eval()

    def trained_weights(self) -> Weights:
        return {name: own.detach().cpu().numpy() for name, own in self.named_parameters() if own.requires_grad}


class AlignerNetwork(Network):
    is_pretrained = False

    def __init__(self) -> None:
        super().__init__()
        self._embed = Embedder()
        self.meaning = nn.Linear(VECTOR, WIDTH)
        self.part, self.move, self.shape = (nn.Embedding(count, WIDTH) for count in (len(PARTS), MOST_MOVES, 3))
        self.place = nn.Embedding(FARTHEST, WIDTH)
        for table in (self.part, self.move, self.shape, self.place):
            nn.init.normal_(table.weight, std=0.2)
        self.matches = nn.Linear(MATCHES, WIDTH)
        self.relation = nn.Linear(RELATIONS, HEADS, bias=False)
        self.distance = nn.Parameter(torch.zeros(HEADS, 2 * FARTHEST + 1))
        with torch.no_grad():  # from the start, one head follows matches and two read the neighbouring words
            self.relation.weight[0, :2] = 3
            self.distance[1, FARTHEST - 2 : FARTHEST] = self.distance[2, FARTHEST + 1 : FARTHEST + 3] = 3
        self.layers = nn.ModuleList(_Layer() for _ in range(LAYERS))
        self.norm = nn.LayerNorm(WIDTH)
        self.line_head, self.token_head = nn.Linear(WIDTH, 2), nn.Linear(WIDTH, 3)

    def tokenise(self, goal: str, transcript: str) -> Tokens:
        return aligner.tokenise(goal, transcript)

    def forward(self, batch: Sequence[Tokens]) -> Reading:
        device = self.distance.device
        vectors, matches, relations = (one.to(device) for one in self._aligned(batch))
        part, move, shape, _ = pad_sequence([torch.tensor(one.traits) for one in batch], True).to(device).unbind(2)
        places = torch.arange(part.shape[1], device=device)
        present = places < torch.tensor([[len(one.ids)] for one in batch], device=device)
        in_goal = places <= torch.tensor([[len(one.goal_spans)] for one in batch], device=device)
        meanings = self.meaning(vectors * MEANING_SCALE)
        if self.training:
            meanings = meanings * _known_words(batch).to(device)[..., None]
        hidden = meanings + self.part(part) + self.move(move) + self.shape(shape)
        hidden = hidden + self.place(places.clamp(max=FARTHEST - 1)) * in_goal[..., None] + 2 * self.matches(matches)
        apart = (places[None, :] - places[:, None]).clamp(-FARTHEST, FARTHEST) + FARTHEST
        bias = self.relation(relations).permute(0, 3, 1, 2) + self.distance[:, apart]
        bias = bias.masked_fill(~present[:, None, None, :], -1e4).contiguous()
        for layer in self.layers:
            hidden = layer(hidden, bias)
        hidden = self.norm(hidden)
        met, start, end = self.token_head(hidden).unbind(2)
        done, on_track = self.line_head(hidden[:, 0]).unbind(1)
        return Reading(done, on_track, met, start.masked_fill(~in_goal, -1e4), end.masked_fill(~in_goal, -1e4))

    def _aligned(self, batch: Sequence[Tokens]) -> list[Tensor]:
        """Each array of an Alignment for the whole batch, padded with zeros."""
        pairs, longest = len(batch), max(len(one.ids) for one in batch)
        shapes = (VECTOR,), (MATCHES,), (longest, RELATIONS)
        vectors, matches, relations = (np.zeros((pairs, longest, *shape), np.float32) for shape in shapes)
        for at, tokens in enumerate(batch):
            words, found = len(tokens.ids), aligner.align(tokens, self._embed)
            vectors[at, :words], matches[at, :words], relations[at, :words, :words] = found
        return [torch.from_numpy(one) for one in (vectors, matches, relations)]


def _known_words(batch: Sequence[Tokens]) -> Tensor:
    """A word that is hidden is hidden everywhere in the batch."""
    words = list(dict.fromkeys(word for one in batch for word in one.ids))
    is_known = dict(zip(words, (torch.rand(len(words)) > _UNKNOWN_WORDS).tolist(), strict=True))
    return pad_sequence([torch.tensor([is_known[word] for word in one.ids]) for one in batch], True)


class _Layer(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.asking = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 3 * WIDTH))
        self.mixing = nn.Linear(WIDTH, WIDTH)
        self.feeding = nn.Sequential(
            nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 2 * WIDTH), nn.ReLU(), nn.Linear(2 * WIDTH, WIDTH)
        )

    def forward(self, hidden: Tensor, bias: Tensor) -> Tensor:
        query, key, value = self.asking(hidden).unflatten(2, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        heard = (query * query.shape[-1] ** -0.5 @ key.mT + bias).softmax(3) @ value
        hidden = hidden + self.mixing(heard.transpose(1, 2).flatten(2))
        return hidden + self.feeding(hidden)


class CrossEncoderNetwork(Network):
    def __init__(self, base: str = BASE_MODEL) -> None:
        super().__init__()

        def load(**where: object) -> Any:
            from transformers import AutoModel, logging

            logging.set_verbosity_error()  # it would list the base model's own head as unused
            # On texts this short, a CPU trains plain attention faster than the fused kind.
            return AutoModel.from_pretrained(base, add_pooling_layer=False, attn_implementation="eager", **where)

        self.base = base
        self._tokenise, self.reader = PairTokenizer(base), with_transformers(base, load, *IF_MISSING)
        # The embeddings are half of the weights. Left as they are, they need not be shipped.
        self.reader.embeddings.requires_grad_(False)
        width = self.reader.config.hidden_size
        self.shared = nn.Parameter(torch.zeros(width))
        """Added to each token that stands in both texts, so that matching names need not be learnt one by one."""
        self.line_head, self.token_head = nn.Linear(width, 2), nn.Linear(width, 3)

    def tokenise(self, goal: str, transcript: str) -> Tokens:
        return self._tokenise(goal, transcript)

    def forward(self, batch: Sequence[Tokens]) -> Reading:
        device = self.shared.device
        ids = pad_sequence([torch.tensor(one.ids) for one in batch], batch_first=True).to(device)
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
        outside = places > torch.tensor([[len(one.goal_spans)] for one in batch], device=device)
        done, on_track = self.line_head(hidden[:, 0]).float().unbind(1)
        return Reading(done, on_track, met, start.masked_fill(outside, -1e4), end.masked_fill(outside, -1e4))
