"""What an episode has spent, and what its user should be told."""

import logging
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from parser_agent.core.observation import Request
from parser_agent.envs.reads.sense import Sense, sense_of
from parser_agent.models.account import Account
from parser_agent.support.private import masked
from parser_agent.support.words import printable

log = logging.getLogger(__name__)


@dataclass
class Ledger:
    began: float = field(default_factory=time.monotonic)
    steps: int = 0
    simulations: int = 0
    fork_steps: int = 0
    judge_calls: int = 0
    restores: int = 0
    divergences: int = 0
    held_writes: int = 0
    live_writes: int = 0
    score_sum: float = 0.0
    """Of this search's new scores. With it a replay notices an edited one that a higher score hides."""
    writes: list[str] = field(default_factory=list)
    """Those that reached the server and were not refused."""
    may_have_written: bool = False
    """A write left the live page, and the server did not turn it down with 4xx."""
    seconds: dict[str, float] = field(
        default_factory=lambda: dict.fromkeys(("browser", "restoring", "models", "screenshots"), 0.0)
    )
    warnings: list[str] = field(default_factory=list)
    held_requests: Counter[Request] = field(default_factory=Counter)
    """Held requests that scripts made. Unlike a form's, they may only have been reads."""
    saves: set[Request] = field(default_factory=set)
    """Those that were seen to change data."""
    account: Account = field(default_factory=Account)

    def totals(self) -> dict[str, Any]:
        """As fields of a result."""
        counts = ("steps", "simulations", "fork_steps", "restores", "divergences", "held_writes", "live_writes")
        spent = {"tokens": self.account.tokens, "seconds": round(self.elapsed, 3), "warnings": tuple(self.warnings)}
        counted = {name: getattr(self, name) for name in (*counts, "judge_calls")}
        return counted | spent | {"writes": tuple(self.writes)}

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self.began

    @contextmanager
    def timing(self, part: str) -> Iterator[None]:
        began = time.monotonic()
        try:
            yield
        finally:
            self.seconds[part] += time.monotonic() - began

    def warn(self, message: str) -> None:
        if (message := masked(message)) not in self.warnings:
            self.warnings.append(message)
            log.warning("%s", printable(message))

    def blame(self, requests: Iterable[Request]) -> None:
        """Names the requests that a fork may have needed, and how to allow them."""
        for request in [one for one in dict.fromkeys(requests) if one not in self.saves and _may_only_read(one)][:3]:
            self.warn(f"forks did not send {request}: if it only reads, list its path under the task's `reads`")


def _may_only_read(request: Request) -> bool:
    """To list any other under `reads` would let forks write."""
    last_word = urlsplit(request.url).path.rstrip("/").rpartition("/")[2]
    return request.method in ("GET", "POST") and sense_of(last_word) not in (Sense.COMMAND, Sense.OPENS)
