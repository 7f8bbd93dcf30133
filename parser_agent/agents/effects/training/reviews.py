"""The reviewer's pairs from a tour: summaries of paths that write, and the goal's value for each field."""

import random
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from parser_agent.agents.effects.training.demonstrated import differs, in_a_row, joined
from parser_agent.agents.effects.training.field_values import field_pairs, span_of
from parser_agent.agents.effects.training.misplaced import called_off, made_anew, retitled, typed_in_place_of_chosen
from parser_agent.agents.effects.training.other_records import on_another_record, the_other_way
from parser_agent.agents.effects.training.pairs import Pair
from parser_agent.agents.effects.training.slips import only_sends, slipped, with_values, without_cells, without_value
from parser_agent.agents.effects.training.stages import staged_pairs, with_a_held_link
from parser_agent.agents.effects.training.tours import Shown
from parser_agent.agents.effects.training.unsaved import Labelled, as_if_unsaved, by_another_button
from parser_agent.core.action import EDITS
from parser_agent.core.site_map import Move
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.moves import has_taken_effect, stands_for_a_write, wordings_of
from parser_agent.dom_encoder.summary import old_value, own_row, summary_moves, words_of_an_address
from parser_agent.dom_encoder.summary_text import summarised, writes
from parser_agent.support.words import terms

_LONGEST_JOINED = 5
"""Only paths of so many steps are put in a row, since a long summary costs as much as several."""
_UNSAVED_SHARE = 0.15


class _Path(NamedTuple):
    shown: Shown
    moves: list[Move]
    words: frozenset[str]
    fields: frozenset[str]
    """The labels of those that it types into."""


def reviewed_pairs(shown: Sequence[Shown], rng: random.Random) -> Iterator[Pair]:
    """Another draw has other near misses."""
    paths = [_path(one) for one in shown if has_taken_effect(one.end)]
    openers = [path.moves[0] for path in paths if not path.moves[0].verb and not writes(path.moves[0])]
    for path in paths:
        demonstration = path.shown.demonstration
        others = [other for other in paths if differs(path.shown, other.shown)]
        others = [other for other in others if set(other.shown.demonstration.goals).isdisjoint(demonstration.goals)]
        for given in demonstration.goals:
            own, goal = _as_typed(path, given, rng)
            labelled = _labelled(own, goal, others, rng)
            if rng.random() < _UNSAVED_SHARE:
                labelled = as_if_unsaved(own.moves, labelled)
            for moves, done, on_track in labelled:
                yield Pair(goal, summarised(goal, _with_a_detour(_reordered(moves, rng), openers, rng)), done, on_track)
            if demonstration.kind == "change":
                yield from _with_more_asked(own, goal, others, rng)
                yield from field_pairs(path.shown.end, goal, rng)
        for given in demonstration.near_goals if demonstration.kind == "change" else ():
            own, goal = _as_typed(path, given, rng)
            on_track = None if _may_ask_for_more(given, demonstration.goals) else False
            yield Pair(goal, summarised(goal, _with_a_detour(own.moves, openers, rng)), False, on_track)
    for demonstration, _ in shown:
        if demonstration.kind in ("visit", "question") and paths:
            for goal in demonstration.goals:
                yield Pair(goal, summarised(goal, _near(paths, goal, rng).moves), False, False)


def unrelated_reviews(pairs: Sequence[Pair], rng: random.Random) -> Iterator[Pair]:
    """Some right paths of these pairs, beside goals that share no word with them. Most are of other applications."""
    right = [pair for pair in pairs if pair.done]
    for pair in rng.sample(right, len(right) // 10):
        if terms(goal := rng.choice(right).goal).isdisjoint(terms(f"{pair.goal} {pair.transcript}")):
            yield Pair(goal, pair.transcript, False, False)


def whole_reviews(shown: Sequence[Shown]) -> Iterator[Pair]:
    """Each path that changes something, beside its goals and its near goals, to measure a reviewer by."""
    for demonstration, end in (one for one in shown if one.demonstration.kind == "change"):
        for goals, done in ((demonstration.goals, True), (demonstration.near_goals, False)):
            yield from (Pair(goal, summarised(goal, summary_moves(end)), done) for goal in goals)


def _path(shown: Shown) -> _Path:
    moves = summary_moves(shown.end)
    typed = frozenset(move.label for move in moves if move.verb == "type")
    return _Path(shown, moves, terms(summarised("", moves)), typed)


def _as_typed(path: _Path, goal: str, rng: random.Random) -> tuple[_Path, str]:
    """A search types the goal's own spans. Some lose their capitals, or small letters would pass for a wrong cut."""
    spans = {move.value: span_of(move.value, goal, None) for move in path.moves if move.verb == "type"}
    if rng.random() < 0.45:
        for start, end in filter(None, spans.values()):
            goal = goal[:start] + "".join(letter.lower()[0] for letter in goal[start:end]) + goal[end:]
    typed = {value: goal[slice(*span)] for value, span in spans.items() if span and goal[slice(*span)] != value}
    return path._replace(moves=with_values(path.moves, typed)) if typed else path, goal


def _may_ask_for_more(near_goal: str, goals: Sequence[str]) -> bool:
    """It has all the words of a goal that the path meets, or more words than any, so the path may be its beginning."""
    words = terms(near_goal)
    return any(terms(goal) <= words for goal in goals) or all(len(words) > len(terms(goal)) + 1 for goal in goals)


def _near(paths: Sequence[_Path], goal: str, rng: random.Random) -> _Path:
    return rng.choices(paths, [0.5 + len(terms(goal) & path.words) ** 4 for path in paths])[0]


def _labelled(path: _Path, goal: str, others: Sequence[_Path], rng: random.Random) -> Iterator[Labelled]:
    moves, kind = path.moves, path.shown.demonstration.kind
    if (earlier := [at for at, move in enumerate(moves[:-1], 1) if writes(move)]) and rng.random() < 0.7:
        yield moves[: rng.choice(earlier)], False, True
    # No summary shows that a record was the oldest, so any other would pass too. It must not be claimed.
    if kind == "compares":
        yield moves, False, None
    if kind != "change":
        return
    elsewhere = on_another_record(moves, path.shown.end, goal, rng) if rng.random() < 0.08 else None
    yield _by_way_of(elsewhere, moves) if elsewhere else moves, True, True
    if rng.random() < 0.2 and (held := with_a_held_link(path.shown.end, summary_moves, words_of_an_address, rng)):
        yield held, False, True
    stray = with_a_held_link(rng.choice(others).shown.end, summary_moves, words_of_an_address, rng) if others else None
    if stray and rng.random() < 0.25 and all(move.label != stray[-1].label for move in moves):
        yield stray, False, False
    misses = [miss for miss in _misses(path, goal, others, rng) if miss]
    for miss in rng.sample(misses, min(len(misses), rng.choice((1, 2)))):
        yield miss, False, False
    # Few paths allow these, so they are not left to the draw.
    for misplace in (typed_in_place_of_chosen, retitled):
        if rng.random() < 0.4 and (misplaced := misplace(moves, path.shown.end, goal, rng)):
            yield misplaced, False, False


def _misses(path: _Path, goal: str, others: Sequence[_Path], rng: random.Random) -> Iterator[Sequence[Move] | None]:
    moves, end = path.moves, path.shown.end
    yield slipped(moves, end, goal, rng, are_a_summary=True)
    yield slipped(moves, end, goal, rng, are_a_summary=True)
    elsewhere = on_another_record(moves, end, goal, rng)
    yield _by_way_of(moves, elsewhere) if elsewhere and rng.random() < 0.25 else elsewhere
    yield the_other_way(moves, rng)
    yield _with_a_stray_edit(moves, end, goal, rng)
    if rng.random() < 0.5:
        yield _hollow(moves, rng)
    yield _without_a_tick(moves, rng)
    if rng.random() < 0.3 or end.derive(stands_for_a_write):
        yield by_another_button(moves, end, goal, rng)
    if rng.random() < 0.3:
        yield called_off(moves, goal, rng)
    if others:
        yield made_anew(moves, goal, [other.moves for other in others], rng)
        yield _near(others, goal, rng).moves
        yield _in_another_form(path, goal, others, rng)
        other = rng.choice(others)
        if rng.random() < 0.5 and max(len(moves), len(other.moves)) <= _LONGEST_JOINED:
            yield in_a_row(*rng.sample((moves, other.moves), 2))


def _by_way_of(other: Sequence[Move], moves: Sequence[Move]) -> Sequence[Move]:
    """The other path's record is opened first, and then left for this one's."""
    at = next((at for at, (one, own) in enumerate(zip(other, moves, strict=True)) if one != own), 0)
    only_opens = not other[at].verb and all(result.startswith("shows ") for result in other[at].results)
    return [*other[: at + 1], *moves[at:]] if only_opens else moves


def _in_another_form(path: _Path, goal: str, others: Sequence[_Path], rng: random.Random) -> list[Move] | None:
    """The goal's texts, typed into fields that are for something else."""
    texts = [move.value for move in path.moves if move.verb == "type" and move.value]
    forms = [other for other in others if other.fields and other.fields.isdisjoint(path.fields)]
    if not forms:
        return None
    other = _near(forms, goal, rng)
    old = [move.value for move in other.moves if move.verb == "type" and any(map(str.isalpha, move.value))]
    new = dict(zip(rng.sample(old, len(old)), texts or [_some_words(goal, rng)], strict=False))
    moves = [move for move in other.moves if move.verb != "type" or move.value in new or writes(move)]
    for value in [move.value for move in other.moves if move not in moves and move.value]:
        moves = [without_value(value, move) for move in moves]
    return with_values(moves, new) if new else None


def _hollow(moves: Sequence[Move], rng: random.Random) -> list[Move] | None:
    """The form is sent as it was."""
    *approach, last = moves
    edits = [move for move in approach if move.value or any(one.startswith("now ") for one in move.results)]
    if not edits or not only_sends(last):
        return None
    head, _, cells = last.results[0].partition(" : ")
    # Such a write tells nothing, or its few fields as they were, or one that a script has emptied.
    before = [result.removeprefix("was ") for move in edits for result in move.results if result.startswith("was ")]
    field = cells.partition(" = ")[0]
    sent = rng.choice([head, *(f"{head} : {field} = {value}" for value in (*before, "none") if field)])
    return [*(move for move in approach if move not in edits), last._replace(results=(sent,))]


def _without_a_tick(moves: Sequence[Move], rng: random.Random) -> list[Move] | None:
    """One of several entries of a form is a box, and it is left as it was."""
    ticks = [
        at for at, move in enumerate(moves) if move.results[:1] in (("now on",), ("now off",)) and not writes(move)
    ]
    if not ticks or len(ticks) + sum(bool(move.value) for move in moves) < 2:
        return None
    at = rng.choice(ticks)
    ticked, entered = terms(moves[at].label), [move.value for move in moves if move.value]

    def tells_of_it(cell: str) -> bool:
        return bool(terms(cell) & ticked) and not any(text in cell for text in entered)

    later = [without_cells(move, tells_of_it) for move in moves[at + 1 :]]
    # Results that stay as they were would still show the tick's effect.
    return [*moves[:at], *later] if later != moves[at + 1 :] else None


def _with_a_stray_edit(moves: Sequence[Move], end: State, goal: str, rng: random.Random) -> list[Move] | None:
    """One more box of the form is ticked, or one more option chosen."""
    steps = [state for state in path_to(end) if state.action and state.action.kind in EDITS and state.acted_on]
    if not steps or writes(moves[-1]) == (moves[-1].verb != ""):
        return None
    state, edited, strays = steps[-1], {move.label for move in moves}, []
    form = state.acted_on.form if state.acted_on else ""
    for at, (element, (label, _)) in enumerate(zip(state.elements, state.derive(wordings_of), strict=True)):
        is_beside = element.form == form and (form or "dialog" in element.states)
        if not element.operable or not is_beside or label in edited:
            continue
        if element.role == "checkbox":
            turned = "now off" if "checked" in element.states else "now on"
            strays.append(Move("", label, own_row(state, at), results=(turned,)))
        elif options := [one for one in element.options if one != element.value and terms(one) - terms(goal)]:
            strays.append(Move("choose", label, own_row(state, at), rng.choice(options), old_value(element)))
    return [*moves[:-1], rng.choice(strays), moves[-1]] if strays else None


def _reordered(moves: Sequence[Move], rng: random.Random) -> list[Move]:
    """A form's fields in another order, or the order of their values would pass for their being in the right fields."""
    runs = [list(run) for _, run in groupby(moves, lambda move: bool(move.value) and not writes(move))]
    return [
        move for run in runs for move in (rng.sample(run, len(run)) if run[0].value and not writes(run[0]) else run)
    ]


def _with_a_detour(moves: Sequence[Move], openers: Sequence[Move], rng: random.Random) -> Sequence[Move]:
    """Right and wrong paths get them alike, or a detour would pass for a sign of either."""
    return [rng.choice(openers), *moves] if openers and rng.random() < 0.12 else moves


def _with_more_asked(path: _Path, goal: str, others: Sequence[_Path], rng: random.Random) -> Iterator[Pair]:
    """A stage before the path, or a second clause."""
    if rng.random() < 0.15:
        yield from staged_pairs(goal, path.moves, summarised, rng)
    short = [one for one in others if one.shown.demonstration.kind == "change" and len(one.moves) <= _LONGEST_JOINED]
    if not short or len(path.moves) > _LONGEST_JOINED or rng.random() > 0.15:
        return
    other = rng.choice(short)
    both = joined(goal, rng.choice(other.shown.demonstration.goals), rng)
    early, late = rng.sample((path.moves, other.moves), 2)
    yield Pair(both, summarised(both, in_a_row(early, late)), True, True)
    yield Pair(both, summarised(both, early), False, True)
    slip = slipped(path.moves, path.shown.end, goal, rng, are_a_summary=True) or the_other_way(path.moves, rng)
    if slip and rng.random() < 0.5:
        yield Pair(both, summarised(both, in_a_row(*rng.sample((slip, other.moves), 2))), False, False)


def _some_words(goal: str, rng: random.Random) -> str:
    words = re.findall(r"\w+", goal) or [goal]
    start = rng.randrange(len(words))
    return " ".join(words[start : start + rng.randint(1, 3)])
