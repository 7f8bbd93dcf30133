"""A Gymnasium environment over any of ours. It needs the `gym` extra."""

from contextlib import ExitStack
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

from parser_agent.action_space.generator import ActionGenerator
from parser_agent.agents.agent import Agent, default_agent
from parser_agent.core.action import Action
from parser_agent.core.environment import Environment
from parser_agent.core.errors import InputError
from parser_agent.core.state import State
from parser_agent.core.task import Task
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.dom_encoder.features import COLUMNS
from parser_agent.experiments.suites import Suite, served
from parser_agent.runner.candidates import on_offer
from parser_agent.runner.session import Approver, Session

__all__ = ["GymEnv"]


class GymEnv(gymnasium.Env[dict[str, Any], int]):
    """An action is a position in `info["actions"]`; one past their end changes nothing and costs a step.

    The reward is 1 at the end of an episode whose check holds. Actions are live. Unless the site is disposable, one
    that writes needs a yes from `approve`, and else `step` raises NeedsApproval. The actions, with their texts to
    type, are those that `agent` would be offered: by default the default agent for the task's page.
    """

    _agent: Agent

    def __init__(
        self,
        env: Environment,
        tasks: Task | Suite,
        max_elements: int = 256,
        max_actions: int = 256,
        generator: ActionGenerator | None = None,
        approve: bool | Approver = False,
        agent: Agent | str | None = None,
    ) -> None:
        self._env, self._tasks, self._encoder, self._approve = env, tasks, Encoder(), approve
        self._wanted, self._parts = agent, {"generator": generator} if generator else {}
        self._sizes = max_elements, max_actions
        self.action_space = spaces.Discrete(max_actions)  # type: ignore[assignment]
        self.observation_space = spaces.Dict(
            features=spaces.Box(0, 1, (max_elements, len(COLUMNS)), np.float32),
            action_mask=spaces.MultiBinary(max_actions),
        )
        self._state: State | None = None
        self._actions: list[Action] = []
        self._steps_left = 0
        self._servers = ExitStack()

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """With a suite, the seed picks the task, unless `options={"task": NAME}` does."""
        super().reset(seed=seed)
        task, own_seed = self._tasks, int(self.np_random.integers(2**31)) if seed is None else seed
        if isinstance(task, Suite):
            self._servers.close()
            name = (options or {}).get("task") or str(self.np_random.choice(task.names()))
            task = self._servers.enter_context(served(task, task.task(name, own_seed)))
        page, self._steps_left = self._env.reset(task, own_seed), task.max_steps
        agent = self._wanted or default_agent(task.has_server, self._env.is_a_browser)
        self._agent = (Agent.named(agent) if isinstance(agent, str) else agent).with_parts(**self._parts)
        for part in (self._agent.generator, self._agent.prior):
            part.begin_episode(own_seed)
        self._session = Session(self._env, task, page, task.is_disposable or self._approve, by_an_agent=True)
        return self._show(self._encoder.encode(page, task.goal or page.goal))

    def step(self, action: int) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        if (state := self._state) is None:
            raise InputError("call reset() before step()")
        chosen = self._actions[action] if 0 <= action < len(self._actions) else None
        stops = chosen is not None and chosen.kind == "stop"
        if chosen and not stops:
            self._session.act(chosen)
            state = self._encoder.encode(self._session.page, state.goal, state, chosen)
        self._steps_left -= 1
        terminated = stops or state.observation.terminated
        truncated = not terminated and self._steps_left <= 0
        won = (terminated or truncated) and self._env.check(chosen.value if chosen and stops else None)
        seen, info = self._show(state)
        return seen, float(bool(won)), terminated, truncated, info

    def close(self) -> None:
        self._env.close()
        self._servers.close()

    def _show(self, state: State) -> tuple[dict[str, Any], dict[str, Any]]:
        most_elements, most_actions = self._sizes
        offered = on_offer(state, self._agent.generator, self._agent.prior.propose(state))
        actions = sorted(offered, key=lambda action: action.kind == "stop")
        # The last is a stop, which is always on offer.
        self._state, self._actions = state, [*actions[:-1][: most_actions - 1], actions[-1]]
        features = np.zeros((most_elements, len(COLUMNS)), np.float32)
        features[: len(state.features)] = state.features[:most_elements]
        seen = {"features": features, "action_mask": (np.arange(most_actions) < len(self._actions)).astype(np.int8)}
        info = {"goal": state.goal, "page": state.observation, "actions": tuple(self._actions)}
        return seen, info | {"left_out": len(actions) - len(self._actions)}
