"""Pairs from random walks on a real site: a walk's goals are what it did, and the other walks are near misses."""

import json
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from parser_agent.agents.effects.training.pairs import Pair
from parser_agent.core.errors import InputError
from parser_agent.core.site_map import Move
from parser_agent.dom_encoder.transcript import Ending, clipped, told
from parser_agent.support.files import json_lines, write_whole
from parser_agent.support.words import terms

_CHANGES = ("saved", "added", "removed", "reordered", "sent", "now")


class Stage(NamedTuple):
    intended: Move
    results: tuple[str, ...]
    ending: Ending

    @property
    def move(self) -> Move:
        return self.intended._replace(results=self.results)


class Walk(NamedTuple):
    stages: Sequence[Stage]
    goals: Sequence[str] = ()

    @property
    def transcript(self) -> str:
        return _transcript(self.stages)


def _transcript(stages: Sequence[Stage]) -> str:
    return told([stage.move for stage in stages], stages[-1].ending if stages else "")


def save_walks(walks: Sequence[Walk], path: Path) -> None:
    rows = ({"goals": walk.goals, "account": walk.transcript, "stages": walk.stages} for walk in walks)
    write_whole(path, "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows))


def load_walks(path: Path) -> list[Walk]:
    def move(verb: str, label: str, row: str, value: str, results: Sequence[str]) -> Move:
        return Move(verb, label, row, value, tuple(results))

    try:
        return [
            Walk(
                [Stage(move(*one), tuple(results), ending) for one, results, ending, *_ in row["stages"]],
                row["goals"],
            )
            for row in json_lines(
                path.read_bytes(), ("goals", "stages"), f"{path}, line LINE: this is not an explored path"
            )
        ]
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error


def plain_goal(walk: Walk) -> str:
    """In the page's own words, for a walk that nobody has written goals for."""
    moves, clauses = [stage.move for stage in walk.stages], []
    for move in moves:
        label = (move.row.partition(" | ")[0] if "[" in move.label and move.row else move.label).strip("[]:* ")
        if move.verb in ("type", "choose"):
            clauses.append(f'set {label} to "{move.value}"')
        elif switched := next((result for result in move.results if result.startswith("now ")), None):
            clauses.append(f"turn {switched.removeprefix('now ')} {label}")
    clicks = [move for move in moves if not move.verb]
    row = next(
        (
            clipped(move.row or move.label, 5)
            for move in reversed(clicks[:-1] or clicks)
            if move.row or len(move.label.split()) > 2
        ),
        "",
    )
    what = " and ".join(clauses) or moves[-1].label.strip("[] ")
    return f"{what[:1].upper()}{what[1:]}{f' for {row}' if row and row not in what else ''}."


def hindsight_pairs(walks: Sequence[Walk], rng: random.Random) -> Iterator[Pair]:
    for walk in walks:
        others = [other for other in walks if _outcome(other) != _outcome(walk)]
        for goal in walk.goals or [plain_goal(walk)]:
            yield Pair(goal, walk.transcript, True, True, [(0, len(goal))])
            yield Pair(goal, _transcript(walk.stages[: rng.randrange(len(walk.stages))]), False, True)
            if others:
                nearness = [1 + len(terms(goal) & terms(other.transcript)) ** 3 for other in others]
                for other in rng.choices(others, nearness, k=2):
                    yield Pair(goal, other.transcript, False, False)


def _outcome(walk: Walk) -> frozenset[object]:
    """A form's write reads the same whatever was typed, and from whichever row."""
    results = frozenset(result for stage in walk.stages for result in stage.results if result.startswith(_CHANGES))
    return (
        results
        if any(not result.startswith(("sent", "now")) for result in results)
        else frozenset(stage.move for stage in walk.stages)
    )
