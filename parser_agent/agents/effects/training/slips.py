"""Slips: a demonstration's moves with one mistake in what they enter, of the kinds that a search makes."""

import random
import re
from collections.abc import Mapping, Sequence

from parser_agent.agents.effects.training.strays import miscut
from parser_agent.core.action import EDITS
from parser_agent.core.site_map import Move
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.moves import intended_in, telling_moves_of, wordings_of
from parser_agent.support.words import terms


def slipped(end: State, goal: str, rng: random.Random) -> list[Move] | None:
    """None if the path enters nothing that the goal says."""
    moves = list(end.derive(telling_moves_of))
    entered = [at for at, move in enumerate(moves) if move.value and move.value.lower() in goal.lower()]
    # A search word is no part of the outcome, and an answer none of a form.
    entered = [at for at in entered if _is_saved(moves[at].value, moves[at:], end)]
    if not entered:
        return None
    at, slip = rng.choice(entered), rng.random()
    move = moves[at]
    others = [moves[other].value for other in entered if moves[other].verb == "type" and other != at]
    if slip < 0.3 and not move.results:
        found = _with_values(moves[:at] + moves[at + 1 :], {move.value: ""})
    elif move.verb == "choose":
        found = _with_values(moves, {move.value: rng.choice(_step_of(move, end)[0] or [move.value])})
    elif slip < 0.5 and others:
        other = rng.choice(others)
        found = _with_values(moves, {move.value: other, other: move.value})
    elif slip < 0.75 and (fields := _step_of(move, end)[1]) and not move.results:
        label, row = rng.choice(fields)
        found = [*moves[:at], *moves[at : at + rng.randrange(2)], move._replace(label=label, row=row), *moves[at + 1 :]]
    else:
        wrong = miscut(move.value, goal, rng)
        found = _with_values(moves, {move.value: wrong}) if terms(wrong) != terms(move.value) else moves
    return None if found == moves else found


def _is_saved(value: str, rest: Sequence[Move], end: State) -> bool:
    writes = [write for state in path_to(end) for write in (*state.observation.writes, *state.observation.stored)]
    texts = (*(result for move in rest for result in move.results), *(f"{one.fields} {one.changes}" for one in writes))
    # An option is often saved under another name. One that only filters a list is in no form that is sent.
    if rest[0].verb == "choose" and (rest[0].results or any(write.is_a_form and write.changes for write in writes)):
        return True
    return any(value.lower()[:40] in text.lower() for text in texts)


def _step_of(move: Move, end: State) -> tuple[list[str], list[tuple[str, str]]]:
    """The options that the move's control had besides, and the fields of its form that the path leaves alone."""
    path = path_to(end)
    edited = {one.acted_on.label for one in path if one.acted_on and one.action and one.action.kind in EDITS}
    for state in path[1:]:
        before, own = state.previous, state.acted_on
        if before and own and state.action and intended_in(before, state.action) == move._replace(results=()):
            controls = zip(before.elements, before.derive(wordings_of), strict=True)
            fields = [
                wording
                for one, wording in controls
                if one.operable and "editable" in one.states and one.form == own.form and one.label not in edited
            ]
            return [option for option in own.options if option != move.value], fields
    return [], []


def _with_values(moves: Sequence[Move], new: Mapping[str, str]) -> list[Move]:
    """In what was entered, and in what came of it."""
    by_lower_case = {old.lower(): value for old, value in new.items()}
    pattern = re.compile("|".join(rf"(?<!\w){re.escape(old)}(?!\w)" for old in new), re.IGNORECASE)

    def changed(text: str) -> str:
        return pattern.sub(lambda found: by_lower_case.get(found[0].lower(), found[0]), text)

    return [
        move._replace(value=new.get(move.value, move.value), results=tuple(map(changed, move.results)))
        for move in moves
    ]
