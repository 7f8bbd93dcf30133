"""Memory's part in an episode: it proposes the remembered steps, and says when a path has done what they did.

A new episode looks for the stored one with the most similar goal and first page, and carries the goal's new values into
the remembered steps. If 'Add "lamp" to the cart' is stored and the goal is 'Add "mug" to the cart', the step that typed
"lamp" now types "mug". Memory only advises. The planner searches and decides as usual:

- Memory proposes the next remembered step, if the page has an element that fits, and gives it 60% of the prior's
  weight.
- The share is 95% while the episode is *on course*. That means that the goals differ only in values that the solution
  used, and that each step so far fitted exactly one element and had the same kind of effect, on the same kind of page,
  as before.
- Memory ends the search early by declaring a path *proven*, in two cases. Either the path stays on course to the last
  remembered step. Or it follows the prior's first choices to the same kind of ending as the stored episode, and the
  same reward model values it at no less than 85% of that one.
- A fork cannot see the response to a held write, so a path that ends in one is proven only up to that request. With the
  oracle, memory proves nothing, and only the check does.

A typed value that the goal does not give word for word, such as one read off the page or a date in a field's format, is
not repeated: the prior or the generator must offer it again. A click that depended on what the page showed, such as
picking the name of a pictured shape, is repeated as it was. It may now be wrong, and only a check can find that out.

The file is SQLite, in format 1, and workers may share it. It holds goals, addresses and what was typed, but no secret.
"""

import contextlib
from collections.abc import Callable, Sequence
from pathlib import Path
from urllib.parse import urlsplit
from weakref import WeakKeyDictionary

from parser_agent.agents.memory.recollection import Recollection, recall
from parser_agent.agents.memory.solution import steps_to, went_alike
from parser_agent.agents.memory.store import Memory
from parser_agent.agents.oracle import oracles_in
from parser_agent.core.action import Action
from parser_agent.core.errors import EnvError, OutOfTokens
from parser_agent.core.scoring import PriorPolicy, RewardModel, Score
from parser_agent.core.state import State, path_to
from parser_agent.core.wrappers import PriorWrapper, RewardWrapper
from parser_agent.dom_encoder.change import changed_the_page

_SHARE = 0.6
"""The prior's share for a remembered step that fits the page."""
_SURE_SHARE = 0.95
"""Its share if it is the only one that fits, and the path so far has gone as remembered."""
_ONWARD = 0.002
_MOST_FALL = 0.1
"""How far a proven path may end below its own best value."""
_LEEWAY = 0.15
"""By what share it may end below the remembered solution's value."""


class SolutionMemory:
    def __init__(self, path: str | Path) -> None:
        self._file = Memory(path)

    def steer(
        self, first: State, prior: PriorPolicy, reward: RewardModel, record: Callable[..., None]
    ) -> tuple[PriorPolicy, RewardModel]:
        if (found := recall(self._file.entries(), first)) is None:
            return prior, reward
        record("recollection", entry=found.entry.id, goal=found.entry.goal, swaps=found.analogy.swaps)
        steered = _MemoryPrior(prior, found)
        return steered, _MemoryReward(reward, found, steered)

    def remember(self, last: State, reward: RewardModel) -> None:
        if not (steps := steps_to(last)):
            return
        # The oracle's own value is 1, which tells an episode without it nothing.
        judge = next((oracle.guide for oracle in oracles_in(reward) if oracle.guide), reward)
        with contextlib.suppress(EnvError, OutOfTokens):
            steps[-1]["values"] = {type(judge).__name__: round(judge.score(last).value, 3)}
        address = urlsplit(path_to(last)[0].observation.url)
        self._file.store(last.goal, f"{address.scheme}://{address.hostname}{address.path}", steps)


class _MemoryPrior(PriorWrapper):
    """Another prior, with most of its weight moved to the next remembered step."""

    def __init__(self, prior: PriorPolicy, recollection: Recollection) -> None:
        self.inner, self._recollection = prior, recollection
        self.favourites: WeakKeyDictionary[State, set[Action]] = WeakKeyDictionary()
        """The actions that have at least half the weight of the first."""

    def propose(self, state: State) -> Sequence[Action]:
        return [*self._recollection.proposals(state), *self.inner.propose(state)]

    def weigh(self, state: State, actions: Sequence[Action]) -> Sequence[float]:
        return self.weigh_many([(state, actions)])[0]

    def weigh_many(self, batch: Sequence[tuple[State, Sequence[Action]]]) -> Sequence[Sequence[float]]:
        return [self._steered(*one, weights) for one, weights in zip(batch, self.inner.weigh_many(batch), strict=True)]

    def _steered(self, state: State, actions: Sequence[Action], weights: Sequence[float]) -> list[float]:
        memory, pairs = self._recollection, list(zip(actions, weights, strict=False))
        # An answer is the page's to give, so where there is one to choose, memory has nothing more to say.
        stops = memory.is_complete(state) and not any(action.kind == "stop" and action.value for action in actions)
        fitting = {a for a in actions if a.kind == "stop"} if stops else memory.next_among(state, actions)
        # Among several that fit, the other prior decides.
        shares = [weight + 1e-9 if action in fitting else 0 for action, weight in pairs]
        share = _SURE_SHARE if stops or memory.is_sure(state) else _SHARE
        boost = share / (1 - share) * sum(weights) / (sum(shares) or 1)
        steered = [weight + boost * own for weight, own in zip(weights, shares, strict=False)]
        top = max(steered, default=0)
        self.favourites[state] = {action for action, weight in zip(actions, steered, strict=False) if weight >= top / 2}
        return steered


class _MemoryReward(RewardWrapper):
    """Another reward, whose value does not fall along the remembered path: a rollout would end where it did."""

    def __init__(self, reward: RewardModel, recollection: Recollection, prior: _MemoryPrior) -> None:
        self.inner, self._recollection, self._prior = reward, recollection, prior
        self._own: WeakKeyDictionary[State, float] = WeakKeyDictionary()
        self._raised: WeakKeyDictionary[State, float] = WeakKeyDictionary()

    def score(self, state: State) -> Score:
        return self.score_many([state])[0]

    def score_many(self, states: Sequence[State]) -> Sequence[Score]:
        return [self._onward(*one) for one in zip(states, self.inner.score_many(states), strict=True)]

    def _onward(self, state: State, score: Score) -> Score:
        memory, before = self._recollection, state.previous
        self._own[state] = self._raised[state] = score.value
        if before is None or not state.derive(memory.is_on_course) or memory.is_complete(state):
            return score
        if (least := min(1.0, self._raised.get(before, 0.0) + _ONWARD)) <= score.value:
            return score
        self._raised[state] = least
        return Score(least, {**score.parts, "memory": least - score.value})

    def proves(self, state: State) -> bool:
        return self.inner.proves(state) or self._did_as_remembered(state)

    def _did_as_remembered(self, state: State) -> bool:
        memory, path, page = self._recollection, path_to(state), state.observation
        if self._own[state] < max(self._own.get(earlier, 0.0) for earlier in path) - _MOST_FALL:
            return False
        if any(map(self._is_a_guess, path[1:])):
            return False
        if state.previous and state.action and state.action.kind == "stop":
            favoured = state.action.value is None and state.action in self._prior.favourites.get(state.previous, ())
            return favoured and (self._repeats(state.previous) or self._ends_alike(state.previous))
        # A fork sees no further than a held write, so the path is proven as far as it can be.
        if (bool(page.held) and state.derive(memory.is_on_course)) or self._repeats(state):
            return True
        return bool(page.terminated or page.held) and self._ends_alike(state)

    def _is_a_guess(self, state: State) -> bool:
        """The step here entered a value that had to be worked out, and another was about as likely."""
        assert state.previous is not None
        works_out = self._recollection.works_out(state.previous)
        return works_out and self._prior.favourites.get(state.previous) != {state.action}

    def _repeats(self, last: State) -> bool:
        """The same steps may meet an error page that is built like the page of success, so the value must agree."""
        if not self._recollection.is_complete(last):
            return False
        own, first = (self._own.get(state, 0.0) for state in (last, path_to(last)[0]))
        return own > first * (1 + _LEEWAY) if (then := self._value_then()) is None else own >= then * (1 - _LEEWAY)

    def _value_then(self) -> float | None:
        """Of the remembered end. It is unknown unless this kind of reward judged it."""
        values: dict[str, float] = self._recollection.entry.steps[-1].get("values", {})
        return values.get(type(self.inner).__name__)

    def _ends_alike(self, last: State) -> bool:
        """Where the steps do not carry over, memory still knows what success looks like."""
        then = self._value_then()
        if then is None or last.previous is None or self._own.get(last, 0.0) < then * (1 - _LEEWAY):
            return False
        return all(map(self._is_direct, path_to(last)[1:])) and went_alike(self._recollection.entry.steps[-1], last)

    def _is_direct(self, state: State) -> bool:
        """The step here was one of the prior's first choices, and no detour, which the live page would take too."""
        assert state.previous is not None and state.action is not None
        favoured = state.action in self._prior.favourites.get(state.previous, ())
        return favoured and state.action.kind != "back" and state.derive(changed_the_page)
