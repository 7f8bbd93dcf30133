"""A model's lesson from a path that failed, or from a step that surprised the search."""

from parser_agent.agents.llm.scene import scene
from parser_agent.core.state import State
from parser_agent.models.language import LanguageModel
from parser_agent.models.messages import Message
from parser_agent.models.prompts import Prompt

_PART_SIZE = 4000
"""How many characters of the page the prompt shows."""
_MOST_TOKENS = 300


def reflect(llm: LanguageModel, state: State, expected: float | None = None, found: float = 0.0) -> str:
    prompt = Prompt("reflect").render(**scene(state, _PART_SIZE), expected=expected, found=found)
    return " ".join(llm.ask(Message(prompt, _MOST_TOKENS)).text.split())
