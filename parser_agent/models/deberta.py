"""A pretrained DeBERTa-v3 (He et al., 2021), whose attention reads the distances between tokens."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from parser_agent.models.runtime import INT64, Array, Graph, Weights, compiled
from parser_agent.models.stored_weights import StoredWeights

MOST_TOKENS = 256
FROZEN_LAYERS = 4
"""They have no adapters, so that training need not go back through them."""
ADAPTED = {
    "asking": [f"attention.self.{part}_proj" for part in ("query", "key", "value")],
    "mixing": ["attention.output.dense"],
    "widening": ["intermediate.dense"],
    "narrowing": ["output.dense"],
}
"""Each adapter of a layer, and the linear layers whose outputs it adds to."""
_WORDS = "embeddings.word_embeddings.weight"


class Deberta:
    """`weights` are the base model's and the adapters', which are named `layers.NUMBER.ADAPTER.up` and `.down`."""

    def __init__(self, weights: StoredWeights, config: dict[str, Any]) -> None:
        self._weights = weights
        rows = ("tokens", config["hidden_size"])
        inputs: dict[str, tuple[int | str, ...]] = {"embedded": rows, "added": rows, "sizes": (len(_sizes(2)),)}
        self._run = compiled(weights, inputs, partial(_network, config))

    def __call__(self, ids: Sequence[int], added: Array) -> Array:
        """The last layer's rows. Those of `added` are added after the frozen layers."""
        sizes = np.array(list(_sizes(len(ids)).values()), np.float32)
        return self._run(self._weights.rows(_WORDS, ids), added, sizes)


def _sizes(tokens: int) -> dict[str, int]:
    """What the graph needs to line up each pair of tokens with its distance (Huang et al., 2018)."""
    return {
        "tokens": tokens,
        "first distance": MOST_TOKENS - tokens,
        "last distance": MOST_TOKENS + tokens - 1,
        "first product": tokens - 1,
        "last product": tokens - 1 + tokens * (2 * tokens - 2),
    }


def _network(config: dict[str, Any], graph: Graph) -> str:
    whole = graph.op("Cast", graph.op("Reshape", "sizes", np.array([-1])), to=INT64)
    sizes = {name: graph.op("Gather", whole, np.array([at])) for at, name in enumerate(_sizes(2))}
    # With no batch axis, ONNX Runtime does not fuse a sum and its norm into an operation that is slower.
    embedded, added = (graph.op("Squeeze", given, np.array([0])) for given in ("embedded", "added"))
    hidden = graph.norm(embedded, "embeddings.LayerNorm", config["layer_norm_eps"])
    for number in range(config["num_hidden_layers"]):
        if number == FROZEN_LAYERS:
            hidden = graph.op("Add", hidden, added)
        hidden = _layer(graph, hidden, number, config, sizes)
    return graph.op("Unsqueeze", hidden, np.array([0]))


def _layer(graph: Graph, hidden: str, number: int, config: dict[str, Any], sizes: dict[str, str]) -> str:
    name, heads, epsilon = f"encoder.layer.{number}", config["num_attention_heads"], config["layer_norm_eps"]

    def linear(given: str, adapter: str) -> str:
        weight, bias = base_of(graph.weights, number, adapter)
        if number >= FROZEN_LAYERS:
            weight += graph.weight(f"layers.{number}.{adapter}.up") @ graph.weight(f"layers.{number}.{adapter}.down")
        return graph.product_in_8_bits(given, weight, bias)

    packed = graph.op("Reshape", linear(hidden, "asking"), np.array([-1, 3, heads, config["hidden_size"] // heads]))
    packed = graph.op("Transpose", packed, perm=[1, 2, 0, 3])
    query, key, value = (graph.op("Slice", packed, np.array([at]), np.array([at + 1])) for at in range(3))
    keys, queries = distance_tables(graph.weights, config, number)
    from_keys = graph.op(
        "Add", graph.op("MatMul", key, _flipped(graph, query)), _by_distance(graph, key, queries, sizes)
    )
    scores = graph.op("Add", _flipped(graph, from_keys), _by_distance(graph, query, keys, sizes))
    scores = graph.op("Mul", scores, np.array([(3 * len(keys[0])) ** -0.5], np.float32))
    heard = graph.op("Transpose", graph.op("MatMul", graph.op("Softmax", scores), value), perm=[0, 2, 1, 3])
    mixed = linear(graph.op("Reshape", heard, np.array([-1, config["hidden_size"]])), "mixing")
    hidden = graph.norm(graph.op("Add", mixed, hidden), f"{name}.attention.output.LayerNorm", epsilon)
    narrowed = linear(graph.op("Gelu", linear(hidden, "widening")), "narrowing")
    return graph.norm(graph.op("Add", narrowed, hidden), f"{name}.output.LayerNorm", epsilon)


def _flipped(graph: Graph, given: str) -> str:
    return graph.op("Transpose", given, perm=[0, 1, 3, 2])


def _by_distance(graph: Graph, tokens: str, table: Array, sizes: dict[str, str]) -> str:
    """Each token's product with the table's entry for its distance to each other one."""
    last = np.array([-1])
    near = graph.op("Slice", table, sizes["first distance"], sizes["last distance"], last)
    products = graph.op("Reshape", graph.op("MatMul", tokens, near), np.array([0, 0, -1]))
    skewed = graph.op("Slice", products, sizes["first product"], sizes["last product"], last)
    shape = graph.op("Concat", np.array([0, 0]), sizes["tokens"], last, axis=0)
    return graph.op("Slice", graph.op("Reshape", skewed, shape), np.array([0]), sizes["tokens"], last)


def base_of(weights: Weights, layer: int, adapter: str) -> tuple[Array, Array]:
    """The base model's weight and bias for the outputs that an adapter adds to."""
    names = [f"encoder.layer.{layer}.{part}" for part in ADAPTED[adapter]]
    weight, bias = (np.concatenate([weights[f"{one}.{part}"] for one in names]) for part in ("weight", "bias"))
    return weight, bias


def distance_tables(weights: Weights, config: dict[str, Any], layer: int) -> tuple[Array, Array]:
    """For each head, a key for each distance from a query, and a query for each distance from a key.

    Their shape is (heads, width, distances). At the first distance, the other token lies farthest back.
    """
    vectors = weights["encoder.rel_embeddings.weight"]
    spread = np.sqrt(vectors.var(1, keepdims=True) + config["layer_norm_eps"])
    vectors = (vectors - vectors.mean(1, keepdims=True)) / spread
    vectors = vectors * weights["encoder.LayerNorm.weight"] + weights["encoder.LayerNorm.bias"]
    ahead = _buckets(np.arange(1 - MOST_TOKENS, MOST_TOKENS), config)
    tables = []
    for part, sign in (("key_proj", -1), ("query_proj", 1)):
        name = f"encoder.layer.{layer}.attention.self.{part}"
        rows = (
            vectors[config["position_buckets"] + sign * ahead] @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]
        )
        tables.append(rows.reshape(len(ahead), config["num_attention_heads"], -1).transpose(1, 2, 0))
    return tables[0], tables[1]


def _buckets(distances: Array, config: dict[str, Any]) -> Array:
    """Near distances have one each, and far ones share them on a logarithmic scale."""
    near, farthest = config["position_buckets"] // 2, config["max_position_embeddings"] - 1
    far = np.ceil(np.log(np.maximum(abs(distances), near) / near) / np.log(farthest / near) * (near - 1)) + near
    return np.where(abs(distances) <= near, distances, np.sign(distances) * far).astype(int)
