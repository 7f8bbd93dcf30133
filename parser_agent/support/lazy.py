"""Public names that are imported when they are first used."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any


def find_public(asked: str, homes: Mapping[str, Sequence[str]], name: str) -> Any:
    """For the `__getattr__` of the module `asked`. `homes` gives the names that each module of the package holds."""
    for home, names in homes.items():
        if name in names:
            return getattr(import_module(f"parser_agent.{home}"), name)
    raise AttributeError(f"module {asked!r} has no attribute {name!r}")
