"""Sentence embeddings, batched and cached."""

import threading
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from parser_agent.models.hub import from_disk_or_hub

DEFAULT_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_MOST_CACHED = 50_000


class Embedder:
    def __init__(self, model: str = DEFAULT_MODEL) -> None:
        self.calls = 0
        """Batches that reached the model."""
        self._name = model
        self._model: Any = None
        self._cache: dict[str, NDArray[np.float32]] = {}
        self._lock = threading.Lock()

    def __call__(self, texts: Sequence[str]) -> NDArray[np.float32]:
        if not texts:
            return np.zeros((0, len(self([""])[0])), dtype=np.float32)
        with self._lock:
            if len(self._cache) > _MOST_CACHED:
                self._cache.clear()
            if missing := [text for text in dict.fromkeys(texts) if text not in self._cache]:
                vectors = self._load().encode(
                    missing, batch_size=64, normalize_embeddings=True, show_progress_bar=False
                )
                self._cache.update(zip(missing, vectors, strict=True))
                self.calls += 1
            return np.array([self._cache[text] for text in texts], dtype=np.float32)

    def _load(self) -> Any:
        def load(**where: bool) -> Any:
            from sentence_transformers import SentenceTransformer

            return SentenceTransformer(self._name, **where)

        if self._model is None:
            remedy = "correct encoder.model, or use prior=heuristic, which needs none"
            self._model = from_disk_or_hub(load, f"the embedding model {self._name}", remedy)
        return self._model
