"""A model that answers from a trace, so that a planner which calls one can be replayed."""

from collections.abc import Iterable, Mapping
from typing import Any

from parser_agent.core.search import SearchOver
from parser_agent.models.language import ChatModel
from parser_agent.models.messages import Answer, Message


class NotRecorded(SearchOver):
    """The recorded run never asked this."""


class RecordedModel(ChatModel):
    def __init__(self, calls: Iterable[Mapping[str, Any]], contents: Mapping[str, Any] | None = None) -> None:
        """`contents`, from the trace's header, says how often the planner's model was asked each question."""
        contents = contents or {}
        of_its_model = (key for key in contents if key.startswith("planner.") and key.count(".") > 1)
        manner = {key.rpartition(".")[2]: contents[key] for key in of_its_model}
        super().__init__("recorded", **{key: manner[key] for key in ("samples", "retries") if key in manner})
        self._answers = {
            (call["prompt"], call["sample"]): Answer(**{key: call[key] for key in Answer._fields if key in call})
            for call in calls
            if "text" in call
        }

    def respond(self, message: Message) -> Answer:
        if (message.prompt, message.sample) not in self._answers:
            raise NotRecorded("the trace holds no reply to a prompt that the planner now sends")
        return self._answers[message.prompt, message.sample]
