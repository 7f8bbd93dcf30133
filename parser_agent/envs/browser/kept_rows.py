"""Completes a reading of a large page, from which js/kept_rows.js has left out the rows that are unchanged.

On a page of over 3,000 elements, a row that is out of sight is not read again while it is unchanged. That is checked at
each step: no script has touched it or an ancestor's attributes, no style rule was added, and its size, its fields and
which of its elements show are the same. A change of only its cursor or colour, by a rule that depends on something
outside it, is seen once the row is in sight.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from parser_agent.core.observation import Element, Row, Span

T = TypeVar("T")
Runs = Sequence[Sequence[int]]
"""Each is a span's place, its place in the last reading, and its length."""


@dataclass(frozen=True)
class LastReading:
    number: int = 0
    path: str = ""
    """The frame's name, which its elements carry."""
    lines: Sequence[str] = ()
    kinds: Sequence[int] = ()
    elements: Sequence[Element] = ()
    rows: Sequence[Row] = ()
    spans: Sequence[Span] = ()


def rows_within(earlier: Sequence[Row], kept: Runs) -> Iterator[Row]:
    """Those that lie in the kept lines, where they stand now."""
    for at, was, length in kept:
        yield from (row.moved(at - was) for row in earlier if was <= row.start and row.end <= was + length)


def with_kept_spans(fresh: Sequence[Span], earlier: Sequence[Span], controls: Runs, lines: Runs) -> list[Span]:
    """A kept control has moved as far as the kept lines that it stands in."""
    firsts = [was for _, was, _ in sorted(lines, key=lambda run: run[1])]
    shifts = {was: at - was for at, was, _ in lines}
    moved = list(earlier)
    for _, was, length in controls if any(shifts.values()) else ():
        for place in range(was, was + length):
            span = earlier[place]
            moved[place] = span.moved(shifts[firsts[bisect_right(firsts, span.start - span.ends_its_row) - 1]])
    return spliced(fresh, moved, controls)


def spliced(fresh: Sequence[T], earlier: Sequence[T], kept: Runs) -> list[T]:
    whole: list[T] = []
    used = 0
    for at, was, length in kept:
        upto = used + at - len(whole)
        whole += fresh[used:upto]
        whole += earlier[was : was + length]
        used = upto
    return [*whole, *fresh[used:]]
