"""The reviewer's pairs for goals that dictate their steps, as in: Click "Campaigns", and then Archive."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from parser_agent.agents.effects.training.pairs import Pair
from parser_agent.agents.effects.training.tours import Shown
from parser_agent.agents.effects.training.unsaved import answered
from parser_agent.core.action import Action
from parser_agent.core.site_map import Move
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.moves import intended_in, wordings_of
from parser_agent.dom_encoder.summary import own_row, summary_moves
from parser_agent.dom_encoder.summary_text import summarised, writes
from parser_agent.support.words import phrase, terms

_MOST_STEPS = 4
_MOST_WORDS = 5
_KINDS = {"link": "link", "tab": "tab", "menuitem": "menu item", "option": "option", "generic": "item"}
_CLICKS = (
    *("click {name}", "click on {name}", "press {name}", "hit {name}", "tap {name}", "select {name}", "use {name}"),
    *("click the {name} {kind}", "press the {name} {kind}", "click on the {kind} {name}", "activate {kind} {name}"),
    *("find the {kind} called {name} and click it", "choose the {kind} that says {name}", "go for {name}"),
)
_ENTRIES = {
    "type": ("type {value} into {name}", "enter {value} as the {name}", "put {value} in the {name} box"),
    "choose": ("pick {value} for {name}", "select {value} from the {name} list", "set {name} to {value}"),
    "now on": ("tick {name}", "check the {name} box", "select {name}", "switch on {name}"),
    "now off": ("untick {name}", "clear the {name} box", "switch off {name}"),
}
_IN_A_ROW = ("{step} next to {record}", "for {record}, {step}", "find {record} and {step}", "{step} in {record}'s row")
_JOINS = (", then ", " and ", ", and then ", ". Then ", ", ")


class _Step(NamedTuple):
    move: Move
    kind: str
    record: str
    """The cell by which the goal names its row, if the page has several such controls."""


def dictated_reviews(shown: Sequence[Shown], rng: random.Random) -> Iterator[Pair]:
    """For each demonstration: some of its first steps, or some of them and then any other control."""
    for one in shown:
        end = rng.choice(path_to(one.end)[:_MOST_STEPS])
        way, lasts = summary_moves(end), _clicks_on(end)
        if any(map(writes, way)) or not all(map(_can_be_said, way)) or len(lasts) < 2:
            continue
        taken = one.end.history[len(end.history) :][:1]
        last = lasts[taken[0]] if taken and taken[0] in lasts and rng.random() < 0.6 else rng.choice([*lasts.values()])
        # The way to a control may go unsaid, and what was entered may not.
        said = [_Step(move, "button", "") for move in way if _entry_of(move) or rng.random() < 0.6]
        goal = _goal_for([*said, last], rng)
        yield Pair(goal, summarised(goal, [*way, answered(last.move)]), True, True)
        if other := _another(last, list(lasts.values()), goal, rng):
            yield Pair(goal, summarised(goal, [*way, answered(other.move)]), False, None)
        if entries := [move for move in way if _entry_of(move)]:
            left_out = rng.choice(entries)
            without = [*(move for move in way if move is not left_out), answered(last.move)]
            yield Pair(goal, summarised(goal, without), False, False)
        elif said and not terms(last.move.label) <= terms(summarised("", way)):
            yield Pair(goal, summarised(goal, [*way[:-1], answered(way[-1])]), False, True)


def _clicks_on(state: State) -> dict[Action, _Step]:
    """Those that a goal can name."""
    page, labels, found = state.observation, Counter(label for label, _ in state.derive(wordings_of)), {}
    for at, element in enumerate(page.elements):
        if element.operable and (element.role == "button" or element.role in _KINDS):
            action = Action("click", page.targets[at])
            move = intended_in(state, action)._replace(row=own_row(state, at))
            is_one_of_several = labels[move.label] > 1
            record = move.row.partition(" | ")[0] if is_one_of_several else ""
            if _can_be_said(move) and (not is_one_of_several or 0 < len(record.split()) <= _MOST_WORDS):
                found[action] = _Step(move, _KINDS.get(element.role, "button"), record)
    return found


def _can_be_said(move: Move) -> bool:
    return move.verb in ("", "type", "choose") and 0 < len(terms(move.label)) <= len(move.label.split()) <= _MOST_WORDS


def _entry_of(move: Move) -> str | None:
    return next((one for one in (move.verb, *move.results) if one in _ENTRIES), None)


def _another(last: _Step, others: Sequence[_Step], goal: str, rng: random.Random) -> _Step | None:
    """Most often one that shares words with the goal."""
    own = phrase(last.move.label), phrase(last.record)
    others = [one for one in others if (phrase(one.move.label), phrase(one.record)) != own]
    # A row, and the link in it, may both do.
    others = [one for one in others if not terms(" ".join(own)) <= terms(f"{one.move.label} {one.record}")]
    nearness = [1 + 5 * len(terms(goal) & terms(f"{one.move.label} {one.move.row}")) for one in others]
    return rng.choices(others, nearness)[0] if others else None


def _goal_for(steps: Sequence[_Step], rng: random.Random) -> str:
    quote = rng.choice(('"', '"', ""))
    goal = _said(steps[0], quote, rng)
    for step in steps[1:]:
        goal += rng.choice(_JOINS) + _said(step, quote, rng)
    return f"{goal[0].upper()}{goal[1:]}."


def _said(step: _Step, quote: str, rng: random.Random) -> str:
    label, bracket, hint = step.move.label.partition("[")
    name, kind = f"{quote}{label.strip(' :*')}{quote}", step.kind
    if bracket and not label.strip():
        name, kind = hint.strip(" ]"), "icon"
    entry = _entry_of(step.move)
    template = rng.choice(_ENTRIES[entry] if entry else _CLICKS)
    text = template.format(name=name, kind=kind, value=f"{quote}{step.move.value}{quote}")
    return rng.choice(_IN_A_ROW).format(step=text, record=step.record) if step.record else text
