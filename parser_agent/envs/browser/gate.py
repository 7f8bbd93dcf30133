"""Every request of one browser passes here: to be sent, held, dropped, blocked or answered from what is kept.

The gate listens on the browser's own connection. A page's connection misses workers, popups, and what a page sends
as it closes.
"""

import asyncio
import base64
import contextlib
import time
from collections import Counter
from functools import cache
from itertools import chain
from typing import Protocol

from playwright.async_api import CDPSession, Error

from parser_agent.core.errors import EnvError
from parser_agent.core.observation import Write
from parser_agent.envs.browser.describing import describe
from parser_agent.envs.browser.driver import spawn
from parser_agent.envs.browser.episode import Episode
from parser_agent.envs.browser.fork_login import deleted_login
from parser_agent.envs.browser.form_tokens import Load, fresh_tokens, swapped
from parser_agent.envs.browser.pace import WorkClock
from parser_agent.envs.browser.paused import Event, Paused, listed
from parser_agent.envs.browser.recording import Recording
from parser_agent.envs.browser.request_kinds import is_a_writing_get, is_off_limits_to_forks, matters
from parser_agent.envs.browser.second_look import change_since_loading
from parser_agent.envs.browser.step_traffic import StepTraffic
from parser_agent.envs.browser.tape import Exchange, Reloaded
from parser_agent.envs.site_rules import SiteRules, origin, renews_a_login, without_query
from parser_agent.envs.write_baseline import Known
from parser_agent.envs.write_policy import WritePolicy
from parser_agent.support import limits

Order = tuple[str, Event]
"""A command of Chromium's Fetch domain, and its arguments."""
_ABORT: Order = ("failRequest", {"errorReason": "Aborted"})
_MOST_RETRIES = 2
_UNASKED = "nobody has approved it"


class Owner(Protocol):
    """What a gate needs of its browser."""

    live: bool
    changed: asyncio.Event
    clock: WorkClock

    async def owns_frame(self, frame: str) -> bool: ...

    def is_a_tab(self, frame: str) -> bool: ...

    async def load_again(self, exchange: Exchange) -> Reloaded: ...

    async def cookies_for(self, url: str) -> list[Event]: ...


class Gate:
    recording: Recording

    def __init__(self, cdp: CDPSession, owner: Owner) -> None:
        self._cdp, self._owner, self._live = cdp, owner, owner.live
        self._episode: Episode | None = None
        self.policy = WritePolicy(owner.live, paused=True)
        self.step = StepTraffic()
        self.withheld: dict[str, tuple[str, str]] = {}
        """The methods and addresses of held writes that are left waiting, as a slow server would leave them."""
        self.timed_requests: set[str] = set()
        """Addresses that a background timer was the last to ask for."""
        self.cookies_set = 0
        """How many answers have set one."""
        self._retries: Counter[str] = Counter()

    async def open(self) -> None:
        def handle(event: Event) -> None:
            # Playwright raises a returned future's error in its next call, and a cancelled request gives one.
            spawn(self._paused(Paused(event)))

        self._cdp.on("Fetch.requestPaused", handle)
        await self._cdp.send("Fetch.enable", {"patterns": [{"urlPattern": "*"}]})

    def begin_episode(self, episode: Episode) -> None:
        self._episode, self.recording = episode, Recording(self._cdp, self._live, episode.cache)
        self.timed_requests.clear()

    def abort_withheld(self) -> None:
        withheld, self.withheld = self.withheld, {}
        for request in withheld:
            spawn(self._carry_out(request, _ABORT))

    def note_blocking_write(self) -> None:
        """A script that stands still until its write is answered cannot be left waiting."""
        self.step.blocks, self.step.cut_short = True, self.step.cut_short or bool(self.withheld)
        self.abort_withheld()

    async def _carry_out(self, request: str, order: Order) -> None:
        await self._cdp.send(f"Fetch.{order[0]}", {"requestId": request, **order[1]})

    async def _paused(self, paused: Paused) -> None:
        order: Order | None = _ABORT
        try:
            if not await self._owner.owns_frame(paused.frame):
                order = "continueRequest", {}
            elif self._episode:
                answered = paused.status is not None or paused.failure is not None
                order = await (self._on_reply if answered else self._on_request)(paused, self._episode)
        except EnvError as error:
            self.step.failure = str(error)
        finally:
            if order:
                with contextlib.suppress(Error):
                    await self._carry_out(paused.id, order)
            self._owner.changed.set()

    async def _on_request(self, request: Paused, episode: Episode) -> Order | None:
        rules, url = episode.rules, request.url
        leaves = request.is_navigation and not rules.may_visit(url) and await self._is_tab(request.frame)
        if leaves and not (self._live and self.step.phase == "opening" and rules.adopt(url)):
            self.step.note(request, "blocked")
            return _ABORT
        self.step.called_server |= request.is_content and not request.is_navigation and not rules.is_telemetry(url)
        step, known = self.step, self.recording.known_before(request)
        is_pressed = step.phase == "acting" and not self._is_background(request, rules)
        writes = rules.writes(request.method, url, request.text)
        writes = writes or (is_pressed and is_a_writing_get(request, step, rules))
        if kept := self.recording.answer(request, writes):
            return self._answer_with(kept, episode)
        # A fork is never given a secret, but a page from the tape may repeat one.
        if episode.secrets and not self._live and episode.secrets.are_in(f"{url} {request.text} {request.headers}"):
            step.note(request, "dropped")
            return _ABORT
        caused = is_pressed and not self.recording.playback
        writes = writes or (caused and not self._live and is_off_limits_to_forks(request, step, episode))
        known = chain(known, (Known("", text) for text in step.stored.earlier_values()))
        write = describe(request, known, episode, self.recording.tape) if writes and caused else None
        if writes and not self._may_send(request, episode):
            return self._keep_back(request, write)
        if episode.pace.is_closed(url) and not matters(request, episode.rules):
            return _ABORT
        load = cache(lambda exchange: spawn(self._owner.load_again(exchange)))
        if writes and self._live and (refusal := await self._refusal(request, write, episode, load)):
            step.refusal = step.refusal or (refusal if write else None)
            return self._keep_back(request, write)
        self._note_leaving(request, writes, caused, episode)
        if caused:
            step.expect(request, write)
        try:
            order = await self._send(request, write is not None, episode, load)
        except EnvError:
            step.unanswered.pop(request.id, None)
            raise
        # The server may have been put back while the write waited for its turn.
        return order if not writes or self._live or step is self.step or self.policy.sends else _ABORT

    def _may_send(self, write: Paused, episode: Episode) -> bool:
        logs_out = self.step.press is not None and self.step.press.logs_out
        return self.policy.sends and (self._live or not (logs_out or episode.rules.is_kept_from_forks(write.url)))

    async def _refusal(self, request: Paused, write: Write | None, episode: Episode, load: Load) -> str | None:
        """Why the live page may not send a write. `write` is None for one that no action caused."""
        limit, step = episode.limit, self.step
        if write is None:
            is_routine = (step.new_document and bool(step.sent)) or renews_a_login(request.url)
            if limit is None or not limit.holds_background or is_routine:
                return None
            if matters(request, episode.rules):
                episode.warn(f"the page's own {request.method} {without_query(request.url)} was not sent: {_UNASKED}")
            return _UNASKED
        if limit and (refusal := limit.refusal(write, step.sent)):
            return f"{write} was not sent: {refusal}"
        if not step.has_written and request.has_whole_body:
            change = await change_since_loading(self.recording.sources_of_the_page(), episode, load)
            return change and f"{write} was not sent: {change}"
        return None

    def _note_leaving(self, request: Paused, writes: bool, caused: bool, episode: Episode) -> None:
        if writes and not episode.rules.is_telemetry(request.url):
            self.recording.note_write()
        if request.method != "GET":
            return
        if writes and self._live:
            episode.rules.written.add(request.url)
        elif not caused:
            episode.rules.note_loaded(request.url)
        elif not writes and request.is_content and not request.follows_a_redirect and not self.step.new_document:
            self.step.asked.append(request)

    def _keep_back(self, request: Paused, write: Write | None) -> Order | None:
        """`write` is None if no action caused it."""
        if write is None:
            self.step.note(request, "dropped")
            return _ABORT if request.is_navigation else _empty_answer(request)
        self.step.hold(request, write)
        self.policy.has_edited = True
        if request.is_navigation or self._live or self.step.blocks:
            self.step.cut_short = self.step.blocks = True
            self.abort_withheld()
            return _ABORT
        self.withheld[request.id] = request.method, request.url
        return None

    async def _send(self, request: Paused, acts: bool, episode: Episode, load: Load) -> Order:
        """`acts` says that it is a write which the agent caused."""
        await episode.pace.wait_for_turn(request.url, request.is_content, self._owner.clock)
        passage: Event = {"interceptResponse": acts or self.recording.wants_reply(request)}
        headers = dict(request.headers)
        if episode.rules.owns(request.url):
            headers |= {name.lower(): value for name, value in episode.task.headers.items()}
        if not self._live and episode.login.is_shared and not episode.task.rollback:
            episode.forks_asked_at = time.monotonic()
        if self._live and acts and episode.forks_asked_at:
            fresh = await fresh_tokens(request, self.recording.tape, episode.forks_asked_at, load)
            headers = {name: fresh.get(value, value) for name, value in headers.items()}
            body = swapped(request.body.decode("latin-1"), fresh).encode("latin-1")
            if body != request.body and request.has_whole_body:
                passage["postData"] = base64.b64encode(body).decode()
            if (url := swapped(request.url, fresh)) != request.url:
                passage["url"] = url
        if self._live and matters(request, episode.rules):
            # Chromium sends a request again if a connection that it had used before dies under it.
            headers["connection"] = "close"
        if headers != request.headers:
            passage["headers"] = listed(headers)
        return "continueRequest", passage

    async def _on_reply(self, reply: Paused, episode: Episode) -> Order:
        busy = reply.status == 429 or (reply.status == 503 and "retry-after" in reply.reply)
        if busy:
            seconds = episode.pace.back_off(reply.url, reply.reply.get("retry-after", ""))
            if matters(reply, episode.rules):
                episode.warn(f"{origin(reply.url)} answered {reply.status}, so it was left alone for {seconds:.0f} s")
            if self._may_ask_again(reply, episode):
                return "fulfillRequest", {"responseCode": 307, "responseHeaders": _cross_origin(reply, reply.url)}
        self._retries.pop(reply.url, None)
        self.step.answer(reply)
        if reply.status is None:
            return "continueRequest", {}
        with contextlib.suppress(Error, EnvError):
            reply.add_cookies_set(await self._owner.cookies_for(reply.url))
        self.cookies_set += any(header["name"] == "Set-Cookie" for header in reply.reply_headers)
        if not self._live and reply.is_content and (cookie := deleted_login(reply)):
            self.step.lost_cookie = cookie, without_query(reply.url)
        if not self._live and not episode.task.rollback:
            await episode.login.follow(reply)
        exchange = await self.recording.keep(reply, reply.is_navigation and self._owner.is_a_tab(reply.frame))
        length = reply.reply.get("content-length", "")
        if exchange.is_document and length.isdecimal() and int(length) > limits.RESPONSE_BYTES:
            raise EnvError(limits.response_too_large(without_query(reply.url)))
        if exchange.is_download and not self._live:
            return self._answer_with(exchange, episode)
        if exchange.is_download:
            self.step.expect_download()
        return "continueRequest", {}

    def _may_ask_again(self, reply: Paused, episode: Episode) -> bool:
        if reply.method != "GET" or episode.rules.writes("GET", reply.url) or not matters(reply, episode.rules):
            return False
        self._retries[reply.url] += 1
        return self._retries[reply.url] <= _MOST_RETRIES

    def _answer_with(self, kept: Exchange, episode: Episode) -> Order:
        if kept.is_download:
            self.step.expect_download()
        headers = episode.login.in_kept_reply(kept.headers)
        return "fulfillRequest", {"responseCode": kept.status, "responseHeaders": headers, "body": kept.body or ""}

    def _is_background(self, request: Paused, rules: SiteRules) -> bool:
        return not request.is_navigation and (
            request.kind in ("Ping", "CSPViolationReport")
            or self.step.new_document
            or request.url in self.timed_requests
            or rules.is_telemetry(request.url)
        )

    async def _is_tab(self, frame_id: str) -> bool:
        try:
            info = await self._cdp.send("Target.getTargetInfo", {"targetId": frame_id})
        except Error:
            return False
        return bool(info["targetInfo"]["type"] != "iframe")


def _cross_origin(request: Paused, location: str | None = None) -> list[dict[str, str]]:
    allowed = {"Access-Control-Allow-Origin": request.headers.get("origin", "*")}
    return listed(allowed | {"Access-Control-Allow-Credentials": "true"} | ({"Location": location} if location else {}))


def _empty_answer(request: Paused) -> Order:
    """Success with no content, so that a page which awaits its analytics goes on."""
    return "fulfillRequest", {"responseCode": 204, "responseHeaders": _cross_origin(request)}
