"""Asks a model for data of a given shape, with one repair."""

import json
import re
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from parser_agent.action_space.steps import faults_in
from parser_agent.core.errors import InputError
from parser_agent.models.language import LanguageModel
from parser_agent.models.messages import Answer, Message
from parser_agent.models.prompts import Prompt

Shape = TypeVar("Shape", bound=BaseModel)
T = TypeVar("T")
_OPENS_WITH_JSON = re.compile(r"\s*(?:```\w*\s*)?\{")


class NoValidReply(Exception):
    pass


def ask_for(llm: LanguageModel, message: Message, shape: type[Shape], use: Callable[[Shape], T]) -> tuple[T, Answer]:
    """`use` raises InputError for data that has the shape and is still wrong."""
    message, prompt = message._replace(schema=schema_of(shape)), message.prompt
    for attempt in (1, 2):
        answer = llm.ask(message._replace(prompt=prompt))
        try:
            return use(shape.model_validate(_data_in(answer, message.max_tokens))), answer
        except ValidationError as error:
            problem = faults_in(error)
        except InputError as error:
            problem = str(error)
        prompt = _repair().render(prompt=message.prompt, answer=answer.text, problem=problem, attempt=attempt)
    raise NoValidReply(f"{llm.model} gave no valid reply, even after a repair: {problem}")


def _data_in(answer: Answer, max_tokens: int) -> Any:
    """The first JSON object, whatever words or fences stand around it."""
    starts = [at for at, char in enumerate(answer.text) if char == "{"]
    if answer.is_cut:
        # An object that follows other words may be a draft that the model was about to reject.
        starts = starts[:1] if _OPENS_WITH_JSON.match(answer.text) else []
    for start in starts:
        try:
            return json.JSONDecoder(strict=False).raw_decode(answer.text, start)[0]
        except ValueError:
            continue
    raise InputError(
        f"it was cut at max_tokens={max_tokens}, so it must be briefer" if answer.is_cut else "it holds no JSON object"
    )


@cache
def schema_of(shape: type[BaseModel]) -> dict[str, Any]:
    """As the strictest endpoints want it: every key required, no other allowed, and no defaults."""
    fields = shape.model_json_schema()["properties"]
    bare = {name: {k: v for k, v in field.items() if k not in ("default", "title")} for name, field in fields.items()}
    return {"type": "object", "properties": bare, "required": list(bare), "additionalProperties": False}


@cache
def _repair() -> Prompt:
    return Prompt("repair")
