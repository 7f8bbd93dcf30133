"""RankedPrior: a learnt chance that an action is a right next step."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated

from pydantic import Field

from parser_agent.action_space.generator import PageGenerator
from parser_agent.agents.effects.answers import answers_of, asks_for_an_answer
from parser_agent.agents.effects.contest import Contest
from parser_agent.agents.effects.forms import fillings
from parser_agent.agents.effects.judge import Judge, judge_of, rounded
from parser_agent.agents.effects.settings import Reading
from parser_agent.agents.effects.texts import all_typing_actions
from parser_agent.core.action import Action
from parser_agent.core.errors import InputError
from parser_agent.core.scoring import Advice, Outputs, PriorPolicy
from parser_agent.core.search import Candidate
from parser_agent.core.site_map import SiteMap
from parser_agent.core.state import State
from parser_agent.dom_encoder.moves import transcript_of
from parser_agent.models.ranker import load_ranker
from parser_agent.runner.candidates import on_offer
from parser_agent.support.settings import Share, checked

_LEAST_WEIGHT = 1e-6


@checked("prior.")
@dataclass
class RankedPrior(PriorPolicy):
    """The ranker weighs each action by its words, its place in the page and the path, and the judge's opinion."""

    gives_chances = True
    reads_site_map = True

    checkpoint: str | None = None
    """A judge from `train`. Null is the shipped one."""
    ranker: str | None = None
    """A file from `train --ranker`, which was trained with that judge. None ships."""
    reading: Reading = field(default_factory=Reading)
    least_in_a_form: Annotated[Sequence[Share], Field(description="a list of numbers from 0 to 1")] = (0.3, 0.03)
    """For each, the edits of one form that have that chance are also offered together, as one macro-action."""

    def __post_init__(self) -> None:
        self._site_map, self._outputs = SiteMap(), Outputs()
        if self.ranker is None:
            raise InputError("prior=ranked needs prior.ranker=FILE, from `parser-agent train --ranker`")
        self._ranker = load_ranker(self.ranker)

    @cached_property
    def judge(self) -> Judge:
        return judge_of(self.checkpoint)

    def prepare(self) -> None:
        self.judge.prepare()

    def keep_outputs_in(self, outputs: Outputs) -> None:
        self._outputs = outputs

    def begin_episode(self, seed: int) -> None:
        self._site_map = SiteMap()

    def advise(self, advice: Advice) -> None:
        self._site_map = advice.site_map or self._site_map

    def propose(self, state: State) -> Sequence[Action]:
        return self._outputs.of(state, self._proposals)

    def weigh(self, state: State, actions: Sequence[Action]) -> Sequence[float]:
        return self._outputs.of(state, self._weights_of, actions)

    def ways(self, state: State) -> Sequence[Candidate[tuple[Action, ...]]]:
        """Forms filled in, and the paths to the map's controls that are not on this page."""
        return self._outputs.of(state, self._ways_by, self._site_map)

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

    def _answers(self, state: State) -> dict[str, float]:
        return state.derive(answers_of) if asks_for_an_answer(self.judge, state.goal) else {}

    def _done(self, state: State) -> float:
        """The chance that the goal is met. No path meets a question before it answers."""
        if asks_for_an_answer(self.judge, state.goal):
            return 0.0
        return self.judge.assess(state.goal, [state.derive(transcript_of)])[0].done
