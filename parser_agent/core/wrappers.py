"""Bases for a prior or a reward model that changes one thing about another, and passes the rest through."""

from collections.abc import Sequence
from dataclasses import dataclass

from parser_agent.core.action import Action
from parser_agent.core.scoring import Advice, GivingUp, Outputs, PriorPolicy, RewardModel, Score
from parser_agent.core.search import Candidate
from parser_agent.core.state import State


@dataclass(eq=False)
class PriorWrapper(PriorPolicy):
    """Is `inner` in all that a subclass does not override."""

    inner: PriorPolicy

    @property
    def gives_chances(self) -> bool:  # type: ignore[override]
        return self.inner.gives_chances

    @property
    def reads_site_map(self) -> bool:  # type: ignore[override]
        return self.inner.reads_site_map

    def prepare(self) -> None:
        self.inner.prepare()

    def keep_outputs_in(self, outputs: Outputs) -> None:
        """`inner` is given its own."""

    def begin_episode(self, seed: int) -> None:
        self.inner.begin_episode(seed)

    def weigh(self, state: State, actions: Sequence[Action]) -> Sequence[float]:
        return self.inner.weigh(state, actions)

    def weigh_many(self, batch: Sequence[tuple[State, Sequence[Action]]]) -> Sequence[Sequence[float]]:
        if type(self).weigh is PriorWrapper.weigh:
            return self.inner.weigh_many(batch)
        return super().weigh_many(batch)  # a batch must not get round the subclass's `weigh`

    def propose(self, state: State) -> Sequence[Action]:
        return self.inner.propose(state)

    def ways(self, state: State) -> Sequence[Candidate[tuple[Action, ...]]]:
        return self.inner.ways(state)

    def advise(self, advice: Advice) -> None:
        self.inner.advise(advice)

    def gives_up(self, state: State) -> GivingUp | None:
        return self.inner.gives_up(state)


@dataclass(eq=False)
class RewardWrapper(RewardModel):
    """Is `inner` in all that a subclass does not override. Round the oracle, it has oracle access."""

    inner: RewardModel

    @property
    def oracle(self) -> bool:  # type: ignore[override]
        return self.inner.oracle

    @property
    def gives_chances(self) -> bool:  # type: ignore[override]
        return self.inner.gives_chances

    def prepare(self) -> None:
        self.inner.prepare()

    def keep_outputs_in(self, outputs: Outputs) -> None:
        """`inner` is given its own."""

    def begin_episode(self, seed: int) -> None:
        self.inner.begin_episode(seed)

    def score(self, state: State) -> Score:
        return self.inner.score(state)

    def score_many(self, states: Sequence[State]) -> Sequence[Score]:
        if type(self).score is RewardWrapper.score:
            return self.inner.score_many(states)
        return super().score_many(states)  # a batch must not get round the subclass's `score`

    def proves(self, state: State) -> bool:
        return self.inner.proves(state)

    def gave_up(self, state: State, value: float) -> bool:
        return self.inner.gave_up(state, value)
