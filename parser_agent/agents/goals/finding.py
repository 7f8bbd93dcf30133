"""Finding the list that a clause picks from, and reading it to its last page."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from parser_agent.agents.goals.picking import Unmet
from parser_agent.agents.goals.reader import GoalReader
from parser_agent.core.action import Action
from parser_agent.core.scoring import RewardModel, Score
from parser_agent.core.search import Simulator, Transition
from parser_agent.core.state import State
from parser_agent.dom_encoder.change import outcome_of
from parser_agent.dom_encoder.lists import Record, RecordList, lists_of
from parser_agent.dom_encoder.pager import has_an_earlier_page, next_page, says_there_is_more
from parser_agent.support.words import terms

_MOST_READ = 5
"""Of a page's lists, so many with most of the clause's words are read."""
_MOST_PAGES = 20


@dataclass
class ListReward(RewardModel):
    """The chance that a page shows the list that the goal picks from, and that nothing was changed on the way."""

    gives_chances = True

    reader: GoalReader

    def score(self, state: State) -> Score:
        if state.derive(outcome_of) or state.observation.awaits_reply or (state.action and state.action.kind == "stop"):
            return Score(0.0)
        return Score(round(max(self.chances(state).values(), default=0.0), 4))

    def chances(self, state: State) -> dict[RecordList, float]:
        sought = terms(state.goal)

        def promise(one: RecordList) -> tuple[int, int]:
            cells = (cell for record in (one.columns, *one.records) for cell in record)
            return len(sought & terms(one.title)) + len(sought & terms(" ".join(cells))), len(one.records)

        likeliest = sorted(state.derive(lists_of), key=promise, reverse=True)[:_MOST_READ]
        return {one: self.reader.is_its_list(state.goal, state, one) for one in likeliest}


class WholeList(NamedTuple):
    records: RecordList
    pages: list[State]
    """For each record, the page that shows it."""


def read_whole(simulator: Simulator[State, Action], state: State, first: RecordList) -> WholeList:
    """Raises Unmet if a part of it cannot be read."""
    if has_an_earlier_page(state.observation):
        raise Unmet("the list was found on a page that is not its first")
    shown = [(state, first), *_later_pages(simulator, state, first)]
    # Each page leaves out the columns that are empty there.
    columns = list(dict.fromkeys(column for _, one in shown for column in _numbered(one.columns)))
    if len({bool(one.columns) for _, one in shown}) > 1:
        raise Unmet("the list's pages are not alike")
    records, pages = list[Record](), list[State]()
    for page, one in shown:
        own = list(one.records)
        if columns:
            by_column = (dict(zip(_numbered(one.columns), record, strict=True)) for record in own)
            own = [tuple(cells.get(column, "") for column in columns) for cells in by_column]
        # "Load more" keeps the earlier ones.
        added = own[len(records) :] if own[: len(records)] == records else own
        records += added
        pages += [page] * len(added)
    return WholeList(RecordList(first.title, tuple(name for name, _ in columns), tuple(records)), pages)


def _numbered(columns: Record) -> list[tuple[str, int]]:
    """Several may have the same header, or none."""
    return [(name, columns[:at].count(name)) for at, name in enumerate(columns)]


def _later_pages(
    simulator: Simulator[State, Action], state: State, shown: RecordList
) -> Iterator[tuple[State, RecordList]]:
    for turns in range(_MOST_PAGES):
        page = state.observation
        if page.cut:
            raise Unmet(f"the list may not all be read, because {page.cut}")
        further = next_page(page, turns)
        arrival = simulator.look(state, Action("click", further)) if further else Transition(state, 0.0)
        alike = [one for one in arrival.state.derive(lists_of) if one.title == shown.title]
        if arrival.terminal or arrival.state.derive(outcome_of) or not alike:
            raise Unmet("the list has a next page, which no fork could read")
        # There is no pager, or it is another list's, or this was the last page.
        if shown in alike:
            if words := says_there_is_more(page, len(shown.records)):
                raise Unmet(f'the page says "{words}", and the rest of the list was not found')
            return
        state, shown = arrival.state, max(alike, key=lambda one: _likeness(one, shown))
        yield state, shown
    raise Unmet(f"the list has more than {_MOST_PAGES} pages")


def _likeness(one: RecordList, other: RecordList) -> tuple[int, int]:
    return len(set(one.columns) & set(other.columns)), len(one.records)
