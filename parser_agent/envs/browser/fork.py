"""A fork: a second browser that is brought to the live page's state, and whose writes go nowhere."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from parser_agent.core.action import Action, Target
from parser_agent.core.environment import Fork
from parser_agent.core.observation import Observation, Screenshot
from parser_agent.envs.browser import camera
from parser_agent.envs.browser.driver import Driver
from parser_agent.envs.browser.page_check import run_check
from parser_agent.envs.browser.session import Session
from parser_agent.envs.browser.storage import Stored
from parser_agent.envs.browser.tape import Exchange, Playback
from parser_agent.envs.rollback import ServerSnapshot


@dataclass(frozen=True)
class Route:
    """A way to the live page's state: load an address, then repeat some actions."""

    url: str
    stored: Stored
    earlier_urls: tuple[str, ...] = ()
    actions: tuple[Action, ...] = ()
    tape: Sequence[Exchange] = ()
    """The live page's responses along the way. What is not on it is asked of the server, if it only reads."""


@dataclass(frozen=True)
class Present:
    """The live page, as forks need to know it."""

    routes: Sequence[Route]
    stored: Stored
    server: ServerSnapshot | None


class BrowserFork(Fork):
    def __init__(self, driver: Driver, session: Session, present: Callable[[], Present]) -> None:
        self.driver, self.session, self._present = driver, session, present

    def routes(self) -> Sequence[int]:
        return [len(route.actions) for route in self._present().routes]

    def restore(self, route: int = 0) -> Observation:
        present = self._present()
        if present.server:
            self.driver.run(self.session.profile.park())
            present.server.restore()
            present.server.protect()
        return self.driver.run(self._restore(present, present.routes[route]))

    async def _restore(self, present: Present, route: Route) -> Observation:
        session, profile = self.session, self.session.profile
        await profile.start()
        profile.playback, session.earlier_urls = Playback(route.tape), route.earlier_urls
        observation = await session.bounded(session.open(route.url, route.stored))
        requests = observation.requests
        for action in route.actions:
            observation = await session.bounded(session.step(action))
            requests += observation.requests
        # Replayed responses set old cookies. From here on the server is real, so the login must be the current one.
        if route.tape and (present.stored.cookies or route.stored.cookies):
            await session.bounded(profile.set_cookies(present.stored))
        gate = profile.gate
        gate.playback, gate.policy.paused, gate.policy.can_roll_back = None, False, present.server is not None
        return replace(observation, requests=requests)

    def step(self, action: Action) -> Observation:
        return self.driver.run(self.session.bounded(self.session.step(action)))

    def screenshot(self, showing: Target | None = None) -> Screenshot | None:
        return self.driver.run(camera.screenshot(self.session, showing))

    def check(self, answer: str | None = None) -> bool | None:
        return run_check(self.driver, self.session, answer)
