"""Rewards for a model that is the whole agent."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel

from parser_agent.agents.llm.asking import NoValidReply, ask_for
from parser_agent.agents.llm.proposals import PartSize
from parser_agent.agents.llm.scene import picture_for, scene
from parser_agent.core.errors import EnvError
from parser_agent.core.scoring import RewardModel, Score
from parser_agent.core.state import State
from parser_agent.dom_encoder.page_text import PART_SIZE
from parser_agent.models.language import LanguageModel
from parser_agent.models.messages import Message
from parser_agent.models.prompts import Prompt
from parser_agent.support.settings import Flag, Positive, checked

log = logging.getLogger(__name__)
_ON_TRACK = 0.5


class _Verdict(BaseModel):
    thought: str = ""
    verdict: Literal["success", "on_track", "failure"]


class OwnWordReward(RewardModel):
    """For an agent that does not search. It scores nothing, and the agent has given up if its prior says so."""

    def score(self, state: State) -> Score:
        return Score(0.0)

    def gave_up(self, state: State, value: float) -> bool:
        return False


@checked("reward.")
@dataclass
class VerdictReward(RewardModel):
    """The model reads a path's effects. Success is worth 1 and being on the way a half, as in Koh et al. (2024)."""

    llm: LanguageModel
    samples: Positive = 1
    """The verdicts that are drawn for each state. The value is their mean."""
    debate: Flag = False
    """Two more calls first argue for and against success, and the verdict reads both."""
    part_size: PartSize = PART_SIZE
    """The characters of the page that it reads."""
    max_tokens: Positive = 400
    """For each reply."""
    template: str | None = None
    """A Jinja file in place of verdict.j2."""

    def __post_init__(self) -> None:
        self._prompt, self._argue = Prompt("verdict", self.template), Prompt("argue")

    def score(self, state: State) -> Score:
        has_stopped = state.action is not None and state.action.kind == "stop"
        if state.previous is None:
            return Score(0.0)
        seen = scene(state, self.part_size)
        message = Message(self._prompt.render(**seen, arguments=self._arguments(seen)), self.max_tokens)
        message = message._replace(image=picture_for(self.llm, state))
        first = int(self.samples > 1)
        drawn = self.llm.together(lambda n: self._draw(message._replace(sample=n)), range(first, first + self.samples))
        if not (votes := Counter(filter(None, drawn))):
            raise EnvError(f"{self.llm.model} never gave a valid verdict: use another model or template")
        shares = {verdict: count / votes.total() for verdict, count in votes.items()}
        is_over = has_stopped or state.observation.terminated
        return Score(shares.get("success", 0) + (0 if is_over else _ON_TRACK * shares.get("on_track", 0)), shares)

    def gave_up(self, state: State, value: float) -> bool:
        return value <= _ON_TRACK and bool(state.history)

    def _arguments(self, seen: dict[str, Any]) -> Sequence[tuple[str, str]]:
        sides = ("for", "against") if self.debate else ()
        messages = [Message(self._argue.render(**seen, side=side), self.max_tokens) for side in sides]
        return list(zip(sides, self.llm.together(lambda message: self.llm.ask(message).text, messages), strict=True))

    def _draw(self, message: Message) -> str | None:
        try:
            return ask_for(self.llm, message, _Verdict, lambda reply: reply.verdict)[0]
        except NoValidReply as error:
            log.warning("%s", error)
            return None
