"""What language models have spent in one episode, whichever part called them."""

import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from math import ceil
from typing import Any

from parser_agent.core.errors import OutOfTokens
from parser_agent.models.messages import Answer, Message

_PIECE = re.compile(rb"[A-Za-z]{1,6}|[^ ]")
_IMAGE_TOKENS = 1600
_changed = threading.Condition()
"""Shared, so that a model can still be pickled."""
_open: ContextVar["Account | None"] = ContextVar("account", default=None)


@dataclass
class Account:
    budget: int | None = None
    record: Callable[..., None] | None = None
    calls: int = 0
    tokens: int = 0
    recall: Callable[[str, Callable[[], Answer]], Any] | None = None
    """Gives the reply that a recording keeps under a name, or else asks for it."""
    _reserved: int = 0
    _undercount: float = 1.0
    """The most by which a back end's count of a prompt has passed our estimate."""

    @contextmanager
    def opened(self) -> Iterator[None]:
        """Any model that is called meanwhile is charged here."""
        earlier = _open.set(self)
        try:
            yield
        finally:
            _open.reset(earlier)

    def pay_for(self, message: Message, send: Callable[[Message], Answer]) -> Answer:
        """It is sent only if the budget has room for its longest reply, beside those of the calls under way."""
        read = _estimate(message)
        with _changed:
            while self.budget is not None:
                most = ceil(read * self._undercount) + message.max_tokens
                if self.tokens + most > self.budget:
                    raise OutOfTokens(f"the next call would pass budget.tokens={self.budget}, with {self.tokens} spent")
                # The first call goes alone, and shows how the back end counts.
                if not self._reserved or (self.calls and self.tokens + self._reserved + most <= self.budget):
                    break
                _changed.wait()
            self._reserved += (most := ceil(read * self._undercount) + message.max_tokens)
        answer = None
        try:
            return (answer := send(message))
        finally:
            with _changed:
                self._reserved -= most
                if answer:
                    self.calls, self.tokens = self.calls + 1, self.tokens + answer.tokens
                    self._undercount = max(self._undercount, (answer.tokens - answer.written) / read)
                _changed.notify_all()

    def tell(self, **call: Any) -> None:
        if self.record:
            with _changed:
                self.record("model_call", **call)


def open_account() -> Account | None:
    return _open.get()


def _estimate(message: Message) -> int:
    """On the high side: a token for every six letters of a word, and for each other byte."""
    return 1 + len(_PIECE.findall(message.prompt.encode())) + (_IMAGE_TOKENS if message.image else 0)
