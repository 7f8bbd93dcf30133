"""Google's Gemini API, through the official client."""

import base64

from parser_agent.models.endpoint import Endpoint
from parser_agent.models.messages import Answer, Message


class GeminiModel(Endpoint):
    """Google's Gemini API, and never Vertex AI, with the `gemini` extra and GEMINI_API_KEY."""

    vendor = "gemini"
    usual_key_variable = "GEMINI_API_KEY"
    address = "https://generativelanguage.googleapis.com/"

    def respond(self, message: Message) -> Answer:
        try:
            import httpx
            from google.genai import Client, errors, types
        except ImportError as error:
            raise self._missing_client() from error

        options = types.HttpOptions(
            base_url=self._url,
            timeout=round(1000 * self._timeout),
            retry_options=types.HttpRetryOptions(attempts=1 + self._retries),
            extra_body=self._extra_body or None,
        )
        # With Vertex AI, which a variable can turn on, the client would look for a cloud machine's credentials.
        self._client = self._client or Client(api_key=self._key or "none", vertexai=False, http_options=options)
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
            reply = self._client.models.generate_content(model=self.model, contents=contents, config=config)
            if not reply.candidates:
                raise self._failure(f"it gave no answer ({reply.prompt_feedback})")
            usage, is_cut = reply.usage_metadata, reply.candidates[0].finish_reason != types.FinishReason.STOP
            written = usage.total_token_count - usage.prompt_token_count
            return Answer(reply.text or "", usage.total_token_count, is_cut=is_cut, written=written)
        except (errors.APIError, httpx.HTTPError) as error:
            raise self._failure(error) from error
        except (AttributeError, TypeError, ValueError) as error:
            raise self._failure("its answer is no generated content") from error
