"""What happened on the live page that forbids calling its steps done."""

from parser_agent.core.observation import Observation, Write
from parser_agent.core.result import StopReason
from parser_agent.envs.page_signs import is_an_outage
from parser_agent.runner.refusals import refusal_in_words, refused_for_good


class Setbacks:
    def __init__(self) -> None:
        self._writes: list[Write] = []
        self._page: Observation | None = None
        self._reply = Observation("")
        """The page after the last step that wrote."""

    def see(self, page: Observation) -> None:
        self._page = page
        self._writes += page.writes
        if page.writes:
            self._reply = page

    def standing(self, check_passed: bool) -> tuple[StopReason, str] | None:
        """A page can pass its check and still have had its last write refused: it redrew before it asked."""
        if self._page and self._page.held and self._page.error:
            return "write_withheld", self._page.error
        if write := refused_for_good(self._reply.writes if check_passed else self._writes):
            return "write_refused", f"the server answered {write} with status {write.status}"
        if not check_passed and (refusal := refusal_in_words(self._reply)):
            return "write_refused", refusal
        if self._page and not check_passed and is_an_outage(self._page.status):
            return "env_error", f"the site is down: {self._page.url} answered with status {self._page.status}"
        return None
