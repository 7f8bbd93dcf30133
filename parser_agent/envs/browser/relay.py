"""Opens a WebSocket for a fork, whose own browser can open none. It is a third Chromium, started when first needed."""

import asyncio
import contextlib
from collections.abc import Callable, Sequence
from typing import Any

from playwright.async_api import Error, Page

from parser_agent.core.task import Task
from parser_agent.envs.browser.conversation import Message
from parser_agent.envs.browser.driver import Chromium, Driver
from parser_agent.envs.browser.paused import Event
from parser_agent.envs.browser.proxy import proxy_arguments
from parser_agent.envs.site_rules import origin

_OPEN = """([url, protocols]) => {
  const socket = window.socket = new WebSocket(url, protocols);
  const packed = data => btoa(Array.from(new Uint8Array(data), byte => String.fromCharCode(byte)).join(''));
  socket.binaryType = 'arraybuffer';
  socket.onopen = () => hear({kind: 'opened', protocol: socket.protocol});
  const message = data => (typeof data === 'string' ? {text: data} : {bytes: packed(data)});
  socket.onmessage = ({data}) => hear({kind: 'received', ...message(data)});
  socket.onclose = ({code, reason, wasClean}) => hear({kind: 'closed', code, reason, wasClean});
}"""
_SEND = "({text, bytes}) => socket.send(text ?? Uint8Array.from(atob(bytes), character => character.charCodeAt(0)))"


class RelayedSocket:
    def __init__(self, page: Page) -> None:
        self._page = page

    async def send(self, message: Message) -> None:
        with contextlib.suppress(Error):
            await self._page.evaluate(_SEND, message.to_json())

    async def close(self) -> None:
        with contextlib.suppress(Error):
            await self._page.context.close()


class Relay:
    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._starting: asyncio.Future[Chromium] | None = None

    async def open(
        self, asked: Event, cookies: Sequence[Any], task: Task, hear: Callable[[Event], None]
    ) -> RelayedSocket:
        """From an empty page of the origin that has `asked`."""
        self._starting = self._starting or asyncio.ensure_future(self._driver.launch(True, proxy_arguments(False)))
        browser, home = (await asyncio.shield(self._starting)).browser, origin(asked["page"])
        context = await browser.new_context(ignore_https_errors=task.ignore_https_errors)
        await context.add_cookies(cookies)
        with contextlib.suppress(Error):
            await context.grant_permissions(["local-network-access"])
        await context.route("**", lambda route: route.fulfill(body="", content_type="text/html"))
        await context.expose_function("hear", hear)
        page = await context.new_page()
        await page.goto(home)
        await page.evaluate(_OPEN, [asked["url"], asked["protocols"]])
        return RelayedSocket(page)

    async def kill(self) -> None:
        starting, self._starting = self._starting, None
        if starting:
            with contextlib.suppress(Exception):
                await (await starting).kill()
