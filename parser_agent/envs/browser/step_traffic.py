"""What became of the requests of one step."""

import time
from dataclasses import dataclass, field, replace
from typing import Literal

from parser_agent.core.observation import MOST_WRITES, Request, Write
from parser_agent.envs.browser.paused import Paused
from parser_agent.envs.browser.stored_changes import StoredChanges
from parser_agent.envs.page_signs import is_an_outage
from parser_agent.envs.reads.press import Press
from parser_agent.envs.site_rules import without_query

_DOWNLOAD_GRACE = 2.0
_UNAVAILABLE = 503


@dataclass
class StepTraffic:
    phase: Literal["opening", "acting", "idle"] = "idle"
    """Only while acting can a write be the agent's doing."""
    press: Press | None = None
    requests: list[Request] = field(default_factory=list)
    unanswered: dict[str, Request] = field(default_factory=dict)
    """Writes that the agent caused and the server has not answered."""
    failure: str | None = None
    new_document: bool = False
    """The step has loaded a page, whose own requests are not the action's."""
    blocks: bool = False
    """A held write cannot be left waiting, and is aborted."""
    cut_short: bool = False
    """One was aborted. What the page makes of that would only mislead the reward, so it is not read."""
    download_due: float = 0.0
    called_server: bool = False
    refusal: str | None = None
    """Why a live write was not sent."""
    asked: list[Paused] = field(default_factory=list)
    """The GETs that the action caused, which went to the server as reads."""
    lost_cookie: tuple[str, str] | None = None
    """A login cookie that was gone when an answer came, and that answer's address."""
    stored: StoredChanges = field(default_factory=StoredChanges)
    _writes: dict[str, Write] = field(default_factory=dict)
    _gets: dict[str, str] = field(default_factory=dict)
    """The GETs among them, by their names in a tab's own events."""
    _cancelled: set[str] = field(default_factory=set)
    _reads: set[str] = field(default_factory=set)
    _failed_reads: dict[str, int] = field(default_factory=dict)

    @property
    def writes(self) -> tuple[Write, ...]:
        """The last ones, and any that the server refused."""
        writes = list(self._writes.values())
        return (*(write for write in writes[:-MOST_WRITES] if write.refused), *writes[-MOST_WRITES:])

    @property
    def is_the_action_s(self) -> bool:
        """Whether what the page does now follows from the action, and not from loading."""
        return self.phase == "acting" and not self.new_document

    @property
    def has_written(self) -> bool:
        return bool(self._writes)

    @property
    def sent(self) -> list[Write]:
        return [write for key, write in self._writes.items() if write.status or key in self.unanswered]

    @property
    def outage(self) -> int | None:
        """The status with which the server failed to give the data that the action asked for."""
        return next(iter(self._failed_reads.values()), None)

    def note(self, request: Paused, outcome: Literal["sent", "held", "dropped", "blocked"]) -> Request:
        self.requests.append(Request(request.method, without_query(request.url), outcome, request.is_navigation))
        return self.requests[-1]

    def hold(self, request: Paused, write: Write) -> None:
        self.note(request, "held")
        self._writes[request.id] = write

    def note_sent(self, request: Paused, write: Write) -> None:
        """For a write that gets no answer of its own."""
        self.note(request, "sent")
        self._writes[request.id] = write

    def expect(self, request: Paused, write: Write | None) -> None:
        """For a request that the action caused, and that goes to the server."""
        if request.method == "GET" and request.network_id in self._cancelled:
            return  # the tab's word of that has overtaken the gate
        if write:
            self.unanswered[request.id] = self.note(request, "sent")
            self._writes[request.id] = write
            if request.method == "GET":
                self._gets[request.network_id] = request.id
        elif request.is_content and not request.is_navigation:
            self._reads.add(request.id)

    def answer(self, reply: Paused) -> None:
        if reply.id in self.unanswered and reply.status is None:
            self.failure = self.failure or "the connection was dropped"
        elif self.unanswered.pop(reply.id, None):
            self._writes[reply.id] = replace(self._writes[reply.id], status=reply.status)
        elif reply.id in self._reads:
            status = _UNAVAILABLE if (reply.failure or "").startswith("Connection") else reply.status or 0
            if is_an_outage(status):
                self._failed_reads[reply.url] = status
            else:
                self._failed_reads.pop(reply.url, None)

    def cancel(self, network_id: str) -> None:
        """A page drops a GET whose answer it no longer wants, as a search box does at each key."""
        self._cancelled.add(network_id)
        if self.unanswered.pop(request := self._gets.get(network_id, ""), None):
            del self._writes[request]

    def expect_download(self) -> None:
        self.download_due = time.monotonic() + _DOWNLOAD_GRACE
