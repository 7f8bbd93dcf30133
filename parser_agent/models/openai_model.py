"""Any OpenAI-compatible endpoint, through the official client: OpenAI, Azure, vLLM, Ollama, llama.cpp and others."""

import logging
import os
import re
from pathlib import Path
from statistics import fmean
from typing import Any

from parser_agent.models.endpoint import Endpoint
from parser_agent.models.messages import Answer, Message, chances_in

log = logging.getLogger(__name__)
_REFUSALS = (400, 403, 422)
_OPTIONAL = ("top_logprobs", "logprobs", "max_tokens", "temperature", "seed", "response_format")
_MOST_LIKELIEST = 20
"""The `top_logprobs` that are asked for."""
_MOST_ON_AZURE = 5
"""The `top_logprobs` after a refusal: Azure allows no more."""
_TOO_LITTLE_ROOM = re.compile(r"output limit was reached|max_\w*tokens\W+integer below minimum")
"""OpenAI answers so, and with no cut reply, where a model that thinks is given few tokens."""
_SHORTEST_CONTEXT = 1024
_WORD = re.compile(r"[^\W_]+")
"""Each takes a token or more."""


class OpenAIModel(Endpoint):
    """Any OpenAI-compatible endpoint, such as vLLM, Ollama or llama.cpp. The key is in OPENAI_API_KEY.

    If an `openai` endpoint refuses `logprobs`, `temperature`, `seed` or `response_format`, a warning says so, and calls
    go on without it. A refused `max_tokens` becomes `max_completion_tokens`, and `top_logprobs` falls from 20 to 5.
    A prompt that the server has cut to fit its context, as Ollama does with no error, ends the episode.

    Args:
        base_url: Null is OPENAI_BASE_URL, or else OpenAI's own. With one, no key is needed.
        logprobs: False never asks for log-probabilities.
    """

    vendor = "openai"
    usual_key_variable = "OPENAI_API_KEY"
    address = "https://api.openai.com/"

    def __init__(
        self,
        model: str | None,
        base_url: str | None = None,
        key_variable: str | None = None,
        logprobs: bool = True,
        timeout: float = 120,
        cache: str | Path | None = None,
        samples: int = 3,
        retries: int = 3,
        **more: Any,
    ) -> None:
        url = base_url or os.environ.get("OPENAI_BASE_URL")
        super().__init__(
            model, url, key_variable, timeout=timeout, cache=cache, samples=samples, retries=retries, **more
        )
        self._logprobs, self._refused = logprobs, set() if logprobs else {"logprobs"}

    def own_addresses(self) -> tuple[str, ...]:
        """The environment that holds the key may also say which address it is for."""
        given = os.environ.get("OPENAI_BASE_URL")
        return (self.address, given.rstrip("/") + "/") if given else (self.address,)

    def identity(self) -> dict[str, Any]:
        return super().identity() | {"logprobs": self._logprobs}

    def _new_client(self) -> Any:
        import openai

        return openai.OpenAI(
            base_url=self._url, api_key=self._key or "none", timeout=self._timeout, max_retries=self._retries
        )

    def respond(self, message: Message) -> Answer:
        import openai

        known = set(self._refused)
        try:
            response = self._create(message, known)
            self._require_an_answer(response.choices[0])
            self._require_the_whole_prompt(message, response, known)
            return _read(message, response)
        except openai.APIStatusError as error:
            body = error.response.text
            if error.status_code == 400 and _TOO_LITTLE_ROOM.search(body):
                return Answer("", 0, is_cut=True, has_thought=True)
            if error.status_code not in _REFUSALS or not (refused := _named(error.param, body, known)):
                raise self._failure(f"status {error.status_code}: {body}") from error
            if refused not in self._refused:
                log.warning(
                    "%s refuses the parameter %s as it was sent, so its calls go on without", self.model, refused
                )
            self._refused.add(refused)
            return self.respond(message)
        except openai.OpenAIError as error:
            raise self._failure(error) from error
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise self._failure("its answer is no chat completion") from error

    def _create(self, message: Message, refused: set[str]) -> Any:
        return self._shared_client().chat.completions.create(**self._request(message, refused))

    def _require_an_answer(self, choice: Any) -> None:
        if choice.finish_reason == "content_filter":
            raise self._refusal(choice.finish_reason)
        if choice.message.refusal:
            raise self._refusal(repr(choice.message.refusal[:200]))

    def _require_the_whole_prompt(self, message: Message, response: Any, refused: set[str]) -> None:
        """Ollama drops the start of a prompt that passes its context, and only its count of tokens shows that."""
        read = response.usage.prompt_tokens if response.usage else 0
        if not read or read < _SHORTEST_CONTEXT:
            return
        is_cut = read < len(_WORD.findall(message.prompt))
        if not is_cut and response.system_fingerprint == "fp_ollama":
            # A longer prompt has the same count only if both were cut. Its cache makes this call cheap.
            longer = Message(f"{message.prompt} and so on", 1, image=message.image)
            is_cut = self._create(longer, refused).usage.prompt_tokens == read
        if is_cut:
            raise self._failure(
                f"it read only {read} tokens of a longer prompt: "
                "give the server a longer context, which for Ollama is OLLAMA_CONTEXT_LENGTH"
            )

    def _request(self, message: Message, refused: set[str]) -> dict[str, Any]:
        content: Any = message.prompt
        if message.image:
            picture = {"type": "image_url", "image_url": {"url": f"data:image/jpeg;base64,{message.image}"}}
            content = [{"type": "text", "text": message.prompt}, picture]
        logprobs: dict[str, Any] = {}
        if message.labels or message.wants_logprob:
            logprobs["logprobs"] = True
        if message.labels:
            logprobs["top_logprobs"] = _MOST_ON_AZURE if "top_logprobs" in refused else _MOST_LIKELIEST
        shape = {"type": "json_schema", "json_schema": {"name": "reply", "schema": message.schema, "strict": True}}
        optional: dict[str, dict[str, Any]] = {
            "logprobs": logprobs,
            "temperature": {"temperature": 1 if message.sample else 0},
            "seed": {"seed": message.sample},
            "response_format": {"response_format": shape} if message.schema else {},
        }
        request: dict[str, Any] = {"model": self.model, "messages": [{"role": "user", "content": content}]}
        request["max_completion_tokens" if "max_tokens" in refused else "max_tokens"] = message.max_tokens
        for name, given in optional.items():
            if name not in refused:
                request |= given
        return request | ({"reasoning_effort": self._effort} if self._effort else {}) | {"extra_body": self._extra_body}


def _named(parameter: str | None, body: str, known: set[str]) -> str | None:
    """The optional parameter that a refusal names: in its `param` where it has one, or else in its text."""
    said = re.findall(r"\w+", parameter or body.replace("json_schema", "response_format"))
    named = [name for name in _OPTIONAL if name in said]
    if "top_logprobs" in said:
        named.append("logprobs")
    return next((name for name in named if name not in known), None)


def _read(message: Message, response: Any) -> Answer:
    choice, usage = response.choices[0], response.usage
    text = choice.message.content or ""
    tokens = choice.logprobs.content if choice.logprobs and choice.logprobs.content else ()
    likeliest = [(one.token, [(other.token, other.logprob) for other in one.top_logprobs or ()]) for one in tokens]
    return Answer(
        text,
        int(usage.total_tokens) if usage else len(message.prompt + text) // 4,
        chances_in(likeliest, text, message.labels),
        choice.finish_reason == "length",
        fmean(one.logprob for one in tokens) if tokens else None,
        int(usage.completion_tokens or 0) if usage else len(text) // 4,
        _has_thought(choice.message, usage),
    )


def _has_thought(message: Any, usage: Any) -> bool:
    """OpenAI counts the thinking, and other servers put it into a field of their own."""
    details = usage and usage.completion_tokens_details
    apart = (getattr(message, field, None) for field in ("reasoning", "reasoning_content"))
    return bool(details and details.reasoning_tokens) or any(apart)
