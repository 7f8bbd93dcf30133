"""One browser of its own with its tabs: opens a page, acts, waits until the page is at rest, and observes."""

import asyncio
import contextlib
import re
from collections.abc import Coroutine, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar
from urllib.parse import urljoin

from playwright.async_api import Dialog, Download, Error, Page

from parser_agent.core.action import Action, secret_in
from parser_agent.core.errors import EnvError, ParserAgentError, UncertainWriteError, first_line
from parser_agent.core.observation import ASKS_FOR_A_FILE, Observation, typed_passwords
from parser_agent.envs.browser.dialogs import MOST_ALERTS, OpenDialog
from parser_agent.envs.browser.driver import spawn
from parser_agent.envs.browser.inputs import Inputs, Redrawn, Refused, Stale
from parser_agent.envs.browser.profile import Profile
from parser_agent.envs.browser.scrolling import scroll
from parser_agent.envs.browser.secret_typing import type_secret
from parser_agent.envs.browser.slider import slide
from parser_agent.envs.browser.step_page import page_after_the_step
from parser_agent.envs.browser.step_traffic import StepTraffic
from parser_agent.envs.browser.storage import Stored
from parser_agent.envs.browser.tab import DocumentGone, Tab
from parser_agent.envs.browser.view import Reading, View
from parser_agent.envs.reads.press import Press

T = TypeVar("T")
_STILL_ARRIVING = "the page was still arriving after env.settle_timeout; the rest is left out"
_LEFT_UNSAVED = "The page warned of unsaved changes, and was left without saving them"
_WAIT_SECONDS = 5.0
_LONGER_WAIT = 0.75
"""The share of `env.timeout` for which a page that says that it is loading is waited for."""


class _Interrupted(Exception):
    """A dialog opened, so the call under way will not return until it is answered."""


class Window:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        profile.on_context = self._adopt_context
        self.view = View(Observation("about:blank"))
        self.earlier_urls: Sequence[str] = ()
        """Where `back` leads once the tab's own history is used up."""
        self._last_page = self.view.observation
        self._dialog: OpenDialog | None = None
        self._suspended: list[asyncio.Future[Any]] = []
        self._notices: list[str] = []
        self._alerts = 0
        self._turn = 0
        self._pointer_document: tuple[Tab, int] | None = None

    @property
    def has_dialog(self) -> bool:
        return self._dialog is not None

    async def bounded(self, work: Coroutine[Any, Any, T], seconds: float | None = None) -> T:
        """Runs `work` within the time limit. A browser that fails is killed, and the next `open` starts another."""
        seconds = seconds or self.profile.settings.timeout
        try:
            return await self.profile.clock.within(seconds, work)
        except (TimeoutError, Error, DocumentGone, ParserAgentError) as error:
            if isinstance(error, ParserAgentError) and not isinstance(error, EnvError):
                raise
            unanswered, hide = self.profile.unanswered_write(), self.profile.episode.secrets.hide
            await self.profile.kill()
            if unanswered:
                raise UncertainWriteError(
                    hide(f"{unanswered} was sent and never answered, so it may or may not have landed: check the site")
                ) from None
            if isinstance(error, EnvError):
                error.args = (hide(str(error)),)
                raise
            if isinstance(error, TimeoutError):
                raise EnvError(f"the page did not respond within {seconds:g} s (env.timeout)") from error
            raise EnvError(hide(f"the browser failed: {first_line(error)}")) from None

    async def open(self, url: str, stored: Stored) -> Observation:
        warm = self._dialog is None
        self._dialog, self._suspended, self._alerts = None, [], 0
        await self.profile.reset(url, stored, warm)
        tab, gate = self.profile.tab, self.profile.gate
        self._notices.clear()
        gate.step = StepTraffic("opening")
        tab.expect_load()
        # Moving the pointer waits for a frame, which the load hides.
        self._pointer_document = (tab, tab.documents + 1)
        _, reply = await asyncio.gather(tab.page.mouse.move(-1, -1), tab.cdp.send("Page.navigate", {"url": url}))
        if reply.get("errorText") and "RESPONSE_CODE" not in reply["errorText"]:
            self.profile.require_alive()
            blocked = next((request for request in gate.step.requests if request.outcome == "blocked"), None)
            if blocked:
                raise EnvError(f"{url} redirects to {blocked.url}: allow that origin with allow_origins")
            raise EnvError(f"cannot reach {url}: {reply['errorText']}")
        await self._rest()
        await self.profile.after_first_load()
        return self._conclude(None)

    async def step(self, action: Action) -> Observation:
        before = self.view.observation
        episode = self.profile.episode
        # A search may try a user's name in the password field. Masking that would change the later writes' digests.
        episode.masker.learn([*before.passwords, *typed_passwords(before, action)], episode.task.goal)
        self.profile.gate.step = StepTraffic("acting", Press(before, action))
        self.profile.gate.policy.note(action)
        tab = self.profile.tab
        self._alerts, tab.file_input, error = 0, None, None
        try:
            await self._act(action)
        except Refused as refusal:
            error = str(refusal)
        except (_Interrupted, DocumentGone):
            pass
        await self._rest(_seconds_of(action))
        if tab.file_input is not None and action.kind != "upload":
            self._notices.append(ASKS_FOR_A_FILE)
        return self._conclude(error, before)

    async def look(self, waiting: Action) -> Observation:
        """Reads the page again. Whatever it sends meanwhile is its own doing."""
        self.profile.gate.step = StepTraffic()
        await self._rest(_seconds_of(waiting), is_patient=False)
        return self._conclude(None)

    def _conclude(self, error: str | None, before: Observation | None = None) -> Observation:
        self.view.observation = page_after_the_step(self.profile, self.view.observation, self._notices, error, before)
        self.profile.gate.step.phase, self._notices = "idle", []
        self.profile.sockets.end_step()
        return self.view.observation

    async def _act(self, action: Action) -> None:
        if action.kind in ("stop", "wait"):
            return
        if dialog := self._dialog:
            self._dialog = None
            closed = False
            try:
                closed = await dialog.act(action, self.view.observation.element(action.target))
            finally:
                self._dialog = self._dialog if closed else dialog
            if closed and self._suspended:
                await self._unless_interrupted(asyncio.wait(self._suspended))
                self._suspended = []
        elif action.kind == "back":
            await self._go_back()
        elif action.kind == "goto":
            await self._go_to(urljoin(self.view.observation.url, action.value))
        elif action.kind == "switch_tab":
            if not (
                tab := {str(number): tab for number, tab in enumerate(self.profile.tabs, 1)}.get(action.value or "")
            ):
                raise Refused(f"there is no tab {action.value}: they are numbered from 1 to {len(self.profile.tabs)}")
            await self.profile.bring_forward(tab)
        elif action.kind == "scroll":
            await scroll(action, self._inputs, self._rest, self.profile)
        elif action.kind == "slide":
            await slide(action, self.view.observation, partial(self._nudge, action))
        else:
            try:
                await self._perform(action)
            except Stale as reason:
                await self._rest()
                await self._perform(action, by_keys=not isinstance(reason, Redrawn))

    def _inputs(self) -> Inputs:
        return Inputs(self.profile.tab, self.view, self.profile.episode.files)

    async def _perform(self, action: Action, by_keys: bool = True) -> None:
        page = self.profile.tab.page
        try:
            name = secret_in(action.value) if action.kind == "type" else None
            is_secret = name is not None and name in self.profile.episode.secrets.values
            inputs = self._inputs()
            work = type_secret(self.profile, inputs, action) if is_secret else inputs.perform(action, by_keys)
            await self._unless_interrupted(work)
        except Error:
            if not page.is_closed():
                raise

    async def _nudge(self, action: Action, steps: int) -> Observation:
        await self._unless_interrupted(self._inputs().nudge(action.target, steps))
        await self._rest()
        return self.view.observation

    async def _go_to(self, url: str) -> None:
        if not url.lower().startswith(("http://", "https://")) or not self.profile.episode.rules.may_visit(url):
            raise Refused(f"{url} is off the site: allow it with allow_origins")
        self.profile.tab.expect_load()
        await self._unless_interrupted(self.profile.tab.cdp.send("Page.navigate", {"url": url}))

    async def _go_back(self) -> None:
        tab = self.profile.tab
        history = await tab.cdp.send("Page.getNavigationHistory")
        previous = history["entries"][history["currentIndex"] - 1] if history["currentIndex"] else None
        if previous is None and tab is not self.profile.tabs[0]:
            await tab.page.close()
            return
        if previous:
            url = previous["url"]
        elif self.earlier_urls:
            url = self.earlier_urls[-1]
        else:
            raise Refused("there is no page to go back to")
        if url.partition("#")[0] in self.profile.episode.written_pages:
            raise Refused("going back would repeat a write")
        tab.expect_load()
        if previous:
            await tab.cdp.send("Page.navigateToHistoryEntry", {"entryId": previous["id"]})
        else:
            self.earlier_urls = self.earlier_urls[:-1]
            await tab.cdp.send("Page.navigate", {"url": url})
            await self._rest()
            await tab.cdp.send("Page.resetNavigationHistory")

    async def _unless_interrupted(self, work: Coroutine[Any, Any, T]) -> T:
        task = spawn(work)
        task.add_done_callback(lambda _: self.profile.changed.set())
        while not task.done():
            self._require_alive()
            if self._dialog:
                self._suspended.append(task)
                raise _Interrupted
            self.profile.changed.clear()
            await self.profile.changed.wait()
        return task.result()

    def _require_alive(self) -> None:
        if self._alerts > MOST_ALERTS:
            raise EnvError(f"the page opened more than {MOST_ALERTS} alerts in a row")
        self.profile.require_alive()

    async def _rest(self, seconds: float = 0.0, is_patient: bool = True) -> None:
        """Waits for requests and timers, each of which may start the other, and then reads the page.

        With `seconds`, timers run for that long, and if it `is_patient` even endless requests are waited for.
        """
        profile, episode, began = self.profile, self.profile.episode, self.profile.clock.now()
        self._turn += 1
        await self._settle(
            began + profile.settings.settle_timeout, seconds, set() if seconds and is_patient else episode.endless
        )
        if is_patient and self._is_still_loading():
            await self._settle(began + _LONGER_WAIT * profile.settings.timeout, 0.0, episode.overdue)

    def _is_still_loading(self) -> bool:
        profile = self.profile
        if self._dialog or profile.gate.step.cut_short or not self.view.says_loading:
            return False
        return not profile.is_quiet(profile.episode.overdue)

    async def _settle(self, deadline: float, seconds: float, unawaited: set[str]) -> None:
        """What is still under way at the deadline is not awaited again."""
        profile = self.profile
        while True:
            await self._await_network(deadline, unawaited)
            if profile.gate.step.cut_short:
                return
            if self._dialog:
                self.view = View(self._dialog.over(self._last_page))
                return
            left = max(0.0, deadline - self.profile.clock.now())
            try:
                view = await self._unless_interrupted(
                    self._read({"turn": self._turn, "waiting": seconds * 1000, "milliseconds": left * 1000})
                )
            except (_Interrupted, DocumentGone):
                await self.profile.next_event()
                continue
            self._require_alive()
            self._notices += view.observation.notices if view else ()
            if view and profile.tab.is_arriving:
                # Chromium may show nothing of a long document until its end.
                if not view.observation.text:
                    await self.profile.next_event()
                    continue
                view.observation = replace(view.observation, cut=view.observation.cut or _STILL_ARRIVING)
            if view and not profile.gate.step.cut_short and self._may_stop_waiting(deadline, unawaited):
                if any(tab.in_flight for tab in profile.tabs):
                    view.observation = replace(view.observation, busy=True)
                self.view, self._last_page = view, view.observation
                return

    async def _read(self, request: dict[str, Any]) -> View | None:
        tab = self.profile.tab
        if tab.failure:
            if "RESPONSE_CODE" not in tab.failure:
                raise EnvError(f"cannot reach {tab.loaded_url}: {tab.failure}")
            return View(Observation(tab.loaded_url, text="The server answered with an error.", status=500))
        if self._pointer_document != (tab, tab.documents):
            # Where the pointer was left on the last page must not open a menu on this one.
            self._pointer_document = (tab, tab.documents)
            await tab.page.mouse.move(-1, -1)
        frames = [(other, frame) for other in self.profile.tabs for frame in other.readers]
        # Frames and tabs send each other messages, so all come to rest before any is read.
        for other, frame in reversed(frames) if len(frames) > 1 else ():
            with contextlib.suppress(DocumentGone):
                if await other.call(frame, "settle", request) is None:
                    return None
        episode = self.profile.episode
        has_written = any(write.status for write in self.profile.gate.step.writes)
        request = request | {"hoverFiles": episode.hover_files, "hasWritten": has_written}
        view = await Reading(tab, request, episode.rules).view()
        return view if await self.profile.is_front(tab) else None

    def _may_stop_waiting(self, deadline: float, unawaited: set[str]) -> bool:
        profile = self.profile
        if profile.unanswered_write():
            return False
        if profile.is_quiet(unawaited):
            return True
        if self.profile.clock.now() < deadline or profile.tab.is_navigating:
            return False
        unawaited.update(url for tab in profile.tabs for url, _ in tab.in_flight.values())
        profile.episode.endless.update(unawaited)
        return True

    async def _await_network(self, deadline: float, unawaited: set[str]) -> None:
        while True:
            self._require_alive()
            if self._dialog or self.profile.gate.step.cut_short or self._may_stop_waiting(deadline, unawaited):
                return
            await self.profile.next_event()

    def _adopt_context(self) -> None:
        self._last_page = Observation("about:blank")
        self.profile.context.on("dialog", self._dialog_opened)
        self.profile.context.on("page", self._page_opened)

    def _page_opened(self, page: Page) -> None:
        page.on("download", self._download_began)

    def _download_began(self, download: Download) -> None:
        self._notices.append(f"Downloaded {download.suggested_filename}")
        self.profile.downloads.begin(download)
        self.profile.note_download(download.page)
        self.profile.gate.step.download_due = 0.0
        self.profile.changed.set()

    def _dialog_opened(self, dialog: Dialog) -> None:
        if not self.profile.owns(dialog.page):
            return
        if dialog.type in ("confirm", "prompt"):
            self._dialog = OpenDialog(dialog)
        else:
            self._alerts += 1
            if dialog.type == "alert":
                self._notices.append(" ".join(dialog.message.split()))
            if dialog.type == "beforeunload":
                self._notices.append(_LEFT_UNSAVED)
            if self._alerts <= MOST_ALERTS:
                spawn(dialog.accept())
        self.profile.changed.set()


def _seconds_of(action: Action) -> float:
    """For how long it lets the page's timers run. A wait that caught up with the real time has that as its value."""
    if action.kind != "wait":
        return 0.0
    return float(action.value) if re.fullmatch(r"\d+\.\d+", action.value or "") and action.value else _WAIT_SECONDS
