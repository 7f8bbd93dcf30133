"""Google's Gemini API, through the official client."""

import base64
from typing import Any

from parser_agent.models.endpoint import Endpoint
from parser_agent.models.messages import Answer, Message


class GeminiModel(Endpoint):
    """Google's Gemini API, and never Vertex AI, with the `gemini` extra and GEMINI_API_KEY."""

    vendor = "gemini"
    usual_key_variable = "GEMINI_API_KEY"
    address = "https://generativelanguage.googleapis.com/"

    def _new_client(self) -> Any:
        try:
            import httpx2
            from google.genai import Client, types
        except ImportError as error:
            raise self._missing_client() from error

        options = types.HttpOptions(
            base_url=self._url,
            timeout=round(1000 * self._timeout),
            retry_options=types.HttpRetryOptions(attempts=1 + self._retries),
            extra_body=self._extra_body or None,
            # The client picks between two libraries, whose errors have no common class.
            httpx_client=httpx2.Client(),
        )
        # With Vertex AI, which a variable can turn on, the client would look for a cloud machine's credentials.
        return Client(api_key=self._key or "none", vertexai=False, http_options=options)

    def respond(self, message: Message) -> Answer:
        client = self._shared_client()
        import httpx2
        from google.genai import errors, types

        image = message.image and types.Part.from_bytes(data=base64.b64decode(message.image), mime_type="image/jpeg")
        config = types.GenerateContentConfig(
            max_output_tokens=message.max_tokens,
            temperature=1 if message.sample else 0,
            seed=message.sample,
            response_mime_type="application/json" if message.schema else None,
            response_json_schema=message.schema,
            thinking_config=types.ThinkingConfig(thinking_level=self._effort.upper()) if self._effort else None,
            automatic_function_calling=types.AutomaticFunctionCallingConfig(disable=True),
        )
        try:
            contents = [image, message.prompt] if image else [message.prompt]
            reply = client.models.generate_content(model=self.model, contents=contents, config=config)
            if not reply.candidates:
                raise self._failure(f"it gave no answer ({reply.prompt_feedback})")
            usage, ending = reply.usage_metadata, reply.candidates[0].finish_reason
            if ending not in (types.FinishReason.STOP, types.FinishReason.MAX_TOKENS):
                raise self._refusal(ending and ending.value)
            written = usage.total_token_count - usage.prompt_token_count
            return Answer(
                reply.text or "",
                usage.total_token_count,
                is_cut=ending == types.FinishReason.MAX_TOKENS,
                written=written,
                has_thought=bool(usage.thoughts_token_count),
            )
        except (errors.APIError, httpx2.HTTPError) as error:
            raise self._failure(error) from error
        except (AttributeError, TypeError, ValueError) as error:
            raise self._failure("its answer is no generated content") from error
