"""Rivals: the same path on another record, which the goal fits no worse."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from parser_agent.action_space.controls import build_of, items_among, kind_of
from parser_agent.core.action import EDITS, Action
from parser_agent.core.search import SearchOver, Simulator
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.change import outcome_of
from parser_agent.dom_encoder.moves import transcript_of, wordings_of
from parser_agent.runner.page_domain import PAGES, PagePath
from parser_agent.search.paths import follow
from parser_agent.support.settings import Count, Settings, Share
from parser_agent.support.words import phrase, terms


class RivalSettings(Settings, frozen=True):
    tried: Count = 3
    """How many other records are tried at each step of the path."""
    share_if_named: Share = 0.3
    """The share of the path's value that a rival needs, where the goal has words of both records."""
    share_if_unnamed: Share = 0.8
    """The same where it has words of neither, and the reward model may know better."""


class Rival(NamedTuple):
    name: str
    path: PagePath | None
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


def rivals_of(simulator: Simulator[State, Action], path: PagePath, settings: RivalSettings) -> tuple[str, list[Rival]]:
    """The name of the path's own record, and its rivals at the first step that has any."""
    if path.won or not path.end.derive(outcome_of):
        return "", []
    for at, (state, action) in enumerate(zip(path.states, path.actions, strict=False)):
        if _sends_an_edited_form(state, action) or not (records := _records(state, action)):
            continue
        if rivals := list(_rivals_at(simulator, path, at, records, settings)):
            return records[0].name, rivals
    return "", []


def _rivals_at(
    simulator: Simulator[State, Action], path: PagePath, at: int, records: list[_Record], settings: RivalSettings
) -> Iterator[Rival]:
    goal, (own, *others) = path.end.goal, records
    fit = _fit(goal, own.name)
    share = settings.share_if_named if fit.words else settings.share_if_unnamed
    no_worse = (other for other in others if _is_no_worse(_fit(goal, other.name), fit))
    for other in islice((one for one in no_worse if not _is_of_the_same_record(goal, one, own)), settings.tried):
        fits_better = _fit(goal, other.name) != fit
        try:
            arrival = follow(simulator, PAGES, path.states[at], (other.action, *path.actions[at + 1 :]))
        except SearchOver:
            if fit.words:
                yield Rival(other.name, None, fits_better)
            continue
        if not arrival.lost and _does_as_well(rival := PAGES.path(path.states[0], arrival), path, share):
            yield Rival(other.name, rival, fits_better)


def _is_of_the_same_record(goal: str, other: _Record, own: _Record) -> bool:
    """As View is, beside a record's name. Peers in a row, such as a week's days, stay rivals unless the goal picks."""
    (label, *row), (own_label, *own_row) = other.name.split(" | "), own.name.split(" | ")
    if {label, *row} != {label, own_label, *own_row} or own_label not in row:
        return False
    if label not in own_row:
        return _fit(goal, other.name) == _fit(goal, own.name)
    return _fit(goal, label).words < _fit(goal, own_label).words


def _does_as_well(rival: PagePath, path: PagePath, share: float) -> bool:
    outcome = rival.end.derive(outcome_of)
    if not outcome or outcome == path.end.derive(outcome_of):
        return False
    # A later page of the path may show what tells the two apart.
    own, its = (terms(one.end.goal) & terms(one.end.derive(transcript_of)) for one in (path, rival))
    return its >= own and rival.value >= share * path.value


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
        for place in (at, *twins_of(state, at))
    ]


def twins_of(state: State, at: int) -> Iterator[int]:
    """The places of the same control in other rows, and of the other items of its list."""
    own = state.elements[at]
    items = items_among(state.elements)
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
    edited = (one.acted_on for one in path_to(state) if one.action and one.action.kind in EDITS)
    return bool(element and element.form) and any(one and element and one.form == element.form for one in edited)


def _fit(goal: str, name: str) -> _Fit:
    cells = (phrase(cell) for cell in name.split(" | "))
    return _Fit(terms(goal) & terms(name), sum(bool(cell.strip()) and cell in phrase(goal) for cell in cells))


def _is_no_worse(one: _Fit, other: _Fit) -> bool:
    return one.words > other.words or (one.words == other.words and one.cells >= other.cells)
