"""A fork: a second browser that is brought to the live page's state, and whose writes go nowhere.

A running page cannot be copied, so a fork gets to the live page's state by loading it again. To that end the live
page's responses (documents, XHR and fetch) are recorded, in memory only. A restore resets the fork's cookies and
storage (local, session, IndexedDB, CacheStorage and the origin's private files), and tries these ways in turn until one
gives the live page's fingerprint:

- Load the document that the live page loaded last, and repeat the live actions since. Requests are answered from the
  recording, so no write is sent again. One that is not in the recording goes to the server only if it reads.
- Do the same from the start page, with all the live actions.
- Ask the server for the current address, with the current login.

To get to a state deeper in the search, the fork then repeats the actions that led there, and compares the fingerprint
after each. A mismatch gets one more try. After that it is recorded as a divergence, and that branch is left out.

Two shortcuts save most of those steps. A fork that stands on the way to the state goes on from there. And a page that a
fork's step loaded, with no write before it, gets a *bookmark*: its address, responses, cookies and storage. A fork
returns to it with one load, which counts as a restore and no fork step. A bookmark that gives another fingerprint is
dropped.
"""

import asyncio
import contextlib
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import dataclass, replace
from typing import Any

from parser_agent.core.action import Action, Target
from parser_agent.core.environment import Fork, Storage
from parser_agent.core.errors import EnvError, LoginLost, OutdatedCopy
from parser_agent.core.observation import Observation, Screenshot
from parser_agent.envs.browser import camera
from parser_agent.envs.browser.driver import Driver
from parser_agent.envs.browser.page_check import credit_of
from parser_agent.envs.browser.profile import Profile
from parser_agent.envs.browser.route import Route, earlier_urls, loaded_page
from parser_agent.envs.browser.second_look import is_logged_out, look_for_changes
from parser_agent.envs.browser.storage import Stored
from parser_agent.envs.browser.tape import Playback
from parser_agent.envs.browser.window import Window
from parser_agent.envs.checks import is_full
from parser_agent.envs.page_signs import has_logged_out
from parser_agent.envs.rollback import ServerSnapshot
from parser_agent.envs.site_rules import without_query

_STALE_FORM = (400, 403, 419, 422)
"""What servers answer to a token that they do not know."""


@dataclass(frozen=True)
class Present:
    """The live page, as forks need to know it."""

    routes: Sequence[Route]
    stored: Stored
    server: ServerSnapshot | None
    live: Profile


class BrowserFork(Fork):
    def __init__(self, driver: Driver, window: Window, present: Callable[[], Present]) -> None:
        self.driver, self.window, self._present = driver, window, present
        self._server: ServerSnapshot | None = None
        self._step_began = (0, 0)
        """The tape's length and the tab's count of documents before the last step."""
        self._is_plain = False
        """Nothing since the restore lives outside the front tab's document, the cookies and the storage."""

    def routes(self) -> Sequence[int]:
        return [len(route.actions) for route in self._present().routes]

    def restore(self, route: int = 0) -> Observation:
        present = self._present()
        return self._go(present.routes[route], present.stored)

    def prepare(self) -> None:
        self.driver.start(self.window.profile.start())

    def storage(self) -> Storage | None:
        profile = self.window.profile
        if self.window.has_dialog or len(profile.tabs) > 1 or profile.gate.policy.holds_stand_in:
            return None
        return self.driver.run(self.window.bounded(profile.storage_digest()))

    def bookmark(self) -> Route | None:
        """Of a page that the last step loaded, if no write lies on the way to it."""
        profile, (first_exchange, documents) = self.window.profile, self._step_began
        recording = profile.gate.recording
        if not self._is_plain or profile.tab.documents == documents or not profile.episode.cache.keeps_pages:
            return None
        if recording.may_have_written or (at := loaded_page(profile, first_exchange)) is None:
            return None
        stored, earlier = self.driver.run(self.window.bounded(_surroundings(profile)))
        return Route(profile.tab.loaded_url, stored, (*self.window.earlier_urls, *earlier), tape=recording.tape[at:])

    def return_to(self, bookmark: object) -> Observation:
        assert isinstance(bookmark, Route)
        return self._go(bookmark, bookmark.stored)

    def _go(self, route: Route, stored_at_end: Stored) -> Observation:
        server = self._server = self._present().server
        if server:
            self.driver.run(self.window.profile.park())
            server.restore()
            server.protect()
        observation = self.driver.run(self._in_turn(self._follow(route, stored_at_end)))
        policy, self._is_plain = self.window.profile.gate.policy, True
        policy.paused, policy.can_roll_back, policy.has_edited = False, server is not None, False
        return observation

    async def _follow(self, route: Route, stored_at_end: Stored) -> Observation:
        window, profile, login = self.window, self.window.profile, self.window.profile.episode.login
        await profile.start()
        profile.playback, window.earlier_urls = Playback(route.tape), route.earlier_urls
        observation = await window.bounded(window.open(route.url, login.applied_to(route.stored)))
        requests = observation.requests
        for action in route.actions:
            observation = await window.bounded(window.step(action))
            requests += observation.requests
        # Replayed responses set old cookies. From here on the server is real, so they must be the current ones.
        if route.tape and (stored_at_end.cookies or route.stored.cookies):
            await window.bounded(profile.set_cookies(login.applied_to(stored_at_end)))
        profile.gate.recording.playback = None
        return replace(observation, requests=requests)

    def step(self, action: Action) -> Observation:
        window, profile = self.window, self.window.profile
        if not profile.is_running:
            raise EnvError("the fork has no page: restore it first")
        self._step_began, cache = (len(profile.gate.recording.tape), profile.tab.documents), profile.episode.cache
        stamps = self._server and self._server.stamps()
        before, sources = window.view.observation, profile.gate.recording.sources_of_the_page()
        try:
            page = self.driver.run(self._in_turn(window.bounded(self._step(action))))
        finally:
            profile.episode.pace.require_open(before.url)
        if profile.episode.login.is_shared and (profile.gate.step.lost_cookie or has_logged_out(before, page)):
            self._require_the_live_login(action)
        elif (lost := profile.gate.step.lost_cookie) and has_logged_out(before, page):
            profile.episode.warn(
                f"a fork's GET of {lost[1]} ended the login cookie {lost[0]}: list its path under `deny`"
            )
        if self._server is None and profile.gate.step.asked:
            self.driver.run(look_for_changes(profile, sources, action))
        if self._server and stamps and page.wrote and not page.held and self._server.stamps() == stamps:
            page = replace(page, stored_nothing=True)
        self._is_plain &= not (page.wrote or page.tabs > 1 or window.has_dialog or profile.gate.policy.holds_stand_in)
        if cache.keeps_pages and any(write.status in _STALE_FORM for write in page.writes):
            # The rollback may have taken back the token that a kept page holds.
            cache.keeps_pages = False
            raise OutdatedCopy("the server refused a form from the forks' cache")
        return page

    def _require_the_live_login(self, action: Action) -> None:
        """A fork may only have come to a login page, so the live page's own is asked for again."""
        if self._server:
            self.driver.run(self.window.profile.park())
            self._server.restore()
            self._server.protect()
            self.window.profile.gate.policy.paused = False
        if self.driver.run(is_logged_out(self._present().live)):
            step = self.window.profile.gate.step
            sent = [request.url for request in step.asked] + [request.url for request in step.requests]
            remedy = f", and list the path of {without_query(sent[0])} under `deny`" if sent else ""
            raise LoginLost(f"the login ended when a fork tried to {action}: log in again{remedy}")

    async def _step(self, action: Action) -> Observation:
        if replaced := self.window.profile.episode.login.replaced:
            await self.window.profile.context.add_cookies(replaced)
        return await self.window.step(action)

    async def _in_turn(self, work: Coroutine[Any, Any, Observation]) -> Observation:
        login = self.window.profile.episode.login
        async with login.turn if login.replaced else contextlib.nullcontext():
            return await work

    def screenshot(self, showing: Target | None = None) -> Screenshot | None:
        return self.driver.run(camera.screenshot(self.window, showing))

    def check(self, answer: str | None = None) -> bool | None:
        return is_full(credit_of(self.driver, self.window, answer))


async def _surroundings(profile: Profile) -> tuple[Stored, tuple[str, ...]]:
    return await asyncio.gather(profile.read_stored(), earlier_urls(profile))
