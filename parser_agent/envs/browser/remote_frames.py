"""Frames of other sites, which a desktop Chrome runs in processes of their own. Each needs its own connection."""

import contextlib
import time
from collections.abc import Awaitable, Callable

from playwright.async_api import CDPSession, Error, Frame, Page

from parser_agent.envs.browser.driver import spawn

_GRACE = 3.0
"""Seconds for a frame that has left its tab's process to turn up in another."""


class RemoteFrames:
    def __init__(self, page: Page, listen: Callable[[CDPSession], Awaitable[str]], wake: Callable[[], None]) -> None:
        """`listen` sets a connection up, and returns the id of its frame."""
        self._page, self._listen, self._wake = page, listen, wake
        self._due: dict[str, float] = {}
        self._attached: set[Frame] = set()

    @property
    def are_ready(self) -> bool:
        return all(due <= time.monotonic() for due in self._due.values())

    def expect(self, frame_id: str) -> None:
        if not self._due:
            self._page.on("framenavigated", self._look_at)
        self._due[frame_id] = time.monotonic() + _GRACE
        for frame in self._page.frames:
            self._look_at(frame)

    def _look_at(self, frame: Frame) -> None:
        if frame.parent_frame and frame not in self._attached:
            self._attached.add(frame)
            spawn(self._attach(frame))

    async def _attach(self, frame: Frame) -> None:
        try:
            cdp = await self._page.context.new_cdp_session(frame)
        except Error:  # it is in its parent's process, or has not moved yet
            self._attached.discard(frame)
            return
        cdp.on("close", lambda _: self._attached.discard(frame))
        with contextlib.suppress(Error):
            frame_id = await self._listen(cdp)
            await frame.wait_for_load_state("load", timeout=1000 * _GRACE)
            self._due[frame_id] = 0.0
        self._wake()
