"""Sentence embeddings, batched and cached."""

import threading
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from parser_agent.models.hub import from_disk_or_hub

DEFAULT_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_MOST_CACHED = 50_000
_embedding = threading.Lock()


class Embedder:
    def __init__(self, model: str = DEFAULT_MODEL) -> None:
        self.calls = 0
        """Batches that reached the model."""
        self._name = model
        self._cache: dict[str, NDArray[np.float32]] = {}

    def __call__(self, texts: Sequence[str]) -> NDArray[np.float32]:
        if not texts:
            return np.zeros((0, len(self([""])[0])), dtype=np.float32)
        with _embedding:
            if len(self._cache) > _MOST_CACHED:
                self._cache.clear()
            if missing := [text for text in dict.fromkeys(texts) if text not in self._cache]:
                vectors = _load(self._name).encode(
                    missing, batch_size=64, normalize_embeddings=True, show_progress_bar=False
                )
                self._cache.update(zip(missing, vectors, strict=True))
                self.calls += 1
            return np.array([self._cache[text] for text in texts], dtype=np.float32)


@lru_cache(maxsize=2)
def _load(name: str) -> Any:
    """Shared, since each of a bench's episodes gets new parts."""

    def load(**where: object) -> Any:
        from sentence_transformers import SentenceTransformer

        return SentenceTransformer(name, **where)

    remedy = "correct encoder.model, or use prior=heuristic, which needs none"
    return from_disk_or_hub(name, load, "the embedding model", remedy)
