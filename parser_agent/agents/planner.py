"""EffectsPlanner: a survey, any search over macro-actions, and the commit rule."""

import math
import random
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal

from parser_agent.action_space.exact import locate
from parser_agent.agents.goals.agenda import Agenda
from parser_agent.agents.goals.legs import Searcher
from parser_agent.agents.goals.picking import Unmet
from parser_agent.agents.goals.reader import reader_at
from parser_agent.agents.goals.whole import course_for
from parser_agent.core.action import Action
from parser_agent.core.errors import InputError
from parser_agent.core.scoring import Advice
from parser_agent.core.search import Decision, Planner, Simulator
from parser_agent.core.site_map import KeptMap, SiteMap
from parser_agent.core.state import State
from parser_agent.dom_encoder.change import changes_data, stored_nothing
from parser_agent.dom_encoder.difference import Difference
from parser_agent.models.weights_file import GOAL_READER
from parser_agent.runner.commit_rule import Commitment, CommitRule, CommitSettings
from parser_agent.runner.description import settings_of
from parser_agent.runner.page_domain import PAGES
from parser_agent.runner.refusals import problem_of
from parser_agent.runner.survey import SurveySettings, survey
from parser_agent.runner.survey_file import kept_survey
from parser_agent.search.best_first import BestFirstPlanner, PriorDiscounts, exhaustive
from parser_agent.search.guided import GuidedPlanner
from parser_agent.search.macros import MacroSettings, MacroSimulator
from parser_agent.search.mcts import mcts
from parser_agent.search.paths import SearchResult
from parser_agent.support.settings import Count, Flag, Share, checked

_STOP = Action("stop")
_UNSEEN = "its last step meets only part of the goal, and no fork can see past it"


@checked("planner.")
@dataclass
class EffectsPlanner(Planner):
    """Searches macro-actions in forks, surveys the site if need be, and takes only a path that it trusts.

    Any other planner of an agent whose prior or reward gives chances runs as its `search`, and takes its settings.
    """

    confirms = settles_whole_paths = True

    simulations: Count = 80
    """The macro-actions that one search may try."""
    survey_steps: Count = 100
    """Fork steps for the survey. They count in `budget.fork_steps`."""
    surveys: str | None = None
    """A file from `parser-agent survey`, or a folder of them. The first that fits is used in place of a new survey."""
    confidence: Share = 0.67
    """The value that a path needs before the live page takes it."""
    patience: Count = 8
    """The macro-actions that may fail to better such a path before the search ends."""
    search: "Literal['guided', 'best_first', 'mcts'] | Planner" = "guided"
    """`guided` is MCTS by a learnt value. `best_first` goes by the prior alone. Or `mcts`, or in Python any planner."""
    likely_steps: Count = field(default=30, kw_only=True)
    """Fork steps in which the likely paths are tried. The site is surveyed only if none of them is good enough."""
    discounts: PriorDiscounts = field(default_factory=PriorDiscounts, kw_only=True)
    macros: MacroSettings = field(default_factory=MacroSettings, kw_only=True)
    survey: SurveySettings = field(default_factory=SurveySettings, kw_only=True)
    commit: CommitSettings = field(default_factory=CommitSettings, kw_only=True)
    reads_goals: Flag = field(default=True, kw_only=True)
    """The goal reader splits a goal into clauses, and finds the records that one picks by comparing or counts."""
    goal_reader: str | None = field(default=None, kw_only=True)
    """A file of weights for that. Null is the shipped one."""

    def __post_init__(self) -> None:
        self._search = self._planner_for_the_search()
        self.remembers = self._search.remembers
        self._forget()

    def _planner_for_the_search(self) -> Planner:
        if isinstance(self.search, Planner):
            return self.search
        if self.search == "best_first":
            return BestFirstPlanner(exhaustive(self.simulations, order="prior", discounts=self.discounts))
        if self.search == "guided":
            return GuidedPlanner(simulations=self.simulations)
        if self.search == "mcts":
            return mcts(simulations=self.simulations)
        raise InputError(
            f"planner.search must be guided, best_first or mcts, not {self.search!r}: or give planner=NAME"
        )

    def _forget(self) -> None:
        self.site_map: SiteMap | None = None
        """This episode's, once it has searched."""
        self._is_mapped = False
        """That map is whole and recent."""
        self._commitment: Commitment | None = None
        self._taken = 0
        """How many steps of the commitment the live page has been given."""
        self._agenda: Agenda | None = None
        self._live: tuple[Simulator[State, Action], State] | None = None
        """The site is surveyed from there, whatever state a clause's search begins at."""

    def start_episode(self, first: Any) -> None:
        # An episode starts again where an answer's page has changed. The clauses before it stay met.
        agenda = self._agenda if self._agenda and first.history else None
        self._forget()
        if agenda:
            agenda.answer_again()
            self._agenda = agenda
        self._search.start_episode(first)

    def commit_rule(self) -> CommitRule:
        return CommitRule(self.confidence, self.macros.tolerance, self.commit)

    def plan(self, simulator: Simulator[Any, Any], state: Any, rng: random.Random) -> Decision[Any]:
        if self._agenda and self._taken and (failure := problem_of(state.observation)):
            return Decision(_STOP, 0.0, note=f"{failure}, so the rest of the goal is left undone")
        if self._commitment and self._still_holds(self._commitment, state):
            return self._next_step(self._commitment, state)
        is_the_first, self._live = self._live is None, (simulator, state)
        if is_the_first and self.reads_goals and not state.history and not simulator.sees_wins:
            self._agenda = Agenda.of(state, reader_at(GOAL_READER.at(self.goal_reader)), self._searcher(rng))
        if self._agenda:
            return self._by_clauses(self._agenda, simulator, state, rng)
        self._commitment = None
        return self._decision(*self._decide(simulator, state, rng), state)

    def _decision(
        self, verdict: Commitment | Decision[Action], found: SearchResult[State, Action], state: State
    ) -> Decision[Action]:
        best = found.best
        if isinstance(verdict, Commitment):
            self._commitment, self._taken, best = verdict, 0, verdict.path
            verdict = self._next_step(verdict, state)
        considered = [(path.actions, path.value) for path in self.commit_rule().beside_its_rivals(best, found)]
        return replace(verdict, considered=considered, confidence=self.confidence)

    def _searcher(self, rng: random.Random) -> Searcher:
        return Searcher(
            search=lambda simulator, state: self._searched(simulator, state, rng),
            decide=lambda simulator, state: self._decide(simulator, state, rng)[0],
            likely=lambda simulator, state: self._likely(simulator, state, rng),
            confidence=self.confidence,
        )

    def _by_clauses(
        self, agenda: Agenda, simulator: Simulator[State, Action], state: State, rng: random.Random
    ) -> Decision[Action]:
        agenda.move_on(self._taken, state)
        if not agenda.pending:
            return Decision(_STOP, self._commitment and self._commitment.path.value, has_met_the_goal=True)
        self._commitment = None
        try:
            commitment, is_by_clauses = course_for(agenda, self._searcher(rng), simulator, state)
        except Unmet as error:
            return Decision(_STOP, 0.0, note=str(error), confidence=self.confidence)
        self._agenda = agenda if is_by_clauses else None
        return self._decision(commitment, SearchResult(commitment.path), state)

    def _likely(self, simulator: Simulator[State, Action], state: State, rng: random.Random) -> Commitment | None:
        self._take_a_kept_map(simulator, state)
        found = self._macros(simulator, state, rng, self.likely_steps)
        if found.best.value < self.confidence:
            return None
        verdict = self.commit_rule().decide(simulator, found)
        return verdict if isinstance(verdict, Commitment) and simulator.confirm(verdict.path.end) else None

    def _next_step(self, commitment: Commitment, state: State) -> Decision[Action]:
        path = commitment.path
        rest = path.actions[self._taken :]
        if not rest:
            return Decision(_STOP, path.value, has_met_the_goal=self._agenda is not None)
        self._taken += 1
        action = locate(state.observation, rest[0]) or rest[0]
        return Decision(action, path.value, plan=rest, caveat=_caveat_of(commitment), rest=commitment.rest)

    def _still_holds(self, commitment: Commitment, state: State) -> bool:
        path = commitment.path
        if self._taken < len(path.actions):
            before, after = path.states[self._taken : self._taken + 2]
            if before.fingerprint == state.fingerprint:
                return True
            writing = (
                one.observation
                for one, next_one in pairwise(path.states[: self._taken + 1])
                if next_one.observation.wrote
            )
            difference = Difference(before.observation, state.observation, next(writing, None))
            return not state.observation.error and not difference.touching(
                path.actions[self._taken], changes_data(after)
            )
        # What a fork took for the last write may only have asked "Are you sure?", or been refused.
        return commitment.is_whole and not stored_nothing(state)

    def _decide(
        self, simulator: Simulator[State, Action], state: State, rng: random.Random
    ) -> tuple[Commitment | Decision[Action], SearchResult[State, Action]]:
        found = self._searched(simulator, state, rng)
        verdict = self.commit_rule().decide(simulator, found)
        if isinstance(verdict, Commitment) and not simulator.confirm(verdict.path.end):
            return self._decide(simulator, state, rng)
        return verdict, found

    def _searched(
        self, simulator: Simulator[State, Action], state: State, rng: random.Random
    ) -> SearchResult[State, Action]:
        """The likely paths come first, and the site is surveyed only if none of them is good enough."""
        assert self._live is not None
        forks, live = self._live
        if self.site_map is None:
            self._take_a_kept_map(forks, live)
        if self._is_mapped or not self.survey_steps:
            return self._macros(simulator, state, rng)
        likely = self._macros(simulator, state, rng, self.likely_steps) if self.likely_steps else None
        if likely and (likely.best.won or likely.best.value >= self.confidence):
            return likely
        steps = int(min(self.survey_steps, self.survey.budget_share * simulator.fork_steps_left))
        self._advise(forks, survey(forks, live, steps, self.survey), is_mapped=True)
        if steps == self.survey_steps and self.site_map:
            forks.keep_map(live, self.site_map)
        found = self._macros(simulator, state, rng)
        if likely:
            found.tried += likely.tried
            found.best = max(found.best, likely.best, key=lambda path: (path.won, path.value))
        return found

    def _macros(
        self, simulator: Simulator[State, Action], state: State, rng: random.Random, trial_steps: float = math.inf
    ) -> SearchResult[State, Action]:
        macros = MacroSimulator(simulator, PAGES, state, self.confidence, self.patience, self.macros, trial_steps)
        return macros.search(self._search, settings_of(self._search).get("simulations", self.simulations), rng)

    def _take_a_kept_map(self, simulator: Simulator[State, Action], state: State) -> None:
        kept = None
        if self.surveys is not None:
            own = kept_survey(Path(self.surveys).expanduser(), state.observation, self.survey.same_site)
            kept = KeptMap(own, is_fresh=True) if own else None
        elif self.survey_steps:
            kept = simulator.kept_map(state, self.survey.same_site)
        self._advise(simulator, *(kept or (SiteMap(), False)))

    def _advise(self, simulator: Simulator[State, Action], site_map: SiteMap, is_mapped: bool) -> None:
        self.site_map, self._is_mapped = site_map, is_mapped
        simulator.advise(Advice(site_map=site_map))


def _caveat_of(commitment: Commitment) -> str | None:
    if commitment.is_whole:
        return None
    if not commitment.rest:
        return _UNSEEN
    return f"{_UNSEEN}. Still to do after it: {' '.join(commitment.rest).removesuffix('.')}"
