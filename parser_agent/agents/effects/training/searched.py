"""Pairs from a lesson: its right paths, the beginnings of those, and the near misses that a search really made."""

import random
from collections.abc import Iterator, Sequence
from typing import TypeVar

from parser_agent.agents.effects.training.lessons import Actions, Lesson
from parser_agent.agents.effects.training.pairs import Pair
from parser_agent.dom_encoder.summary_text import summarised
from parser_agent.dom_encoder.transcript import ANSWER_QUESTION, CHANGE_QUESTION

T = TypeVar("T")
_MOST_RIGHT = 3
_MOST_WRONG = 10
"""Half are those that a judge liked best."""
_MOST_STRAYS = 2


def searched_pairs(lesson: Lesson, rng: random.Random) -> Iterator[Pair]:
    """Another draw has other near misses."""
    right = lesson.right_paths()
    if not lesson.is_a_question:
        for path in _distinct(lesson, right)[:_MOST_RIGHT]:
            yield Pair(lesson.goal, lesson.points[path].transcript, True, True, [(0, len(lesson.goal))])
    wrong = _wrong_paths(lesson, right)
    liked, others = wrong[: _MOST_WRONG // 2], wrong[_MOST_WRONG // 2 :]
    for path in (*liked, *_some(others, _MOST_WRONG // 2, rng)):
        yield Pair(lesson.goal, lesson.points[path].transcript, False, _is_a_beginning(lesson, path, right))
    if right:
        shortest = rng.choice([path for path in right if len(path) == len(right[0])])
        yield from _unfinished(lesson, shortest, right, rng)
        yield Pair(lesson.goal, ANSWER_QUESTION, False, lesson.is_a_question)
        if lesson.is_a_question or lesson.points[shortest].outcome:
            yield Pair(lesson.goal, CHANGE_QUESTION, False, not lesson.is_a_question)


def searched_reviews(lesson: Lesson, rng: random.Random) -> Iterator[Pair]:
    """The reviewer's pairs, of the paths that end with a write. Another draw has other near misses."""
    reviews = list(finished_reviews(lesson))
    right, wrong = [pair for pair in reviews if pair.done], [pair for pair in reviews if not pair.done]
    liked, others = wrong[:_MOST_WRONG], wrong[_MOST_WRONG:]
    yield from (*_some(right, _MOST_RIGHT, rng), *_some(liked, _MOST_WRONG // 2, rng), *_some(others, 2, rng))


def finished_reviews(lesson: Lesson) -> Iterator[Pair]:
    """Every labelled path that the reviewer could have been asked about, the best liked of the wrong ones first."""
    right, seen = lesson.right_paths(), set()
    for path in (*([] if lesson.is_a_question else right), *_wrong_paths(lesson, right)):
        if (summary := summarised(lesson.goal, lesson.points[path].summary)) and summary not in seen:
            seen.add(summary)
            yield Pair(lesson.goal, summary, path in right, _is_a_beginning(lesson, path, right))


def finished_pairs(lesson: Lesson) -> Iterator[Pair]:
    """Every path that the commit rule could have been asked about, to measure a judge by."""
    right = lesson.right_paths()
    for paths, done in (
        (_distinct(lesson, [] if lesson.is_a_question else right), True),
        (_wrong_paths(lesson, right), False),
    ):
        yield from (Pair(lesson.goal, lesson.points[path].transcript, done) for path in paths)


def _wrong_paths(lesson: Lesson, right: Sequence[Actions]) -> list[Actions]:
    """Those that the check refused, or that change more than a right one. The best liked come first."""
    outcomes = {lesson.points[path].outcome for path in right}
    found = []
    for path, point in lesson.points.items():
        has_just_changed = bool(path) and point.outcome != lesson.points[path[:-1]].outcome
        is_needless = lesson.is_impossible or any(outcome < point.outcome for outcome in outcomes)
        if (has_just_changed and is_needless) or lesson.verdicts.get(path) is False:
            found.append(path)
    return _distinct(lesson, sorted(found, key=lambda path: -lesson.values.get(path, 0)))


def _is_a_beginning(lesson: Lesson, path: Actions, right: Sequence[Actions]) -> bool | None:
    """None if nothing shows whether the goal could still be met from there."""
    outcome = lesson.points[path].outcome
    if any(one[: len(path)] == path for one in right):
        return True
    if not outcome or not (right or lesson.is_impossible):
        return None
    return any(outcome < lesson.points[one].outcome for one in right)


def _unfinished(lesson: Lesson, path: Actions, right: Sequence[Actions], rng: random.Random) -> Iterator[Pair]:
    """Beginnings of a right path, and paths that were tried and led nowhere."""
    on_the_way = [lesson.points[one[:end]] for one in right for end in range(1, len(one) + 1)]
    pages, moves = {point.fingerprint for point in on_the_way}, {point.intended for point in on_the_way}
    # Another way to a page of a right path is as good, and so are that path's moves in another order.
    moves |= {point.intended for point in lesson.points.values() if point.fingerprint in pages and not point.outcome}
    led_nowhere = [point for point in lesson.points.values() if point.intended and point.intended not in moves]
    for point in _some([point for point in led_nowhere if not point.outcome], _MOST_STRAYS, rng):
        yield Pair(lesson.goal, point.transcript, False, False)
    if path and not lesson.is_a_question:
        for end in {len(path) - 1, rng.randrange(len(path))}:
            yield Pair(lesson.goal, lesson.points[path[:end]].transcript, False, True)


def _distinct(lesson: Lesson, paths: Sequence[Actions]) -> list[Actions]:
    """The first of those that read alike."""
    found: dict[str, Actions] = {}
    for path in paths:
        found.setdefault(lesson.points[path].transcript, path)
    return list(found.values())


def _some(items: Sequence[T], most: int, rng: random.Random) -> list[T]:
    return rng.sample(items, min(most, len(items)))
