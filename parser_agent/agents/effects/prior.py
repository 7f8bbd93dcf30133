"""EffectsPrior: a learnt chance that an action is a right next step."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated

from pydantic import Field

from parser_agent.action_space.generator import PageGenerator
from parser_agent.agents.effects.answers import answers_of, asks_for_an_answer
from parser_agent.agents.effects.contest import Contest
from parser_agent.agents.effects.forms import after_a_refusal, completion, fillings, options_for, was_refused
from parser_agent.agents.effects.judge import rounded
from parser_agent.agents.effects.reviewing_judge import ReviewingJudge, reviewing_judge_of
from parser_agent.agents.effects.settings import Reading
from parser_agent.agents.effects.texts import typing_actions
from parser_agent.core.action import EDITS, Action
from parser_agent.core.scoring import Advice, Outputs, PriorPolicy
from parser_agent.core.search import Candidate
from parser_agent.core.site_map import SiteMap
from parser_agent.core.state import State
from parser_agent.dom_encoder.change import changes_data
from parser_agent.runner.candidates import on_offer
from parser_agent.support.settings import Share, checked

_LEAST_WEIGHT = 1e-6


@checked("prior.")
@dataclass
class EffectsPrior(PriorPolicy):
    """The ranker weighs each action by its words and its place in the page and the path. The reviewer corrects it."""

    gives_chances = True
    reads_site_map = True

    checkpoint: str | None = None
    """A judge from `train`. Null is the shipped one."""
    reviewer: str | None = None
    """A file from `train --reviewer`. Null is the shipped one."""
    least_in_a_form: Annotated[Sequence[Share], Field(description="a list of numbers from 0 to 1")] = (0.3, 0.03)
    """For each, the edits of one form that have that chance are also offered together, as one macro-action."""
    reading: Reading = field(default_factory=Reading)

    def __post_init__(self) -> None:
        self._site_map, self._outputs = SiteMap(), Outputs()

    @cached_property
    def judge(self) -> ReviewingJudge:
        return reviewing_judge_of(self.checkpoint, self.reviewer)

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
        return self._outputs.of(state, self._ways_by, self._site_map)

    def _proposals(self, state: State) -> Sequence[Action]:
        answers = (Action("stop", value=text) for text in self._answers(state))
        return [*typing_actions(self.judge, state, self.reading), *answers]

    def _weights_of(self, state: State, actions: Sequence[Action]) -> Sequence[float]:
        chances, going_on = self._chances(state, actions), self._going_on(state)
        weights = {action: chance * going_on for action, chance in chances.items()}
        weights |= {Action("stop", value=text): chance for text, chance in self._answers(state).items()}
        weights[Action("stop")] = self._done(state)
        return [rounded(max(weights.get(action, 0), _LEAST_WEIGHT)) for action in actions]

    def _ways_by(self, state: State, site_map: SiteMap) -> Sequence[Candidate[tuple[Action, ...]]]:
        """Forms filled in, and the paths to the map's controls that are not on this page."""
        near = self._on_the_page(state)
        options = options_for(self.judge, state, near, min(self.least_in_a_form, default=1))
        forms = (way for least in self.least_in_a_form for way in fillings(state, near, least, options))
        completed = completion(state, near, max(self.least_in_a_form, default=1))
        ways = list(dict.fromkeys(filter(None, (*forms, completed))))
        if site_map.screens:
            contest = Contest.on_the_map(state, site_map, self.judge, self.reading)
            chances = contest.chances()
            ways += (Candidate(macro.actions, chance) for macro, chance in zip(contest.macros, chances, strict=True))
        going_on = self._going_on(state)
        return [way._replace(prior=rounded(way.prior * going_on)) for way in ways]

    def _answers(self, state: State) -> dict[str, float]:
        return state.derive(answers_of) if asks_for_an_answer(self.judge, state.goal) else {}

    def _done(self, state: State) -> float:
        """The chance that the goal is met. No path meets a question before it answers."""
        return 0.0 if asks_for_an_answer(self.judge, state.goal) else self.judge.assess_path(state).done

    def _going_on(self, state: State) -> float:
        """The chance that there is more to do. There is none after a wrong write."""
        review = self.judge.review(state)
        return 1 - self._done(state) if review is None else review.leads_on

    def _chances(self, state: State, actions: Sequence[Action]) -> dict[Action, float]:
        return state.derive(self._ranked, tuple(action for action in actions if action.kind != "stop"))

    def _ranked(self, state: State, actions: tuple[Action, ...]) -> dict[Action, float]:
        contest = Contest.on_the_page(state, actions, self.judge, self.reading)
        chances = dict(zip(actions, contest.chances(), strict=True))
        if was_refused(state):
            chances = after_a_refusal(state, chances)
        return chances | {action: 0.0 for action in state.derive(self._asleep) if action in chances}

    def _asleep(self, state: State) -> frozenset[Action]:
        """Edits that were likelier than those just made. The search tries that order, and need not try this one too.

        This is a sleep set (Godefroid, 1996).
        """
        before, last = state.previous, state.action
        if before is None or last is None or last.kind not in EDITS or changes_data(state):
            return frozenset()
        # An edit that changes another field, as a country may clear a city, must be free to come first.
        if state.effect is None or len(state.effect.controls) > 1:
            return frozenset()
        chances = self._on_the_page(before)
        edits = (one for one in chances if one.kind in EDITS and one.target != last.target)
        return before.derive(self._asleep) | {one for one in edits if chances[one] > chances.get(last, 1) > 0}

    def _on_the_page(self, state: State) -> dict[Action, float]:
        return self._chances(state, on_offer(state, PageGenerator(), self.propose(state)))
