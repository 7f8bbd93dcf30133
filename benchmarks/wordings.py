"""Trains the wording reader on benchmarks/wordings, and measures it on each writer's file when that is left out."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from parser_agent.models.weights_file import WORDING
from parser_agent.models.wording import SURELY, features_of, link_text

FOLDER = Path(__file__).with_suffix("")
KINDS = {
    "saved": ("replies", 0.5),
    "refused": ("replies", SURELY),
    "leads_on": ("buttons", SURELY),
    "idle": ("buttons", SURELY),
    "opens": ("links", SURELY),
}
"""The files of each classifier, and the chance that the agent asks of it."""
_PENALTY = 0.01
Array = NDArray[Any]


def examples(files: Sequence[Path], kind: str) -> tuple[Array, Array]:
    """Features with a last column of ones, and labels."""
    rows = [line.split("\t") for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    vectors = features_of([link_text(*text.rsplit(" | ", 1)) if kind == "opens" else text for _, text in rows])
    return np.c_[vectors, np.ones(len(rows))], np.array([label == kind for label, _ in rows])


def fitted(vectors: Array, labels: Array) -> Array:
    """Logistic regression."""

    def loss(weights: Array) -> tuple[float, Array]:
        logits = vectors @ weights
        value = np.sum(np.logaddexp(0, logits) - labels * logits) + _PENALTY * weights @ weights / 2
        return value, vectors.T @ (expit(logits) - labels) + _PENALTY * weights

    return np.asarray(minimize(loss, np.zeros(vectors.shape[1]), jac=True, method="L-BFGS-B").x)


def measured(files: Sequence[Path], kind: str, least: float) -> dict[str, int]:
    counts = dict.fromkeys(("right ones", "accepted", "others", "wrongly accepted"), 0)
    for left_out in files:
        vectors, labels = examples([left_out], kind)
        accepted = expit(vectors @ fitted(*examples([one for one in files if one != left_out], kind))) >= least
        for name, found in zip(counts, (labels, labels & accepted, ~labels, ~labels & accepted), strict=True):
            counts[name] += int(found.sum())
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, help="the file for its weights; without it, it is only measured")
    out, weights = parser.parse_args().out, dict[str, Array]()
    for kind, (name, least) in KINDS.items():
        files = sorted(FOLDER.glob(f"{name}-*.tsv"))
        print(kind, json.dumps(measured(files, kind, least)))
        found = fitted(*examples(files, kind))
        weights |= {f"{kind}.weight": found[:-1], f"{kind}.bias": found[-1:]}
    if out:
        WORDING.save(weights, {"trained_on": "imagined replies, buttons and links"}, out)


if __name__ == "__main__":
    main()
