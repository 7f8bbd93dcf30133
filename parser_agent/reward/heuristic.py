"""A reward from what the page shows and the actions so far."""

from parser_agent.action_space.answers import answers
from parser_agent.action_space.goal import read_goal
from parser_agent.action_space.progress import progress
from parser_agent.core.scoring import RewardModel, Score
from parser_agent.core.state import State

_FLOOR = 0.1
"""The value of having done nothing, so that doing harm can rank below it."""


class HeuristicReward(RewardModel):
    def score(self, state: State) -> Score:
        now = state.derive(progress)
        covered = 0.7 * now.coverage
        parts = {
            "coverage": covered,
            "unsent": -0.4 * covered * now.unsent,
            "sent": 0.02 + 0.1 * now.coverage if now.sent and not now.unsent else 0.0,
            "feedback": {1: 0.05 * now.coverage, 0: 0.0, -1: -0.03 - 0.35 * covered}[now.feedback],
            "cost": -now.cost * (0.3 + 0.7 * now.coverage),
        }
        goal, stopped = read_goal(state.goal), state.action is not None and state.action.kind == "stop"
        if stopped and not goal.asks and now.leaves_undone(goal):
            parts["undone"] = -0.03 - 0.5 * covered
        if goal.asks:
            offered = state.derive(answers)
            answer = (
                offered.get(state.action.value or "", 0)
                if state.action and stopped
                else max(offered.values(), default=0)
            )
            parts = {name: 0.4 * part for name, part in parts.items()} | {"answer": 0.55 * answer}
        parts = {"floor": _FLOOR} | {name: part for name, part in parts.items() if part}
        return Score(min(0.99, max(0.0, sum(parts.values()))), parts)
