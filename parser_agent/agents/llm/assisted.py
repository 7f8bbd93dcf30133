"""AssistedPlanner: the default agent, which asks a language model only where it is in doubt."""

import contextlib
import random
from dataclasses import dataclass, field, replace
from typing import Any

from parser_agent.agents.goals.agenda import Agenda
from parser_agent.agents.goals.legs import Clause
from parser_agent.agents.goals.reader import reader_at
from parser_agent.agents.llm import doubts
from parser_agent.agents.llm.finalists import concludes, finalists_of
from parser_agent.agents.llm.proposals import PartSize, ProposalPrior
from parser_agent.agents.planner import EffectsPlanner
from parser_agent.core.action import Action
from parser_agent.core.errors import OutOfTokens
from parser_agent.core.search import Decision, SearchOver, Simulator, Transition
from parser_agent.core.state import State
from parser_agent.dom_encoder.change import changes_data
from parser_agent.models.language import LanguageModel
from parser_agent.models.weights_file import GOAL_READER
from parser_agent.runner.commit_rule import Commitment, CommitRule
from parser_agent.runner.page_domain import PAGES, PagePath
from parser_agent.search.paths import SearchResult, follow, shortest
from parser_agent.support.settings import Count, Flag, Share, checked

Pages = Simulator[State, Action]
Found = SearchResult[State, Action]


@checked("planner.")
@dataclass
class AssistedPlanner(EffectsPlanner):
    """As `effects`, which it costs nothing more than while that is sure. A language model is asked in four doubts.

    - A path types words of the goal into a field of several lines, and the goal does not quote them. The model says
      whether a text is to be composed, and writes it.
    - No path is trusted. The model chooses among the nearest, or none. Its odds times the judge's must reach
      `confidence`, so the more the judge doubts a path, the surer the model must be.
    - It chooses none. It splits the goal into parts, and each is searched for.
    - That fails too. It proposes steps in a fork, from where the nearest path had got to before its first write. The
      judge or the model must then accept that path as a whole.

    When `budget.tokens` is spent, it decides as `effects` does.
    """

    llm: LanguageModel = field(kw_only=True)
    finalists: Count = field(default=6, kw_only=True)
    """How many paths the model chooses among. With 0 it is not asked."""
    sureness: Share = field(default=0.6, kw_only=True)
    """The chance that the model must give a path, or a text that is to be composed."""
    surest: Share = field(default=0.95, kw_only=True)
    """A higher chance of the model's counts as this, since a small one is sure of wrong paths too. With 1, a model
    that is certain overrules any doubt of the judge's."""
    splits: Flag = field(default=True, kw_only=True)
    """Whether it may split the goal."""
    proposed_steps: Count = field(default=8, kw_only=True)
    """The most steps that it may propose for a goal."""
    part_size: PartSize = field(default=6000, kw_only=True)
    """The characters of the page in a prompt for a step."""

    def _forget(self) -> None:
        super()._forget()
        self._on_the_model_s_word: list[PagePath] = []

    def _next_step(self, commitment: Commitment, state: State) -> Decision[Action]:
        """The judge is not asked again about a path that it has doubted already."""
        decision = super()._next_step(commitment, state)
        is_the_model_s = any(commitment.path is path for path in self._on_the_model_s_word)
        return replace(decision, has_met_the_goal=True) if is_the_model_s and not decision.plan else decision

    def plan(self, simulator: Simulator[Any, Any], state: Any, rng: random.Random) -> Decision[Any]:
        decision = super().plan(simulator, state, rng)
        # No path shows that a record was the oldest, and the clauses that are met must not be met again.
        if not _gives_up(decision) or (self._agenda and not self._agenda.allows_a_whole_search):
            return decision
        with contextlib.suppress(OutOfTokens, SearchOver):
            return (
                self._by_the_model_s_parts(simulator, state, rng)
                or self._by_its_steps(simulator, state, rng)
                or decision
            )
        return decision

    def _decide(
        self, simulator: Pages, state: State, rng: random.Random
    ) -> tuple[Commitment | Decision[Action], Found]:
        verdict, found = super()._decide(simulator, state, rng)
        try:
            if isinstance(verdict, Commitment):
                verdict = verdict._replace(path=self._with_texts(simulator, verdict.path))
            elif not verdict.is_a_tie:
                verdict = self._chosen(simulator, found) or verdict
        except doubts.NotComposed as error:
            verdict = Decision(Action("stop"), 0.0, note=str(error))
        except (OutOfTokens, SearchOver):
            pass  # the verdict stands
        return verdict, found

    def _likely(self, simulator: Pages, state: State, rng: random.Random) -> Commitment | None:
        likely = super()._likely(simulator, state, rng)
        try:
            return likely and likely._replace(path=self._with_texts(simulator, likely.path))
        except doubts.NotComposed:
            return None
        except OutOfTokens:
            return likely

    def _chosen(self, simulator: Pages, found: Found) -> Commitment | Decision[Action] | None:
        nearest = [path for path in finalists_of(found, self.finalists) if path.actions]
        # A path that only looks is no rival to one that changes or answers something.
        paths = [
            self._with_texts(simulator, path) for path in [one for one in nearest if concludes(one.end)] or nearest
        ]
        return self._with_the_model_s_word(simulator, paths) if paths else None

    def _with_the_model_s_word(self, simulator: Pages, paths: list[PagePath]) -> Commitment | Decision[Action] | None:
        assert self._live is not None
        chances = doubts.chances_of(self.llm, paths, self._live[1].goal)
        own, path = max(zip(chances, paths, strict=True), key=lambda pair: pair[0])
        chance = doubts.pooled(min(own, self.surest), path.value)
        simulator.note(f"The model gives the best of {len(paths)} paths {own:.2f}, and with the judge {chance:.2f}")
        return self._taking(simulator, path, chance) if own >= self.sureness and chance >= self.confidence else None

    def _taking(self, simulator: Pages, path: PagePath, chance: float) -> Commitment | Decision[Action] | None:
        """The commit rule still looks for another record that the goal fits as well."""
        short = shortest(simulator, PAGES, path, self.macros.tolerance)
        # The judge doubts this path, so its value cannot say which steps are needless.
        is_as_good = PAGES.outcome(path.end) and PAGES.outcome(short.end) == PAGES.outcome(path.end)
        best = replace(short if is_as_good else path, value=chance)
        verdict = CommitRule(chance, 0.0, self.commit).decide(simulator, SearchResult(best, [best]))
        if not isinstance(verdict, Commitment):
            return verdict
        self._on_the_model_s_word.append(verdict.path)
        return verdict if simulator.confirm(verdict.path.end) else None

    def _with_texts(self, simulator: Pages, path: PagePath) -> PagePath:
        """It keeps its value: the judge knows only texts that stand in the goal."""
        actions = doubts.with_composed_texts(self.llm, path, self.sureness)
        if actions == path.actions:
            return path
        try:
            arrival = follow(simulator, PAGES, path.states[0], actions)
        except SearchOver as error:
            raise doubts.NotComposed(f"the model's text could not be tried ({error})") from error
        if arrival.lost:
            raise doubts.NotComposed("a fork could not take the path with the model's text")
        simulator.note("The model wrote a text")
        self._on_the_model_s_word.append(replace(PAGES.path(path.states[0], arrival), value=path.value))
        return self._on_the_model_s_word[-1]

    def _by_the_model_s_parts(self, simulator: Pages, state: State, rng: random.Random) -> Decision[Action] | None:
        if not self.splits or state.history:
            return None
        reader, parts = reader_at(GOAL_READER.at(self.goal_reader)), doubts.parts_of(self.llm, state.goal)
        if len(parts) < 2 or parts == reader.clauses(state.goal):
            return None
        simulator.note(f"The model split the goal: {' | '.join(parts)}")
        clauses = [Clause(text, reader.selection(text)) for text in parts]
        self._agenda = Agenda(clauses, reader, self._searcher(rng), state.observation.url)
        decision = self._by_clauses(self._agenda, simulator, state, rng)
        return None if _gives_up(decision) else decision

    def _by_its_steps(self, simulator: Pages, state: State, rng: random.Random) -> Decision[Action] | None:
        if not self.proposed_steps:
            return None
        self._agenda, found = None, self._searched(simulator, state, rng)
        if (path := self._proposed(simulator, found.best)) is None:
            return None
        simulator.note(f"The model proposed a path of {len(path.actions)} steps")
        if path.value >= self.confidence:
            verdict = self._taking(simulator, path, path.value)
        else:
            verdict = self._with_the_model_s_word(simulator, [path])
        return verdict and self._decision(verdict, found, state)

    def _proposed(self, simulator: Pages, nearest: PagePath) -> PagePath | None:
        """None if the model gives up, or does not come to an end."""
        proposer = ProposalPrior(self.llm, samples=1, part_size=self.part_size)
        root, here = nearest.states[0], _before_its_first_write(nearest)
        for _ in range(self.proposed_steps):
            (action,) = proposer.propose(here)
            if proposer.gives_up(here) or (action == Action("stop") and here is root):
                return None
            if action == Action("stop"):
                return PAGES.path(root, Transition(here, simulator.value(here)))
            if action == here.action or (arrival := simulator.step(here, action)).lost:
                return None
            if arrival.terminal or arrival.value >= self.confidence:
                return PAGES.path(root, arrival)
            here = arrival.state
        return None


def _gives_up(decision: Decision[Action]) -> bool:
    return decision.action.kind == "stop" and decision.note is not None and not decision.is_a_tie


def _before_its_first_write(path: PagePath) -> State:
    for before, state in zip(path.states, path.states[1:], strict=False):
        if changes_data(state) or state.observation.awaits_reply or (state.action and state.action.kind == "stop"):
            return before
    return path.end
