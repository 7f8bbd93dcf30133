"""What the site did on the live page that forbids calling an episode done."""

from parser_agent.core.observation import Observation, Write
from parser_agent.core.result import StopReason


class Setbacks:
    def __init__(self) -> None:
        self._refused: dict[tuple[str, str], Write] = {}
        """Until the server accepts a write to the same address."""
        self._last_writes: tuple[Write, ...] = ()
        self._page: Observation | None = None

    def see(self, page: Observation) -> None:
        self._page, self._last_writes = page, page.writes or self._last_writes
        for write in page.writes:
            if write.refused:
                self._refused[write.method, write.url.partition("?")[0]] = write
            else:
                self._refused.pop((write.method, write.url.partition("?")[0]), None)

    def standing(self, check_passed: bool) -> tuple[StopReason, str] | None:
        """A page can pass its check and still have had its last write refused: it redrew before it asked."""
        for write in reversed(self._refused.values()):
            if not check_passed or write in self._last_writes:
                return "write_refused", f"the server answered {write} with status {write.status}"
        if self._page and not check_passed and (self._page.status >= 500 or self._page.status == 429):
            return "env_error", f"the site is down: {self._page.url} answered with status {self._page.status}"
        return None
