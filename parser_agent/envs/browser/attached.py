"""A Chrome that the user has open, as the live page. The agent gets a tab of its own there, and touches no other.

- With no `--url` or `--tasks`, the address is that of the tab in front. If Chrome shows several, give `--url`. For
  `mcp`, that address becomes the site, unless you give `--allow-origin`.
- The agent opens a tab of its own, and closes only that and its popups. It copies sessionStorage from your tabs on the
  site. What you typed into a tab and did not save is not carried over.
- Forks run in a separate Chromium. They get the cookies of the allowed origins and of the site's domain, which is its
  host, or the widest domain above it that has a cookie.
- The address must be http(s), and `storage_state` is refused.
- Chrome keeps its own settings. A task's `http_credentials` and `ignore_https_errors` do not reach the live page, and
  its prefetches are not turned off.
"""

import asyncio
import contextlib
from typing import Any
from urllib.parse import urlsplit

from playwright.async_api import BrowserContext, Error, Page

from parser_agent.core.errors import InputError
from parser_agent.envs.browser.driver import Driver, spawn
from parser_agent.envs.browser.episode import Settings
from parser_agent.envs.browser.gate import Gate
from parser_agent.envs.browser.login import SESSION_STORAGE
from parser_agent.envs.browser.profile import Profile
from parser_agent.envs.browser.storage import Stored
from parser_agent.envs.site_rules import origin

_SECONDS_TO_ANSWER = 2
"""A tab of the user's may be frozen, or waiting for its dialog."""


class AttachedProfile(Profile):
    def __init__(self, driver: Driver, settings: Settings, cdp_url: str) -> None:
        super().__init__(driver, settings, live=True)
        self._cdp_url, self._script = cdp_url, ""
        self._own_pages: list[Page] = []

    async def start(self) -> None:
        await self.kill()
        self._chromium = await self._driver.connect(self._cdp_url)
        self._chromium.browser.on("disconnected", lambda _: self.changed.set())
        self.gate = Gate(self._chromium.cdp, self)
        await self.gate.open()

    async def kill(self) -> None:
        while self._own_pages:
            with contextlib.suppress(Error, TimeoutError):
                await asyncio.wait_for(self._own_pages.pop().close(), _SECONDS_TO_ANSWER)
        await super().kill()

    def owns(self, page: Page | None) -> bool:
        return page in self._own_pages

    async def owns_frame(self, frame: str) -> bool:
        if any(frame == tab.main_frame or frame in tab.child_frames for tab in self._tabs):
            return True
        with contextlib.suppress(Error):
            if self._chromium:
                info = await self._chromium.cdp.send("Target.getTargetInfo", {"targetId": frame})
                return any(info["targetInfo"].get("openerId") == tab.main_frame for tab in self._tabs)
        return False

    async def reset(self, url: str, stored: Stored, warm: bool) -> None:
        """A new tab shares all of the user's login but sessionStorage, which is copied from a tab on the site."""
        assert self._chromium is not None
        theirs = [page for page in self._chromium.browser.contexts[0].pages if origin(page.url) == origin(url)]
        entries = [entry for page in theirs if (entry := await _asked(page, SESSION_STORAGE))]
        await super().reset(url, Stored().updated([one for one in entries if one["sessionStorage"]]), warm=False)

    async def cookies(self) -> list[Any]:
        """Forks get those of the site's own domain and of `allow_origins`, and none of the user's other logins."""
        rules = self.episode.rules
        home, cookies = urlsplit(rules.home).hostname or "", await super().cookies()
        # Chrome lets no cookie be set for a public suffix such as co.uk, so a parent that has one is the site's own.
        domains = (cookie["domain"].lstrip(".") for cookie in cookies)
        domain = min((home, *(one for one in domains if home.endswith(f".{one}"))), key=len)

        def is_the_site_s(host: str) -> bool:
            return f".{host}".endswith(f".{domain}") or any(
                rules.may_visit(f"{s}://{host}/") for s in ("http", "https")
            )

        return [cookie for cookie in cookies if is_the_site_s(cookie["domain"].lstrip("."))]

    async def _new_context(self, stored: Stored) -> BrowserContext:
        assert self._chromium is not None
        return self._chromium.browser.contexts[0]

    async def _first_page(self, script: str) -> Page:
        self._script = script
        await self._adopt(page := await self.context.new_page())
        return page

    async def _adopt(self, page: Page) -> None:
        self._own_pages.append(page)
        await page.add_init_script(self._script)
        await page.set_viewport_size({"width": self.settings.viewport[0], "height": self.settings.viewport[1]})

    def _popup_opened(self, page: Page) -> None:
        spawn(self._adopt_popup(page))

    async def _adopt_popup(self, page: Page) -> None:
        if self.owns(await page.opener()):
            await self._adopt(page)
            await page.wait_for_load_state("domcontentloaded")
            await page.evaluate(self._script)
            super()._popup_opened(page)


def front_address(cdp_url: str) -> str:
    """Of the tab that the user is looking at."""

    async def find() -> str:
        chromium = await driver.connect(cdp_url)
        try:
            pages = [page for page in chromium.browser.contexts[0].pages if page.url.startswith("http")]
            shown = [page for page in pages if await _asked(page, "document.visibilityState") == "visible"] or pages
            if len(addresses := sorted({page.url for page in shown})) != 1:
                raise InputError(f"Chrome shows {len(addresses) or 'no'} web pages, so give the address with --url")
            return addresses[0]
        finally:
            await chromium.kill()

    driver = Driver(None)
    try:
        return driver.run(find())
    finally:
        driver.stop()


async def _asked(page: Page, expression: str) -> Any:
    try:
        return await asyncio.wait_for(page.evaluate(expression), _SECONDS_TO_ANSWER)
    except (Error, TimeoutError):
        return None
