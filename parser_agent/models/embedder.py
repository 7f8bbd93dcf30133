"""Sentence embeddings, cached. The default model runs in 8 bits, and any other with sentence-transformers."""

import threading
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from parser_agent.models.hub import with_transformers
from parser_agent.support.extras import require_extra

DEFAULT_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
Vector = NDArray[np.float32]
Embed = Callable[[Sequence[str]], Sequence[Vector]]
_MOST_CACHED = 50_000
_MOST_TOKENS = 256
_IF_MISSING = "the embedding model", "correct encoder.model, or use agent=heuristic, which needs none"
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
                self._cache.update(zip(missing, _load(self._name)(missing), strict=True))
                self.calls += 1
            return np.array([self._cache[text] for text in texts], dtype=np.float32)


@lru_cache(maxsize=2)
def _load(name: str) -> Embed:
    """Shared, since each of a bench's episodes gets new parts."""
    return _in_8_bits(name) if name == DEFAULT_MODEL else _with_torch(name)


def _in_8_bits(name: str) -> Embed:
    from parser_agent.models.bert import Bert, Pretrained
    from parser_agent.models.runtime import side_by_side

    files = Pretrained(name, *_IF_MISSING)
    tokenizer, network = files.tokenizer(), Bert(files.weights(), files.config)
    tokenizer.enable_truncation(_MOST_TOKENS)

    def embed(text: str) -> Vector:
        mean = network(network.words[tokenizer.encode(text).ids]).mean(0)
        return np.asarray(mean / np.linalg.norm(mean))

    return partial(side_by_side, embed)


def _with_torch(name: str) -> Embed:
    require_extra("train", f"encoder.model={name}", "sentence_transformers")

    def load(**where: object) -> Any:
        from sentence_transformers import SentenceTransformer

        return SentenceTransformer(name, **where)

    model = with_transformers(name, load, *_IF_MISSING)
    return partial(model.encode, batch_size=64, normalize_embeddings=True, show_progress_bar=False)
