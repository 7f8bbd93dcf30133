"""Every WebSocket message of one browser passes here, as every request passes the gate.

A message that an action causes is a write, with the method `WEBSOCKET`. A fork holds it, and the live page sends it if
it was approved, and then waits for the replies. A heartbeat, and what a page sends as it loads, are taken for reads.

A fork's socket is played from what the live page was told, so the server does not hear of it. Where the live page has
not been, a fork gets a real socket for what the page sends as it loads, unless the fork has edited or written. A socket
under `reads` is always real. A worker's socket is seen by nobody, so a fork cannot open it.
"""

import asyncio
import base64
import contextlib
import json
import re
import time
from dataclasses import dataclass, field, replace
from typing import Any, Protocol
from urllib.parse import parse_qsl, urlsplit

from playwright.async_api import CDPSession, Error

from parser_agent.core.observation import Write
from parser_agent.envs.browser.conversation import Conversation, Frame, Message, Rehearsal
from parser_agent.envs.browser.describing import describe
from parser_agent.envs.browser.driver import spawn
from parser_agent.envs.browser.episode import Episode, Settings
from parser_agent.envs.browser.gate import Gate
from parser_agent.envs.browser.paused import Event, Paused
from parser_agent.envs.browser.relay import Relay, RelayedSocket
from parser_agent.envs.browser.scripts import CHANNEL
from parser_agent.envs.browser.tape import Exchange
from parser_agent.envs.site_rules import without_query

METHOD = "WEBSOCKET"
_FIRST_REPLY = 2.0
"""Seconds for which a message's reply is awaited. Many get none."""
_NEXT_REPLY = 0.35
_SWITCHING_PROTOCOLS = 101
_OF_THE_CONNECTION = re.compile(r"client|conn|sess|sid$|tab|token", re.IGNORECASE)
_SHORTEST_ID = 12
_READABLE = re.compile(rb"[ -~]{3,}")


class Owner(Protocol):
    """What the sockets need of their browser."""

    live: bool
    changed: asyncio.Event
    settings: Settings
    episode: Episode
    gate: Gate
    relay: Relay

    async def cookies(self) -> list[Any]: ...


@dataclass(eq=False)
class _Socket:
    cdp: CDPSession
    world: int
    """The execution context of its document."""
    number: int
    url: str
    conversation: Conversation = field(default_factory=Conversation)
    rehearsal: Rehearsal | None = None
    relayed: RelayedSocket | None = None
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    awaited_until: float = 0.0


class Sockets:
    def __init__(self, profile: Owner) -> None:
        self._profile = profile
        self._open: dict[tuple[CDPSession, int, int], _Socket] = {}
        self._under_way = 0
        self._greetings: set[str] = set()
        """The shapes of what pages have sent as they loaded, and so send again when they connect again."""

    @property
    def are_quiet(self) -> bool:
        now = time.monotonic()
        return not self._under_way and all(socket.awaited_until <= now for socket in self._open.values())

    def end_step(self) -> None:
        for socket in self._open.values():
            socket.awaited_until = 0.0
        for url in () if self._profile.settings.allow_websockets else self._profile.episode.unseen_sockets:
            self._profile.episode.warn(
                f"forks cannot work with the WebSocket {url}, since a worker opens it and its messages cannot be held: "
                "if they are harmless, set env.allow_websockets=true"
            )

    def forget(self, cdp: CDPSession | None = None) -> None:
        """Those of a tab whose document is gone, or all."""
        for key in [key for key in self._open if cdp in (None, key[0])]:
            if relayed := self._open.pop(key).relayed:
                spawn(relayed.close())

    def hear(self, cdp: CDPSession, world: int, event: Event) -> None:
        """What js/sockets.js reports."""
        key = cdp, world, event["id"]
        if event["kind"] == "open":
            self._open[key] = _Socket(*key, event["url"])
        if socket := self._open.get(key):
            self._in_turn(socket, event)

    def _in_turn(self, socket: _Socket, event: Event) -> None:
        step = self._profile.gate.step
        is_loading = step.phase == "opening" or (step.phase == "acting" and step.new_document)
        event |= {"is_loading": is_loading, "is_caused": step.is_the_action_s and not event.get("timed")}

        async def handle() -> None:
            try:
                async with socket.turn:
                    with contextlib.suppress(Error):
                        await getattr(self, f"_on_{event['kind']}")(socket, event)
            finally:
                self._under_way -= 1
                self._profile.changed.set()

        self._under_way += 1
        spawn(handle())

    async def _tell(self, socket: _Socket, *orders: Event) -> None:
        if orders:
            expression = f"{CHANNEL}Socket({socket.number}, {json.dumps(orders)})"
            request = {"expression": expression, "contextId": socket.world, "awaitPromise": True}
            await socket.cdp.send("Runtime.evaluate", request)

    def _only_reads(self, socket: _Socket) -> bool:
        return not self._profile.episode.rules.writes("POST", socket.url)

    async def _on_open(self, socket: _Socket, event: Event) -> None:
        profile, episode, address = self._profile, self._profile.episode, (socket.url, event["page"])
        episode.guarded_sockets.add(without_query(socket.url))
        recording, exchange = profile.gate.recording, _as_an_exchange(socket.url, socket.conversation)
        if profile.live:
            socket.awaited_until = time.monotonic() + profile.settings.settle_timeout
            recording.tape.append(exchange)
            episode.cache.conversations[address] = socket.conversation
            return
        taped = recording.playback.answer(METHOD, socket.url, "") if recording.playback else None
        known = taped.conversation if taped else episode.cache.conversations.get(address)
        is_untouched = not profile.gate.policy.has_edited and not recording.may_have_written
        may_load = event["is_loading"] and is_untouched and not episode.rules.is_kept_from_forks(socket.url)
        if self._only_reads(socket) or (known is None and may_load):
            socket.awaited_until = time.monotonic() + profile.settings.settle_timeout
            recording.tape.append(exchange)
            cookies = await profile.cookies()
            socket.relayed = await profile.relay.open(event, cookies, episode.task, lambda e: self._in_turn(socket, e))
            return
        if known is None:
            episode.warn(
                f"a fork cannot see what the WebSocket {without_query(socket.url)} would bring, since opening it there "
                "may write: take the steps up to that page on the live page, and try from there"
            )
        known = known or socket.conversation
        recording.tape.append(_as_an_exchange(socket.url, known))
        socket.rehearsal = Rehearsal(known)
        await self._tell(
            socket, {"kind": "opened", "protocol": known.protocol}, *map(_received, socket.rehearsal.replies())
        )

    async def _on_opened(self, socket: _Socket, event: Event) -> None:
        socket.conversation.protocol, socket.awaited_until = event["protocol"], time.monotonic() + _NEXT_REPLY
        await self._pass_on(socket, event)

    async def _on_received(self, socket: _Socket, event: Event) -> None:
        socket.conversation.add(Frame(Message.from_json(event), is_sent=False))
        if socket.awaited_until > time.monotonic():
            socket.awaited_until = time.monotonic() + _NEXT_REPLY
        await self._pass_on(socket, event)

    async def _on_closed(self, socket: _Socket, event: Event) -> None:
        socket.awaited_until = 0.0
        await self._pass_on(socket, event)

    async def _pass_on(self, socket: _Socket, event: Event) -> None:
        if not self._profile.live:
            await self._tell(socket, event)

    async def _on_close(self, socket: _Socket, event: Event) -> None:
        socket.awaited_until = 0.0
        if socket.relayed:
            await socket.relayed.close()
        await self._tell(socket, event if self._profile.live else {"kind": "closed", "code": 1000, "wasClean": True})

    async def _on_send(self, socket: _Socket, event: Event) -> None:
        profile, message = self._profile, Message.from_json(event)
        if event["is_loading"]:
            self._greetings.add(message.shape)
        is_routine = message.keeps_alive() and (event["answers"] or not event["is_caused"])
        if socket.rehearsal and (profile.gate.recording.playback or event["is_loading"] or is_routine):
            if not is_routine:
                replies = socket.rehearsal.replies_to(message, may_be_an_action=not event["is_loading"])
                await self._tell(socket, *map(_received, replies))
        elif is_routine:
            await self._deliver(socket, message)
        elif self._may_send(socket, message, event):
            socket.conversation.add(Frame(message, is_sent=True, by_an_action=not event["is_loading"]))
            socket.awaited_until = time.monotonic() + _FIRST_REPLY
            await self._deliver(socket, message)

    def _may_send(self, socket: _Socket, message: Message, event: Event) -> bool:
        profile, episode, step = self._profile, self._profile.episode, self._profile.gate.step
        if not profile.live and episode.secrets.are_in(message.content.decode(errors="replace")):
            return False
        is_denied = episode.rules.is_kept_from_forks(socket.url)
        if self._only_reads(socket) or (event["is_loading"] and not is_denied):
            return True
        request = _as_a_request(socket.url, message)
        if not event["is_caused"]:
            is_held = episode.limit is not None and episode.limit.holds_background
            is_held = is_held or episode.task.read_only
            if profile.live and (not is_held or (message.shape in self._greetings and not is_denied)):
                return True
            if profile.live:
                episode.warn(
                    f"the page's own message on {without_query(socket.url)} was not sent: nobody has approved it"
                )
            return False
        write = self._described(request, message)
        refusal = episode.limit.refusal(write, step.sent) if profile.live and episode.limit else None
        if refusal or not (profile.live and profile.gate.policy.sends):
            step.refusal = step.refusal or (refusal and f"{write} was not sent: {refusal}")
            step.hold(request, write)
            profile.gate.policy.has_edited = True
            return False
        step.note_sent(request, replace(write, status=_SWITCHING_PROTOCOLS))
        profile.gate.recording.note_write()
        return True

    def _described(self, request: Paused, message: Message) -> Write:
        """A message that is no JSON is shown by the text that it holds."""
        episode = self._profile.episode
        write = describe(request, (), episode, self._profile.gate.recording.tape)
        if write.fields != (("", f"[{len(request.body)} bytes]"),):
            return write
        text = b" ".join(_READABLE.findall(message.content)).decode() if message.is_binary else message.data
        as_json = _as_a_request(request.url, Message(json.dumps({"message": text})))
        shown = describe(as_json, (), episode, ())
        return replace(write, fields=shown.fields, cut=shown.cut)

    async def _deliver(self, socket: _Socket, message: Message) -> None:
        if self._profile.live:
            await self._tell(socket, {"kind": "send", **message.to_json()})
        elif socket.relayed:
            await socket.relayed.send(message)


def _received(message: Message) -> Event:
    return {"kind": "received", **message.to_json()}


def _as_an_exchange(url: str, conversation: Conversation) -> Exchange:
    return Exchange(METHOD, url, "", _SWITCHING_PROTOCOLS, [], "", conversation=conversation)


def _as_a_request(url: str, message: Message) -> Paused:
    """Without what names the connection: its query, wherever that is repeated, and Socket.IO's leading numbers."""
    body = message.content
    if not message.is_binary:
        body = re.sub(rb"^\d+(?:/[\w/-]*,)?\d*(?=[\[{])", b"", body)
        for name, value in parse_qsl(urlsplit(url).query):
            if _OF_THE_CONNECTION.search(name) and len(value) >= _SHORTEST_ID:
                body = body.replace(value.encode(), b"[connection]")
    entries = [{"bytes": base64.b64encode(body).decode()}]
    request = {"method": METHOD, "url": without_query(url), "headers": {}, "postDataEntries": entries}
    return Paused(
        {"requestId": f"message {time.monotonic_ns()}", "frameId": "", "resourceType": "WebSocket", "request": request}
    )
