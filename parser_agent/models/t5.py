"""A pretrained T5 of version 1.1 (Raffel et al. 2020; Shazeer 2020), with greedy decoding.

It runs in NumPy with 32 bits. Its layers' outputs span too wide a range for the 8-bit products of the other networks.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Memory = tuple[Array, Array]
"""The keys and values that an attention reads: by head, by token."""


class T5:
    def __init__(self, weights: Mapping[str, Array], config: Mapping[str, Any]) -> None:
        self._weights, self._config = dict(weights), config

    def generate(self, ids: Sequence[int], most_tokens: int) -> tuple[list[int], float]:
        """The likeliest token at each step, up to the end mark, and the probability of them all."""
        encoded = self._encode(ids)
        blocks = [f"decoder.block.{number}" for number in range(self._config["num_decoder_layers"])]
        of_the_input = {block: self._memory(encoded, f"{block}.layer.1.EncDecAttention") for block in blocks}
        written: dict[str, Memory] = {}
        tokens, chance = [self._config["decoder_start_token_id"]], 1.0
        while len(tokens) <= most_tokens and tokens[-1] != self._config["eos_token_id"]:
            chances = _softmax(self._next_logits(tokens, of_the_input, written))
            tokens.append(int(chances.argmax()))
            chance *= float(chances.max())
        return tokens[1:], chance

    def _encode(self, ids: Sequence[int]) -> Array:
        hidden = self._weights["shared.weight"][list(ids)]
        places = np.arange(len(ids))
        bias = self._bias("encoder", places[None, :] - places[:, None])
        for number in range(self._config["num_layers"]):
            layer = f"encoder.block.{number}.layer"
            normed, attention = self._norm(hidden, f"{layer}.0.layer_norm"), f"{layer}.0.SelfAttention"
            hidden = hidden + self._attend(normed, self._memory(normed, attention), attention, bias)
            hidden = hidden + self._feed_forward(hidden, f"{layer}.1")
        return self._norm(hidden, "encoder.final_layer_norm")

    def _next_logits(self, tokens: list[int], of_the_input: dict[str, Memory], written: dict[str, Memory]) -> Array:
        """`written` holds each block's memory of the tokens before the last, and gains the last."""
        hidden = self._weights["shared.weight"][tokens[-1:]]
        bias = self._bias("decoder", np.arange(1 - len(tokens), 1)[None, :])
        for block, memory in of_the_input.items():
            normed, attention = self._norm(hidden, f"{block}.layer.0.layer_norm"), f"{block}.layer.0.SelfAttention"
            keys, values = self._memory(normed, attention)
            if block in written:
                keys = np.concatenate([written[block][0], keys], axis=1)
                values = np.concatenate([written[block][1], values], axis=1)
            written[block] = keys, values
            hidden = hidden + self._attend(normed, written[block], attention, bias)
            normed = self._norm(hidden, f"{block}.layer.1.layer_norm")
            hidden = hidden + self._attend(normed, memory, f"{block}.layer.1.EncDecAttention")
            hidden = hidden + self._feed_forward(hidden, f"{block}.layer.2")
        return np.asarray(self._linear(self._norm(hidden, "decoder.final_layer_norm"), "lm_head")[0])

    def _bias(self, stack: str, offsets: Array) -> Array:
        """For each head, by how far a key lies after its query. Near offsets have a bucket each, and far ones share."""
        buckets = self._config["relative_attention_num_buckets"]
        first = np.zeros_like(offsets)
        if stack == "encoder":
            buckets //= 2
            first = np.where(offsets > 0, buckets, 0)
        exact, distances = buckets // 2, np.abs(offsets)
        furthest = self._config["relative_attention_max_distance"]
        share = np.log2(np.maximum(distances, exact) / exact) / np.log2(furthest / exact)
        far = np.minimum(exact + (share * (buckets - exact)).astype(int), buckets - 1)
        table = self._weights[f"{stack}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"]
        return np.asarray(table[first + np.where(distances < exact, distances, far)].transpose(2, 0, 1))

    def _memory(self, hidden: Array, attention: str) -> Memory:
        return self._by_head(hidden, f"{attention}.k"), self._by_head(hidden, f"{attention}.v")

    def _attend(self, hidden: Array, memory: Memory, attention: str, bias: Array | float = 0.0) -> Array:
        keys, values = memory
        shares = _softmax(self._by_head(hidden, f"{attention}.q") @ keys.transpose(0, 2, 1) + bias)
        return self._linear((shares @ values).transpose(1, 0, 2).reshape(len(hidden), -1), f"{attention}.o")

    def _by_head(self, hidden: Array, layer: str) -> Array:
        return self._linear(hidden, layer).reshape(len(hidden), self._config["num_heads"], -1).transpose(1, 0, 2)

    def _feed_forward(self, hidden: Array, layer: str) -> Array:
        normed = self._norm(hidden, f"{layer}.layer_norm")
        gate = _gelu(self._linear(normed, f"{layer}.DenseReluDense.wi_0"))
        return self._linear(gate * self._linear(normed, f"{layer}.DenseReluDense.wi_1"), f"{layer}.DenseReluDense.wo")

    def _linear(self, hidden: Array, layer: str) -> Array:
        return np.asarray(hidden @ self._weights[f"{layer}.weight"].T)

    def _norm(self, hidden: Array, layer: str) -> Array:
        size = np.sqrt(np.square(hidden).mean(-1, keepdims=True) + self._config["layer_norm_epsilon"])
        return np.asarray(hidden / size * self._weights[f"{layer}.weight"])


def _softmax(logits: Array) -> Array:
    raised = np.exp(logits - logits.max(-1, keepdims=True))
    return np.asarray(raised / raised.sum(-1, keepdims=True))


def _gelu(given: Array) -> Array:
    """The approximation that the model was trained with (Hendrycks and Gimpel 2016)."""
    return np.asarray(0.5 * given * (1 + np.tanh((2 / np.pi) ** 0.5 * given * (1 + 0.044715 * given * given))))
