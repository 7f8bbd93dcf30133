"""A pretrained BERT in 8 bits."""

import json
from functools import cached_property, partial
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from parser_agent.models.hub import file_of
from parser_agent.models.runtime import INT64, Array, Graph, compiled
from parser_agent.models.stored_weights import StoredWeights


class Pretrained:
    """The files of a model on the hub. `what` and `remedy` are for the message if one cannot be had."""

    def __init__(self, name: str, what: str, remedy: str) -> None:
        self._origin = name, what, remedy

    @cached_property
    def config(self) -> dict[str, Any]:
        return dict(json.loads(file_of("config.json", *self._origin).read_bytes()))

    def tokenizer(self) -> Tokenizer:
        tokenizer = Tokenizer.from_file(str(file_of("tokenizer.json", *self._origin)))
        tokenizer.no_padding()
        tokenizer.no_truncation()
        return tokenizer

    def weights(self) -> StoredWeights:
        family = self.config["model_type"].partition("-")[0]
        return StoredWeights.of(file_of("model.safetensors", *self._origin), without=f"{family}.")


class Bert:
    def __init__(self, weights: StoredWeights, config: dict[str, Any]) -> None:
        self.words = weights["embeddings.word_embeddings.weight"]
        """One row for each token of the vocabulary."""
        self._places = weights["embeddings.position_embeddings.weight"]
        self._segments = weights["embeddings.token_type_embeddings.weight"]
        inputs: dict[str, tuple[int | str, ...]] = {"embedded": ("tokens", config["hidden_size"]), "wanted": ("rows",)}
        self._run = compiled(weights, inputs, partial(_network, config))

    def __call__(self, words: Array, segments: Array | int = 0, rows: int | None = None) -> Array:
        """The last layer's rows for one text's tokens, or for so many. `words` are their rows of `self.words`."""
        wanted = np.arange(rows or len(words), dtype=np.float32)
        return self._run(words + self._places[: len(words)] + self._segments[segments], wanted)


def _network(config: dict[str, Any], graph: Graph) -> str:
    layers, heads, epsilon = config["num_hidden_layers"], config["num_attention_heads"], config["layer_norm_eps"]
    hidden = graph.norm("embedded", "embeddings.LayerNorm", epsilon)
    for number in range(layers):
        hidden = _layer(graph, hidden, f"encoder.layer.{number}", heads, epsilon, is_last=number == layers - 1)
    return hidden


def _layer(graph: Graph, hidden: str, name: str, heads: int, epsilon: float, is_last: bool) -> str:
    packed = graph.linear_in_8_bits(hidden, *(f"{name}.attention.self.{part}" for part in ("query", "key", "value")))
    attended = graph.attention(packed, heads)
    if is_last:
        rows = graph.op("Cast", graph.op("Reshape", "wanted", np.array([-1])), to=INT64)
        attended, hidden = (graph.op("Gather", one, rows, axis=1) for one in (attended, hidden))
    attended = graph.linear_in_8_bits(attended, f"{name}.attention.output.dense")
    hidden = graph.norm_of_sum(attended, hidden, f"{name}.attention.output.LayerNorm", epsilon)
    widened = graph.op("Gelu", graph.linear_in_8_bits(hidden, f"{name}.intermediate.dense"))
    narrowed = graph.linear_in_8_bits(widened, f"{name}.output.dense")
    return graph.norm_of_sum(narrowed, hidden, f"{name}.output.LayerNorm", epsilon)
