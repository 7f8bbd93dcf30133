"""Pairs from random walks on a real site: a walk's goals are what it did, and the other walks are near misses."""

import json
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from parser_agent.agents.effects.training.pairs import Pair
from parser_agent.core.errors import InputError
from parser_agent.core.site_map import Move
from parser_agent.dom_encoder.transcript import Ending, clipped, field_question, told
from parser_agent.support.files import json_lines, write_whole
from parser_agent.support.words import terms

_CHANGES = ("saved", "added", "removed", "reordered", "sent", "now")


class Stage(NamedTuple):
    intended: Move
    results: tuple[str, ...]
    ending: Ending
    others: Sequence[Move]
    """Some of what could have been done instead."""

    @property
    def move(self) -> Move:
        return self.intended._replace(results=self.results)


class Walk(NamedTuple):
    stages: Sequence[Stage]
    goals: Sequence[str] = ()

    @property
    def transcript(self) -> str:
        return _transcript(self.stages)


def _transcript(stages: Sequence[Stage], untried: Move | None = None) -> str:
    moves = [stage.move for stage in stages]
    return told([*moves, untried], "next") if untried else told(moves, stages[-1].ending if stages else "")


def save_walks(walks: Sequence[Walk], path: Path) -> None:
    rows = ({"goals": walk.goals, "account": walk.transcript, "stages": walk.stages} for walk in walks)
    write_whole(path, "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows))


def load_walks(path: Path) -> list[Walk]:
    def move(verb: str, label: str, row: str, value: str, results: Sequence[str]) -> Move:
        return Move(verb, label, row, value, tuple(results))

    try:
        return [
            Walk(
                [
                    Stage(move(*one), tuple(results), ending, [move(*other) for other in others])
                    for one, results, ending, others in row["stages"]
                ],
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
            yield from _of_its_own(walk, goal, rng)
            if others:
                nearness = [1 + len(terms(goal) & terms(other.transcript)) ** 3 for other in others]
                for other in rng.choices(others, nearness, k=2):
                    yield from _of_another(walk, other, goal)


def _outcome(walk: Walk) -> frozenset[object]:
    """A form's write reads the same whatever was typed, and from whichever row."""
    results = frozenset(result for stage in walk.stages for result in stage.results if result.startswith(_CHANGES))
    return (
        results
        if any(not result.startswith(("sent", "now")) for result in results)
        else frozenset(stage.move for stage in walk.stages)
    )


def _of_its_own(walk: Walk, goal: str, rng: random.Random) -> Iterator[Pair]:
    stages = walk.stages
    yield Pair(goal, walk.transcript, True, True, [(0, len(goal))])
    yield Pair(goal, _transcript(stages[: rng.randrange(len(stages))]), False, True)
    for at in rng.sample(range(len(stages)), min(2, len(stages))):
        yield Pair(goal, _transcript(stages[:at], stages[at].intended), False, True)
        # Another control with the same words, such as the row around a link, may do as well.
        own = terms(f"{stages[at].intended.label} {stages[at].intended.row}")
        others = [other for other in stages[at].others if not own <= terms(f"{other.label} {other.row}")]
        for other in rng.sample(others, min(1, len(others))):
            yield Pair(goal, _transcript(stages[:at], other), False, False)
    for move in (stage.intended for stage in stages if stage.intended.verb == "type"):
        if (start := goal.find(move.value)) >= 0:
            yield Pair(goal, field_question(move.label, move.row), value=(start, start + len(move.value)))


def _of_another(walk: Walk, other: Walk, goal: str) -> Iterator[Pair]:
    yield Pair(goal, other.transcript, False, False)
    typed = {stage.intended.label for stage in walk.stages}
    for move in (stage.intended for stage in other.stages):
        if move.verb == "type" and move.label not in typed:
            yield Pair(goal, field_question(move.label, move.row), value=(0, 0))
            break
