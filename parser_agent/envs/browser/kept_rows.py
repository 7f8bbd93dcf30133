"""Completes a reading of a large page, from which js/kept_rows.js has left out the rows that are unchanged."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from parser_agent.core.observation import Element

T = TypeVar("T")
Runs = Sequence[Sequence[int]]
"""Each is a stretch's place, its place in the last reading, and its length."""


@dataclass(frozen=True)
class LastReading:
    number: int = 0
    path: str = ""
    """The frame's name, which its elements carry."""
    lines: Sequence[str] = ()
    kinds: Sequence[int] = ()
    elements: Sequence[Element] = ()


def spliced(fresh: Sequence[T], earlier: Sequence[T], kept: Runs) -> list[T]:
    whole: list[T] = []
    used = 0
    for at, was, length in kept:
        upto = used + at - len(whole)
        whole += fresh[used:upto]
        whole += earlier[was : was + length]
        used = upto
    return [*whole, *fresh[used:]]
