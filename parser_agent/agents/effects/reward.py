"""EffectsReward: how well a path's effects meet the goal."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from statistics import fmean

from parser_agent.agents.effects.answers import answers_of, asks_for_an_answer
from parser_agent.agents.effects.judge import Assessment, rounded
from parser_agent.agents.effects.reviewing_judge import ReviewingJudge, reviewing_judge_of
from parser_agent.agents.effects.settings import Doubts
from parser_agent.agents.effects.stage import value_as_a_stage
from parser_agent.core.action import PLACEHOLDER, secret_in
from parser_agent.core.scoring import UNFINISHED, Outputs, RewardModel, Score
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.change import changes_data, saves_its_changes, stored_nothing
from parser_agent.dom_encoder.transcript import CHANGE_QUESTION
from parser_agent.support.settings import checked


@checked("reward.")
@dataclass
class EffectsReward(RewardModel):
    """The chance that a path meets the whole goal. A path that is only on its way is ranked below 0.3."""

    gives_chances = True

    checkpoint: str | None = None
    """A judge from `train`, which then decides in place of the shipped reviewer. Null is the shipped one."""
    reviewer: str | None = None
    """A file from `train --reviewer`. Null is the shipped one."""
    doubts: Doubts = field(default_factory=Doubts)

    def __post_init__(self) -> None:
        self._outputs = Outputs()

    @cached_property
    def judge(self) -> ReviewingJudge:
        return reviewing_judge_of(self.checkpoint, self.reviewer)

    def prepare(self) -> None:
        self.judge.prepare()

    @property
    def trained_on(self) -> str:
        about = self.judge.about if self.judge.overrules_the_reviewer else self.judge.about_reviewer
        return f"{about['trained_on']} ({about['digest']})"

    def keep_outputs_in(self, outputs: Outputs) -> None:
        self._outputs = outputs

    def score(self, state: State) -> Score:
        score = self._outputs.of(state, self._judged)
        if state.observation.awaits_reply and score.value <= UNFINISHED:
            return score._replace(value=value_as_a_stage(state, score))
        return score

    def _judged(self, state: State) -> Score:
        (change,), found = self.judge.assess(state.goal, [CHANGE_QUESTION]), self.judge.assess_path(state)
        if asks_for_an_answer(self.judge, state.goal):
            return self._score(state, found._replace(done=_answered(state)), wants_change=0)
        return self._score(state, found, change.on_track)

    def gave_up(self, state: State, value: float) -> bool:
        return value <= UNFINISHED

    def _score(self, state: State, found: Assessment, wants_change: float) -> Score:
        doubts, path = self.doubts, path_to(state)
        met = fmean(chance for *_, chance in found.met) if found.met else 0.0
        parts = {
            "done": rounded(found.done),
            "on track": rounded(found.on_track),
            "share of the goal met": rounded(met),
        }
        unmet = self._unmet_spans(state.goal, found)
        was_refused = any(write.refused for step in path for write in step.observation.writes)
        if was_refused or state.observation.status >= 400:
            return Score(0.0, parts, unmet)
        done = found.done
        if not any(map(_saves, path[1:])) and any(saves_its_changes(step.observation) for step in path):
            done *= 1 - doubts.unsaved * min(1, doubts.mostly_changes * wants_change)
        if _lacks_a_secret(state):
            done = min(done, UNFINISHED)
        progress = found.on_track * (doubts.begun + (1 - doubts.begun) * met) if state.history else 0.0
        return Score(rounded(max(done, UNFINISHED * progress)), parts, unmet)

    def _unmet_spans(self, goal: str, found: Assessment) -> tuple[str, ...]:
        spans = []
        for is_met, words in groupby(found.met, lambda word: word[2] >= self.doubts.met):
            run = list(words)
            span = goal[run[0][0] : run[-1][1]]
            if not is_met and any(map(str.isalnum, span)):
                spans.append(span)
        return tuple(spans)


def _answered(state: State) -> float:
    """The chance that the path ends with the right answer. A question asks for no change."""
    answer = state.action.value if state.action and state.action.kind == "stop" else None
    if answer is None or state.previous is None or any(map(changes_data, path_to(state)[1:])):
        return 0.0
    return state.previous.derive(answers_of).get(answer, 0.0)


def _lacks_a_secret(state: State) -> bool:
    """The goal gives a secret and a page asked for a password, yet the path has not typed it."""
    typed = {secret_in(action.value) for action in state.history if action.kind == "type"}
    if typed.issuperset(PLACEHOLDER.findall(state.goal)):
        return False
    return any(element.is_password for step in path_to(state) for element in step.elements)


def _saves(state: State) -> bool:
    page = state.observation
    is_the_same = stored_nothing(state) or (page.writes and all(write.changes == () for write in page.writes))
    return page.terminated or bool(page.stored) or (page.wrote and not is_the_same)
