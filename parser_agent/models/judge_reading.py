"""What either of the judge's networks makes of a goal beside a path's transcript."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from parser_agent.models.runtime import Array, Weights

ScoredSpan = tuple[int, int, float]
"""Where a span of the goal starts and ends, and a chance."""
_LONGEST_VALUE = 48
_MOST_VALUES = 3


class Tokens(NamedTuple):
    ids: Sequence[Any]
    """One that stands for the whole pair, then the goal's, then the transcript's."""
    goal_spans: list[tuple[int, int]]
    """Where each of the goal's tokens stands in it."""
    traits: Sequence[tuple[int, int, int, int]] = ()


class Opinion:
    """`done` and `on_track` are logits. Few opinions are asked for more, so the rest is worked out on demand."""

    def __init__(self, done: float, on_track: float, of_tokens: Array, spans: Sequence[tuple[int, int]]) -> None:
        self.done, self.on_track = done, on_track
        self._of_tokens, self._spans = of_tokens, spans

    @cached_property
    def met(self) -> tuple[ScoredSpan, ...]:
        chances = (1 / (1 + np.exp(-self._of_tokens[1:, 0]))).tolist()
        return tuple((*span, chance) for span, chance in zip(self._spans, chances, strict=True))

    @cached_property
    def values(self) -> tuple[ScoredSpan, ...]:
        return _likeliest_values(self._of_tokens[:, 1], self._of_tokens[:, 2], self._spans)


class Heads:
    """They read a network's last layer."""

    def __init__(self, weights: Weights) -> None:
        # Saved judges name the head that judges a whole path `line_head`.
        self._path = weights["line_head.weight"], weights["line_head.bias"]
        self._tokens = weights["token_head.weight"], weights["token_head.bias"]

    def __call__(self, hidden: Array, spans: Sequence[tuple[int, int]]) -> Opinion:
        """`hidden` begins with the row of the whole pair, which also stands for there being no value to type."""
        done, on_track = _linear(hidden[:1], *self._path)[0].tolist()
        return Opinion(done, on_track, _linear(hidden[: 1 + len(spans)], *self._tokens), spans)


def _linear(rows: Array, weight: Array, bias: Array) -> Array:
    return np.asarray(rows @ weight.T + bias)


def _softmax(logits: Array) -> Array:
    raised = np.exp(logits - logits.max())
    return np.asarray(raised / raised.sum())


def _likeliest_values(start: Array, end: Array, spans: Sequence[tuple[int, int]]) -> tuple[ScoredSpan, ...]:
    length = np.arange(len(spans)) - np.arange(len(spans))[:, None]
    both = np.outer(_softmax(start)[1:], _softmax(end)[1:]) * ((length >= 0) & (length <= _LONGEST_VALUE))
    best = (divmod(int(at), len(spans)) for at in np.argsort(-both, axis=None)[:_MOST_VALUES])
    return tuple(
        (spans[first][0], spans[last][1], float(both[first, last])) for first, last in best if both[first, last]
    )
