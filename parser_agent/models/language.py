"""LanguageModel: the one place through which every call goes, to be cached, counted, retried and recorded."""

import hashlib
import json
import re
import time
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from parser_agent.core.errors import EnvError, OutOfTokens
from parser_agent.support.database import transaction
from parser_agent.support.settings import Count, Positive, checked

CACHE_FORMAT = 1
_LABEL_TOKENS = 8


class Query(NamedTuple):
    prompt: str
    max_tokens: int
    labels: tuple[str, ...] = ()
    """The answers whose probabilities are wanted."""
    sample: int = 0
    """0 asks for the likeliest answer. Any other number draws one, and is the seed."""


class Reply(NamedTuple):
    text: str
    tokens: int
    """Read and written."""
    chances: Mapping[str, float] | None = None
    """For the labels, as the first token. None if the back end does not tell."""


class LanguageModel(ABC):
    """A back end implements `complete`. `cache` is a SQLite file that keeps answers between runs.

    Where the back end gives no probabilities, they are the shares of `samples` answers.
    """

    @checked("llm.")
    def __init__(self, model: str, cache: str | Path | None = None, samples: Positive = 3, retries: Count = 3) -> None:
        self.model, self._samples, self._retries = model, samples, retries
        self._cache = Path(cache).expanduser().resolve() if cache else None
        self.begin()

    @abstractmethod
    def complete(self, query: Query) -> Reply:
        """Raises EnvError if the call fails."""

    def identity(self) -> dict[str, Any]:
        """What tells its answers from another model's, for the cache and the trace."""
        return {"model": self.model}

    def begin(self, budget: int | None = None, record: Callable[..., None] | None = None) -> None:
        """Starts an episode's account. It forgets earlier answers, so a cost does not depend on what ran before."""
        self.calls = self.tokens = 0
        self._budget, self._record = budget, record
        self._known: dict[str, Reply] = {}

    def choose(self, prompt: str, labels: Sequence[str]) -> list[float]:
        """The probability of each label as the answer to a closed question."""
        query = Query(prompt, _LABEL_TOKENS, tuple(labels))
        votes: Counter[str] = Counter()
        for sample in range(self._samples + self._retries):
            reply = self._ask(query._replace(sample=sample))
            if reply.chances and (total := sum(reply.chances.values())):
                return [reply.chances.get(label, 0.0) / total for label in labels]
            votes.update(_label_in(reply.text, labels))
            if votes.total() == self._samples:
                break
        if not votes:
            raise EnvError(
                f"{self.model} answered {reply.text[:60]!r}, and never one of {', '.join(labels)}: "
                "use another model or template"
            )
        return [votes[label] / votes.total() for label in labels]

    def write(self, prompt: str, max_tokens: int = 256) -> str:
        return self._ask(Query(prompt, max_tokens)).text

    def _ask(self, query: Query) -> Reply:
        # A page's text must not pass for the marks that divide a chat's turns.
        query = query._replace(prompt=query.prompt.encode("utf-8", "replace").decode().replace("<|", "< |"))
        key = hashlib.sha256(json.dumps([self.identity(), query]).encode()).hexdigest()
        if key in self._known:
            return self._known[key]
        began, reply = time.monotonic(), self._stored(key)
        cached = reply is not None
        if reply is None:
            # Only the back end knows the true count. Four characters a token is about right for English.
            if self._budget is not None and self.tokens + len(query.prompt) // 4 + query.max_tokens > self._budget:
                raise OutOfTokens(f"the next call would pass budget.tokens={self._budget}, with {self.tokens} spent")
            try:
                reply = self.complete(query)
            except EnvError as error:
                self._tell(query, began, error=str(error))
                raise
            self.calls, self.tokens = self.calls + 1, self.tokens + reply.tokens
            self._stored(key, reply)
        self._tell(query, began, cached=cached, **reply._replace(tokens=0 if cached else reply.tokens)._asdict())
        self._known[key] = reply
        return reply

    def _tell(self, query: Query, began: float, **outcome: Any) -> None:
        if self._record:
            seconds = round(time.monotonic() - began, 4)
            self._record("model_call", model=self.model, **query._asdict(), **outcome, seconds=seconds)

    def _stored(self, key: str, new: Reply | None = None) -> Reply | None:
        if self._cache is None:
            return None
        with transaction(self._cache, "model cache", "replies", "key TEXT PRIMARY KEY, reply TEXT", CACHE_FORMAT) as db:
            if new:
                db.execute("INSERT OR REPLACE INTO replies VALUES (?, ?)", (key, json.dumps(new)))
            row = db.execute("SELECT reply FROM replies WHERE key = ?", (key,)).fetchone()
        return Reply(*json.loads(row[0])) if row else None


def label_of(token: str, labels: Sequence[str]) -> str | None:
    """The label that a token spells. A lone small letter is a word, such as "a", and not a label."""
    bare = token.strip().strip("*\"'`([.:)]")
    return next(
        (label for label in labels if bare == label or (len(label) > 1 and bare.lower() == label.lower())), None
    )


def _label_in(text: str, labels: Sequence[str]) -> list[str]:
    """The first label in an answer such as "The answer is B.", if there is one."""
    words = re.findall(r"\b(?![AI] [a-z])\w+", text)
    return [label for word in words if (label := label_of(word, labels))][:1]
