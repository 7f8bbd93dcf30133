"""The reviewer as torch trains it: low-rank adapters (Hu et al., 2021) on its base model, whose weights stay fixed."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, layer_norm, linear
from torch.nn.utils.rnn import pad_sequence

from parser_agent.agents.effects.training.networks import Network, Reading
from parser_agent.models.bert import Pretrained
from parser_agent.models.deberta import FROZEN_LAYERS, MOST_TOKENS, base_of, distance_tables
from parser_agent.models.reviewer import BASE_MODEL, IF_MISSING, MOST_GOAL_TOKENS, ReviewTokenizer
from parser_agent.models.runtime import Array, Weights

_RANK = 32


class ReviewerNetwork(Network):
    """`start` has the trained weights to go on from, if any."""

    def __init__(self, start: Weights, most_goal_tokens: int = MOST_GOAL_TOKENS) -> None:
        super().__init__()
        files = Pretrained(BASE_MODEL, *IF_MISSING)
        weights, config = files.weights(), files.config
        self._tokenise = ReviewTokenizer(most_goal_tokens)
        self._words = torch.from_numpy(weights["embeddings.word_embeddings.weight"])
        self.norm = _Norm(weights, "embeddings.LayerNorm", config)
        self.layers = nn.ModuleList(_Layer(weights, config, number) for number in range(config["num_hidden_layers"]))
        width = config["hidden_size"]
        self.shared = nn.Parameter(torch.zeros(width))
        """Added to each token whose word stands in both texts."""
        self.line_head, self.token_head = nn.Linear(width, 2), nn.Linear(width, 3)
        self.option_head = nn.Linear(width, 1, bias=False)
        nn.init.zeros_(self.option_head.weight)
        self.load_state_dict({name: torch.from_numpy(own) for name, own in start.items()}, strict=bool(start))

    def trained_weights(self) -> dict[str, Array]:
        return {name: own.detach().cpu().numpy() for name, own in self.named_parameters()}

    def tokenise(self, goal: str, transcript: str) -> Any:
        return self._tokenise(goal, transcript)

    def forward(self, batch: Sequence[Any]) -> Reading:
        device = self.shared.device
        ids = pad_sequence([torch.tensor(one.ids) for one in batch], batch_first=True)
        shared = pad_sequence([torch.tensor(one.shared) for one in batch], batch_first=True).to(device)
        lengths = torch.tensor([[len(one.ids)] for one in batch])
        asked = torch.tensor([[len(one.goal_spans)] for one in batch])
        hidden = self.norm(self._words[ids].to(device))
        if torch.is_autocast_enabled(device.type):
            hidden = hidden.bfloat16()
        padding = (-1e4 * (torch.arange(ids.shape[1]) >= lengths)).to(hidden)[:, None, None, :]
        for number, layer in enumerate(self.layers):
            if number == FROZEN_LAYERS:
                hidden = hidden + shared[..., None] * self.shared.to(hidden)
            hidden = layer(hidden, padding)
        lines = pad_sequence([torch.tensor(one.lines) for one in batch], batch_first=True).to(device)
        options = torch.zeros(len(batch), int(lines.max()) + 1, device=device)
        options = options.scatter_reduce(1, lines, self.option_head(hidden)[..., 0].float(), "mean", include_self=False)
        # As the judge's other networks give them: the first token's row, and then the goal's.
        places = torch.arange(1 + int(asked.max()))
        rows = torch.where((places > 0) & (places <= asked), lengths - 2 - asked + places, 0).to(device)
        hidden = hidden.gather(1, rows[..., None].expand(-1, -1, hidden.shape[2]))
        met, start, end = self.token_head(hidden).float().unbind(2)
        done, on_track = self.line_head(hidden[:, 0]).float().unbind(1)
        outside = (places > asked).to(device)
        start, end = start.masked_fill(outside, -1e4), end.masked_fill(outside, -1e4)
        return Reading(done, on_track, met, start, end, options[:, 1:])


class _Fixed(nn.Module):  # type: ignore[misc]
    """Holds arrays that are not trained, and converts each only once to the precision of a pass."""

    def __init__(self, *arrays: Any) -> None:
        super().__init__()
        self._arrays = [torch.from_numpy(np.ascontiguousarray(array)) for array in arrays]
        self._converted: dict[object, list[Tensor]] = {}

    def like(self, given: Tensor) -> list[Tensor]:
        if (kind := (given.dtype, given.device)) not in self._converted:
            self._converted[kind] = [array.to(given) for array in self._arrays]
        return self._converted[kind]


class _Norm(_Fixed):
    def __init__(self, weights: Weights, name: str, config: dict[str, Any]) -> None:
        super().__init__(weights[f"{name}.weight"], weights[f"{name}.bias"])
        self._epsilon = config["layer_norm_eps"]

    def forward(self, hidden: Tensor) -> Tensor:
        scale, shift = self.like(hidden)
        # A GPU's autocast gives 32 bits here, and the adapters' gradients need one precision throughout.
        return layer_norm(hidden, hidden.shape[-1:], scale, shift, self._epsilon).to(hidden.dtype)


class _Adapted(_Fixed):
    """The outputs of several linear layers side by side. Its weight is the base's plus `up @ down`."""

    def __init__(self, weights: Weights, layer: int, name: str) -> None:
        super().__init__(*base_of(weights, layer, name))
        outputs, inputs = self._arrays[0].shape
        self._is_trained = layer >= FROZEN_LAYERS
        if self._is_trained:
            self.down = nn.Parameter(torch.randn(_RANK, inputs) / inputs**0.5)
            self.up = nn.Parameter(torch.zeros(outputs, _RANK))

    def forward(self, hidden: Tensor) -> Tensor:
        weight, bias = self.like(hidden)
        if not self._is_trained:
            return linear(hidden, weight, bias)
        return _LowRank.apply(hidden, weight, bias, self.up.to(hidden), self.down.to(hidden))


class _LowRank(torch.autograd.Function):  # type: ignore[misc]
    """Merges the weights first and never forms their gradient, which saves a third of the time on a CPU."""

    @staticmethod
    def forward(context: Any, hidden: Tensor, weight: Tensor, bias: Tensor, up: Tensor, down: Tensor) -> Tensor:
        merged = torch.addmm(weight, up, down)
        context.save_for_backward(hidden, merged, up, down)
        return linear(hidden, merged, bias)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        hidden, merged, up, down = context.saved_tensors
        given, rows = hidden.flatten(0, -2), gradient.flatten(0, -2)
        return gradient @ merged, None, None, rows.T @ (given @ down.T), (rows @ up).T @ given


class _Layer(_Fixed):
    def __init__(self, weights: Weights, config: dict[str, Any], number: int) -> None:
        super().__init__(*distance_tables(weights, config, number))
        name, self._heads = f"encoder.layer.{number}", config["num_attention_heads"]
        self.asking, self.mixing = _Adapted(weights, number, "asking"), _Adapted(weights, number, "mixing")
        self.widening, self.narrowing = _Adapted(weights, number, "widening"), _Adapted(weights, number, "narrowing")
        self.first_norm = _Norm(weights, f"{name}.attention.output.LayerNorm", config)
        self.second_norm = _Norm(weights, f"{name}.output.LayerNorm", config)

    def forward(self, hidden: Tensor, padding: Tensor) -> Tensor:
        length = hidden.shape[1]
        query, key, value = self.asking(hidden).unflatten(2, (3, self._heads, -1)).permute(2, 3, 0, 1, 4).contiguous()
        keys, queries = (table[..., MOST_TOKENS - length : MOST_TOKENS + length - 1] for table in self.like(hidden))
        scores = query @ key.mT + _by_distance(query, keys) + _by_distance(key, queries).mT
        scores = torch.add(padding.transpose(0, 1), scores, alpha=(3 * query.shape[-1]) ** -0.5)
        heard = (scores.softmax(3) @ value).permute(1, 2, 0, 3).flatten(2)
        hidden = self.first_norm(hidden + self.mixing(heard))
        return self.second_norm(hidden + self.narrowing(gelu(self.widening(hidden))))


def _by_distance(tokens: Tensor, table: Tensor) -> Tensor:
    """Each token's product with the table's entry for its distance to each other one (Huang et al., 2018)."""
    heads, pairs, length, _ = tokens.shape
    products = (tokens.flatten(1, 2) @ table).view(heads, pairs, -1)
    skewed = products[..., length - 1 : length - 1 + length * (2 * length - 2)]
    return skewed.view(heads, pairs, length, -1)[..., :length]
