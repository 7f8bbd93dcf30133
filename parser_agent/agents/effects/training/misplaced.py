"""Near misses that have the goal's words in the wrong places. A search makes them when it finds no right path."""

import random
from collections.abc import Sequence

from parser_agent.agents.effects.training.other_records import on_another_record
from parser_agent.agents.effects.training.slips import only_sends, with_values, without_cells, without_value
from parser_agent.core.site_map import Move
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.moves import wordings_of
from parser_agent.dom_encoder.summary import old_value, own_row
from parser_agent.dom_encoder.summary_text import is_a_write, writes
from parser_agent.support.words import terms

_WAYS_OUT = ("Cancel", "Discard", "Discard changes", "Back", "No", "Reset")


def typed_in_place_of_chosen(moves: Sequence[Move], end: State, goal: str, rng: random.Random) -> list[Move] | None:
    """An option's name goes into a text field of its form, such as the record's title."""
    chosen = [at for at, move in enumerate(moves) if move.verb == "choose" and terms(move.value) & terms(goal)]
    fields = _fields_left_alone(moves, end)
    if not chosen or not fields or any(map(writes, moves[:-1])) or moves[-1].verb:
        return None
    at = rng.choice(chosen)
    typed = rng.choice(fields[:3])._replace(value=_words_for(moves[at].value, goal))
    last = without_value(moves[at].value, moves[-1])
    # An option is often sent as a code, under its field's name.
    last = without_cells(last, lambda cell: bool(terms(moves[at].label) & terms(cell.partition(" = ")[0])))
    return [*moves[:at], typed, *moves[at + 1 : -1], _sending(last, typed)]


def retitled(moves: Sequence[Move], end: State, goal: str, rng: random.Random) -> list[Move] | None:
    """The edit is made on another record, which is given the name of the right one."""
    names = [terms(name) for name in _names_in(moves, goal)]
    titles = [one for one in _fields_left_alone(moves, end) if terms(one.value) in names]
    if not titles or moves[-1].verb:
        return None
    title, at = titles[0], next((at for at, move in enumerate(moves) if move.value), len(moves) - 1)
    other = on_another_record([*moves[:at], title._replace(value=""), *moves[at:]], end, goal, rng)
    if other is None:
        return None
    typed = other[at]._replace(value=_words_for(title.value, goal))
    return [*other[:at], typed, *other[at + 1 : -1], _sending(other[-1], typed)]


def made_anew(
    moves: Sequence[Move], goal: str, others: Sequence[Sequence[Move]], rng: random.Random
) -> list[Move] | None:
    """In place of opening the goal's record, another path's empty form makes one with that name."""
    edits = [move for move in moves if move.value and not writes(move)]
    labels, names = {move.label for move in edits}, _names_in(moves, goal)
    # A form that this path fills in too might then be right.
    forms = [form for form in others if _fills_an_empty_form(form) and form[_first_typed(form)].label not in labels]
    if not names or not forms:
        return None
    form = rng.choices(forms, [1 + 10 * sum(move.label in labels for move in form) for form in forms])[0]
    at, name, last = _first_typed(form), _words_for(rng.choice(names), goal), form[-1]
    for move in form[at + 1 : -1]:
        last = without_value(move.value, last) if move.value else last
    made = with_values([*form[: at + 1], last], {form[at].value: name})
    kept = [move for move in edits if any(move.label == one.label for one in form)]
    return [*made[:-1], *kept, made[-1]]


def called_off(moves: Sequence[Move], goal: str, rng: random.Random) -> list[Move] | None:
    """A form's way out is often a button that sends it too."""
    *approach, last = moves
    if not approach or not only_sends(last):
        return None
    label = rng.choice(_WAYS_OUT)
    # To cancel something may be just what is asked.
    return None if terms(label) & terms(f"{goal} {last.label}") else [*approach, last._replace(label=label)]


def _fields_left_alone(moves: Sequence[Move], end: State) -> list[Move]:
    """A move for each such text field of the form that the last step sends. Its value is what the field holds."""
    page, button = path_to(end)[-2], end.acted_on
    if button is None or not (button.form or "dialog" in button.states):
        return []
    return [
        Move("type", label, own_row(page, at), element.value, old_value(element))
        for at, (element, (label, _)) in enumerate(zip(page.elements, page.derive(wordings_of), strict=True))
        if element.operable and "editable" in element.states and element.form == button.form
        if all(label != move.label for move in moves)
    ]


def _names_in(moves: Sequence[Move], goal: str) -> list[str]:
    """Of the records that the path opens or acts on, as far as the goal says them."""
    cells = (cell for move in moves if not move.verb for cell in (move.label, *move.row.split(" | ")))
    return [cell for cell in cells if len(terms(cell) & terms(goal)) >= 2]


def _first_typed(moves: Sequence[Move]) -> int:
    return next(at for at, move in enumerate(moves) if move.verb == "type")


def _fills_an_empty_form(moves: Sequence[Move]) -> bool:
    typed = [move for move in moves[:-1] if move.verb == "type"]
    is_named = bool(typed) and any(map(str.isalpha, typed[0].value))
    return is_named and not any(move.results for move in typed) and not any(map(writes, moves[:-1]))


def _words_for(text: str, goal: str) -> str:
    """The goal's own, from its first word of the text to the last of that run. A search types only such spans."""
    words, sought = goal.split(), terms(text)
    runs: list[list[int]] = []
    for at in (at for at, word in enumerate(words) if terms(word) & sought):
        if not runs or at - runs[-1][-1] > 2:
            runs.append([])
        runs[-1].append(at)
    run = max(runs, key=len, default=None)
    return " ".join(words[run[0] : run[-1] + 1]).strip("\"'.,:;?!") if run else text


def _sending(last: Move, typed: Move) -> Move:
    """Its write tells of that field too."""
    cell = f"{typed.label.lower().rstrip(' :*')} = {typed.value}"
    at = next((at for at, one in enumerate(last.results) if is_a_write(one)), None)
    if at is None:
        return last
    head, _, cells = last.results[at].partition(" : ")
    told = f"{head} : {' | '.join(filter(None, (cell, cells)))}"
    return last._replace(results=(*last.results[:at], told, *last.results[at + 1 :]))
