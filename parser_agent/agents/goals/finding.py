"""Finding the list that a clause picks from, and reading it to its last page."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from parser_agent.agents.goals.picking import Unmet
from parser_agent.agents.goals.reader import GoalReader
from parser_agent.core.action import Action
from parser_agent.core.scoring import RewardModel, Score
from parser_agent.core.search import Simulator
from parser_agent.core.state import State
from parser_agent.dom_encoder.change import outcome_of
from parser_agent.dom_encoder.lists import RecordList, lists_of
from parser_agent.dom_encoder.pager import next_page, says_there_is_more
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
    records, pages = list(first.records), [state] * len(first.records)
    for page, more in _later_pages(simulator, state, first):
        # "Load more" keeps the earlier ones.
        added = more.records[len(records) :] if list(more.records[: len(records)]) == records else more.records
        records += added
        pages += [page] * len(added)
    return WholeList(replace(first, records=tuple(records)), pages)


def _later_pages(
    simulator: Simulator[State, Action], state: State, shown: RecordList
) -> Iterator[tuple[State, RecordList]]:
    for turns in range(_MOST_PAGES):
        page = state.observation
        if page.cut:
            raise Unmet(f"the list may not all be read, because {page.cut}")
        if (further := next_page(page, turns)) is None:
            if words := says_there_is_more(page, len(shown.records)):
                raise Unmet(f'the page says "{words}", and the rest of the list was not found')
            return
        arrival = simulator.look(state, Action("click", further))
        alike = [one for one in arrival.state.derive(lists_of) if one.title == shown.title]
        if arrival.terminal or arrival.state.derive(outcome_of) or not alike:
            raise Unmet("the list has a next page, which no fork could read")
        if shown in alike:
            return  # the pager is another list's, or this was its last page
        state, shown = arrival.state, max(alike, key=lambda one: _likeness(one, shown))
        yield state, shown
    raise Unmet(f"the list has more than {_MOST_PAGES} pages")


def _likeness(one: RecordList, other: RecordList) -> tuple[int, int]:
    return len(set(one.columns) & set(other.columns)), len(one.records)
