"""JSON as a flat list of paths and values."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator

Field = tuple[str, str]
_POSITIONS = re.compile(r"(?<![^.])\d+(?![^.])")


def json_in(text: str) -> object:
    try:
        return json.loads(text) if text.lstrip().startswith(("{", "[")) else None
    except (ValueError, RecursionError):
        return None


def leaves(path: str, data: object) -> Iterator[Field]:
    waiting = [(path, data)]
    while waiting:
        path, data = waiting.pop()
        data = (json_in(data) or data) if isinstance(data, str) else data
        if data and isinstance(data, dict | list):
            items = data.items() if isinstance(data, dict) else enumerate(data)
            waiting += reversed([(f"{path}.{key}" if path else str(key), inner) for key, inner in items])
        else:
            yield path, data if isinstance(data, str) else json.dumps(data)


def without_positions(fields: Iterable[Field]) -> Counter[Field]:
    return Counter((_POSITIONS.sub("", name), value) for name, value in fields)
