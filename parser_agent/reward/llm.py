"""A reward from a language model's answer to "is the goal met?"."""

from dataclasses import dataclass

from parser_agent.core.scoring import RewardModel, Score
from parser_agent.core.search import require_number
from parser_agent.core.state import State
from parser_agent.models.language import LanguageModel
from parser_agent.models.prompts import Prompt
from parser_agent.priors.llm import scene
from parser_agent.reward.heuristic import HeuristicReward


@dataclass
class LLMReward(RewardModel):
    """`weight` is the model's share. The rest is the heuristic reward, which tells one "not yet" from another."""

    llm: LanguageModel
    weight: float = 0.7
    template: str | None = None

    def __post_init__(self) -> None:
        require_number("reward.weight", self.weight, 0, 1)
        self._prompt = Prompt("judge", self.template)

    def score(self, state: State) -> Score:
        answer = state.action.value if state.action and state.action.kind == "stop" else None
        prompt = self._prompt.render(**scene(state), held=bool(state.observation.held), answer=answer)
        met, guess = self.llm.choose(prompt, ("Yes", "No"))[0], HeuristicReward().score(state).value
        return Score(min(1.0, self.weight * met + (1 - self.weight) * guess), {"met": met, "heuristic": guess})
