"""The file that holds the weights of the judge's two networks."""

from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from parser_agent.core.errors import InputError
from parser_agent.models.stored_weights import StoredWeights
from parser_agent.models.weights_file import JUDGE

Weights = dict[str, NDArray[Any]]


def read_weights(path: Path) -> StoredWeights:
    """Format 1 holds only the cross-encoder, and gets the shipped aligner."""
    about, shipped = JUDGE.about(path), StoredWeights.of(JUDGE.shipped)
    weights = StoredWeights.of(path)
    if about["format"] == 1:
        weights = shipped | StoredWeights.of(path, under="cross_encoder.")
    if weights.shapes() != shipped.shapes():
        raise InputError(f"{path} does not fit its base model, {about['base']}")
    return weights
