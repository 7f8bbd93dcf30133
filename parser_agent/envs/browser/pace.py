"""How fast a site is asked: a limit on the rate, and the pauses that the site itself asks for."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.cookiejar import http2time  # type: ignore[attr-defined]
from typing import Any, Literal, TypeVar

from parser_agent.core.errors import FatalError
from parser_agent.envs.site_rules import is_loopback, origin

T = TypeVar("T")
LONGEST_PAUSE = 120
"""Seconds. A site that asks for more is given up on."""
_REMOTE_RATE = 5.0
"""Requests a second, to a site that is not on loopback."""
_SLOWEST_RATE = 0.2
_UNNAMED_PAUSE = 5.0
"""Seconds, if the site does not say how long to wait."""


@dataclass
class _Site:
    closed_until: float = 0.0
    booked_until: float = 0.0
    slowed_to: float | None = None


class Pace:
    """One for all the browsers of an environment, over all its episodes."""

    def __init__(self, max_rate: float | Literal["auto"] | None) -> None:
        self._max_rate = max_rate
        self._sites: defaultdict[str, _Site] = defaultdict(_Site)

    def is_closed(self, url: str) -> bool:
        return self._sites[origin(url)].closed_until > time.monotonic()

    def require_open(self, url: str) -> None:
        if (pause := self._sites[origin(url)].closed_until - time.monotonic()) > LONGEST_PAUSE:
            raise FatalError(f"{origin(url)} asks not to be called for {pause:.0f} s (Retry-After): try again then")

    def back_off(self, url: str, retry_after: str) -> float:
        """Returns the seconds of the pause. After it the site is asked at half the rate."""
        site, asked = self._sites[origin(url)], retry_after.strip()
        date = http2time(asked)
        if asked.isdecimal():
            seconds = float(asked)
        elif date:
            seconds = max(0.0, date - time.time())
        else:
            seconds = _UNNAMED_PAUSE
        if not self.is_closed(url):
            site.slowed_to = max(_SLOWEST_RATE, (self._rate(url) or _REMOTE_RATE) / 2)
        site.closed_until = max(site.closed_until, time.monotonic() + seconds)
        return seconds

    async def wait_for_turn(self, url: str, counts: bool, clock: "WorkClock") -> None:
        """A request that `counts` is one for a page or for data. A second's worth of those may go at once."""
        site = self._sites[origin(url)]
        while True:
            self.require_open(url)
            now, rate = time.monotonic(), self._rate(url) if counts else None
            pause = site.closed_until - now
            pause = max(pause, site.booked_until - max(0.0, 1 - 1 / rate) - now) if rate else pause
            if pause <= 0:
                site.booked_until = max(now, site.booked_until) + 1 / rate if rate else site.booked_until
                return
            with clock.stopped():
                await asyncio.sleep(pause)

    def _rate(self, url: str) -> float | None:
        if slowed := self._sites[origin(url)].slowed_to:
            return slowed
        if self._max_rate != "auto":
            return self._max_rate
        return None if is_loopback(url) else _REMOTE_RATE


class WorkClock:
    """Stands still while a request waits for its turn, which is no fault of the page's."""

    def __init__(self) -> None:
        self._waiting, self._stopped_at, self._lost = 0, 0.0, 0.0

    def now(self) -> float:
        return (self._stopped_at if self._waiting else time.monotonic()) - self._lost

    async def within(self, seconds: float, work: Coroutine[Any, Any, T]) -> T:
        """Raises TimeoutError after that long by this clock. A page that polls cannot stop it for ever."""
        task, deadline = asyncio.ensure_future(work), self.now() + seconds
        try:
            async with asyncio.timeout(seconds + 4 * LONGEST_PAUSE):
                while not task.done() and (left := deadline - self.now()) > 0:
                    await asyncio.wait([task], timeout=max(left, 0.05))
            if not task.done():
                raise TimeoutError
            return task.result()
        finally:
            task.cancel()

    @contextmanager
    def stopped(self) -> Iterator[None]:
        self._stopped_at = self._stopped_at if self._waiting else time.monotonic()
        self._waiting += 1
        try:
            yield
        finally:
            self._waiting -= 1
            self._lost += 0 if self._waiting else time.monotonic() - self._stopped_at
