"""The ranker: a small network from an action's named cues to the logit of its being a right next step."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


class Ranker:
    """`layers` are each a weight and a bias. The first weight has a column for each of the `cues`."""

    def __init__(self, cues: Sequence[str], layers: Sequence[tuple[Array, Array]]) -> None:
        self.cues, self.layers = list(cues), list(layers)

    def __call__(self, rows: Sequence[Mapping[str, float]]) -> list[float]:
        hidden = table_of(rows, self.cues)
        for number, (weight, bias) in enumerate(self.layers):
            # A plain product would wake the threads of numpy's BLAS, which then spin.
            hidden = np.einsum("ri,oi->ro", np.maximum(hidden, 0) if number else hidden, weight) + bias
        return list(map(float, hidden[:, 0]))

    @classmethod
    def of(cls, weights: Mapping[str, Array], cues: Sequence[str]) -> "Ranker":
        return cls(cues, [(weights[f"{at}.weight"], weights[f"{at}.bias"]) for at in range(len(weights) // 2)])

    def weights(self) -> dict[str, Array]:
        named = (zip(("weight", "bias"), layer, strict=True) for layer in self.layers)
        return {f"{at}.{name}": array for at, layer in enumerate(named) for name, array in layer}


def table_of(rows: Sequence[Mapping[str, float]], cues: Sequence[str]) -> Array:
    """A column for each of the `cues`."""
    return np.array([[row.get(cue, 0) for cue in cues] for row in rows], np.float32).reshape(len(rows), len(cues))
