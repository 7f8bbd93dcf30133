"""ProposalPrior: the model reads the whole page, and proposes any action."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import exp
from typing import Annotated, Literal, NamedTuple, get_args
from weakref import WeakKeyDictionary

from pydantic import BaseModel, ConfigDict, Field

from parser_agent.action_space.proposals import joined
from parser_agent.action_space.steps import GUIDE, Step, action_on
from parser_agent.agents.llm.asking import NoValidReply, ask_for
from parser_agent.agents.llm.scene import picture_for, scene, steps_in_words
from parser_agent.core.action import KINDS, PLACEHOLDER, Action, as_plain_text
from parser_agent.core.errors import InputError
from parser_agent.core.scoring import Advice, GivingUp, PriorPolicy
from parser_agent.core.state import State
from parser_agent.dom_encoder.page_text import PART_SIZE
from parser_agent.models.language import LanguageModel
from parser_agent.models.messages import Message
from parser_agent.models.prompts import Prompt
from parser_agent.support.settings import Positive, checked

log = logging.getLogger(__name__)
PartSize = Annotated[int, Field(ge=500)]
_STOP = Action("stop")
_Ending = Literal["read", "answer", "done", "give_up"]
_VERBS = (*(kind for kind in KINDS if kind != "stop"), *get_args(_Ending))


class _Reply(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    thought: str = ""
    action: Literal[_VERBS]  # type: ignore[valid-type]
    target: str | None = None
    value: str | None = None
    to: str | None = None


class _Proposal(NamedTuple):
    action: Action
    thought: str
    gives_up: bool = False
    logprob: float | None = None


class _Votes(NamedTuple):
    """What the model has said in one state."""

    weights: dict[Action, float]
    thoughts: dict[Action, str]
    giving_up: GivingUp | None
    drawn: int
    """The samples so far."""


@checked("prior.")
@dataclass
class ProposalPrior(PriorPolicy):
    """A language model reads the whole page, and proposes any action.

    The prompt has the goal, each step so far with its effects, and the page as text, with an id for each control. A
    reply is JSON with a `thought` and an action, or `read` for another part of the page, `answer`, `done` or `give_up`.
    A sample that is invalid even after its repair is left out. If none is valid on the live page, the episode ends as
    `stalled`.

    With `planner=greedy` this is ReAct (Yao et al., 2023), but the prompt has no worked examples and repeats no earlier
    page.
    """

    llm: LanguageModel
    samples: Positive = 5
    """The replies that are drawn in each state. With 1 it is the likeliest."""
    weights: Literal["votes", "logprobs"] = "votes"
    """An action weighs the number of samples that proposed it, or the probability of the likeliest such reply."""
    part_size: PartSize = PART_SIZE
    """The characters of the page in one prompt. The model may ask for the other parts."""
    max_tokens: Positive = 500
    """For each reply."""
    template: str | None = None
    """A Jinja file in place of act.j2."""

    def __post_init__(self) -> None:
        self._prompt = Prompt("act", self.template)
        self._votes: WeakKeyDictionary[State, _Votes] = WeakKeyDictionary()
        self._lessons: list[str] = []

    def begin_episode(self, seed: int) -> None:
        self._lessons = []

    def advise(self, advice: Advice) -> None:
        if advice.lessons is not None:
            self._lessons = list(advice.lessons)

    def propose(self, state: State) -> Sequence[Action]:
        earlier = self._votes.get(state, _Votes({}, {}, None, 0))
        # Sample 0 is the likeliest reply. Each time that it is asked again, it draws new ones.
        first = earlier.drawn if self.samples == 1 else earlier.drawn + 1
        drawn = self.llm.together(lambda sample: self._draw(state, sample), range(first, first + self.samples))
        valid = [one for one in drawn if isinstance(one, _Proposal)]
        proposals = valid or [_Proposal(_STOP, "", gives_up=True)]
        stops = [one.gives_up for one in proposals if one.action == _STOP]
        giving_up = None
        if 2 * sum(stops) > len(stops):
            giving_up = GivingUp(None if valid else str(drawn[0]))
        thoughts = earlier.thoughts | {one.action: one.thought for one in reversed(proposals)}
        self._votes[state] = _Votes(self._weights(proposals), thoughts, giving_up, earlier.drawn + self.samples)
        return list(self._votes[state].weights)

    def weigh(self, state: State, actions: Sequence[Action]) -> Sequence[float]:
        if state not in self._votes:
            self.propose(state)
        weights = [self._votes[state].weights.get(action, 0.0) for action in actions]
        return weights if any(weights) else [float(action == _STOP) for action in actions]

    def gives_up(self, state: State) -> GivingUp | None:
        return self._votes[state].giving_up if state in self._votes else None

    def _thought_of(self, state: State) -> str | None:
        """Why the model proposed the step that led to `state`."""
        if state.previous is None or state.action is None or state.previous not in self._votes:
            return None
        return self._votes[state.previous].thoughts.get(state.action)

    def _weights(self, proposals: Sequence[_Proposal]) -> dict[Action, float]:
        if self.weights == "votes" or proposals[0].gives_up:
            return dict(Counter(one.action for one in proposals))
        if any(one.logprob is None for one in proposals):
            raise InputError(f"{self.llm.model} gives no log-probabilities: use prior.weights=votes")
        best_last = sorted(proposals, key=lambda one: one.logprob or 0)
        return {one.action: exp(one.logprob or 0) for one in best_last}

    def _draw(self, state: State, sample: int) -> _Proposal | NoValidReply:
        """The model may turn to other parts of the page first, and keeps its notes on those that it has read."""
        part, notes = 1, list[tuple[int, str]]()
        while True:
            seen = scene(state, self.part_size, part)
            seen["line"] = steps_in_words(state, self._thought_of)
            prompt = self._prompt.render(**seen, guide=GUIDE, lessons=self._lessons, notes=notes)
            message = Message(prompt, self.max_tokens, sample=sample, image=picture_for(self.llm, state))
            last_part = seen["parts"] if len(notes) <= seen["parts"] else 0
            try:
                found, answer = ask_for(
                    self.llm,
                    message._replace(wants_logprob=self.weights == "logprobs"),
                    _Reply,
                    lambda reply: _understood(state, reply, last_part),  # noqa: B023
                )
            except NoValidReply as error:
                log.warning("%s", error)
                return error
            if isinstance(found, _Proposal):
                return found._replace(logprob=answer.logprob)
            notes, part = [*notes, (part, found[1])], found[0]


def _understood(state: State, reply: _Reply, last_part: int) -> _Proposal | tuple[int, str]:
    """A proposal, or the part to read next with a note on this one."""
    if reply.action == "read":
        if reply.value not in [str(part) for part in range(1, last_part + 1)]:
            raise InputError(f"read takes a part from 1 to {last_part}" if last_part else "all parts are read: act now")
        return int(reply.value or 1), reply.thought
    if reply.action in ("done", "give_up"):
        return _Proposal(_STOP, reply.thought, reply.action == "give_up")
    if reply.action == "answer" and not reply.value:
        raise InputError("answer needs a value")
    action = action_on(state.observation, Step(**reply.model_dump(exclude={"thought"})))
    if any(found[0] not in state.goal for found in PLACEHOLDER.finditer(action.value or "")):
        action = replace(action, value=as_plain_text(action.value or ""))
    if not joined(state, [], [action]):
        raise InputError("a secret is typed alone, into a password field or the field that the goal names")
    return _Proposal(action, reply.thought)
