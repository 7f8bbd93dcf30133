"""Weights that are read from their files only as they are asked for. A network whose graph is kept needs few."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open


class StoredWeights(Mapping[str, NDArray[Any]]):
    def __init__(self, places: Mapping[str, tuple[Path, str]]) -> None:
        """Each weight's file, and its name there."""
        self._places = dict(places)

    @classmethod
    def of(cls, file: Path, without: str = "", under: str = "") -> "StoredWeights":
        """All of a safetensors file's. Their names lose the prefix `without`, and get the prefix `under`."""
        with safe_open(file, "np") as opened:
            return cls({under + name.removeprefix(without): (file, name) for name in opened.keys()})  # noqa: SIM118

    def __getitem__(self, name: str) -> NDArray[Any]:
        file, stored_as = self._places[name]
        with safe_open(file, "np") as opened:
            return np.asarray(opened.get_tensor(stored_as), np.float32)

    def rows(self, name: str, places: Sequence[int]) -> NDArray[Any]:
        """Of a table that is too large to read whole."""
        file, stored_as = self._places[name]
        with safe_open(file, "np") as opened:
            table = opened.get_slice(stored_as)
            return np.concatenate([table[at : at + 1] for at in places], dtype=np.float32)

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)

    def __or__(self, other: "StoredWeights") -> "StoredWeights":
        return StoredWeights(self._places | other._places)

    def within(self, prefix: str) -> "StoredWeights":
        """Those whose names begin so, named by the rest."""
        places = self._places.items()
        return StoredWeights({name.removeprefix(prefix): place for name, place in places if name.startswith(prefix)})

    def shapes(self) -> dict[str, list[int]]:
        shapes: dict[str, list[int]] = {}
        for file in self._files():
            with safe_open(file, "np") as opened:
                own = ((name, stored_as) for name, (place, stored_as) in self._places.items() if place == file)
                shapes |= {name: opened.get_slice(stored_as).get_shape() for name, stored_as in own}
        return shapes

    def origin(self) -> str:
        """Changes when any of them does."""
        stamps = [(file.resolve(), file.stat().st_size, file.stat().st_mtime_ns) for file in self._files()]
        return repr((stamps, sorted(self._places.items())))

    def _files(self) -> list[Path]:
        return sorted({file for file, _ in self._places.values()})
