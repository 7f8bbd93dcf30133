"""The answers to GET requests that all forks share, so that a search asks the server for each page once.

Forks answer a GET from what the live page or any fork was told before, if the address, cookies and headers are the
same.

- An answer is kept for 60 s, because others change a site too. A live write or redirect empties the cache. A fork that
  has written under a rollback asks the server until its next restore.
- A script, style or picture with a `Last-Modified` date, or one that is missing, is kept for the episode.
- If one page asks for the same data again, that may be a poll, and it goes to the server.
- If the server refuses a form from a kept page, the step is taken again, and no more pages are kept in that episode.
"""

import time
from collections.abc import Hashable

from parser_agent.envs.browser.conversation import Conversation
from parser_agent.envs.browser.paused import Paused
from parser_agent.envs.browser.tape import Exchange

_OLDEST = 60
"""Seconds. Others change a site too."""
_MOST_ENTRIES = 2000
_MOST_CHARACTERS = 128 << 20
_INCIDENTAL = ("referer", "cache-control", "pragma", "upgrade-insecure-requests", "connection")


class ResponseCache:
    """A *file* is a script, style or picture that is missing or has a date of change. No write or login changes it."""

    def __init__(self, keeps_pages: bool) -> None:
        self.keeps_pages = keeps_pages
        self.left_to_browser: set[str] = set()
        """Addresses that Chromium's own cache serves."""
        self.conversations: dict[tuple[str, str], Conversation] = {}
        """The live page's WebSockets, by their address and that of their page."""
        self._pages: dict[Hashable, Exchange] = {}
        self._files: dict[Hashable, Exchange] = {}

    def file(self, request: Paused) -> Exchange | None:
        found = None if request.is_content else self._files.get(request.url)
        return found if found and found.body is not None else None

    def page(self, request: Paused) -> Exchange | None:
        found = self._pages.get(_key(request)) if self.keeps_pages else None
        return found if found and found.body is not None and time.monotonic() - found.at < _OLDEST else None

    def add_file(self, exchange: Exchange) -> None:
        _add(self._files, exchange.url, exchange)

    def add_page(self, request: Paused, exchange: Exchange) -> None:
        vary = request.reply.get("vary", "").lower()
        if self.keeps_pages and "referer" not in vary and "*" not in vary:
            _add(self._pages, _key(request), exchange)

    def forget_pages(self) -> None:
        self._pages.clear()
        self.conversations.clear()


def _key(request: Paused) -> Hashable:
    """With the cookies, and every header that a script chose."""
    headers = request.headers.items()
    return request.url, frozenset(item for item in headers if item[0] not in _INCIDENTAL and item[0][:4] != "sec-")


def _add(entries: dict[Hashable, Exchange], key: Hashable, exchange: Exchange) -> None:
    entries[key] = exchange
    while len(entries) > _MOST_ENTRIES or sum(len(one.body or "") for one in entries.values()) > _MOST_CHARACTERS:
        del entries[next(iter(entries))]
