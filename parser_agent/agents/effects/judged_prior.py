"""JudgedPrior: what the priors that ask the judge share."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from parser_agent.agents.effects.answers import answers_of, asks_for_an_answer
from parser_agent.agents.effects.judge import Judge, judge_of
from parser_agent.agents.effects.settings import Reading
from parser_agent.core.action import Action
from parser_agent.core.scoring import Advice, Outputs, PriorPolicy
from parser_agent.core.search import Candidate
from parser_agent.core.site_map import SiteMap
from parser_agent.core.state import State


@dataclass
class JudgedPrior(PriorPolicy):
    """Holds the judge and the site's map, and keeps its outputs in a recording."""

    gives_chances = True
    reads_site_map = True

    checkpoint: str | None = None
    """A judge from `train`. Null is the shipped one."""
    reading: Reading = field(default_factory=Reading)

    def __post_init__(self) -> None:
        self._site_map, self._outputs = SiteMap(), Outputs()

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
        return self._outputs.of(state, self._ways_by, self._site_map)

    @abstractmethod
    def _proposals(self, state: State) -> Sequence[Action]: ...

    @abstractmethod
    def _weights_of(self, state: State, actions: Sequence[Action]) -> Sequence[float]: ...

    @abstractmethod
    def _ways_by(self, state: State, site_map: SiteMap) -> Sequence[Candidate[tuple[Action, ...]]]: ...

    def _answers(self, state: State) -> dict[str, float]:
        return state.derive(answers_of) if asks_for_an_answer(self.judge, state.goal) else {}

    def _done(self, state: State) -> float:
        """The chance that the goal is met. No path meets a question before it answers."""
        return 0.0 if asks_for_an_answer(self.judge, state.goal) else self.judge.assess_path(state).done
