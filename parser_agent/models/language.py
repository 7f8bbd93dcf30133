"""LanguageModel: the one place through which every call goes, to be cached, counted, paced and recorded."""

import hashlib
import json
import threading
import time
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import Field

from parser_agent.core.errors import EnvError
from parser_agent.models.account import Account, open_account
from parser_agent.models.messages import Answer, CutReply, Message, label_in, without_thinking
from parser_agent.support.database import transaction
from parser_agent.support.settings import Amount, Count, Flag, Positive, checked

T = TypeVar("T")
U = TypeVar("U")
CACHE_FORMAT = 1
_LABEL_TOKENS = 8
_counting = threading.RLock()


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
    """For the labels. None if the back end does not tell."""


class LanguageModel(ABC):
    """A back end implements `complete`, and parts call `choose`, `write` or `ask`.

    A sample is one reply to a prompt. Sample 0 is asked for at temperature 0, and any other at 1, with its number as
    the seed. A call that still fails after its retries ends the episode with `env_error`.

    Text up to `</think>` is removed from a reply. If a reply is empty or cut because the model spent its tokens on
    thinking, the call is made again with `llm.reasoning_tokens` more. So is every later call of that episode. If it is
    still empty, the episode ends with `env_error` and says to raise the setting. `local` asks the chat template to turn
    thinking off. A reply that a vendor refuses or filters ends the episode too, with the vendor's reason.

    A reply that reached its limit is marked `is_cut` in the trace. Where JSON is wanted, the first whole object in the
    reply is used, whatever words stand around it, but a cut reply must begin with it. A reply with none, or with an
    invalid one, goes back to the model once with the fault. This is the *repair*.

    A call is made only if the budget has room for its prompt and its longest reply, beside the calls under way. A
    prompt's size is an estimate on the high side, with 1,600 tokens for an image. It is raised if the back end turns
    out to count more. When a call does not fit, the episode ends with `token_budget`. The searches of `koh`, `lats` and
    `rmcts` first act on the best that they have found.

    Within an episode the same question is asked only once. `llm.cache=FILE` also keeps replies between runs, where they
    cost no tokens and count as no call. A reply is found by the whole message, with its sample number and image, and by
    `model`, `base_url`, `reasoning_effort`, `extra_body` and `logprobs`. The file is in format 1.

    - A `Query` has `prompt`, `max_tokens`, `sample`, and for a closed question its `labels`. A `Reply` has `text`, the
      `tokens` read and written, and if you know them the labels' `chances`. Raise `EnvError` if the call fails.
    - To take images and JSON schemas, or to report cut replies and written tokens, subclass
      `parser_agent.models.language.ChatModel`. Its `respond` takes a `Message` and returns an `Answer`.
    - Override `identity()` if more than the name tells your model's replies from another's. The cache goes by it.
    - On the command line, give `llm._target_=my_module.MyModel`.

    A planner, prior or reward model of your own whose constructor takes `llm` is given the configured model. Its calls
    during an episode are counted. Keep it in an attribute, so that the trace describes it and it can get screenshots.
    """

    may_be_paid = False
    """An episode with such a model has a limit of tokens even if its budget names none."""

    @checked("llm.")
    def __init__(
        self,
        model: str,
        cache: str | Path | None = None,
        samples: Positive = 3,
        retries: Count = 3,
        *,
        concurrency: Positive = 1,
        max_rate: Annotated[float, Field(ge=0.01)] | None = None,
        reasoning_tokens: Count = 4000,
        images: Flag = False,
        input_price: Amount = 0.0,
        output_price: Amount = 0.0,
    ) -> None:
        self.model, self._samples, self._retries, self.takes_images = model, samples, retries, images
        self._cache = Path(cache).expanduser().resolve() if cache else None
        self._concurrency, self._gap, self._next_turn = concurrency, 60 / max_rate if max_rate else 0.0, 0.0
        self._room_to_reason, self._prices = reasoning_tokens, (input_price, output_price)
        self.begin()

    @abstractmethod
    def complete(self, query: Query) -> Reply:
        """Raises EnvError if the call fails."""

    def identity(self) -> dict[str, Any]:
        """What tells its answers from another model's, for the cache and the trace."""
        return {"model": self.model}

    def manner(self) -> dict[str, Any]:
        """The settings that change a result, and no single answer."""
        asked = {"samples": self._samples, "retries": self._retries, "reasoning_tokens": self._room_to_reason}
        return self.identity() | asked | {"images": self.takes_images}

    def begin(self, budget: int | None = None, record: Callable[..., None] | None = None) -> None:
        """Starts an episode's account. It forgets earlier answers, so a cost does not depend on what ran before."""
        self.calls = self.tokens = 0
        self._account, self._thinks = Account(budget, record), False
        self._known: dict[str, Answer] = {}

    def join(self, account: Account) -> None:
        """Its calls are charged there from now on, from any thread."""
        with _counting:
            if self._account is not account:
                self.begin(account.budget, account.record)
                self._account = account

    def choose(self, prompt: str, labels: Sequence[str]) -> list[float]:
        """The probability of each label as the answer to a closed question."""
        votes: Counter[str] = Counter()
        for sample in range(self._samples + self._retries):
            answer = self.ask(Message(prompt, _LABEL_TOKENS, tuple(labels), sample))
            if answer.chances and (total := sum(answer.chances.values())):
                return [answer.chances.get(label, 0.0) / total for label in labels]
            if stated := label_in(answer.text, labels):
                votes[stated[0]] += 1
            if votes.total() == self._samples:
                break
        if not votes:
            raise EnvError(
                f"{self.model} answered {answer.text[:60]!r}, and never one of {', '.join(labels)}: "
                "use another model or template"
            )
        return [votes[label] / votes.total() for label in labels]

    def write(self, prompt: str, max_tokens: int = 256) -> str:
        """A reply that was cut short raises CutReply, an EnvError that holds its `text`."""
        if (answer := self.ask(Message(prompt, max_tokens))).is_cut:
            raise CutReply(f"the reply of {self.model} was cut at {max_tokens} tokens", answer.text)
        return answer.text

    def ask(self, message: Message) -> Answer:
        """The answer's text is without the model's thinking. A model that is seen to think gets room for that."""
        if account := open_account():
            self.join(account)
        # A page's text must not pass for the marks that divide a chat's turns.
        message = message._replace(prompt=message.prompt.encode("utf-8", "replace").decode().replace("<|", "< |"))
        room = self._room_to_reason if self._thinks else 0
        answer = self._once(message._replace(max_tokens=message.max_tokens + room))
        text = without_thinking(answer.text)
        has_only_thought = not text.strip() and (answer.is_cut or bool(answer.text.strip()))
        is_cut_by_thinking = answer.is_cut and (answer.has_thought or text != answer.text)
        if answer.chances or not (has_only_thought or is_cut_by_thinking):
            return answer._replace(text=text)
        if not room and self._room_to_reason:
            self._thinks = True
            return self.ask(message)
        if has_only_thought:
            raise CutReply(f"{self.model} was still thinking after {room} tokens: raise llm.reasoning_tokens")
        return answer._replace(text=text)

    def together(self, work: Callable[[T], U], items: Sequence[T]) -> list[U]:
        """`work` for each item, as many at once as `concurrency` allows."""
        if self._concurrency == 1 or len(items) < 2:
            return list(map(work, items))
        pool = ThreadPoolExecutor(self._concurrency, "parser-agent-model")
        try:
            return [one.result() for one in [pool.submit(copy_context().run, work, item) for item in items]]
        finally:
            pool.shutdown(cancel_futures=True)

    def _once(self, message: Message) -> Answer:
        # A plain message has the key that release 1 gave it.
        key = hashlib.sha256(json.dumps([self.identity(), message if any(message[4:]) else message[:4]]).encode())
        if (name := key.hexdigest()) in self._known:
            return self._known[name]
        began, answer = time.monotonic(), self._stored(name)
        cached, tokens, written = answer is not None, 0, 0
        if answer is None:
            try:
                answer = self._stored(name, self._account.pay_for(message, partial(self._recalled, name)))
            except EnvError as error:
                self._tell(message, began, error=str(error))
                raise
            assert answer is not None
            tokens, written = answer.tokens, answer.written
        with _counting:
            if not cached:
                self.calls += 1
            self.tokens += tokens
        cost = ((tokens - written) * self._prices[0] + written * self._prices[1]) / 1e6 if any(self._prices) else None
        self._tell(message, began, cached=cached, cost=cost, **answer._replace(tokens=tokens)._asdict())
        self._known[name] = answer
        return answer

    def _recalled(self, name: str, message: Message) -> Answer:
        """A recording's reply costs the tokens that it did at first, so that a budget buys the same."""
        if self._account.recall is None:
            return self._in_turn(message)
        return Answer(*self._account.recall(name, partial(self._in_turn, message)))

    def _in_turn(self, message: Message) -> Answer:
        with _counting:
            turn = max(time.monotonic(), self._next_turn)
            self._next_turn = turn + self._gap
        time.sleep(max(0.0, turn - time.monotonic()))
        return self._send(message)

    def _send(self, message: Message) -> Answer:
        return Answer(*self.complete(Query(*message[:4])))

    def _tell(self, message: Message, began: float, **outcome: Any) -> None:
        asked = Query(*message[:4])._asdict() | {"has_image": message.image is not None}
        self._account.tell(model=self.model, **asked, **outcome, seconds=round(time.monotonic() - began, 4))

    def _stored(self, key: str, new: Answer | None = None) -> Answer | None:
        if self._cache is None:
            return new
        with transaction(self._cache, "model cache", "replies", "key TEXT PRIMARY KEY, reply TEXT", CACHE_FORMAT) as db:
            if new:
                db.execute("INSERT OR REPLACE INTO replies VALUES (?, ?)", (key, json.dumps(new)))
            row = db.execute("SELECT reply FROM replies WHERE key = ?", (key,)).fetchone()
        return Answer(*json.loads(row[0])) if row else None


class ChatModel(LanguageModel):
    """A back end that also takes schemas and images, and says when a reply was cut."""

    @abstractmethod
    def respond(self, message: Message) -> Answer:
        """Raises EnvError if the call fails."""

    def complete(self, query: Query) -> Reply:
        return Reply(*self.respond(Message(*query))[:3])

    def _send(self, message: Message) -> Answer:
        # A subclass that overrides `complete` counts on every call going through it.
        return self.respond(message) if type(self).complete is ChatModel.complete else super()._send(message)
