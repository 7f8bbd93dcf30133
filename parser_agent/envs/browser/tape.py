"""The live page's responses, from which a fork is rebuilt without asking the server again. Kept in memory only."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from parser_agent.support.volatile import mask_url


class Exchange(NamedTuple):
    method: str
    url: str
    sent: str
    status: int
    headers: list[dict[str, str]]
    body: str
    """In base 64."""


class Playback:
    """Answers requests in the order in which the live page made them."""

    def __init__(self, exchanges: Sequence[Exchange]) -> None:
        self._waiting: defaultdict[tuple[str, str], list[Exchange]] = defaultdict(list)
        self._last: dict[tuple[str, str], Exchange] = {}
        for exchange in exchanges:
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
