"""Any OpenAI-compatible endpoint, through the official client."""

import math
import os
from collections import Counter
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import Field

from parser_agent.core.errors import EnvError, InputError, first_line
from parser_agent.models.language import LanguageModel, Query, Reply, label_of
from parser_agent.support.settings import checked

_OPTIONAL = ("logprobs", "max_tokens", "temperature", "seed")
_ROOM_TO_REASON = 2000


class OpenAIModel(LanguageModel):
    """The key is read from the variable that `key_variable` names, so no config holds it."""

    @checked("llm.")
    def __init__(
        self,
        model: str | None,
        base_url: str | None = None,
        key_variable: str = "OPENAI_API_KEY",
        logprobs: bool = True,
        timeout: Annotated[float, Field(ge=0.01)] = 120,
        cache: str | Path | None = None,
        samples: int = 3,
        retries: int = 3,
    ) -> None:
        if not model:
            raise InputError("llm=openai needs llm.model, the model's name at the endpoint")
        super().__init__(str(model), cache, samples, retries)
        self._url, self._key = base_url or os.environ.get("OPENAI_BASE_URL"), os.environ.get(key_variable)
        if not self._url and not self._key:
            raise InputError(f"llm=openai needs llm.base_url, or a key in {key_variable}")
        if self._url and (not self._url.startswith(("http://", "https://")) or urlsplit(self._url).username):
            raise InputError("llm.base_url must be an http(s) address with no login in it")
        self._timeout, self._logprobs = timeout, logprobs
        self._refused = set() if logprobs else {"logprobs"}
        """Parameters that this endpoint does not take."""
        self._client: Any = None

    def identity(self) -> dict[str, Any]:
        return {"model": self.model, "base_url": self._url, "logprobs": self._logprobs}

    def complete(self, query: Query) -> Reply:
        import openai

        self._client = self._client or openai.OpenAI(
            base_url=self._url, api_key=self._key or "none", timeout=self._timeout, max_retries=self._retries
        )
        try:
            return self._read(query, self._client.chat.completions.create(**self._request(query)))
        except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
            if refused := {name for name in _OPTIONAL if name in str(error)} - self._refused:
                self._refused |= refused
                return self.complete(query)
            raise self._failure(first_line(error)) from error
        except openai.OpenAIError as error:
            raise self._failure(first_line(error)) from error
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise self._failure("its answer is no chat completion") from error

    def _request(self, query: Query) -> dict[str, Any]:
        optional: dict[str, dict[str, Any]] = {
            "logprobs": {"logprobs": True, "top_logprobs": 20} if query.labels else {},
            "max_tokens": {"max_tokens": query.max_tokens},
            "temperature": {"temperature": 1 if query.sample else 0},
            "seed": {"seed": query.sample},
        }
        request: dict[str, Any] = {"model": self.model, "messages": [{"role": "user", "content": query.prompt}]}
        for name, given in optional.items():
            request |= {} if name in self._refused else given
        if "max_tokens" in self._refused:
            # The models that refuse it are those that spend tokens on reasoning first.
            request["max_completion_tokens"] = query.max_tokens + _ROOM_TO_REASON
        return request

    def _read(self, query: Query, response: Any) -> Reply:
        choice = response.choices[0]
        text = choice.message.content or ""
        chances: Counter[str] = Counter()
        for likely in (
            (choice.logprobs.content[0].top_logprobs or ()) if choice.logprobs and choice.logprobs.content else ()
        ):
            if label := label_of(likely.token, query.labels):
                chances[label] += math.exp(likely.logprob)  # type: ignore[assignment]
        tokens = response.usage.total_tokens if response.usage else len(query.prompt + text) // 4
        return Reply(text, int(tokens), dict(chances) or None)

    def _failure(self, cause: str) -> EnvError:
        cause = cause.replace(self._key, "...") if self._key else cause
        return EnvError(f"the call to {self.model} at {self._url or 'OpenAI'} failed: {cause[:200]}")
