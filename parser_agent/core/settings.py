"""Nested settings under dotted keys, for comparing two runs."""

from collections.abc import Iterator, Mapping
from typing import Any


def flatten(settings: Mapping[str, Any]) -> dict[str, Any]:
    def leaves(value: Any, path: str) -> Iterator[tuple[str, Any]]:
        if isinstance(value, Mapping):
            for key, inner in value.items():
                yield from leaves(inner, f"{path}.{key}" if path else str(key))
        else:
            yield path, value

    return dict(leaves(settings, ""))
