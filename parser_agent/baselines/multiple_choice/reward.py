"""A reward from a language model's answer to "is the goal met?"."""

from dataclasses import dataclass, field

from parser_agent.baselines.multiple_choice.prior import scene
from parser_agent.baselines.word_rules.reward import HeuristicReward, WordRulesReward
from parser_agent.baselines.word_rules.rules import Changes
from parser_agent.core.scoring import Score
from parser_agent.core.state import State
from parser_agent.models.language import LanguageModel
from parser_agent.models.prompts import Prompt
from parser_agent.support.settings import Share, checked


@checked("reward.")
@dataclass
class LLMReward(WordRulesReward):
    """A language model's yes or no, mixed with the word rules' reward, which tells one "not yet" from another."""

    llm: LanguageModel
    weight: Share = 0.7
    """The model's share."""
    template: str | None = None
    """A Jinja file in place of judge.j2."""
    word_rules: Changes | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        self._guesses = HeuristicReward(word_rules=self.word_rules)
        self._prompt = Prompt("judge", self.template)

    def score(self, state: State) -> Score:
        answer = state.action.value if state.action and state.action.kind == "stop" else None
        prompt = self._prompt.render(**scene(state), held=bool(state.observation.held), answer=answer)
        met, guess = self.llm.choose(prompt, ("Yes", "No"))[0], self._guesses.score(state).value
        return Score(min(1.0, self.weight * met + (1 - self.weight) * guess), {"met": met, "heuristic": guess})
