"""An environment whose episode begins on the page that another has reached, and leaves it open."""

from collections.abc import Callable

from parser_agent.core.action import Action
from parser_agent.core.environment import Environment
from parser_agent.core.observation import Observation
from parser_agent.envs.underway import Underway


class Cancelled(KeyboardInterrupt):
    """The caller no longer waits. Whatever cleans up after Ctrl-C cleans up after this."""


class AsItStands(Underway):
    """`before_a_step` may raise, to keep the live page from taking it."""

    def __init__(self, env: Environment, page: Observation, before_a_step: Callable[[], None]) -> None:
        self._holder, self._page, self._before_a_step = env, page, before_a_step

    @property
    def _env(self) -> Environment:
        return self._holder

    @property
    def page(self) -> Observation:
        return self._page

    def observe(self, seconds: float = 0.0) -> Observation | None:
        page = self._env.observe(seconds)
        self._page = page or self._page
        return page

    def step(self, action: Action) -> Observation:
        self._before_a_step()
        self._page = self._env.step(action)
        return self.page
