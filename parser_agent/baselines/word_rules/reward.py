"""A reward from what the page shows and the actions so far."""

from parser_agent.baselines.word_rules.answers import answers
from parser_agent.baselines.word_rules.progress import progress
from parser_agent.baselines.word_rules.rules import UsesWordRules
from parser_agent.core.scoring import RewardModel, Score
from parser_agent.core.state import State


class WordRulesReward(UsesWordRules, RewardModel):
    """A reward model whose values have a floor, so that the word rules must say when nothing was done."""

    def gave_up(self, state: State, value: float) -> bool:
        now = state.derive(progress, self._word_rules)
        return not (now.coverage > 0 or now.sent)


class HeuristicReward(WordRulesReward):
    """The share of the goal's words that the path has accounted for, by the word rules."""

    def score(self, state: State) -> Score:
        now, w = state.derive(progress, self._word_rules), self._word_rules.weights.reward
        covered = w.coverage * now.coverage
        feedback = {1: w.success * now.coverage, 0: 0.0, -1: w.failure + w.failure_coverage * covered}
        parts = {
            "coverage": covered,
            "unsent": w.unsent * covered * now.unsent,
            "sent": w.sent + w.sent_coverage * now.coverage if now.sent and not now.unsent else 0.0,
            "feedback": feedback[now.feedback],
            "cost": -now.cost * (w.cost + w.cost_coverage * now.coverage),
        }
        stopped = state.action is not None and state.action.kind == "stop"
        if stopped and not now.goal.asks and now.leaves_undone:
            parts["undone"] = w.undone + w.undone_coverage * covered
        if now.goal.asks:
            offered = state.derive(answers, self._word_rules)
            given = state.action.value or "" if state.action and stopped else None
            answer = max(offered.values(), default=0) if given is None else offered.get(given, 0)
            parts = {name: w.question * part for name, part in parts.items()} | {"answer": w.answer * answer}
        parts = {"floor": w.floor} | {name: part for name, part in parts.items() if part}
        return Score(min(w.ceiling, max(0.0, sum(parts.values()))), parts)
