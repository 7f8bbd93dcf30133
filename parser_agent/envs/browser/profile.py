"""A browser process and its context: the tabs that are open, and the cookies and storage behind them."""

import asyncio
import contextlib
import time
from collections.abc import Callable
from typing import Any

from playwright.async_api import BrowserContext, Error, Page

from parser_agent.core.environment import Storage
from parser_agent.core.errors import EnvError, InputError, first_line
from parser_agent.core.observation import Request
from parser_agent.envs.browser import scripts
from parser_agent.envs.browser.cache_storage import fill_caches, read_caches
from parser_agent.envs.browser.downloads import Downloads
from parser_agent.envs.browser.driver import Chromium, Driver, spawn
from parser_agent.envs.browser.episode import Episode, Settings
from parser_agent.envs.browser.gate import Gate
from parser_agent.envs.browser.pace import WorkClock
from parser_agent.envs.browser.paused import Event
from parser_agent.envs.browser.proxy import proxy_arguments
from parser_agent.envs.browser.relay import Relay
from parser_agent.envs.browser.sockets import Sockets
from parser_agent.envs.browser.storage import Stored
from parser_agent.envs.browser.tab import DocumentGone, Shared, Tab
from parser_agent.envs.browser.tape import Exchange, Playback, Reloaded
from parser_agent.envs.page import document
from parser_agent.envs.site_rules import is_local, origin, without_query
from parser_agent.envs.write_policy import WritePolicy

_POLL_SECONDS = 0.05
"""Only grace periods end with no event to say so."""
_RESETS_PER_CONTEXT = 400
"""A page that is reloaded for ever grows, in the browser and in Playwright's records of its requests."""


class Profile:
    episode: Episode
    context: BrowserContext
    gate: Gate
    on_context: Callable[[], None]
    _shared: Shared

    def __init__(self, driver: Driver, settings: Settings, live: bool) -> None:
        self.settings, self._driver, self.live = settings, driver, live
        self.changed, self.clock = asyncio.Event(), WorkClock()
        self.downloads = Downloads(settings.downloads if live else None, settings.timeout)
        self.sockets, self.relay = Sockets(self), Relay(driver)
        self.playback: Playback | None = None
        """The tape for the next load."""
        self._chromium: Chromium | None = None
        self._tabs: list[Tab] = []
        self._downloading: list[Page] = []
        self._front: Tab | None = None
        self._starting = asyncio.Lock()
        self._attaching = 0
        self._opened_for: Episode | None = None
        self._base = Stored()
        self._resets = 0
        self._session_script: str | None = None

    @property
    def tabs(self) -> list[Tab]:
        return [tab for tab in self._tabs if not tab.page.is_closed() and not tab.only_downloads]

    @property
    def tab(self) -> Tab:
        """The one that a person would be looking at: the newest, unless another was chosen since."""
        if not (tabs := self.tabs):
            raise EnvError("the page was closed")
        return self._front if self._front and self._front in tabs else tabs[-1]

    async def bring_forward(self, tab: Tab) -> None:
        self._front = tab
        await tab.page.bring_to_front()

    def owns(self, page: Page | None) -> bool:
        return True

    async def owns_frame(self, frame: str) -> bool:
        return True

    @property
    def is_running(self) -> bool:
        return self._chromium is not None and self._chromium.browser.is_connected()

    @property
    def uses_storage(self) -> bool:
        return self._shared.uses_databases or any(self._shared.local_items.values())

    def require_alive(self) -> None:
        if not self.is_running:
            raise EnvError("the browser has crashed or was closed")
        if self.tab.crashed:
            raise EnvError("the page crashed")
        if self.gate.step.failure:
            raise EnvError(self.gate.step.failure)

    def unanswered_write(self) -> Request | None:
        return next(iter(self.gate.step.unanswered.values()), None) if self._opened_for else None

    def is_quiet(self, endless: set[str]) -> bool:
        due = self._shared.popups_due
        due[:] = [moment for moment in due if moment > time.monotonic()]
        if due or self._attaching or self.gate.step.download_due > time.monotonic():
            return False
        if not self.sockets.are_quiet:
            return False
        held = {(method != "GET", without_query(url)) for method, url in self.gate.withheld.values()}
        return all(tab.is_quiet(endless, held) for tab in self.tabs)

    async def is_front(self, tab: Tab) -> bool:
        """Whether `tab` is still the one to show. A popup that has closed itself lingers for a moment."""
        if tab is not self._tabs[0] and await tab.call(tab.main_frame, "isClosing"):
            await tab.page.close()
        return tab is self.tab

    async def start(self) -> None:
        async with self._starting:
            if not self.is_running:
                await self._launch()

    async def _launch(self) -> None:
        await self._end()
        blocks = not self.live and not self.settings.allow_websockets
        self._chromium = await self._driver.launch(self.settings.headless or not self.live, proxy_arguments(blocks))
        self._chromium.browser.on("disconnected", lambda _: self.changed.set())
        self.gate = Gate(self._chromium.cdp, self)
        await self.gate.open()

    async def kill(self) -> None:
        async with self._starting:
            await self._end()

    async def _end(self) -> None:
        chromium, self._chromium, self._tabs, self._opened_for = self._chromium, None, [], None
        self.sockets.forget()
        await self.relay.kill()
        if chromium:
            await chromium.kill()

    async def park(self) -> None:
        """Stops a fork from writing, and waits for the writes under way, which a rollback must not overtake."""
        if self._opened_for is None:
            return
        self.gate.policy.paused = True
        give_up = time.monotonic() + self.settings.settle_timeout
        while self.gate.step.unanswered and not self.gate.step.failure and time.monotonic() < give_up:
            await self.next_event()

    async def next_event(self) -> None:
        self.changed.clear()
        timer = asyncio.get_running_loop().call_later(_POLL_SECONDS, self.changed.set)
        await self.changed.wait()
        timer.cancel()

    async def reset(self, url: str, stored: Stored, warm: bool) -> None:
        """Leaves one tab, whose next load finds exactly `stored`."""
        await self.park()
        self.sockets.forget()
        self._resets, self._front = self._resets + 1, None
        warm = warm and self._opened_for is self.episode and self._resets % _RESETS_PER_CONTEXT != 0
        if not (warm and await self._reset_in_place(origin(url), stored)):
            await self._replace_context(stored)
        self._base = stored
        items = stored.origins.get(origin(url), {}).get("localStorage", ())
        self._shared.local_items = {item["name"]: item["value"] for item in items}
        self.gate.recording.rewind(self.playback)
        self.gate.policy = WritePolicy(self.live, self.episode.task.read_only, paused=not self.live)

    async def _reset_in_place(self, home: str, stored: Stored) -> bool:
        shared, tabs = self._shared, self.tabs
        if not tabs or tabs[0] is not self._tabs[0] or tabs[0].is_navigating or tabs[0].crashed:
            return False
        if await self._uses_databases() or stored.has_databases or shared.stored_origins - {home}:
            return False
        if stored.elsewhere(home) != self._base.elsewhere(home):
            return False
        first = tabs[0]
        try:
            for tab in tabs:
                for frame in [frame for frame in tab.readers if frame != first.main_frame]:
                    await tab.call(frame, "mute")
            for tab in self._tabs[1:]:
                await tab.page.close()
            self._tabs = [first]
            left, _ = await asyncio.gather(
                first.call(first.main_frame, "leave", home, stored.origins.get(home)), self.set_cookies(stored)
            )
        except DocumentGone:
            return False
        return bool(left)

    async def _uses_databases(self) -> bool:
        """A worker's use of them shows only in what it has stored."""
        shared = self._shared
        for tab in self.tabs if shared.has_workers else ():
            for frame in list(tab.readers):
                with contextlib.suppress(DocumentGone):
                    shared.uses_databases = shared.uses_databases or await tab.call(frame, "hasDatabases")
        return shared.uses_databases

    async def set_cookies(self, stored: Stored) -> None:
        await self.tab.cdp.send("Network.clearBrowserCookies")
        if stored.cookies:
            await self.context.add_cookies(stored.cookies)

    async def _new_context(self, stored: Stored) -> BrowserContext:
        assert self._chromium is not None
        task, settings = self.episode.task, self.settings
        for old in self._chromium.browser.contexts:
            await old.close()
        try:
            return await self._chromium.browser.new_context(
                viewport={"width": settings.viewport[0], "height": settings.viewport[1]},
                storage_state=stored.for_playwright(),
                ignore_https_errors=task.ignore_https_errors,
                http_credentials=self._credentials(),
            )
        except Error as error:
            if "storageState" in error.message or "ookie" in error.message:
                file = task.storage_state
                if not self.live and task.fork_storage_state:
                    file = task.fork_storage_state
                raise InputError(f"the login file {file} is not valid: {first_line(error)}") from error
            raise

    async def _first_page(self, script: str) -> Page:
        await self.context.add_init_script(script)
        return await self.context.new_page()

    async def _replace_context(self, stored: Stored) -> None:
        episode, task, settings = self.episode, self.episode.task, self.settings
        self.context = await self._new_context(stored)
        if self._opened_for is not episode:
            self.gate.begin_episode(episode)
        if not self.live and await asyncio.to_thread(is_local, episode.rules.home):
            # A page from the tape has no address of its own, so Chromium would keep it from its own local servers.
            with contextlib.suppress(Error):
                await self.context.grant_permissions(["local-network-access"])
        self._opened_for, self._attaching = episode, 0
        guarded = not self.live and not settings.allow_websockets
        self._shared = Shared(
            self.gate,
            self.changed.set,
            self.sockets.hear,
            self.sockets.forget,
            self.downloads,
            episode.warn,
            episode.sockets,
        )
        await fill_caches(self.context, stored)
        self.on_context()
        script = scripts.page_script(
            virtual_clock=settings.clock == "virtual",
            random_seed=episode.random_seed,
            guarded=guarded,
            guards_sockets=not settings.allow_websockets,
            suite=task.scripts,
        )
        self._tabs = [await Tab.attach(await self._first_page(script), self._shared)]
        await self.tab.draw(settings.viewport, whole=self.live)
        self.context.on("page", self._popup_opened)
        self._session_script = None
        if source := stored.session_script():
            added = await self.tab.cdp.send("Page.addScriptToEvaluateOnNewDocument", {"source": source})
            self._session_script = added["identifier"]

    async def after_first_load(self) -> None:
        first = self._tabs[0]
        if self._session_script:
            await first.cdp.send("Page.removeScriptToEvaluateOnNewDocument", {"identifier": self._session_script})
            self._session_script = None
        spawn(first.cdp.send("Page.resetNavigationHistory"))
        # Not before their page is gone, which might otherwise store something about the failure.
        self.gate.abort_withheld()

    def note_download(self, page: Page) -> None:
        """A browser closes a tab that was opened for a file. Ours stays until the file is saved, out of sight."""
        if self._tabs and page is not self._tabs[0].page and not page.url.startswith("http"):
            self._downloading.append(page)
            for tab in self._tabs:
                tab.only_downloads |= tab.page is page

    async def save_downloads(self) -> None:
        await self.downloads.save()
        while self._downloading:
            await self._downloading.pop().close()

    def _popup_opened(self, page: Page) -> None:
        self._attaching += 1
        del self._shared.popups_due[:1]
        spawn(self._attach_popup(page))

    async def _attach_popup(self, page: Page) -> None:
        shared = self._shared
        try:
            tab = await Tab.attach(page, shared)
            with contextlib.suppress(Error):
                await page.wait_for_load_state("load", timeout=self.settings.settle_timeout * 1000)
            tab.only_downloads = page in self._downloading
            # With no address it never showed a page: its request was held, or brought a file.
            if page.url.startswith("chrome-error:") or not page.url:
                await page.close()
            elif shared is self._shared:
                self._tabs.append(tab)
                self._front = None
        finally:
            self._attaching -= shared is self._shared
            self.changed.set()

    async def read_stored(self) -> Stored:
        """The cookies and storage as they are now."""
        entries = []
        for tab in self.tabs:
            for frame in list(tab.readers):
                with contextlib.suppress(DocumentGone):
                    entries.append(await tab.call(frame, "readStorage"))
        entries = [entry for entry in reversed(entries) if entry]
        if await self._uses_databases() or self._shared.stored_origins - {entry["origin"] for entry in entries}:
            whole = await self.context.storage_state(indexed_db=True, opfs=True)
            caches = await read_caches(tab.page for tab in self.tabs)
            return Stored.from_json(whole | {"cookies": await self.cookies()}).updated([*entries, *caches])
        return Stored(await self.cookies(), self._base.origins).updated(entries)

    async def storage_digest(self) -> Storage | None:
        tab = self.tab
        try:
            digests = [await tab.call(frame, "storageDigest") for frame in list(tab.readers)]
        except DocumentGone:
            return None
        content = self._shared.database_changes, self.gate.cookies_set, frozenset(digests)
        return Storage((tab, tab.documents), content)

    async def cookies(self) -> list[Any]:
        return list(await self.context.cookies())

    async def cookies_for(self, url: str) -> list[Event]:
        return list((await self.tab.cdp.send("Network.getCookies", {"urls": [url]}))["cookies"])

    def is_a_tab(self, frame: str) -> bool:
        return not any(frame in tab.child_frames for tab in self._tabs)

    async def load_again(self, exchange: Exchange, cookies: str | None = None) -> Reloaded:
        """With today's cookies, or with the header `cookies` and no effect on this browser's own."""
        episode, task = self.episode, self.episode.task
        if episode.rules.writes("GET", exchange.url):
            return Reloaded(0)
        await episode.pace.wait_for_turn(exchange.url, True, self.clock)
        given = task.headers if episode.rules.owns(exchange.url) else {}
        headers = {name: value for name, value in exchange.asked_with.items() if name != "cookie"} | dict(given)
        async with contextlib.AsyncExitStack() as stack:
            client = self.context.request
            if cookies is not None:
                client = await self._driver.http_client(self._credentials(), task.ignore_https_errors)
                stack.push_async_callback(client.dispose)
                headers |= {"cookie": cookies} if cookies else {}
            try:
                timeout = self.settings.settle_timeout * 1000
                reply = await client.get(exchange.url, headers=headers, max_redirects=0, timeout=timeout)
                text = document.decode(await reply.body()) if reply.ok else ""
            except Error:
                return Reloaded(0)
        return Reloaded(reply.status, text, reply.headers.get("location", ""))

    def _credentials(self) -> Any:
        credentials = self.episode.task.http_credentials
        return credentials and {**credentials, "origin": self.episode.rules.home}
