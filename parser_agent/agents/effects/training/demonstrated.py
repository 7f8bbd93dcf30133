"""Pairs from a tour. A demonstration's near misses are its near goals, its slips, and the application's other paths."""

import random
import re
from collections.abc import Iterator, Sequence

from parser_agent.action_space.controls import kind_of
from parser_agent.action_space.dates import dates_in, field_format
from parser_agent.action_space.ranking import actions_on
from parser_agent.agents.effects.training.next_steps import next_steps
from parser_agent.agents.effects.training.other_records import on_another_record, the_other_way
from parser_agent.agents.effects.training.pairs import Pair, Span
from parser_agent.agents.effects.training.slips import slipped
from parser_agent.agents.effects.training.stages import staged_pairs, with_a_held_link
from parser_agent.agents.effects.training.tours import Shown
from parser_agent.core.action import Action
from parser_agent.core.observation import Element
from parser_agent.core.site_map import Move
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.change import outcome_of
from parser_agent.dom_encoder.moves import (
    controls_of,
    intended,
    intended_in,
    telling_moves_of,
    transcript_of,
    words_of_a_path,
)
from parser_agent.dom_encoder.transcript import ANSWER_QUESTION, CHANGE_QUESTION, field_question, told
from parser_agent.support.words import terms

_STEPS_A_GOAL = 2
_FIELDS_A_GOAL = 5
_JOINS = (" and ", " and ", ", and ", ", then ", ". Also ", ". Then ")
_WORD = re.compile(r"\w+")


def demonstrated_pairs(shown: Sequence[Shown], rng: random.Random) -> Iterator[Pair]:
    """Another draw has other near misses."""
    for one in shown:
        others = [other for other in shown if differs(one, other)]
        demonstration = one.demonstration
        for goal in demonstration.goals:
            yield from _whole_paths(one, goal, others, rng)
            yield from _along(one.end, goal, rng)
            yield from _field_questions(one.end, goal, rng)
            if demonstration.kind != "change" or rng.random() < 0.15:
                yield Pair(goal, ANSWER_QUESTION, False, demonstration.kind == "question")
                yield Pair(goal, CHANGE_QUESTION, False, demonstration.kind not in ("question", "visit"))
            if demonstration.kind == "change" and rng.random() < 0.3:
                yield from _with_another(one, goal, others, rng)
            if demonstration.kind == "change" and rng.random() < 0.15:
                yield from staged_pairs(goal, one.end.derive(telling_moves_of), lambda _, moves: told(moves), rng)
            if demonstration.kind == "change" and rng.random() < 0.4:
                held = with_a_held_link(one.end, lambda state: state.derive(telling_moves_of), words_of_a_path, rng)
                yield from [Pair(goal, told(held), False, True)] if held else ()
        if demonstration.kind in ("change", "visit"):
            for goal in demonstration.near_goals:
                yield Pair(goal, one.end.derive(transcript_of), False, False)


def finished_paths(shown: Sequence[Shown]) -> Iterator[Pair]:
    """Each path beside its goals and its near goals, to measure a judge by."""
    for demonstration, end in shown:
        if demonstration.kind in ("change", "visit"):
            yield from (Pair(goal, end.derive(transcript_of), True) for goal in demonstration.goals)
            yield from (Pair(goal, end.derive(transcript_of), False) for goal in demonstration.near_goals)


def differs(one: Shown, other: Shown) -> bool:
    """Neither is a part of the other."""
    own, its = one.end.derive(outcome_of), other.end.derive(outcome_of)
    if own and its:
        return not (own <= its or its <= own)
    return not set(other.end.history) <= set(one.end.history) and other.end.fingerprint != one.end.fingerprint


def _whole_paths(one: Shown, goal: str, others: Sequence[Shown], rng: random.Random) -> Iterator[Pair]:
    end, kind = one.end, one.demonstration.kind
    if kind in ("change", "visit"):
        yield Pair(goal, end.derive(transcript_of), True, True, [(0, len(goal))])
    elif kind == "question":
        yield Pair(goal, end.derive(transcript_of), False, True)
    if kind in ("change", "visit"):
        moves = end.derive(telling_moves_of)
        misses = slipped(moves, end, goal, rng), on_another_record(moves, end, goal, rng), the_other_way(moves, rng)
        yield from (Pair(goal, told(miss), False, False) for miss in misses if miss)
    if not others:
        return
    nearness = [1 + len(terms(goal) & terms(other.end.derive(transcript_of))) ** 3 for other in others]
    whole, begun = (other.end for other in rng.choices(others, nearness, k=2))
    yield Pair(goal, whole.derive(transcript_of), False, False)
    pages = {state.fingerprint for state in path_to(end)}
    strays = [state for state in path_to(begun) if state.fingerprint not in pages and state.action not in end.history]
    if strays:
        transcript = rng.choice(strays[:2]).derive(transcript_of)
        yield Pair(goal, transcript, False, False, _words_in(goal, transcript))


def _words_in(goal: str, transcript: str) -> list[Span]:
    return [word.span() for word in _WORD.finditer(goal) if terms(word[0]) & terms(transcript)]


def _along(end: State, goal: str, rng: random.Random) -> Iterator[Pair]:
    """Some steps before they are tried, beside their rivals, and a beginning of the path."""
    path, outcome = path_to(end), end.derive(outcome_of)
    for at in rng.sample(range(len(path) - 1), min(_STEPS_A_GOAL, len(path) - 1)):
        state, steps = path[at], next_steps(path, at)
        so_far = state.derive(telling_moves_of)
        if not steps.right:
            continue
        action = rng.choice(sorted(steps.right, key=repr))
        yield Pair(goal, told((*so_far, intended_in(state, action)), "next"), False, True)
        for move in _rivals(state, action, goal, steps.right | steps.unknown, rng):
            yield Pair(goal, told((*so_far, move), "next"), False, False)
    if beginnings := [state for state in path[1:-1] if not outcome or state.derive(outcome_of) != outcome]:
        state = rng.choice(beginnings)
        transcript = state.derive(transcript_of)
        met = None if state.derive(outcome_of) else _words_in(goal, transcript)
        # Where a visit ends is a matter of taste.
        yield Pair(goal, transcript, False if outcome else None, True, met)


def _rivals(state: State, taken: Action, goal: str, allowed: frozenset[Action], rng: random.Random) -> list[Move]:
    """One that has the goal's words, and one that is like the right control or came with it."""
    own, element = intended_in(state, taken), state.observation.element(taken.target)
    own_words, sought = terms(f"{own.label} {own.row}"), terms(goal)
    before = state.previous.observation.positions if state.previous else {}
    typed = [one.value for one in allowed if one.kind == "type"]
    moves, by_words, by_place = [], [], []
    for control in state.derive(controls_of):
        words = terms(" ".join(control.wording))
        is_alike = element is not None and kind_of(control.element) == kind_of(element)
        # Another control with the same words, such as the row around a link, may do as well.
        if control.target != taken.target and not is_alike and own_words and own_words <= words:
            continue
        actions = list(actions_on(control))
        for action in actions:
            if action.kind == "type":
                action = Action("type", action.target, rng.choice(sorted(typed, key=str) or [some_words(goal, rng)]))
            if action in allowed or (move := intended(action, control.wording)) == own:
                continue
            moves.append(move)
            shared = len(sought & terms(f"{move.label} {move.value}")) + len(sought & words) / 2
            by_words.append((0.1 + shared**2) / len(actions) ** 0.5)
            by_place.append((1 + 6 * is_alike + 10 * (control.target not in before)) / len(actions))
    return list(dict.fromkeys(rng.choices(moves, weights)[0] for weights in (by_words, by_place))) if moves else []


def some_words(goal: str, rng: random.Random) -> str:
    words = _WORD.findall(goal) or [goal]
    start = rng.randrange(len(words))
    return " ".join(words[start : start + rng.randint(1, 3)])


def _field_questions(end: State, goal: str, rng: random.Random) -> Iterator[Pair]:
    entered = [
        (state, intended_in(state.previous, state.action))
        for state in path_to(end)
        if state.previous and state.action and state.action.kind in ("type", "select")
    ]
    for state, move in rng.sample(entered, min(_FIELDS_A_GOAL, len(entered))):
        if span := span_of(move.value, goal, state.acted_on):
            yield Pair(goal, field_question(move.label, move.row), value=span)
    state = rng.choice([state for state, _ in entered] or path_to(end))
    filled = {move.label for _, move in entered}
    # A search that the path did without is not wrong.
    unasked = [
        control.wording
        for control in state.derive(controls_of)
        if "editable" in control.element.states and control.wording[0] not in filled and control.element.form
    ]
    if unasked:
        yield Pair(goal, field_question(*rng.choice(unasked)), value=(0, 0))


def span_of(value: str, goal: str, field: Element | None) -> Span | None:
    for text in filter(None, (value, value.rstrip("."))):
        if found := re.search(rf"(?<!\w){re.escape(text)}(?!\w)", goal, re.IGNORECASE):
            return found.span()
    layout = field and field_format(field)
    return dates_in(goal, layout).get(value) if layout else None


def _with_another(one: Shown, goal: str, others: Sequence[Shown], rng: random.Random) -> Iterator[Pair]:
    """Two demonstrations in a row meet a goal of two clauses, and neither clause alone."""
    short = [other for other in others if other.demonstration.kind == "change" and len(other.end.history) <= 4]
    if len(short) < 2 or len(one.end.history) > 5:
        return
    other, stranger = rng.sample(short, 2)
    first = goal.rstrip(". ")
    both = joined(first, rng.choice(other.demonstration.goals), rng)
    (early, early_span), (late, _) = rng.sample([(one, (0, len(first))), (other, (len(first), len(both)))], 2)
    moves = in_a_row(early.end.derive(telling_moves_of), late.end.derive(telling_moves_of))
    done = len(early.end.derive(telling_moves_of))
    yield Pair(both, told(moves), True, True, [(0, len(both))])
    yield Pair(both, told(moves[:done]), False, True, [early_span])
    if moves[done:]:
        yield Pair(both, told((*moves[:done], moves[done]._replace(results=())), "next"), False, True, [early_span])
    if rng.random() < 0.5:
        yield Pair(goal, told(moves), False, False)
    elif differs(late, stranger):
        yield Pair(
            both, told(in_a_row(moves[:done], stranger.end.derive(telling_moves_of))), False, False, [early_span]
        )


def joined(first: str, second: str, rng: random.Random) -> str:
    """One goal that asks for both."""
    return f"{first.rstrip('. ')}{rng.choice(_JOINS)}{second[0].lower()}{second[1:]}"


def in_a_row(first: Sequence[Move], second: Sequence[Move]) -> list[Move]:
    """The way to a screen that is open already is not taken again."""
    is_open = len(second) > 1 and first[0] == second[0]
    return [*first, *second[is_open:]]
