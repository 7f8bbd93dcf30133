"""What the models behind an HTTP endpoint share."""

import os
import re
import threading
from abc import abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import Field

from parser_agent.core.errors import EnvError, InputError
from parser_agent.models.language import ChatModel
from parser_agent.support.settings import checked

_making_a_client = threading.Lock()


class Endpoint(ChatModel):
    """A model behind an HTTP endpoint.

    Args:
        model: The model's name at the endpoint.
        base_url: An http(s) address with no login in it. With one, no key is needed.
        key_variable: The environment variable that holds the key. Null is the vendor's usual one, which goes only to
            that vendor.
        timeout: Seconds for a request.
        retries: How often the vendor's client tries a failed request again.
        samples: Votes on a multiple-choice question, where there are no log-probabilities.
        images: Sends a marked screenshot with the page.
        reasoning_effort: Passed on as OpenAI's `reasoning_effort`, Anthropic's `effort` or Gemini's thinking level.
        reasoning_tokens: More room for each reply of a model that thinks.
        extra_body: More fields for each request, as in `'+llm.extra_body={top_k:20}'`.
        concurrency: How many samples of one question are asked for at once.
        max_rate: The most calls a minute. Each worker of a bench has a limit of its own.
        input_price: For a million tokens. With either, the trace and its viewer give each call's `cost`.
        output_price: The same for written tokens.
        cache: A SQLite file that keeps replies between runs.
    """

    vendor: str
    """As in `llm=openai`."""
    usual_key_variable: str
    address: str
    may_be_paid = True

    @checked("llm.")
    def __init__(
        self,
        model: str | None,
        base_url: str | None = None,
        key_variable: str | None = None,
        *,
        timeout: Annotated[float, Field(ge=0.01)] = 120,
        cache: str | Path | None = None,
        samples: int = 3,
        retries: int = 3,
        reasoning_effort: str | None = None,
        extra_body: Mapping[str, Any] | None = None,
        concurrency: int = 4,
        **shared: Any,
    ) -> None:
        if not model:
            raise InputError(f"llm={self.vendor} needs llm.model, the model's name at the endpoint")
        super().__init__(str(model), cache, samples, retries, concurrency=concurrency, **shared)
        is_the_vendor_s = not base_url or f"{base_url}/".startswith(self.own_addresses())
        key_variable = key_variable or (self.usual_key_variable if is_the_vendor_s else "")
        self._url, self._key = base_url, os.environ.get(key_variable)
        if not self._url and not self._key:
            raise InputError(f"llm={self.vendor} needs llm.base_url, or a key in {key_variable}")
        if self._url and (not self._url.startswith(("http://", "https://")) or urlsplit(self._url).username):
            raise InputError("llm.base_url must be an http(s) address with no login in it")
        if not isinstance(extra_body, Mapping | None):
            raise InputError("llm.extra_body must be a mapping, as in '+llm.extra_body={top_k:20}'")
        self._timeout, self._effort, self._extra_body = timeout, reasoning_effort, dict(extra_body or {})
        self._client: Any = None

    @abstractmethod
    def _new_client(self) -> Any: ...

    def _shared_client(self) -> Any:
        """Made once: a client that is dropped may close the connections of a call under way."""
        with _making_a_client:
            self._client = self._client or self._new_client()
        return self._client

    def own_addresses(self) -> tuple[str, ...]:
        """The vendor's usual key goes only to these, unless `key_variable` names it."""
        return (self.address,)

    def identity(self) -> dict[str, Any]:
        optional = {"reasoning_effort": self._effort, "extra_body": self._extra_body}
        return {"model": self.model, "base_url": self._url} | {key: given for key, given in optional.items() if given}

    def _failure(self, cause: object) -> EnvError:
        said = " ".join(str(cause).split())
        said = said.replace(self._key, "...") if self._key else said
        is_refused = not self._key and re.search(r"\b40[13]\b", said)
        remedy = ". No key was sent: llm.key_variable names the variable that holds one" if is_refused else ""
        return EnvError(f"the call to {self.model} at {self._url or self.vendor} failed: {said[:400]}{remedy}")

    def _refusal(self, reason: object) -> EnvError:
        return EnvError(
            f"{self.model} refused to answer, with the reason {reason}: the goal or the page may be the cause"
        )

    def _missing_client(self) -> InputError:
        return InputError(f"llm={self.vendor} needs its vendor's client: install the `{self.vendor}` extra")
