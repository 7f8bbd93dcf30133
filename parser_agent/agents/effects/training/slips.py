"""Slips: a demonstration's moves with one mistake in what they enter, of the kinds that a search makes."""

import random
import re
from collections.abc import Callable, Mapping, Sequence

from parser_agent.agents.effects.training.strays import miscut
from parser_agent.core.action import EDITS
from parser_agent.core.site_map import Move
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.moves import intended_in, stands_for_a_write, wordings_of
from parser_agent.dom_encoder.summary import NOT_SAVED, own_row
from parser_agent.dom_encoder.summary_text import writes
from parser_agent.support.words import phrase, terms


def slipped(
    given: Sequence[Move], end: State, goal: str, rng: random.Random, are_a_summary: bool = False
) -> list[Move] | None:
    """`given` are the moves to `end`, of a transcript or a summary. None if they enter nothing that the goal says."""
    moves = list(given)
    entered = [at for at, move in enumerate(moves) if move.value and move.value.lower() in goal.lower()]
    # A search word is no part of the outcome, and an answer none of a form.
    entered = [at for at in entered if _is_saved(moves[at].value, moves[at:], end)]
    if not entered:
        return None
    at, slip = rng.choice(entered), rng.random()
    move = moves[at]
    others = [moves[other].value for other in entered if moves[other].verb == "type" and other != at]
    if slip < 0.3 and not writes(move):
        # The field is left out, or is filled in and then lost.
        lost = [move._replace(results=(*move.results, NOT_SAVED))] if are_a_summary and slip < 0.04 else []
        found = [*moves[:at], *lost, *(without_value(move.value, later) for later in moves[at + 1 :])]
    elif move.verb == "choose":
        found = with_values(
            moves, {move.value: rng.choice(_alternatives_to(move, end, are_a_summary)[0] or [move.value])}
        )
    elif slip < 0.5 and others:
        other = rng.choice(others)
        found = with_values(moves, {move.value: other, other: move.value})
    elif slip < 0.75 and (fields := _alternatives_to(move, end, are_a_summary)[1]) and not writes(move):
        label, row = rng.choice(fields)
        stray, later = move._replace(label=label, row=row, results=()), moves[at + 1 :]
        if rng.random() < 0.5:
            found = [*moves[: at + 1], stray, *later]
        else:
            found = [*moves[:at], stray, *(without_value(move.value, one) for one in later)]
    else:
        wrong = miscut(move.value, goal, rng)
        found = with_values(moves, {move.value: wrong}) if wrong and terms(wrong) != terms(move.value) else moves
    return None if found == moves else found


def without_cells(move: Move, goes: Callable[[str], bool]) -> Move:
    results = []
    for result in move.results:
        head, _, cells = result.partition(" : ")
        kept = [cell for cell in cells.split(" | ") if cell and not goes(cell)]
        results.append(f"{head} : {' | '.join(kept)}" if kept else head)
    return move._replace(results=tuple(results))


def without_value(value: str, move: Move) -> Move:
    """No result of the move holds the value. A cell that held it goes."""
    rest = without_cells(move, lambda cell: value.lower()[:40] in cell.lower())
    return move._replace(results=with_values([rest], {value: ""})[0].results)


def only_sends(move: Move) -> bool:
    """It is a click whose write is not known to change anything, as a form's is not."""
    return not move.verb and bool(move.results) and all(one.startswith("sent") for one in move.results)


def _is_saved(value: str, rest: Sequence[Move], end: State) -> bool:
    sent = [write for state in path_to(end) for write in (*state.observation.writes, *state.observation.stored)]
    if not sent and end.derive(stands_for_a_write):
        return "search" not in rest[0].label.lower()
    texts = (*(result for move in rest for result in move.results), *(f"{one.fields} {one.changes}" for one in sent))
    # An option is often saved under another name. One that only filters a list is in no form that is sent.
    if rest[0].verb == "choose" and (writes(rest[0]) or any(write.is_a_form and write.changes for write in sent)):
        return True
    return any(value.lower()[:40] in text.lower() for text in texts)


def _alternatives_to(move: Move, end: State, in_a_summary: bool) -> tuple[list[str], list[tuple[str, str]]]:
    """The options that the move's control had besides, and the fields of its form that the path leaves alone."""
    path = path_to(end)
    edited = {one.acted_on.label for one in path if one.acted_on and one.action and one.action.kind in EDITS}
    for state in path[1:]:
        before, own = state.previous, state.acted_on
        if before and own and state.action and _is_the_step(intended_in(before, state.action), move):
            controls = enumerate(zip(before.elements, before.derive(wordings_of), strict=True))
            fields = [
                (label, own_row(before, at) if in_a_summary else row)
                for at, (one, (label, row)) in controls
                if one.operable and "editable" in one.states and one.form == own.form and one.label not in edited
            ]
            return [option for option in own.options if option != move.value], fields
    return [], []


def _is_the_step(one: Move, other: Move) -> bool:
    return (one.label, phrase(one.value)) == (other.label, phrase(other.value))


def with_values(moves: Sequence[Move], new: Mapping[str, str]) -> list[Move]:
    """In what was entered, and in what came of it."""
    by_lower_case = {old.lower(): value for old, value in new.items()}
    pattern = re.compile("|".join(rf"(?<!\w){re.escape(old)}(?!\w)" for old in new), re.IGNORECASE)

    def changed(text: str) -> str:
        return pattern.sub(lambda found: by_lower_case.get(found[0].lower(), found[0]), text)

    return [
        move._replace(value=new.get(move.value, move.value), results=tuple(map(changed, move.results)))
        for move in moves
    ]
