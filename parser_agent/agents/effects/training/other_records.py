"""A demonstration's moves as they would read on another record of its page, or with a switch turned the other way."""

import random
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from parser_agent.core.site_map import Move
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.moves import Wording, wordings_of
from parser_agent.dom_encoder.transcript import told
from parser_agent.runner.rivals import twins_of
from parser_agent.support.words import terms

_MOST_TRIED = 6
_SWITCHED = re.compile(r"(?:(?<=^now )|(?<= = ))(on|off)(?=$| \|)")


def on_another_record(moves: Sequence[Move], end: State, goal: str, rng: random.Random) -> list[Move] | None:
    """The record is a near one, which lacks some word that the goal says of the right one. None if there is none."""
    sought = terms(goal)
    swaps = [(own, other) for own, other in _swaps(end) if sought & (_words(own) - _words(other))]
    if not swaps:
        return None
    nearness = [1 + 2 * len(sought & _words(other)) for _, other in swaps]
    for own, other in rng.choices(swaps, nearness, k=_MOST_TRIED):
        swapped = _swapped(moves, own, other, _records_changed_by(end))
        # A result that still has those words is no longer what the step would have done.
        if terms(told(swapped)).isdisjoint(sought & (_words(own) - _words(other))):
            return swapped
    return None


def the_other_way(moves: Sequence[Move], rng: random.Random) -> list[Move] | None:
    """None if no move turns a switch."""
    # Only one that saves at once: a later Save would have to change too, and a ticked row has no other way.
    switching = [at for at, move in enumerate(moves) if sum(bool(_SWITCHED.search(one)) for one in move.results) > 1]
    if not switching:
        return None
    at = rng.choice(switching)
    results = (_SWITCHED.sub(lambda found: "off" if found[0] == "on" else "on", one) for one in moves[at].results)
    return [*moves[:at], moves[at]._replace(results=tuple(results)), *moves[at + 1 :]]


def _words(wording: Wording) -> frozenset[str]:
    return terms(" ".join(wording))


def _swaps(end: State) -> Iterator[tuple[Wording, Wording]]:
    for before, state in pairwise(path_to(end)):
        at = before.observation.find(state.action.target) if state.action and state.action.kind != "type" else None
        if at is not None:
            wordings = before.derive(wordings_of)
            yield from ((wordings[at], wordings[other]) for other in twins_of(before, at))


def _records_changed_by(end: State) -> list[str]:
    writes = (write for state in path_to(end) for write in (*state.observation.writes, *state.observation.stored))
    changes = [change for write in writes for change in write.known_changes or ()]
    names = (name for change in changes for name in (change.record, change.before.partition(" | ")[0]))
    return list(dict.fromkeys(filter(None, names)))


def _swapped(moves: Sequence[Move], own: Wording, other: Wording, records: Sequence[str]) -> list[Move]:
    """Each cell of the own row stands for the other's cell in its place, and so does a name within a cell."""
    cells = dict(zip((own[0], *own[1].split(" | ")), (other[0], *other[1].split(" | ")), strict=False))
    new = {old: text for old, text in cells.items() if old and old != text}
    for name in records:
        for old, text in cells.items():
            if name in old and name not in cells:
                start = len(old.partition(name)[0].split())
                new[name] = " ".join(text.split()[start : start + len(name.split())])
    if not new:
        return list(moves)
    pattern = re.compile("|".join(rf"(?<!\w){re.escape(old)}(?!\w)" for old in sorted(new, key=len, reverse=True)))

    def changed(text: str) -> str:
        return pattern.sub(lambda found: new[found[0]], text)

    return [
        move._replace(label=changed(move.label), row=changed(move.row), results=tuple(map(changed, move.results)))
        for move in moves
    ]
