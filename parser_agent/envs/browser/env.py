"""PlaywrightEnv: real Chromium."""

import asyncio
import atexit
import hashlib
import json
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from parser_agent.core.action import EDITS, Action, Target
from parser_agent.core.environment import Environment, Fork, WriteLimit
from parser_agent.core.errors import EnvError, InputError
from parser_agent.core.observation import Observation, Screenshot
from parser_agent.core.task import Task
from parser_agent.envs.browser import camera
from parser_agent.envs.browser.attached import AttachedProfile
from parser_agent.envs.browser.cache import ResponseCache
from parser_agent.envs.browser.driver import Driver
from parser_agent.envs.browser.episode import Episode, Settings
from parser_agent.envs.browser.file_server import FileServer
from parser_agent.envs.browser.fork import BrowserFork, Present
from parser_agent.envs.browser.fork_login import ForkLogin
from parser_agent.envs.browser.history import LiveHistory
from parser_agent.envs.browser.pace import Pace
from parser_agent.envs.browser.page_check import credit_of
from parser_agent.envs.browser.profile import Profile
from parser_agent.envs.browser.storage import Stored
from parser_agent.envs.browser.window import Window
from parser_agent.envs.checks import is_full
from parser_agent.envs.folder import SiteFolder
from parser_agent.envs.page_signs import continues_a_form
from parser_agent.envs.rollback import ServerSnapshot
from parser_agent.envs.secrets import Secrets
from parser_agent.envs.site_rules import SiteRules
from parser_agent.envs.uploads import Uploads
from parser_agent.support.settings import Count, checked

_LONGEST_CATCH_UP = 10.0
"""Seconds of a page's timers that run when it is read afresh."""


class PlaywrightEnv(Environment):
    """One Chromium for the live page and one for each fork, started when first needed.

    Chromium does not always say which context made a request, so a fork whose writes are held needs its own browser.

    `PARSER_AGENT_BROWSER_ARGS` adds Chromium arguments, one a line. `http_proxy`, `https_proxy`, `all_proxy` and
    `no_proxy` hold for the live page and forks alike. `no_proxy` takes domains, addresses and IPv4 ranges such as
    `10.0.0.0/8`. IPv6 ranges are ignored.

    Args:
        headless: `false` shows the live page's window. Forks are always headless.
        forks: Forks that search side by side. Each takes about 150 MB.
        clock: A virtual clock replaces the page's timers and `Date`, and skips ahead instead of waiting. Use `real` if
            that breaks a site.
        timeout: Seconds before a page counts as hung.
        settle_timeout: Seconds to wait for requests and timers after an action.
        allow_websockets: Leaves WebSockets unguarded: forks open them, and what they send may write to the server.
        max_rate: The most requests for pages and data a second, to one origin. `auto` is 5, with no limit on loopback.
            `null` is no limit.
        cache: Forks share the server's answers, and go back to a page by its address.
        viewport: Width and height, in pixels.
        downloads: Where the live page's downloads go. Null is downloads/ in the run's folder. A fork fetches only a
            file's headers.
        cdp_url: The address of a running Chrome, to use as the live page.
        executable: The path of Chromium. If unset: `PARSER_AGENT_BROWSER`, then PATH, then Playwright's own Chromium.
    """

    is_a_browser = True

    @checked("env.")
    def __init__(
        self,
        *,
        headless: bool = True,
        forks: Count = 1,
        clock: Literal["virtual", "real"] = "virtual",
        executable: str | None = None,
        timeout: float = 20,
        settle_timeout: float = 5,
        allow_websockets: bool = False,
        viewport: Sequence[int] = (1280, 800),
        downloads: str | Path | None = None,
        max_rate: float | Literal["auto"] | None = "auto",
        cache: bool = True,
        cdp_url: str | None = None,
    ) -> None:
        folder = Path(downloads).resolve() if downloads else None
        size: Any = tuple(viewport)
        self._settings = Settings(
            headless, clock, timeout, settle_timeout, allow_websockets, size, folder, max_rate, cache
        )
        self._pace = Pace(self._settings.max_rate)
        self._executable, self._fork_count, self._cdp_url = executable, forks, cdp_url
        self._browsers: _Browsers | None = None
        self._files: FileServer | None = None
        self._server: ServerSnapshot | None = None
        self._history: LiveHistory | None = None
        self._login: str | None = None
        self._present: Present | None = None
        self._reading_present = threading.Lock()

    def reset(self, task: Task, seed: int = 0) -> Observation:
        self.finish()
        self._history = self._present = None
        files = Uploads(task)
        files.require_all()
        if self._cdp_url and (task.storage_state or not task.has_server):
            raise InputError("--cdp-url takes an http(s) address, and Chrome's own login in place of a storage_state")
        stored = Stored.load(task.path(task.storage_state)) if task.storage_state else Stored()
        forks_stored = Stored.load(task.path(task.fork_storage_state)) if task.fork_storage_state else None
        url, served = self._address(task)
        if self._browsers is None:
            self._browsers = _Browsers(self._executable, self._settings, self._cdp_url)
            atexit.register(self.close)
        browsers = self._browsers
        while len(browsers.forks) < self._fork_count:
            browsers.forks.append(BrowserFork(browsers.driver, browsers.fork_window(), self._get_present))
        episode = Episode(
            task,
            SiteRules(task, url),
            files,
            seed + 1 if served else None,
            Secrets(task.secrets),
            self._pace,
            ResponseCache(self._settings.cache),
            ForkLogin(forks_stored, lambda cookies: browsers.live.profile.context.add_cookies(cookies)),
        )
        for window in browsers.windows:
            window.profile.episode = episode
        self._server = ServerSnapshot(task, task.rollback) if task.rollback else None
        return browsers.driver.run(self._open(browsers.live, url, stored))

    def _address(self, task: Task) -> tuple[str, bool]:
        if task.url.startswith("mock://"):
            raise InputError("a generated site runs only in the mock: use env=mock")
        if (local := task.local_page()) is None:
            return task.url, False
        folder = SiteFolder(task, local[0])
        self._files = self._files or FileServer(folder)
        self._files.folder = folder
        return self._files.origin + folder.start_path + local[1], True

    async def _open(self, live: Window, url: str, stored: Stored) -> Observation:
        await live.profile.start()
        observation = await live.bounded(live.open(url, stored))
        stored, task = await live.profile.read_stored() if self._cdp_url else stored, live.profile.episode.task
        self._history = LiveHistory(live, url, stored)
        credentials = [stored.to_json(), dict(task.headers), task.http_credentials, task.fork_storage_state]
        self._login = hashlib.sha256(json.dumps(credentials, default=str).encode()).hexdigest()
        return observation

    def step(self, action: Action) -> Observation:
        browsers, history = self._running()
        if self._server:
            browsers.park_forks()
            self._server.before_live_step()
        self._present, before = None, browsers.live.view.observation

        async def step() -> Observation:
            first_exchange = len(browsers.live.profile.gate.recording.tape)
            observation = await browsers.live.step(action)
            await history.record(action, first_exchange)
            return observation

        gate = browsers.live.profile.gate
        try:
            observation = browsers.driver.run(browsers.live.bounded(step()))
            browsers.driver.run(browsers.live.profile.save_downloads())
        except EnvError as error:
            error.writes = gate.step.writes
            raise
        episode = browsers.live.profile.episode
        if observation.wrote or action.kind in EDITS or observation.url != before.url:
            self._login = None
        if observation.wrote or observation.url != before.url:
            shares_the_draft = episode.login.is_shared and not episode.task.rollback and episode.task.has_server
            episode.is_in_a_sequence = shares_the_draft and continues_a_form(
                before, observation, episode.is_in_a_sequence
            )
        if episode.forks_asked_at and any(write.status in (400, 401, 403, 419) for write in observation.writes):
            episode.warn(
                "the forks' requests may have used up the live page's login or its form's token: "
                "give them a login of their own with fork_storage_state"
            )
        if observation.wrote and self._server and not self._server.outlasts_a_live_write:
            episode.warn("forks' writes are held from here on: the rollback's commands ignore PARSER_AGENT_SNAPSHOT")
            self.finish()
        return observation

    def observe(self, seconds: float = 0.0) -> Observation | None:
        browsers, history = self._running()
        live, waiting = browsers.live, Action("wait", value=f"{min(seconds, _LONGEST_CATCH_UP):.2f}")
        if live.has_dialog:
            return None
        if self._server:
            browsers.park_forks()
            self._server.restore()
        before = live.view.observation

        async def look() -> Observation:
            first_exchange = len(live.profile.gate.recording.tape)
            page = await live.look(waiting)
            if _differ(before, page) or len(live.profile.gate.recording.tape) > first_exchange:
                self._present = None
            # A fork's timers must run for as long.
            if seconds or _differ(before, page):
                await history.record(waiting, first_exchange)
            return page

        page = browsers.driver.run(live.bounded(look()))
        return page if _differ(before, page) else None

    def limit_writes(self, limit: WriteLimit | None) -> None:
        if self._browsers:
            self._browsers.live.profile.episode.limit = limit

    def changes_by_forks(self) -> Sequence[str]:
        return self._browsers.live.profile.episode.changes_by_forks if self._browsers else ()

    def login(self) -> str | None:
        """Known until the live page is edited or left, or writes: each may log someone in."""
        return self._login

    def sockets(self) -> Sequence[str]:
        if self._browsers is None:
            return ()
        episode = self._browsers.live.profile.episode
        return [url for url in episode.unseen_sockets if episode.rules.writes("POST", url)]

    def manner(self) -> object:
        own = self._settings
        return [own.clock, own.settle_timeout, own.allow_websockets, own.viewport, own.cache, self._fork_count]

    def warnings(self) -> Sequence[str]:
        return self._browsers.live.profile.episode.warnings if self._browsers else ()

    def screenshot(self, showing: Target | None = None) -> Screenshot | None:
        browsers, _ = self._running()
        return browsers.driver.run(camera.screenshot(browsers.live, showing))

    def locator(self, target: Target) -> Mapping[str, Any] | None:
        browsers, _ = self._running()
        return browsers.driver.run(camera.locator(browsers.live, target))

    def markup(self) -> Sequence[str]:
        browsers, _ = self._running()
        return browsers.driver.run(browsers.live.bounded(camera.markup(browsers.live)))

    def note_form_page(self, url: str) -> None:
        """From now on, forks may open the addresses that differ from this one only in their numbers."""
        episode = self._running()[0].live.profile.episode
        episode.rules.note_form_page(url)
        episode.is_in_a_sequence = False  # its GET was no write, so the server keeps no draft

    def save_login(self, path: Path) -> None:
        """Writes the live page's cookies and storage for a task's `storage_state`, without any that holds a secret."""
        browsers, _ = self._running()
        if not browsers.live.has_dialog:
            profile = browsers.live.profile
            stored = browsers.driver.run(browsers.live.bounded(profile.read_stored()))
            stored.without(profile.episode.secrets).save(path)

    def evaluate(self, expression: str) -> object:
        """The value of a JavaScript expression on the live page, for a suite's own measures."""
        browsers, _ = self._running()
        request = {"expression": expression, "returnByValue": True}
        reply = browsers.driver.run(
            browsers.live.bounded(browsers.live.profile.tab.cdp.send("Runtime.evaluate", request))
        )
        return reply["result"].get("value")

    def check(self, answer: str | None = None) -> bool | None:
        return is_full(self.credit(answer))

    def credit(self, answer: str | None = None) -> float | None:
        browsers, _ = self._running()
        if self._server:
            browsers.park_forks()
            self._server.restore()
        return credit_of(browsers.driver, browsers.live, answer)

    def forks(self) -> Sequence[Fork]:
        return self._running()[0].forks[: 1 if self._server else None]

    def finish(self) -> None:
        server, self._server = self._server, None
        if server and self._browsers:
            self._browsers.park_forks()
        if server:
            server.release()

    def close(self) -> None:
        atexit.unregister(self.close)
        try:
            self.finish()
        finally:
            browsers, files = self._browsers, self._files
            self._browsers = self._files = self._history = self._present = None
            if browsers:
                browsers.close()
            if files:
                files.close()

    def _running(self) -> tuple["_Browsers", LiveHistory]:
        if self._browsers is None or self._history is None:
            raise EnvError("the environment has no page yet: call reset(task) first")
        return self._browsers, self._history

    def _get_present(self) -> Present:
        browsers, history = self._running()
        with self._reading_present:
            if self._present is None:
                self._present = Present(
                    *browsers.driver.run(browsers.live.bounded(history.routes())), self._server, browsers.live.profile
                )
                browsers.live.profile.episode.login.take_from(self._present.stored)
            return self._present


def _differ(one: Observation, other: Observation) -> bool:
    return (one.url, one.title, one.text, one.elements) != (other.url, other.title, other.text, other.elements)


class _Browsers:
    def __init__(self, executable: str | None, settings: Settings, cdp_url: str | None) -> None:
        self.driver, self._settings = Driver(executable), settings
        profile = AttachedProfile(self.driver, settings, cdp_url) if cdp_url else Profile(self.driver, settings, True)
        self.live = Window(profile)
        self.windows = [self.live]
        self.forks: list[BrowserFork] = []

    def fork_window(self) -> Window:
        self.windows.append(Window(Profile(self.driver, self._settings, live=False)))
        return self.windows[-1]

    def park_forks(self) -> None:
        for fork in self.forks:
            self.driver.run(fork.window.profile.park())

    def close(self) -> None:
        async def kill() -> None:
            await asyncio.gather(*(window.profile.kill() for window in self.windows))

        try:
            self.driver.run(kill())
        finally:
            self.driver.stop()
