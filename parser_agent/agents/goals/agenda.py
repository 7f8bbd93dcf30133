"""Agenda: meets a goal one clause after another. Nothing is sent until forks have seen a path for each.

- The clauses are chained in forks, each from the page on which the last one ended, and the chain is one plan.
- No fork can go past a held write. The next clause is then tried from the live page, and again once that is sent.
- A clause that picks records becomes one clause for each, which names it.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from parser_agent.agents.goals.finding import ListReward, WholeList, read_whole
from parser_agent.agents.goals.legs import Clause, Leg, Pages, Record, Searcher, leg_for, state_after
from parser_agent.agents.goals.picking import NoSuchRecords, Unmet, picked
from parser_agent.agents.goals.reader import GoalReader, Selection
from parser_agent.core.action import Action
from parser_agent.core.search import SearchOver, Transition
from parser_agent.core.state import State
from parser_agent.dom_encoder.change import outcome_of, stored_nothing
from parser_agent.dom_encoder.transcript import clipped
from parser_agent.runner.commit_rule import Commitment
from parser_agent.runner.page_domain import PAGES
from parser_agent.support.words import phrase, terms

_NAME_WORDS = 10


class Agenda:
    def __init__(self, clauses: Sequence[Clause], reader: GoalReader, searcher: Searcher, home: str) -> None:
        self.pending = list(clauses)
        self.legs: list[Leg] = []
        """Those that the last search found, whether or not it found them all."""
        self._reader, self._searcher, self._home = reader, searcher, home
        self._sent: list[Leg] = []
        self._later = list(clauses)
        self._last: Leg | None = None
        self._has_begun = False

    @classmethod
    def of(cls, first: State, reader: GoalReader, searcher: Searcher) -> "Agenda | None":
        """None for a goal of one clause that picks no records."""
        clauses = [Clause(text, reader.selection(text)) for text in reader.clauses(first.goal)]
        if len(clauses) == 1 and clauses[0].selection is None:
            return None
        return cls(clauses, reader, searcher, first.observation.url)

    @property
    def allows_a_whole_search(self) -> bool:
        """No path can show that a record was the oldest, or that none was left out."""
        clauses = (*(leg.clause for leg in self.legs), *self._later)
        is_plain = all(one.record is None and one.selection is None for one in clauses)
        return is_plain and len(clauses) > 1 and not self._has_begun

    @property
    def outcome(self) -> frozenset[object]:
        """What the legs change."""
        return frozenset().union(*(leg.seen.derive(outcome_of) for leg in self.legs))

    def decide(self, simulator: Pages, root: State) -> Commitment:
        """The chain that the live page can take now. Raises Unmet, which names the clause."""
        self.legs, self._later, here = [], list(self.pending), root
        while self._later and not (self._has_begun and self._breaks_at() is not None):
            clause = self._later[0]
            try:
                here = self._next(simulator, root, here)
            except (Unmet, SearchOver) as error:
                if self._needs_an_earlier_write(clause):
                    break
                why = str(error) if isinstance(error, Unmet) else f"the search was cut short ({error})"
                if here is not root:
                    why += f". The clauses before it take {len(here.history)} of the episode's `max_steps`"
                raise Unmet(f'"{clause.text}" was not met: {why}') from error
        return self.commitment(root)

    def commitment(self, root: State) -> Commitment:
        """Of the legs up to the first that no fork can see past."""
        count = self._breaks_at() or len(self.legs)
        self._sent, self._has_begun = self.legs[:count], True
        later = [*(replace(leg.clause, known=leg) for leg in self.legs[count:]), *self._later]
        self.pending = []
        for clause in later:
            if not (self.pending and self.pending[-1] is clause.stands_for):
                self.pending.append(clause.stands_for or clause)
        last = self._sent[-1]
        path = PAGES.path(root, Transition(last.end, min(leg.value for leg in self._sent)))
        return Commitment(path, last.is_whole and not self.pending, tuple(one.text for one in self.pending))

    def move_on(self, steps: int, live: State) -> None:
        """The live page has taken so many steps of the last commitment."""
        sent, self._sent = self._sent, []
        for at, leg in enumerate(sent):
            # What a fork took for the last write may only have asked "Are you sure?", or been refused.
            is_met = steps > len(leg.actions) or (
                steps == len(leg.actions) and leg.is_whole and not stored_nothing(live)
            )
            if not is_met:
                begun = replace(leg.clause, known=None, steps_taken=leg.clause.steps_taken + steps)
                self.pending[:0] = [begun, *(later.clause for later in sent[at + 1 :])]
                return
            steps -= len(leg.actions)

    def answer_again(self) -> None:
        """The live page is not the one from which the last clause was answered."""
        self.pending, self._sent = [replace(leg.clause, known=None) for leg in self._sent[-1:]], []

    def _breaks_at(self) -> int | None:
        return next((count for count, leg in enumerate(self.legs, 1) if leg.is_held), None)

    def _needs_an_earlier_write(self, clause: Clause) -> bool:
        """It speaks of what a held write makes, so only sending that can show its path."""
        return _speaks_of(clause, [leg for leg in self.legs if leg.is_held])

    def _next(self, simulator: Pages, root: State, here: State) -> State:
        """Deals with the first of the later clauses, and returns the state from which the next is tried."""
        clause = self._later[0]
        if clause.selection is None:
            leg = self._leg(simulator, here, self._tried_alone(simulator, root, here, clause))
        else:
            found = self._picks(simulator, here, clause, clause.selection)
            if isinstance(found, list):
                is_early = self._breaks_at() is not None
                self._later[:1] = [replace(one, stands_for=clause if is_early else None) for one in found]
                return here
            leg = found
        if len(self._later) > 1 and not leg.seen.derive(outcome_of):
            return self._merged(clause, here)
        self.legs.append(leg)
        del self._later[0]
        return root if leg.is_held else leg.end

    def _merged(self, clause: Clause, here: State) -> State:
        """A clause that changes nothing only says where the next one is to be met."""
        following = self._later[1]
        if clause.selection or clause.record or following.record:
            raise Unmet("it changes nothing, and only a goal's last clause can open or answer something")
        text = f"{clause.text} {following.text}"
        self._later[:2] = [Clause(text, following.selection and self._reader.selection(text))]
        return here

    def _picks(self, simulator: Pages, here: State, clause: Clause, selection: Selection) -> list[Clause] | Leg:
        """A clause for each record that it picks, or the path to its answer."""
        if selection.kind == "other":
            raise Unmet("it picks records in a way that this agent cannot work out: name them")
        found = self._list(simulator, here, clause.text)
        # One command may do it all, the page may state the count, or "latest" may be a word of a label.
        if found is None and not (selection.bound and selection.kind == "every"):
            return [replace(clause, selection=None)]
        if found is None:
            raise Unmet("no list of such records was found")
        (records, pages), value = found
        try:
            places = picked(self._reader, clause.text, selection, records, datetime.now())
        except NoSuchRecords:
            if selection.is_sure:
                raise
            return [replace(clause, selection=None)]
        names = tuple(clipped(records.name_of(at), _NAME_WORDS) for at in range(len(pages)))
        simulator.note(
            f'"{clause.text}" picks {len(places)} of {len(pages)} records', records=[names[at] for at in places]
        )
        if selection.kind in ("count", "which"):
            answer = str(len(places)) if selection.kind == "count" else ", ".join(map(records.name_of, places))
            actions = (*pages[0].history, Action("stop", value=answer))
            return Leg(clause, actions, state_after(simulator, here, actions), pages[0], value, is_whole=True)
        if any(not names[at] or names.count(names[at]) > 1 for at in places):
            raise Unmet("two of its records look just alike")
        return [
            Clause(_naming(clause.text, selection, names[at]), record=Record(names[at], names, pages[at].history))
            for at in places
        ]

    def _list(self, simulator: Pages, here: State, clause: str) -> tuple[WholeList, float] | None:
        reward = ListReward(self._reader)
        focused, start = simulator.focus(here, clause, reward=reward)
        best = self._searcher.search(focused, start).best
        if best.value < self._searcher.confidence:
            return None
        chances = reward.chances(best.end)
        whole = read_whole(focused, best.end, max(chances, key=lambda one: chances[one]))
        # A fork that went back by the page's own means may have kept a filter.
        return (whole, best.value) if focused.confirm(whole.pages[-1]) else self._list(simulator, here, clause)

    def _tried_alone(self, simulator: Pages, root: State, here: State, clause: Clause) -> Clause:
        """With its path from the live page, if there is one. A search there need not repeat the chain for each try."""
        if here is root or clause.known or clause.record or _speaks_of(clause, self.legs):
            return clause
        try:
            return replace(clause, known=self._leg(simulator, root, clause))
        except Unmet:
            return clause

    def _leg(self, simulator: Pages, here: State, clause: Clause) -> Leg:
        # Opening a page anew would undo the held writes of a chain.
        home = self._home if self._has_begun and not self.legs else None
        self._last = leg_for(clause, simulator, here, self._searcher, self._last, home)
        return self._last


def _speaks_of(clause: Clause, legs: Sequence[Leg]) -> bool:
    """Whether it has a text that one of them types."""
    typed = (action.value or "" for leg in legs for action in leg.actions if action.kind == "type")
    return any(terms(text) and not text.isdecimal() and phrase(text) in phrase(clause.text) for text in typed)


def _naming(clause: str, selection: Selection, name: str) -> str:
    noun = selection.noun.removesuffix("s") if not selection.noun.endswith(("ss", "us")) else selection.noun
    named = " ".join(filter(None, ("the", noun, f'"{name}"')))
    return clause[: selection.phrase[0]] + named + clause[selection.phrase[1] :]
