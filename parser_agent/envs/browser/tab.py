"""One tab: its frames' readers, and what it is still loading.

After an action the page *settles* before it is read: requests finish, and timers of up to 1.5 s that the action started
fire at once on the virtual clock. A request that outlasts `settle_timeout`, such as a long poll, is not waited for
again, unless the page shows a spinner or the like: then it gets three quarters of `timeout`.
A streamed response reaches the page as it arrives. A service worker gets up to 3 s to start.
"""

import json
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from typing import Any

from playwright.async_api import CDPSession, Error, Page

from parser_agent.core.errors import EnvError
from parser_agent.envs.browser.downloads import Downloads
from parser_agent.envs.browser.driver import spawn
from parser_agent.envs.browser.gate import Gate
from parser_agent.envs.browser.kept_rows import LastReading
from parser_agent.envs.browser.paused import Event
from parser_agent.envs.browser.recording import MOST_TAPED_BYTES
from parser_agent.envs.browser.remote_frames import RemoteFrames
from parser_agent.envs.browser.scripts import CHANNEL, reader_script
from parser_agent.envs.browser.stored_changes import Place
from parser_agent.envs.site_rules import origin, without_query
from parser_agent.support import limits

# How long an announced navigation or tab may take to begin. Some never do: a mail link, a blocked popup.
_NAVIGATION_GRACE = 0.5
_POPUP_GRACE = 2.0
_RECONNECTION_MS = 10
"""A request that first connects later than this has tried an open connection before."""
_UNAWAITED = frozenset(
    {"EventSource", "WebSocket", "Media", "Ping", "Prefetch", "Manifest", "Other", "CSPViolationReport"}
)
_DOCUMENT_CHANGED = ("context", "navigated or closed", "Promise was collected", "Not attached to an active page")


class DocumentGone(Exception):
    """The document was replaced while it was being read."""


@dataclass
class Shared:
    """What the tabs of one browser context report to their session."""

    gate: Gate
    wake: Callable[[], None]
    hear_socket: Callable[[CDPSession, int, Event], None]
    forget_sockets: Callable[[CDPSession], None]
    downloads: Downloads
    warn: Callable[[str], None]
    sockets: set[str]
    kept_open: set[str] = field(default_factory=set)
    """Origins whose connections are used more than once."""
    popups_due: list[float] = field(default_factory=list)
    stored_origins: set[str] = field(default_factory=set)
    local_items: dict[str, str | None] = field(default_factory=dict)
    """What localStorage was last seen to hold. Chromium does not say what a removed item was."""
    database_changes: int = 0
    uses_databases: bool = False
    has_workers: bool = False


class Tab:
    def __init__(self, page: Page, cdp: CDPSession, shared: Shared) -> None:
        self.page, self.cdp, self._shared = page, cdp, shared
        self.main_frame = self.title = ""
        self.child_frames: set[str] = set()
        self.readers: dict[str, int] = {}
        """The isolated world of each frame."""
        self.last_readings: dict[str, LastReading] = {}
        self.documents = 0
        self.loaded_url = ""
        self.failure: str | None = None
        """Why the browser shows its own error page."""
        self.crashed = False
        self.only_downloads = False
        """It was opened for a file, and shows no page."""
        self.file_input: int | None = None
        self.in_flight: dict[str, tuple[str, str]] = {}
        self._loading: set[str] = set()
        self._announced: dict[str, float] = {}
        self._last_error, self._draws_whole = "", True
        self._writing: set[str] = set()
        self._document_requests: dict[str, str] = {}
        self._received: Counter[str] = Counter()
        self._document_request = ""
        self._unfinished: set[str] = set()
        self._sessions: dict[str, CDPSession] = {}
        self._remote = RemoteFrames(page, self._listen, shared.wake)
        self.page.on("crash", self._waking(lambda _: setattr(self, "crashed", True)))
        self.page.on("websocket", lambda socket: self._shared.sockets.add(without_query(socket.url)))
        self.page.on("close", lambda _: self._shared.wake())

    @classmethod
    async def attach(cls, page: Page, shared: Shared) -> "Tab":
        tab = cls(page, await page.context.new_cdp_session(page), shared)
        await tab._listen(tab.cdp)
        return tab

    async def _listen(self, cdp: CDPSession) -> str:
        """To the tab, or to a frame of it in another process. Returns that one's id."""
        handlers: dict[str, Callable[[Event], object]] = {
            "Runtime.executionContextCreated": partial(self._world_created, cdp),
            "Runtime.bindingCalled": partial(self._told, cdp),
            "Page.frameRequestedNavigation": self._navigation_announced,
            "Page.frameStartedLoading": self._load_started,
            "Page.frameStoppedLoading": self._load_ended,
            "Page.navigatedWithinDocument": lambda event: self._announced.pop(event["frameId"], None),
            "Page.frameAttached": lambda event: self.child_frames.add(event["frameId"]),
            "Page.frameDetached": self._detached,
            "Page.frameNavigated": self._navigated,
            "Page.windowOpen": lambda _: self._shared.popups_due.append(time.monotonic() + _POPUP_GRACE),
            "Page.fileChooserOpened": lambda event: setattr(self, "file_input", event.get("backendNodeId")),
            "Network.requestWillBeSent": self._request_started,
            "Network.responseReceived": lambda event: self._answered(event["requestId"], event["response"]),
            "Network.loadingFinished": partial(self._request_finished, cdp),
            "Page.downloadProgress": self._shared.downloads.note_progress,
            "Network.loadingFailed": self._request_ended,
            **dict.fromkeys(("DOMStorage.domStorageItemAdded", "DOMStorage.domStorageItemUpdated"), self._stored),
            **dict.fromkeys(("DOMStorage.domStorageItemRemoved", "DOMStorage.domStorageItemsCleared"), self._stored),
        }
        for name, handler in handlers.items():
            cdp.on(name, self._waking(handler))
        cdp.on("Network.dataReceived", self._data_arrived)
        frame = (await cdp.send("Page.getFrameTree"))["frameTree"]["frame"]
        if cdp is self.cdp:
            self.main_frame, self.loaded_url = frame["id"], frame["url"]
        for domain in ("Page", "Runtime", "DOMStorage"):
            await cdp.send(f"{domain}.enable")
        buffers = {"maxTotalBufferSize": MOST_TAPED_BYTES, "maxResourceBufferSize": MOST_TAPED_BYTES}
        await cdp.send("Network.enable", buffers)
        await cdp.send("Runtime.addBinding", {"name": CHANNEL})
        await cdp.send("Page.setInterceptFileChooserDialog", {"enabled": True})
        script = {"source": reader_script(), "worldName": CHANNEL, "runImmediately": True}
        await cdp.send("Page.addScriptToEvaluateOnNewDocument", script)
        return str(frame["id"])

    def _waking(self, handler: Callable[[Any], object]) -> Callable[[Any], None]:
        def handle(event: Any) -> None:
            handler(event)
            self._shared.wake()

        return handle

    def is_quiet(self, endless: set[str], held: set[tuple[bool, str]]) -> bool:
        """`endless` holds the addresses that have outlasted a step before: long polls and streams.

        `held` has those of held writes, each with whether it is no GET: a read of the same address is still awaited.
        """
        now = time.monotonic()
        if any(due > now for due in self._announced.values()) or self.is_navigating or not self._remote.are_ready:
            return False
        pending = [(request in self._writing, url) for request, (url, _) in self.in_flight.items()]
        return all(one in held or one[1] in endless for one in pending) and (not self._loading or bool(pending))

    @property
    def is_navigating(self) -> bool:
        return self.main_frame in self._announced and self._announced[self.main_frame] == float("inf")

    @property
    def is_arriving(self) -> bool:
        """The body of its document has not all come yet."""
        return self._document_request in self._unfinished

    async def draw(self, size: tuple[int, int], whole: bool) -> None:
        """Unless `whole`, Chromium paints one pixel. The page cannot tell, and a restore costs a fifth less."""
        if whole != self._draws_whole:
            self._draws_whole = whole
            metrics: Event = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False}
            metrics |= {"screenWidth": size[0], "screenHeight": size[1]}
            if not whole:
                metrics["viewport"] = {"x": 0, "y": 0, "width": 1, "height": 1, "scale": 1}
            await self.cdp.send("Emulation.setDeviceMetricsOverride", metrics)

    def expect_load(self) -> None:
        self._announced[self.main_frame] = time.monotonic() + _NAVIGATION_GRACE

    def session_of(self, frame: str) -> CDPSession:
        return self._sessions.get(frame, self.cdp)

    async def call(self, frame: str, function: str, *arguments: object) -> Any:
        """Calls the reader of a frame."""
        return (await self.call_for_handle(frame, function, *arguments, by_value=True)).get("value")

    async def placing(self, frames: Sequence[str]) -> Callable[[float, float], tuple[float, float]]:
        """Takes a point in the last of these nested frames to its place in the window."""
        places = [await self.call(parent, "framePlace", child) for parent, child in pairwise(frames)]

        def in_window(x: float, y: float) -> tuple[float, float]:
            for left, top, across, down in reversed(places):
                x, y = left + x * across, top + y * down
            return x, y

        return in_window

    async def call_for_handle(self, frame: str, function: str, *arguments: object, by_value: bool = False) -> Event:
        if frame not in self.readers:
            raise DocumentGone
        expression = f"reader.{function}(...{json.dumps(arguments)})"
        request = {"expression": expression, "contextId": self.readers[frame], "awaitPromise": True}
        try:
            reply = await self.session_of(frame).send("Runtime.evaluate", request | {"returnByValue": by_value})
        except Error as error:
            if self.page.is_closed() or any(sign in error.message for sign in (*_DOCUMENT_CHANGED, "has been closed")):
                raise DocumentGone from error
            raise
        if "exceptionDetails" in reply:
            raise ScriptError(describe_exception(reply))
        return dict(reply["result"])

    def _world_created(self, cdp: CDPSession, event: Event) -> None:
        if event["context"]["name"] == CHANNEL:
            frame = event["context"]["auxData"]["frameId"]
            self.readers[frame], self._sessions[frame] = event["context"]["id"], cdp
            if frame != self.main_frame:
                self.child_frames.add(frame)

    def _told(self, cdp: CDPSession, event: Event) -> None:
        topic, _, rest = event["payload"].partition(" ")
        if topic == "database":
            self._shared.uses_databases = True
        elif topic == "socket":
            self._shared.hear_socket(cdp, event["executionContextId"], json.loads(rest))
        elif topic == "stored":
            self._shared.database_changes += 1
            self._note_stored("IndexedDB", *json.loads(rest))
        elif topic == "worker":
            self._shared.has_workers = True
        elif topic == "background":
            self._shared.gate.timed_requests.add(rest)
        elif topic == "foreground":
            self._shared.gate.timed_requests.discard(rest)
        elif topic == "blocking":
            self._shared.gate.note_blocking_write()
        elif topic == "download":
            self._shared.gate.recording.downloads.add(rest)
            self._shared.gate.step.expect_download()

    def _navigation_announced(self, event: Event) -> None:
        if event["disposition"] == "currentTab":
            self._announced[event["frameId"]] = time.monotonic() + _NAVIGATION_GRACE

    def _load_started(self, event: Event) -> None:
        self._loading.add(event["frameId"])
        self._announced.pop(event["frameId"], None)
        if event["frameId"] == self.main_frame:
            self._announced[self.main_frame] = float("inf")

    def _load_ended(self, event: Event) -> None:
        self._loading.discard(event["frameId"])
        if self._announced.get(event["frameId"]) == float("inf"):
            del self._announced[event["frameId"]]

    def _detached(self, event: Event) -> None:
        frame = event["frameId"]
        self._loading.discard(frame)
        if event.get("reason") == "swap":
            self._remote.expect(frame)
        else:
            self.child_frames.discard(frame)
        self._announced.pop(frame, None)
        self.readers.pop(frame, None)
        self._sessions.pop(frame, None)
        self.last_readings.pop(frame, None)
        self._forget_requests(frame)

    def _navigated(self, event: Event) -> None:
        frame = event["frame"]
        self._announced.pop(frame["id"], None)
        self._forget_requests(frame["id"])
        if frame["id"] == self.main_frame:
            self._document_requests = {frame.get("loaderId", ""): without_query(frame["url"])}
            self._document_request = frame.get("loaderId", "")
            self.documents += 1
            self.readers, self._sessions = {}, {}
            self._shared.forget_sockets(self.cdp)
            self.in_flight.clear()
            self._loading &= {frame["id"]}
            self._announced.clear()
            self.loaded_url = frame.get("unreachableUrl") or frame["url"] + frame.get("urlFragment", "")
            self.failure = (self._last_error or "the page did not load") if "unreachableUrl" in frame else None
            self._shared.gate.step.new_document = True

    def _forget_requests(self, frame: str) -> None:
        self.in_flight = {key: request for key, request in self.in_flight.items() if request[1] != frame}

    def _request_started(self, event: Event) -> None:
        url = event["request"]["url"]
        if "redirectResponse" in event:
            self._answered(event["requestId"], event["redirectResponse"])
        if event.get("type") == "Document":
            self._unfinished.add(event["requestId"])
        if event["request"]["method"] != "GET":
            self._writing.add(event["requestId"])
        # A worker's script is announced here and finishes in the worker, which an empty loader gives away.
        if event.get("type") not in _UNAWAITED and url.startswith("http") and event.get("loaderId"):
            self.in_flight[event["requestId"]] = (without_query(url), event.get("frameId", ""))

    def _answered(self, request: str, response: Event) -> None:
        """A server that keeps connections open, as under HTTP/2, can still be sent a write twice by Chromium."""
        shared, site, wrote = self._shared, origin(response["url"]), request in self._writing
        self._writing.discard(request)
        reconnected = response.get("timing", {}).get("connectStart", -1) > _RECONNECTION_MS
        if wrote and reconnected and site in shared.kept_open and shared.gate.policy.live:
            shared.warn(
                f"the connection broke under a request to {without_query(response['url'])}, and the browser sent it "
                "again: check the site for a double write"
            )
        if response.get("protocol") == "h2" or (response.get("connectionReused") and response.get("connectionId")):
            shared.kept_open.add(site)

    def _data_arrived(self, event: Event) -> None:
        self._received[request := event["requestId"]] += event["dataLength"]
        # A document's own request is forgotten once it begins to show. A film or a stream has no limit.
        url = self.in_flight[request][0] if request in self.in_flight else self._document_requests.get(request)
        if url and self._received[request] > limits.RESPONSE_BYTES:
            self._shared.gate.step.failure = limits.response_too_large(url)
            self._shared.wake()

    def _request_finished(self, cdp: CDPSession, event: Event) -> None:
        if self._shared.gate.recording.is_arriving(event["requestId"]):
            spawn(self._shared.gate.recording.complete(event["requestId"], cdp))
        self._request_ended(event)

    def _request_ended(self, event: Event) -> None:
        self.in_flight.pop(event["requestId"], None)
        self._received.pop(event["requestId"], None)
        self._unfinished.discard(event["requestId"])
        if event.get("canceled") and event.get("type") != "Document":
            self._shared.gate.step.cancel(event["requestId"])
        if event.get("type") == "Document":
            self._last_error = event.get("errorText", "")

    def _stored(self, event: Event) -> None:
        storage = event["storageId"]
        self._shared.stored_origins.add(origin(storage.get("securityOrigin") or storage.get("storageKey", "")))
        if storage["isLocalStorage"] and "key" in event:
            key = event["key"]
            before = event.get("oldValue") if "newValue" in event else self._shared.local_items.get(key)
            self._note_stored("localStorage", key, "", before, event.get("newValue"))
            self._shared.local_items[key] = event.get("newValue")

    def _note_stored(self, area: str, name: str, key: str, before: str | None, after: str | None) -> None:
        if (step := self._shared.gate.step).is_the_action_s:
            step.stored.note(Place(area, name, key), before, after)


class ScriptError(EnvError):
    """A script that was run in the page threw."""


def describe_exception(reply: Event) -> str:
    details = reply["exceptionDetails"]
    return str(details.get("exception", {}).get("description") or details["text"]).splitlines()[0]
