"""A page's responses, from which a fork is rebuilt without asking the server again. Kept in memory only."""

import base64
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from parser_agent.envs.browser.conversation import Conversation
from parser_agent.envs.page import document
from parser_agent.support.volatile import mask_url


@dataclass(eq=False)
class Exchange:
    method: str
    url: str
    sent: str
    status: int
    headers: list[dict[str, str]]
    body: str | None
    """In base 64. None until all of it has arrived, which for a stream may be never."""
    asked_with: dict[str, str] = field(default_factory=dict)
    """The request's headers."""
    is_download: bool = False
    is_document: bool = False
    """A tab showed it."""
    was_written: bool = False
    """It stands for the answer to a write, so a GET would give something else."""
    conversation: Conversation | None = None
    """Of a WebSocket."""
    at: float = field(default_factory=time.monotonic)

    @property
    def text(self) -> str:
        return document.decode(base64.b64decode(self.body or ""))


class Reloaded(NamedTuple):
    """The server's answer when an exchange's GET is asked again. The status is 0 if there was none."""

    status: int
    text: str = ""
    location: str = ""


class Playback:
    """Answers requests in the order in which they were recorded."""

    def __init__(self, exchanges: Sequence[Exchange]) -> None:
        self._waiting: defaultdict[tuple[str, str], list[Exchange]] = defaultdict(list)
        self._last: dict[tuple[str, str], Exchange] = {}
        for exchange in exchanges:
            if exchange.body is not None or exchange.method != "GET":
                self._waiting[exchange.method, _key(exchange.url)].append(exchange)

    def answer(self, method: str, url: str, sent: str) -> Exchange | None:
        key = (method, _key(url))
        if waiting := self._waiting.get(key):
            # Requests that race share an address and differ by their bodies.
            self._last[key] = next((e for e in waiting if (e.url, e.sent) == (url, sent)), waiting[0])
            waiting.remove(self._last[key])
        return self._last.get(key)


def _key(url: str) -> str:
    return mask_url(url.partition("#")[0])
