"""A path's summary as it would read if its site saved nowhere, so that only the page answered its steps."""

import random
from collections.abc import Iterable, Iterator, Sequence

from parser_agent.core.site_map import Move
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.moves import wordings_of
from parser_agent.dom_encoder.summary import ANSWERED, own_row
from parser_agent.dom_encoder.summary_text import is_a_write, writes
from parser_agent.support.words import terms

Labelled = tuple[Sequence[Move], bool, bool | None]
"""Moves, whether they meet the goal, and whether they are on track."""


def answered(move: Move) -> Move:
    """The move as the last of a path, with nothing known of what it changed."""
    kept = [result for result in move.results if not is_a_write(result) and not result.startswith("shows ")]
    said = [result for result in kept if result.startswith("said ")]
    return move._replace(results=(*(result for result in kept if result not in said), ANSWERED, *said))


def as_if_unsaved(right: Sequence[Move], labelled: Iterable[Labelled]) -> Iterator[Labelled]:
    """A near miss goes if only its write told it from the `right` path."""
    wanted = _unsaved(right)
    for moves, done, on_track in labelled:
        unsaved = _unsaved(moves)
        if done or unsaved != wanted:
            yield unsaved, done, on_track


def _unsaved(moves: Sequence[Move]) -> list[Move]:
    return [answered(move) if writes(move) else move for move in moves]


def by_another_button(moves: Sequence[Move], end: State, goal: str, rng: random.Random) -> list[Move] | None:
    """The last step presses a button that has nothing to do with the goal, and the page answers that too."""
    page, sought = path_to(end)[-2], terms(f"{goal} {moves[-1].label}")
    others = [
        Move("", label, own_row(page, at))
        for at, (element, (label, _)) in enumerate(zip(page.elements, page.derive(wordings_of), strict=True))
        # Another button that sends a form may do as well.
        if element.operable and element.role == "button" and "submit" not in element.states
        if terms(label).isdisjoint(sought)
    ]
    if not others or moves[-1].verb:
        return None
    other = rng.choice(others)
    # Else a page's saying anything would pass for a sign of the right button.
    if any(result.startswith("said ") for result in moves[-1].results):
        other = other._replace(results=(f"said {other.label}",))
    return [*moves[:-1], answered(other)]
