"""A split goal is searched as a whole too. Its clauses may be the fields of one form, or lie behind a sign-in."""

from typing import NamedTuple

from parser_agent.agents.goals.agenda import Agenda
from parser_agent.agents.goals.legs import Pages, Searcher
from parser_agent.agents.goals.picking import Unmet
from parser_agent.core.search import SearchOver
from parser_agent.core.state import State
from parser_agent.dom_encoder.change import changes_data, outcome_of
from parser_agent.runner.commit_rule import Commitment
from parser_agent.runner.page_domain import PAGES, PagePath
from parser_agent.search.paths import follow


class Course(NamedTuple):
    commitment: Commitment
    is_by_clauses: bool
    """If not, the agenda has no further use."""


def course_for(agenda: Agenda, searcher: Searcher, simulator: Pages, root: State) -> Course:
    """What the live page takes next. Raises Unmet, which names a clause."""
    if agenda.allows_a_whole_search and (likely := searcher.likely(simulator, root)):
        is_one_write = sum(map(changes_data, likely.path.states[1:])) == 1
        if is_one_write and _is_of_all_clauses(agenda, simulator, likely.path):
            return Course(likely, is_by_clauses=False)
    try:
        return Course(agenda.decide(simulator, root), is_by_clauses=True)
    except Unmet:
        if agenda.allows_a_whole_search and (course := _as_a_whole(agenda, searcher, simulator, root)):
            return course
        raise


def _as_a_whole(agenda: Agenda, searcher: Searcher, simulator: Pages, root: State) -> Course | None:
    found = searcher.decide(simulator, root)
    if not isinstance(found, Commitment):
        return None
    is_found_already = bool(agenda.legs) and found.path.end.derive(outcome_of) <= agenda.outcome
    if found.is_whole:
        is_sound = not is_found_already and _is_of_all_clauses(agenda, simulator, found.path)
        return Course(found, is_by_clauses=False) if is_sound else None
    first, *others = _values_of(agenda, simulator, found.path) or [0.0]
    if first <= max(others, default=0):
        return None
    if not is_found_already:
        return Course(found, is_by_clauses=False)
    return Course(agenda.commitment(root), is_by_clauses=True) if agenda.legs[0].is_held else None


def _is_of_all_clauses(agenda: Agenda, simulator: Pages, path: PagePath) -> bool:
    """Whether it fits the whole goal better than it fits any one clause."""
    return max(_values_of(agenda, simulator, path), default=1) < path.value


def _values_of(agenda: Agenda, simulator: Pages, path: PagePath) -> list[float]:
    """For each clause. Empty if the search is over."""
    foci = (simulator.focus(path.states[0], clause.text) for clause in agenda.pending)
    try:
        return [follow(focused, PAGES, start, path.actions).value for focused, start in foci]
    except SearchOver:
        return []
