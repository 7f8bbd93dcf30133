"""Wrong paths of the kind that a search makes: they hold the goal's words, in the wrong places."""

import random
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from parser_agent.agents.effects.training.acting import Intent, Step
from parser_agent.agents.effects.training.imagined import SLOT, Control
from parser_agent.core.site_map import Move
from parser_agent.dom_encoder.transcript import spelled_out
from parser_agent.support.words import terms


def jumped(right: Sequence[Step], wrong: Sequence[Step], rng: random.Random) -> list[Step]:
    """Part of the right path, then the end of another, and perhaps the rest of the right one."""
    approach = list(takewhile(lambda step: not step.edits, right[:-1]))
    left_at = rng.randint(0, len(approach))
    first_edit = next((at for at, step in enumerate(wrong) if step.edits), len(wrong) - 1)
    rest = approach[left_at:] if rng.random() < 0.3 else []
    return [*approach[:left_at], *wrong[rng.randint(max(0, first_edit - 2), first_edit) :], *rest]


def borrowed(right: Control, others: Sequence[Control], rng: random.Random) -> Control | None:
    """Another application's control in this one's rows, so that the right row alone proves nothing.

    None if their goals share a word, since the two may then do the same.
    """
    other = rng.choice(others)
    return None if _goal_words(other) & _goal_words(right) else replace(other, screen=right.screen)


def namesake(right: Intent, goal: str, others: Sequence[Control], rng: random.Random) -> Intent | None:
    """The same verb on another kind of thing with the same name, such as a person's comment and their account.

    None unless the goal says which kind it means.
    """
    verb, named = right.control.label.split()[0], terms(goal) & terms(spelled_out(right.control.screen.items))
    twins = [one for one in others if one.kind == right.control.kind and one.label.split()[0] == verb]
    if not named or not twins or named & _goal_words(twin := rng.choice(twins)):
        return None
    if named & terms(" ".join((*twin.screen.way, spelled_out(twin.screen.items)))):
        return None
    row = " | ".join((right.row.split(" | ")[0], *rng.choice(list(twin.screen.rows)).split(" | ")[1:]))
    values = {slot: right.values.get(slot) or rng.choice(list(known)) for slot, known in twin.values.items()}
    return Intent(twin, row, values, clutter=right.clutter)


def rowless(right: Intent, elsewhere: Control) -> Intent:
    """The same setting, of the whole site or of another thing, where the goal names a row."""
    control, owner = right.control, elsewhere.screen.items.removesuffix("s")
    details = {name: f"{owner}.{control.details[name]}" for name in ("key",) if name in control.details}
    screen = replace(elsewhere.screen, rows={})
    return replace(right, control=replace(control, screen=screen, details={**control.details, **details}), row="")


def hollow(right: Sequence[Step]) -> list[Step]:
    """A form is sent with nothing entered, and the page says that all went well. Empty if the path has no form."""
    *approach, last = right
    if last.move.verb or not any(step.edits and step.ending for step in approach):
        return []
    results = tuple(one for one in last.move.results if one.startswith(("said", "sent")) and "=" not in one)
    return [
        *(step for step in approach if not step.edits),
        Step(last.move._replace(results=results), ("hollow",), "", True),
    ]


def with_detours(path: Sequence[Step], labels: Sequence[str], rng: random.Random) -> list[Step]:
    """Right and wrong paths get them alike, or a detour would pass for a sign of either."""
    steps = list(path)
    for _ in range(rng.choice((0, 0, 0, 0, 0, 1, 1, 2)) if steps else 0):
        label = rng.choice(labels)
        steps.insert(rng.choice((0, rng.randrange(len(steps)))), Step(Move("", label), ("detour", label)))
    return steps


def _goal_words(control: Control) -> frozenset[str]:
    return frozenset(terms(" ".join([control.label, *(SLOT.sub("", goal) for goal, _ in control.goals)])))


def filtered(right: Sequence[Step], items: str, words: str, rng: random.Random) -> list[Step]:
    """A list is narrowed to the goal's words, which changes nothing."""
    approach = list(takewhile(lambda step: not step.edits, right[:-1]))
    opener = rng.choice((f"All {items} ▾", "Filter", "All ▾", "Sort by", "Show", "View"))
    moves = [Move("", opener), Move("", words)] if rng.random() < 0.7 else [Move("choose", opener, "", words)]
    return [*approach[: rng.randint(0, len(approach))], *(Step(move, ("filter", move)) for move in moves)]


def miscut(value: str, goal: str, rng: random.Random) -> str:
    """The value with some of the goal's words around it, or without some of its own."""
    before, found, after = goal.rstrip(".").partition(value)
    words = value.split()
    if found and before.strip() and rng.random() < 0.6:
        return " ".join(before.split(" ")[-rng.randint(2, 5) :]) + value
    if found and after.strip("'\" ") and rng.random() < 0.7:
        return value + " ".join(after.split(" ")[: rng.randint(2, 4)])
    return " ".join(rng.choice((words[1:], words[:-1])))
