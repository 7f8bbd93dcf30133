"""Wrong lines of the kind that a search makes: they hold the goal's words, in the wrong places."""

import random
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from parser_agent.agents.effects.account import Move
from parser_agent.learning.judging.acting import Step
from parser_agent.learning.judging.imagined import SLOT, Control
from parser_agent.support.words import terms


def jumped(right: Sequence[Step], wrong: Sequence[Step], rng: random.Random) -> list[Step]:
    """Part of the right way, then the end of another line, and perhaps the rest of the right way."""
    way = list(takewhile(lambda step: not step.edits, right[:-1]))
    left_at = rng.randint(0, len(way))
    first_edit = next((at for at, step in enumerate(wrong) if step.edits), len(wrong) - 1)
    rest = way[left_at:] if rng.random() < 0.3 else []
    return [*way[:left_at], *wrong[rng.randint(max(0, first_edit - 2), first_edit) :], *rest]


def borrowed(right: Control, others: Sequence[Control], rng: random.Random) -> Control | None:
    """Another application's control in this one's rows, so that the right row alone proves nothing.

    None if their goals share a word, since the two may then do the same.
    """
    other = rng.choice(others)
    return None if _goal_words(other) & _goal_words(right) else replace(other, screen=right.screen)


def _goal_words(control: Control) -> frozenset[str]:
    return frozenset(terms(" ".join([control.label, *(SLOT.sub("", goal) for goal, _ in control.goals)])))


def filtered(right: Sequence[Step], items: str, words: str, rng: random.Random) -> list[Step]:
    """A list is narrowed to the goal's words, which changes nothing."""
    way = list(takewhile(lambda step: not step.edits, right[:-1]))
    opener = rng.choice((f"All {items} ▾", "Filter", "All ▾", "Sort by", "Show", "View"))
    moves = [Move("", opener), Move("", words)] if rng.random() < 0.7 else [Move("choose", opener, "", words)]
    return [*way[: rng.randint(0, len(way))], *(Step(move, ("filter", move)) for move in moves)]


def miscut(value: str, goal: str, rng: random.Random) -> str:
    """The value with some of the goal's words around it, or without some of its own."""
    before, found, after = goal.rstrip(".").partition(value)
    words = value.split()
    if found and before.strip() and rng.random() < 0.6:
        return " ".join(before.split(" ")[-rng.randint(2, 5) :]) + value
    if found and after.strip("'\" ") and rng.random() < 0.7:
        return value + " ".join(after.split(" ")[: rng.randint(2, 4)])
    return " ".join(rng.choice((words[1:], words[:-1])))
