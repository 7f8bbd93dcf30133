"""Anthropic's Messages API, through the official client. It gives no log-probabilities, and takes no seed."""

from typing import Any

from parser_agent.models.endpoint import Endpoint
from parser_agent.models.messages import Answer, Message


class AnthropicModel(Endpoint):
    """Anthropic's Messages API, with the `anthropic` extra and ANTHROPIC_API_KEY. It is sent no temperature or seed."""

    vendor = "anthropic"
    usual_key_variable = "ANTHROPIC_API_KEY"
    address = "https://api.anthropic.com/"

    def _new_client(self) -> Any:
        try:
            import anthropic
        except ImportError as error:
            raise self._missing_client() from error

        return anthropic.Anthropic(
            base_url=self._url, api_key=self._key or "none", timeout=self._timeout, max_retries=self._retries
        )

    def respond(self, message: Message) -> Answer:
        client = self._shared_client()
        import anthropic

        source = {"type": "base64", "media_type": "image/jpeg", "data": message.image}
        pictures = [{"type": "image", "source": source}] if message.image else []
        output: dict[str, Any] = {"effort": self._effort} if self._effort else {}
        output |= {"format": {"type": "json_schema", "schema": message.schema}} if message.schema else {}
        try:
            reply = client.messages.create(
                model=self.model,
                max_tokens=message.max_tokens,
                messages=[{"role": "user", "content": [*pictures, {"type": "text", "text": message.prompt}]}],
                output_config=output or anthropic.omit,
                extra_body=self._extra_body,
            )
            if reply.stop_reason == "refusal":
                raise self._refusal(reply.stop_reason)
            has_thought = any(block.type in ("thinking", "redacted_thinking") for block in reply.content)
            text = "".join(block.text for block in reply.content if block.type == "text")
            read, written = reply.usage.input_tokens, reply.usage.output_tokens
            is_cut = reply.stop_reason != "end_turn"
            return Answer(text, read + written, is_cut=is_cut, written=written, has_thought=has_thought)
        except anthropic.AnthropicError as error:
            raise self._failure(error) from error
        except (AttributeError, TypeError, ValueError) as error:
            raise self._failure("its answer is no message") from error
