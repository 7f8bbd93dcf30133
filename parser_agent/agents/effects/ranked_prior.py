"""RankedPrior: a learnt chance that an action is a right next step."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from parser_agent.action_space.generator import PageGenerator
from parser_agent.agents.effects.contest import Contest
from parser_agent.agents.effects.forms import fillings
from parser_agent.agents.effects.judge import rounded
from parser_agent.agents.effects.judged_prior import JudgedPrior
from parser_agent.agents.effects.texts import all_typing_actions
from parser_agent.core.action import Action
from parser_agent.core.errors import InputError
from parser_agent.core.search import Candidate
from parser_agent.core.site_map import SiteMap
from parser_agent.core.state import State
from parser_agent.models.ranker import load_ranker
from parser_agent.runner.candidates import on_offer
from parser_agent.support.settings import Share, checked

_LEAST_WEIGHT = 1e-6


@checked("prior.")
@dataclass
class RankedPrior(JudgedPrior):
    """The ranker weighs each action by its words, its place in the page and the path, and the judge's opinion."""

    ranker: str | None = None
    """A file from `train --ranker`, which was trained with that judge. None ships."""
    least_in_a_form: Annotated[Sequence[Share], Field(description="a list of numbers from 0 to 1")] = (0.3, 0.03)
    """For each, the edits of one form that have that chance are also offered together, as one macro-action."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.ranker is None:
            raise InputError("prior=ranked needs prior.ranker=FILE, from `parser-agent train --ranker`")
        self._ranker = load_ranker(self.ranker)

    def _proposals(self, state: State) -> Sequence[Action]:
        answers = (Action("stop", value=text) for text in self._answers(state))
        return [*all_typing_actions(self.judge, state, self.reading), *answers]

    def _weights_of(self, state: State, actions: Sequence[Action]) -> Sequence[float]:
        chances, not_done = self._chances(state, actions), 1 - self._done(state)
        weights = {action: chance * not_done for action, chance in chances.items()}
        weights |= {Action("stop", value=text): chance for text, chance in self._answers(state).items()}
        weights[Action("stop")] = self._done(state)
        return [rounded(max(weights.get(action, 0), _LEAST_WEIGHT)) for action in actions]

    def _ways_by(self, state: State, site_map: SiteMap) -> Sequence[Candidate[tuple[Action, ...]]]:
        """Forms filled in, and the paths to the map's controls that are not on this page."""
        near = self._chances(state, on_offer(state, PageGenerator(), self.propose(state)))
        ways = list(dict.fromkeys(way for least in self.least_in_a_form for way in fillings(state, near, least)))
        if site_map.screens:
            contest = Contest.on_the_map(state, site_map, self.judge, self.reading)
            chances = contest.chances(self._ranker)
            ways += (Candidate(macro.actions, chance) for macro, chance in zip(contest.macros, chances, strict=True))
        not_done = 1 - self._done(state)
        return [way._replace(prior=rounded(way.prior * not_done)) for way in ways]

    def _chances(self, state: State, actions: Sequence[Action]) -> dict[Action, float]:
        return state.derive(self._ranked, tuple(action for action in actions if action.kind != "stop"))

    def _ranked(self, state: State, actions: tuple[Action, ...]) -> dict[Action, float]:
        contest = Contest.on_the_page(state, actions, self.judge, self.reading)
        return dict(zip(actions, contest.chances(self._ranker), strict=True))
