"""What a prompt says of a state: the path so far with its effects, and the page."""

from collections.abc import Callable
from typing import Any

from parser_agent.core.action import Action, as_typed
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.marks import marked
from parser_agent.dom_encoder.page_text import heading_of, parts_of, quoted, told
from parser_agent.models.language import LanguageModel

_OF_THE_LAST_STEP = 40
"""How many effects are listed for the last step."""
_OF_A_WRITE = 15
"""For an earlier step that wrote."""
_OF_ANOTHER = 4
"""For any other step."""


def steps_in_words(state: State, thought_of: Callable[[State], str | None] = lambda _: None) -> list[str]:
    """The path to `state`. `thought_of` gives the reason for the step that led to a state."""
    lines = []
    steps = [step for step in path_to(state) if step.action and step.action.kind != "stop"]
    for number, step in enumerate(steps, 1):
        assert step.previous and step.action
        thought = thought_of(step)
        most = _OF_A_WRITE if step.observation.wrote else _OF_ANOTHER
        if step is steps[-1]:
            most = _OF_THE_LAST_STEP
        lines.append(f"{number}. {in_words(step.action)}")
        if thought:
            lines.append(f"   why: {quoted(thought)}")
        lines += (f"   {effect}" for effect in told(step.effect, most))
    return lines


def in_words(action: Action) -> str:
    value = "" if action.value is None else f" {quoted(as_typed(action.value))}"
    ends = [
        f"{end.role} {quoted(end.name)}" + (f" row={quoted(end.context)}" if end.context else "")
        for end in (action.target, action.to)
        if end
    ]
    return f"{action.kind}{value}{' on ' if ends else ''}{' to '.join(ends)}"


def scene(state: State, part_size: int, part: int = 1) -> dict[str, Any]:
    parts, action = state.derive(_parts, part_size), state.action
    return {
        "goal": state.goal,
        "line": steps_in_words(state),
        "heading": heading_of(state.observation),
        "page": parts[part - 1],
        "part": part,
        "parts": len(parts),
        "held": any(step.observation.held for step in path_to(state)),
        "answer": action.value if action and action.kind == "stop" else None,
    }


def picture_for(llm: LanguageModel, state: State) -> str | None:
    return state.derive(_marked) if llm.takes_images else None


def _parts(state: State, size: int) -> list[str]:
    return parts_of(state.observation, size)


def _marked(state: State) -> str | None:
    return state.screenshot and marked(state.observation, state.screenshot)
