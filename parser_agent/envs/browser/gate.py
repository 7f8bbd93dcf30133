"""Every request of one browser passes here: to be sent, held, dropped, blocked or answered from the tape.

The gate listens on the browser's own connection. A page's connection misses workers, popups, and what a page sends
as it closes.
"""

import base64
from collections.abc import Callable, Mapping
from typing import Any, Literal
from urllib.request import getproxies

from playwright.async_api import CDPSession, Error

from parser_agent.core.observation import Request
from parser_agent.envs.browser.driver import spawn
from parser_agent.envs.browser.tape import Exchange, Playback
from parser_agent.envs.secrets import Secrets
from parser_agent.envs.site_rules import SiteRules, is_telemetry, without_query
from parser_agent.envs.write_policy import WritePolicy

Event = dict[str, Any]
_TAPED = ("Document", "XHR", "Fetch")
_MAX_TAPED_BYTES = 32 << 20
_ENDLESS = ("event-stream", "ndjson", "x-mixed-replace", "grpc", "video/", "audio/")


def websocket_block() -> list[str]:
    """Arguments under which no WebSocket opens, from a page or any worker.

    No interception sees WebSockets. But Chromium sends them, and nothing else, to a SOCKS proxy that is listed beside
    the HTTP ones, and that proxy's port is 0.
    """
    proxies = getproxies()
    rules = [
        f"{scheme}={proxies.get(scheme, 'direct://').rstrip('/') if scheme in proxies else 'direct://'}"
        for scheme in ("http", "https")
    ]
    hosts = ["localhost", "127.0.0.1", "[::1]", *filter(None, map(str.strip, proxies.get("no", "").split(",")))]
    direct = [f"{scheme}://{host}" for scheme in ("http", "https") for host in hosts if "/" not in host]
    return [
        f"--proxy-server={';'.join(rules)};socks=socks5://127.0.0.1:0",
        f"--proxy-bypass-list={';'.join(['<-loopback>', *direct])}",
    ]


class Gate:
    def __init__(self, cdp: CDPSession, live: bool, wake: Callable[[], None]) -> None:
        self._cdp, self._live, self._wake = cdp, live, wake
        self._rules: SiteRules | None = None
        self._headers: Mapping[str, str] = {}
        self._secrets = Secrets()
        self.policy = WritePolicy(live, paused=True)
        self.playback: Playback | None = None
        """While a fork is rebuilt from the tape."""
        self.phase: Literal["opening", "acting", "idle"] = "idle"
        """Only while acting can a write be the agent's doing."""
        self.tape: list[Exchange] = []
        self.requests: list[Request] = []
        self.unanswered: dict[str, Request] = {}
        """Writes that the agent caused and the server has not answered."""
        self.broken: Request | None = None
        """Such a write, whose connection failed."""
        self.timed_requests: set[str] = set()
        """Addresses that a background timer asked for."""
        self.new_document = False
        """The step has loaded a page, whose own requests are not the action's."""

    async def open(self) -> None:
        def handle(event: Event) -> None:
            # Playwright raises a returned future's error in its next call, and a cancelled request gives one.
            spawn(self._paused(event))

        self._cdp.on("Fetch.requestPaused", handle)
        await self._cdp.send("Fetch.enable", {"patterns": [{"urlPattern": "*"}]})

    def begin_episode(self, rules: SiteRules, headers: Mapping[str, str], secrets: Secrets) -> None:
        self._rules, self._headers, self._secrets = rules, headers, secrets
        self.tape = []
        self.timed_requests.clear()

    def begin_step(self, phase: Literal["opening", "acting"]) -> None:
        self.phase, self.new_document = phase, False
        self.unanswered.clear()
        self.broken = None

    def end_step(self) -> tuple[Request, ...]:
        requests, self.requests, self.phase = tuple(dict.fromkeys(self.requests)), [], "idle"
        return requests

    @property
    def holding(self) -> bool:
        return any(request.outcome == "held" for request in self.requests)

    async def _paused(self, event: Event) -> None:
        arguments: Event
        try:
            if "responseStatusCode" in event or "responseErrorReason" in event:
                await self._record(event)
                command, arguments = "continueRequest", {}
            else:
                command, arguments = await self._decide(event)
            await self._cdp.send(f"Fetch.{command}", {"requestId": event["requestId"], **arguments})
        finally:
            self._wake()

    async def _decide(self, event: Event) -> tuple[str, Event]:
        request, rules = event["request"], self._rules
        method, url, navigation = request["method"], request["url"], event["resourceType"] == "Document"
        abort = ("failRequest", {"errorReason": "Aborted"})

        def note(outcome: Literal["sent", "held", "dropped", "blocked"]) -> Request:
            self.requests.append(noted := Request(method, without_query(url), outcome, navigation))
            return noted

        if rules is None:
            return abort
        leaves = navigation and not rules.may_visit(url) and await self._is_tab(event["frameId"])
        if leaves and not (self._live and self.phase == "opening" and rules.adopt(url)):
            note("blocked")
            return abort
        body = _body(request)
        if self.playback and (taped := self.playback.answer(method, url, body)):
            return "fulfillRequest", {
                "responseCode": taped.status,
                "responseHeaders": taped.headers,
                "body": taped.body,
            }
        # A fork is never given a secret, but a page from the tape may repeat one.
        if self._secrets and not self._live and self._secrets.are_in(f"{url} {body} {request['headers']}"):
            note("dropped")
            return abort
        passage: Event = {"interceptResponse": self._live and event["resourceType"] in _TAPED}
        if rules.writes(method, url, body):
            caused = self.phase == "acting" and not self._is_background(event)
            if not self.policy.sends:
                caused = caused and not self.playback
                note("held" if caused else "dropped")
                return abort if caused or navigation else ("fulfillRequest", _empty_answer(request))
            if caused:
                self.unanswered[event["requestId"]] = note("sent")
                passage["interceptResponse"] = True
        if self._headers and rules.owns(url):
            headers = {name.lower(): value for name, value in (*request["headers"].items(), *self._headers.items())}
            passage["headers"] = [{"name": name, "value": value} for name, value in headers.items()]
        return "continueRequest", passage

    def _is_background(self, event: Event) -> bool:
        url, kind = event["request"]["url"], event["resourceType"]
        if kind == "Document":
            return False
        return (
            kind in ("Ping", "CSPViolationReport")
            or self.new_document
            or url in self.timed_requests
            or is_telemetry(url)
        )

    async def _is_tab(self, frame_id: str) -> bool:
        try:
            info = await self._cdp.send("Target.getTargetInfo", {"targetId": frame_id})
        except Error:
            return False
        return bool(info["targetInfo"]["type"] != "iframe")

    async def _record(self, event: Event) -> None:
        if "responseErrorReason" in event:
            self.broken = self.broken or self.unanswered.get(event["requestId"])
            return
        self.unanswered.pop(event["requestId"], None)
        if not self._live:
            return
        request, status = event["request"], event["responseStatusCode"]
        headers = {header["name"].lower(): header["value"] for header in event["responseHeaders"]}
        kind, length = headers.get("content-type", ""), headers.get("content-length", "")
        bounded = int(length) <= _MAX_TAPED_BYTES if length.isdecimal() else "text/plain" not in kind
        if not bounded or any(endless in kind for endless in _ENDLESS):
            return
        tape, body = self.tape, ""
        if not (300 <= status < 400 and "location" in headers):
            try:
                found = await self._cdp.send("Fetch.getResponseBody", {"requestId": event["requestId"]})
            except Error:
                return
            body = found["body"] if found["base64Encoded"] else base64.b64encode(found["body"].encode()).decode()
        # The body is decoded already.
        dropped = ("content-encoding", "content-length", "transfer-encoding")
        kept = [header for header in event["responseHeaders"] if header["name"].lower() not in dropped]
        tape.append(Exchange(request["method"], request["url"], _body(request), status, kept, body))


def _body(request: Event) -> str:
    return str(request.get("postData", ""))


def _empty_answer(request: Event) -> Event:
    """Success with no content, so that a page which awaits its analytics goes on."""
    asking = next((value for name, value in request["headers"].items() if name.lower() == "origin"), "*")
    allowed = {"Access-Control-Allow-Origin": asking, "Access-Control-Allow-Credentials": "true"}
    return {"responseCode": 204, "responseHeaders": [{"name": name, "value": value} for name, value in allowed.items()]}
