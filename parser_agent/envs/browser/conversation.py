"""The messages of one WebSocket as the live page had them, from which a fork's socket is played with no server."""

import base64
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

_HEARTBEATS = frozenset({"ping", "pong", "heartbeat", "keepalive", "keep_alive", "keep-alive", "ack"})
_ENVELOPE = frozenset(
    {"type", "op", "event", "action", "method", "msg", "topic", "payload", "ref", "null", "phoenix", "jsonrpc"}
    | {"t", "ts", "time", "timestamp", "seq", "client_id", "next_message_id"}
)
_TOKEN = re.compile(r"[\w.-]+")
_SHORTEST_ID = 8
_LONGEST_HEARTBEAT = 160
_MOST_KEPT = 32 << 20
"""Characters. A socket that streams is kept only so far."""


class Message(NamedTuple):
    data: str
    """In base 64 if it is binary."""
    is_binary: bool = False

    @classmethod
    def from_json(cls, event: Mapping[str, Any]) -> "Message":
        return cls(event["text"]) if "text" in event else cls(event["bytes"], is_binary=True)

    def to_json(self) -> dict[str, str]:
        return {"bytes" if self.is_binary else "text": self.data}

    @property
    def content(self) -> bytes:
        return base64.b64decode(self.data) if self.is_binary else self.data.encode(errors="replace")

    @property
    def shape(self) -> str:
        """Without the counters and ids in which two loads of a page differ."""
        return _TOKEN.sub(lambda found: "0" if _varies(found[0]) else found[0], self.content.decode("latin-1"))

    def keeps_alive(self) -> bool:
        """It says nothing but that the connection is alive, or how far it has read."""
        if self.is_binary or len(self.data) > _LONGEST_HEARTBEAT:
            return False
        words = {token.lower() for token in _TOKEN.findall(self.data) if not _varies(token)}
        is_a_digit = len(self.data) == 1 and self.data.isdecimal()  # as Socket.IO's are
        return is_a_digit or (bool(words & _HEARTBEATS) and words <= _HEARTBEATS | _ENVELOPE)


class Frame(NamedTuple):
    message: Message
    is_sent: bool
    by_an_action: bool = False


@dataclass(eq=False)
class Conversation:
    protocol: str = ""
    frames: list[Frame] = field(default_factory=list)
    _size: int = 0

    def add(self, frame: Frame) -> None:
        self._size += len(frame.message.data)
        if self._size <= _MOST_KEPT:
            self.frames.append(frame)


class Rehearsal:
    """Answers a fork's messages as the server answered the live page's."""

    def __init__(self, conversation: Conversation) -> None:
        self._frames, self._at = conversation.frames, 0
        self._ids: dict[str, str] = {}
        """For each id that the live page made up, the fork's own."""

    def replies(self) -> Iterator[Message]:
        """Those that came before the live page sent its next message."""
        while self._at < len(self._frames) and not self._frames[self._at].is_sent:
            message, self._at = self._frames[self._at].message, self._at + 1
            yield message if message.is_binary else Message(_TOKEN.sub(self._own_id, message.data))

    def replies_to(self, message: Message, may_be_an_action: bool) -> Iterator[Message]:
        """Messages that the fork has left out, such as a timer's, are passed over."""
        if (place := self._place_of(message, may_be_an_action)) is None:
            return
        while self._at <= place:
            if self._at == place:
                self._learn_ids(self._frames[place].message, message)
            self._at += 1
            yield from self.replies()

    def _place_of(self, message: Message, may_be_an_action: bool) -> int | None:
        sent = []
        for at in range(self._at, len(self._frames)):
            if self._frames[at].by_an_action and not may_be_an_action:
                break
            if self._frames[at].is_sent:
                sent.append(at)
        alike = (at for at in sent if self._frames[at].message.shape == message.shape)
        return next(alike, next(iter(sent), None))

    def _learn_ids(self, recorded: Message, own: Message) -> None:
        tokens = _TOKEN.findall(recorded.data), _TOKEN.findall(own.data)
        if not own.is_binary and len(tokens[0]) == len(tokens[1]):
            self._ids |= {old: new for old, new in zip(*tokens, strict=True) if len(old) >= _SHORTEST_ID and old != new}

    def _own_id(self, found: re.Match[str]) -> str:
        return self._ids.get(found[0], found[0])


def _varies(token: str) -> bool:
    return any(map(str.isdecimal, token))
