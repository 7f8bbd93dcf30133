"""What either of the judge's networks makes of a goal beside a path's transcript."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

ScoredSpan = tuple[int, int, float]
"""Where a span of the goal starts and ends, and a chance."""
_LONGEST_VALUE = 48
_MOST_VALUES = 3


class Tokens(NamedTuple):
    ids: Sequence[Any]
    """One that stands for the whole pair, then the goal's, then the transcript's."""
    goal_spans: list[tuple[int, int]]
    """Where each of the goal's tokens stands in it."""
    traits: Tensor | None = None


class Reading(NamedTuple):
    """Logits, one row a pair. The last three have one for each token."""

    done: Tensor
    on_track: Tensor
    met: Tensor
    start: Tensor
    end: Tensor


class Opinion(NamedTuple):
    """The first two are logits."""

    done: float
    on_track: float
    met: tuple[ScoredSpan, ...]
    values: tuple[ScoredSpan, ...]


class Reader(nn.Module):  # type: ignore[misc]
    def tokenise(self, pairs: Sequence[tuple[str, str]]) -> list[Tokens]:
        """A transcript that is too long loses its start."""
        raise NotImplementedError

    def forward(self, batch: Sequence[Tokens]) -> Reading:
        raise NotImplementedError


def opinions(network: Reader, pairs: Sequence[tuple[str, str]]) -> list[Opinion]:
    batch = network.tokenise(pairs)
    with torch.inference_mode():
        logits = network(batch)
    found = []
    for (_, spans, _), (done, on_track, met, start, end) in zip(batch, zip(*logits, strict=True), strict=True):
        tagged = tuple((*span, chance) for span, chance in zip(spans, met.sigmoid().tolist()[1:], strict=False))
        found.append(Opinion(float(done), float(on_track), tagged, _likeliest_values(start, end, spans)))
    return found


def _likeliest_values(start: Tensor, end: Tensor, spans: Sequence[tuple[int, int]]) -> tuple[ScoredSpan, ...]:
    count = len(spans)
    both = torch.outer(*(logits.softmax(0)[1 : count + 1] for logits in (start, end))).triu().tril(_LONGEST_VALUE)
    chances, places = (part.tolist() for part in both.flatten().topk(min(_MOST_VALUES, count)))
    found = ((at // count, at % count, chance) for at, chance in zip(places, chances, strict=True) if chance)
    return tuple((spans[first][0], spans[last][1], chance) for first, last, chance in found)
