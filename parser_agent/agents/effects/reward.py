"""EffectsReward: how well a line's effects meet the goal."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from statistics import fmean

from parser_agent.agents.effects.account import CHANGE_QUESTION
from parser_agent.agents.effects.answers import answers_of, asks_for_an_answer
from parser_agent.agents.effects.judge import Assessment, judge_of
from parser_agent.agents.effects.moves import account_of, changes_data, stored_nothing
from parser_agent.core.action import PLACEHOLDER, secret_in
from parser_agent.core.scoring import RewardModel, Score
from parser_agent.core.state import State, way_to

UNFINISHED = 0.3
"""Values above this are the chance that the goal is met. Those below rank lines that are on their way."""
_UNSAVED = 0.7
"""The doubt of a line that sent no change, where the goal wants one and the site has been seen to send its changes."""
_MOSTLY_CHANGES = 4
"""The judge takes a verb that it has not met for a wish to see something, which few goals are."""


@dataclass
class Doubts:
    unmet: list[str] = field(default_factory=list)
    """The stretches of the goal that the line has not met."""


def doubts_of(state: State) -> Doubts:
    """Scoring the line fills them in. Use it through `state.derive`."""
    return Doubts()


@dataclass(frozen=True)
class EffectsReward(RewardModel):
    checkpoint: str | None = None

    @property
    def trained_on(self) -> str:
        about = judge_of(self.checkpoint).about
        return f"{about['trained_on']} ({about['digest']})"

    def score(self, state: State) -> Score:
        return self.score_many([state])[0]

    def score_many(self, states: Sequence[State]) -> Sequence[Score]:
        accounts = [CHANGE_QUESTION, *(state.derive(account_of) for state in states)]
        wants_change, *found = judge_of(self.checkpoint).assess(states[0].goal, accounts)
        if asks_for_an_answer(judge_of(self.checkpoint), states[0].goal):
            return [
                _score(state, one._replace(done=_answered(state)), 0) for state, one in zip(states, found, strict=True)
            ]
        return [_score(state, one, wants_change.on_track) for state, one in zip(states, found, strict=True)]

    def gave_up(self, state: State, value: float) -> bool:
        return value <= UNFINISHED


def _answered(state: State) -> float:
    """A question asks for no change."""
    answer = state.action.value if state.action and state.action.kind == "stop" else None
    if answer is None or state.previous is None or any(map(changes_data, way_to(state)[1:])):
        return 0.0
    return state.previous.derive(answers_of).get(answer, 0.0)


def _score(state: State, found: Assessment, wants_change: float) -> Score:
    runs = (list(run) for is_met, run in groupby(found.met, lambda token: token[2] >= 0.5) if not is_met)
    stretches = (state.goal[run[0][0] : run[-1][1]] for run in runs)
    doubts = state.derive(doubts_of)
    doubts.unmet = [stretch for stretch in stretches if any(map(str.isalnum, stretch))]
    met = fmean(chance for *_, chance in found.met) if found.met else 0.0
    parts = {"done": found.done, "on track": found.on_track, "share of the goal met": met}
    if state.observation.status >= 400 or any(
        write.refused for step in way_to(state) for write in step.observation.writes
    ):
        return Score(0.0, parts)
    progress = found.on_track * (0.2 + 0.8 * met) if state.history else 0.0
    is_saved = any(_saves(step) for step in way_to(state)[1:])
    done = found.done
    if not is_saved and any(map(_sends_its_changes, way_to(state))):
        done *= 1 - _UNSAVED * min(1, _MOSTLY_CHANGES * wants_change)
    if _lacks_a_secret(state):
        done = min(done, UNFINISHED)
    return Score(max(done, UNFINISHED * progress), parts)


def _lacks_a_secret(state: State) -> bool:
    """The goal gives a secret and a page asked for a password, yet the line has not typed it."""
    typed = {secret_in(action.value) for action in state.history if action.kind == "type"}
    if typed.issuperset(PLACEHOLDER.findall(state.goal)):
        return False
    return any(element.is_password for step in way_to(state) for element in step.elements)


def _saves(state: State) -> bool:
    page = state.observation
    is_the_same = stored_nothing(state) or (page.writes and all(write.changes == () for write in page.writes))
    return page.terminated or (page.wrote and not is_the_same)


def _sends_its_changes(state: State) -> bool:
    """A site that shows no such sign may keep its changes in the browser."""
    page = state.observation
    return page.wrote or page.called_server or any("posts" in element.states for element in page.elements)
