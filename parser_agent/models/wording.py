"""The wording reader: five linear classifiers, for what a site's replies, buttons and links say."""

import re
import zlib
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from parser_agent.models.embedder import Embedder
from parser_agent.models.stored_weights import StoredWeights
from parser_agent.models.weights_file import WORDING

SURELY = 0.8
"""The chance at which a button, a link or a refusal is taken for what it seems to say."""
_ID = re.compile(r"[^/=&?]*\d[^/=&?]*")
_BUCKETS = 4096
_WORD_WEIGHT = 0.3


def says_saved(lines: Sequence[str]) -> list[float]:
    """For each line of a page, the chance that it says that a change was stored."""
    return _chances("saved", lines)


def says_refused(messages: Sequence[str]) -> list[float]:
    """For each message that followed a write, the chance that it says that the write was not carried out."""
    return _chances("refused", messages)


def leads_on(label: str) -> float:
    """The chance that a button with this label only goes on to a next step."""
    return _chances("leads_on", [label])[0]


def is_idle(label: str) -> float:
    """The chance that a button with this label stores nothing of its form, as Preview or Cancel does."""
    return _chances("idle", [label])[0]


def opens_a_form(label: str, address: str) -> float:
    """The chance that a link only opens a form, and does not act at once. `address` is its path and query."""
    return _chances("opens", [link_text(label, address)])[0]


def link_text(label: str, address: str) -> str:
    """With words for what their order tells: /7/add/ opens a form, and /add/7/ adds."""
    address, words = _ID.sub("id", address), label.lower().split() or [""]
    last = "".join(re.findall(r"\w+", address)[-1:])
    return f"{label} | {address} last_{last} first_{words[0]} size_{min(len(words), 4)}"


def features_of(texts: Sequence[str]) -> NDArray[np.float32]:
    """Each text's embedding, and its hashed words. An embedding hardly tells "saved" from "not saved"."""
    words = np.zeros((len(texts), _BUCKETS), np.float32)
    for row, text in zip(words, texts, strict=True):
        for word in re.findall(r"\w+|[?!]", text.lower()):
            row[zlib.crc32(word.encode()) % _BUCKETS] = _WORD_WEIGHT
    return np.hstack([_embedder()(texts), words])


def _chances(kind: str, texts: Sequence[str]) -> list[float]:
    weights = StoredWeights.of(WORDING.shipped).within(f"{kind}.")
    logits = np.einsum("ti,i->t", features_of(texts), weights["weight"]) + weights["bias"]
    return list(map(float, 1 / (1 + np.exp(-logits))))


@cache
def _embedder() -> Embedder:
    return Embedder()
