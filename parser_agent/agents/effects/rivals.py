"""Rivals: the same line on another record, which the goal fits no worse."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from parser_agent.agents.effects.doors import build_of, items_among
from parser_agent.agents.effects.moves import account_of, wordings_of
from parser_agent.agents.effects.outcomes import follow, outcome_of
from parser_agent.agents.effects.site_map import Control, kind_of
from parser_agent.core.action import EDITS, Action
from parser_agent.core.search import SearchOver, Simulator, Transition
from parser_agent.core.state import State, way_to
from parser_agent.support.words import phrase, terms

_MOST_TRIED = 3
"""Other records for each step of the line."""
_SHARE_IF_NAMED, _SHARE_IF_UNNAMED = 0.3, 0.8
"""Of the line's value, what a rival needs. Where the goal's words pick neither, the judge may know better."""


class Rival(NamedTuple):
    name: str
    line: Transition[State] | None
    """None if no fork step was left to try it."""
    fits_better: bool


class _Fit(NamedTuple):
    words: frozenset[str]
    """The goal's, which the record shows."""
    cells: int
    """How many of the record's cells the goal gives whole."""


class _Record(NamedTuple):
    action: Action
    name: str


def rivals_of(simulator: Simulator[State, Action], root: State, line: Transition[State]) -> tuple[str, list[Rival]]:
    """The name of the line's own record, and its rivals at the first step that has any."""
    states, actions = way_to(line.state)[len(root.history) :], line.state.history[len(root.history) :]
    for at, action in enumerate(actions if line.state.derive(outcome_of) else ()):
        if _sends_an_edited_form(states[at], action) or not (records := _records(states[at], action)):
            continue
        own, *others = records
        fit, found = _fit(root.goal, own.name), []
        no_worse = (one for one in others if _is_no_worse(_fit(root.goal, one.name), fit))
        for other in islice(no_worse, _MOST_TRIED):
            fits_better = _fit(root.goal, other.name) != fit
            try:
                rival = follow(simulator, states[at], (other.action, *actions[at + 1 :]))
            except SearchOver:
                found += [Rival(other.name, None, fits_better)] if fit.words else []
                continue
            if _does_as_well(rival, line, _SHARE_IF_NAMED if fit.words else _SHARE_IF_UNNAMED):
                found.append(Rival(other.name, rival, fits_better))
        if found:
            return own.name, found
    return "", []


def _does_as_well(rival: Transition[State], line: Transition[State], share: float) -> bool:
    outcome = rival.state.derive(outcome_of)
    if rival.lost or not outcome or outcome == line.state.derive(outcome_of):
        return False
    # A later page of the line may show what tells the two apart.
    own, its = (terms(one.state.goal) & terms(one.state.derive(account_of)) for one in (line, rival))
    return its >= own and rival.value >= share * line.value


def _records(state: State, action: Action) -> list[_Record]:
    """The record that the action picks, and then the others that it could have picked."""
    page, at = state.observation, state.observation.find(action.target)
    if at is None:
        return []
    if action.kind == "select":
        options = [action.value or "", *(one for one in page.elements[at].options if one != action.value)]
        return [_Record(replace(action, value=option), option) for option in options]
    wordings = state.derive(wordings_of)
    return [
        _Record(replace(action, target=page.targets[place]), " | ".join(filter(None, wordings[place])))
        for place in (at, *_twins(state, at))
    ]


def _twins(state: State, at: int) -> Iterator[int]:
    own = state.elements[at]
    items = items_among(list(map(Control, state.observation.targets, state.elements, state.derive(wordings_of))))
    for place, other in enumerate(state.elements):
        if place == at or not other.operable or other.role != own.role:
            continue
        if own.attrs.get("href", "#") == other.attrs.get("href") and "#" not in own.attrs["href"]:
            continue
        if kind_of(other) == kind_of(own) or (at in items and place in items and build_of(other) == build_of(own)):
            yield place


def _sends_an_edited_form(state: State, action: Action) -> bool:
    """Another form's Save is no other record."""
    element = state.observation.element(action.target)
    edited = (one.acted_on for one in way_to(state) if one.action and one.action.kind in EDITS)
    return bool(element and element.form) and any(one and element and one.form == element.form for one in edited)


def _fit(goal: str, name: str) -> _Fit:
    cells = (phrase(cell) for cell in name.split(" | "))
    return _Fit(terms(goal) & terms(name), sum(bool(cell.strip()) and cell in phrase(goal) for cell in cells))


def _is_no_worse(one: _Fit, other: _Fit) -> bool:
    return one.words > other.words or (one.words == other.words and one.cells >= other.cells)
