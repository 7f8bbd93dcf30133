"""Pairs from a tour. A demonstration's near misses are its near goals, its slips, and the application's other paths."""

import random
import re
from collections.abc import Iterator, Sequence

from parser_agent.agents.effects.training.other_records import on_another_record, the_other_way
from parser_agent.agents.effects.training.pairs import Pair, Span
from parser_agent.agents.effects.training.slips import slipped
from parser_agent.agents.effects.training.stages import staged_pairs, with_a_held_link
from parser_agent.agents.effects.training.tours import Shown
from parser_agent.core.site_map import Move
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.change import outcome_of
from parser_agent.dom_encoder.moves import (
    telling_moves_of,
    transcript_of,
    words_of_a_path,
)
from parser_agent.dom_encoder.transcript import ANSWER_QUESTION, CHANGE_QUESTION, told
from parser_agent.support.words import terms

_JOINS = (" and ", " and ", ", and ", ", then ", ". Also ", ". Then ")
_WORD = re.compile(r"\w+")


def demonstrated_pairs(shown: Sequence[Shown], rng: random.Random) -> Iterator[Pair]:
    """Another draw has other near misses."""
    for one in shown:
        others = [other for other in shown if differs(one, other)]
        demonstration = one.demonstration
        for goal in demonstration.goals:
            yield from _whole_paths(one, goal, others, rng)
            yield from _a_beginning(one.end, goal, rng)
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


def _a_beginning(end: State, goal: str, rng: random.Random) -> Iterator[Pair]:
    outcome = end.derive(outcome_of)
    if beginnings := [state for state in path_to(end)[1:-1] if not outcome or state.derive(outcome_of) != outcome]:
        state = rng.choice(beginnings)
        transcript = state.derive(transcript_of)
        met = None if state.derive(outcome_of) else _words_in(goal, transcript)
        # Where a visit ends is a matter of taste.
        yield Pair(goal, transcript, False if outcome else None, True, met)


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
