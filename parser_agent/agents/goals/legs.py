"""Legs: the path for one clause, by a search or by repeating one that is known."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from parser_agent.agents.goals.picking import Unmet
from parser_agent.agents.goals.reader import Selection
from parser_agent.agents.goals.repeating import acts_on, repeat
from parser_agent.core.action import Action
from parser_agent.core.scoring import UNFINISHED
from parser_agent.core.search import Decision, Simulator
from parser_agent.core.state import State
from parser_agent.dom_encoder.change import outcome_of
from parser_agent.runner.commit_rule import Commitment
from parser_agent.runner.page_domain import PAGES
from parser_agent.search.paths import SearchResult, follow

Pages = Simulator[State, Action]


class Searcher(NamedTuple):
    """The search for one goal from a state: by itself, with the commit rule, and for only the likely paths."""

    search: Callable[[Pages, State], SearchResult[State, Action]]
    decide: Callable[[Pages, State], Commitment | Decision[Action]]
    likely: Callable[[Pages, State], Commitment | None]
    confidence: float


class Record(NamedTuple):
    name: str
    names: tuple[str, ...]
    """Of all the records of its list."""
    way: tuple[Action, ...]
    """To the page that shows it."""


@dataclass(frozen=True)
class Clause:
    text: str
    selection: Selection | None = None
    record: Record | None = None
    known: "Leg | None" = None
    """Its path from another state."""
    steps_taken: int = 0
    """The live page has taken so many for it."""
    stands_for: "Clause | None" = None
    """The clause that picked its record, if that must pick again once an earlier write is sent."""


class Leg(NamedTuple):
    clause: Clause
    actions: tuple[Action, ...]
    end: State
    seen: State
    """The same, as the clause's search saw it."""
    value: float
    is_whole: bool

    @property
    def is_held(self) -> bool:
        """No fork can go on from it."""
        return self.end.observation.awaits_reply


def leg_for(
    clause: Clause, simulator: Pages, here: State, searcher: Searcher, last: Leg | None, home: str | None
) -> Leg:
    """`last` is the leg that was found before it. A known path may begin by opening `home`. Raises Unmet."""
    focused, start = simulator.focus(here, clause.text, clause.steps_taken)
    simulator.note(f'Looks for a path for "{clause.text}"')
    openings: list[tuple[Action, ...]] = [(), (Action("goto", value=home),)] if home else [()]
    repeats = chain(
        _known_again(focused, start, clause.known, openings, searcher.confidence),
        _like_the_last(focused, start, clause.record, last, openings),
    )
    verdict = next((one for one in repeats if _is_about(one.path.end, clause) and focused.confirm(one.path.end)), None)
    found = verdict or searcher.decide(focused, _at_its_record(focused, start, clause))
    if isinstance(found, Decision):
        raise Unmet(found.note)
    seen = found.path.end
    if not _is_about(seen, clause):
        raise Unmet("the best path was not seen to act on that record")
    actions = seen.history[clause.steps_taken :]
    return Leg(clause, actions, state_after(simulator, here, actions), seen, found.path.value, found.is_whole)


def _known_again(
    focused: Pages, start: State, known: Leg | None, openings: Sequence[tuple[Action, ...]], confidence: float
) -> Iterator[Commitment]:
    """The page may lie on its way already. A part of it may act on another record, so that must change the same."""
    if known is None:
        return
    wanted, actions = known.seen.derive(outcome_of), known.actions
    clicks = next(
        (at for at, action in enumerate(actions[:-1]) if action.kind not in ("click", "hover")), len(actions) - 1
    )
    whole = [(*opening, *actions) for opening in openings]
    for path in (whole[0], *(actions[at:] for at in range(1, clicks + 1)), *whole[1:]):
        arrival = follow(focused, PAGES, start, path)
        if arrival.lost:
            continue
        if wanted and arrival.state.derive(outcome_of) == wanted:
            yield Commitment(PAGES.path(start, arrival._replace(value=known.value)), known.is_whole)
        elif path in whole and arrival.value >= confidence:
            yield Commitment(PAGES.path(start, arrival), is_whole=True)


def _like_the_last(
    focused: Pages, start: State, record: Record | None, last: Leg | None, openings: Sequence[tuple[Action, ...]]
) -> Iterator[Commitment]:
    """That path was trusted for another record of the list, so the reward model need only find this one likely."""
    if not (record and last and last.is_whole and last.clause.record and last.clause.record.names is record.names):
        return
    for way in dict.fromkeys([(), *((*opening, *record.way) for opening in openings)]):
        if (there := follow(focused, PAGES, start, way)).terminal or there.state.derive(outcome_of):
            continue
        arrival = repeat(focused, there.state, last.seen, last.clause.record.name, record.name, record.names)
        if arrival and arrival.value > UNFINISHED:
            yield Commitment(PAGES.path(start, arrival), is_whole=True)


def _at_its_record(focused: Pages, start: State, clause: Clause) -> State:
    if clause.record is None or clause.steps_taken:
        return start
    arrival = follow(focused, PAGES, start, clause.record.way)
    return start if arrival.terminal or arrival.state.derive(outcome_of) else arrival.state


def _is_about(end: State, clause: Clause) -> bool:
    return clause.record is None or acts_on(end, clause.record.name, clause.record.names)


def state_after(simulator: Pages, state: State, actions: Sequence[Action]) -> State:
    """A fork has taken these steps already."""
    for action in actions:
        state = simulator.look(state, action).state
    return state
