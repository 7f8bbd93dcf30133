"""The short questions that the default agent puts to a language model."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase

from pydantic import BaseModel

from parser_agent.agents.llm.asking import NoValidReply, ask_for
from parser_agent.core.action import PLACEHOLDER, Action, as_plain_text
from parser_agent.core.errors import InputError, OutOfTokens
from parser_agent.core.quotes import quoted_spans
from parser_agent.core.site_map import Move
from parser_agent.core.state import State
from parser_agent.dom_encoder.page_text import quoted
from parser_agent.dom_encoder.summary import summary_moves
from parser_agent.models.language import LanguageModel
from parser_agent.models.messages import Message
from parser_agent.models.prompts import Prompt
from parser_agent.runner.page_domain import PagePath
from parser_agent.support.text_changes import cut_to

_MOST_PARTS = 8
_MOST_TOKENS = 400
_MOST_MOVES = 8
_LONGEST_PAGE = 1500


class NotComposed(Exception):
    """A path would send the goal's description of a text in place of the text."""


class _Parts(BaseModel):
    parts: list[str]


class _Text(BaseModel):
    text: str


def chances_of(llm: LanguageModel, paths: Sequence[PagePath], whole_goal: str) -> list[float]:
    """For each path, that it meets its goal, which may be a clause. What they leave of 1 is that none does."""
    labels = ascii_uppercase[: len(paths) + 1]
    options = dict(zip(labels, map(_in_brief, paths), strict=False))
    prompt = Prompt("nearest").render(goal=paths[0].end.goal, whole_goal=whole_goal, options=options, last=labels[-1])
    return llm.choose(prompt, labels)[:-1]


def pooled(by_the_model: float, by_the_judge: float) -> float:
    """Their odds are multiplied. Asked to choose among wrong paths, a small model often leans to one of them."""
    met, unmet = by_the_model * by_the_judge, (1 - by_the_model) * (1 - by_the_judge)
    return met / (met + unmet) if met else 0.0


def _in_brief(path: PagePath) -> str:
    """As the reviewer reads it. A small model loses the one change that matters among a form's fields."""
    moves = summary_moves(path.end)[-min(len(path.actions), _MOST_MOVES) :]
    return ", then ".join(map(_move_in_words, moves)) or "nothing"


def _move_in_words(move: Move) -> str:
    words = [move.verb or "click", *map(quoted, filter(None, [move.value]))]
    if move.label:
        words += ["in" if move.value else "on", quoted(move.label)]
    if move.row:
        words.append(f"of {quoted(move.row)}")
    if move.results:
        words.append(f"(result: {quoted('; '.join(move.results))})")
    return " ".join(words)


def parts_of(llm: LanguageModel, goal: str) -> list[str]:
    """Empty if it gives none. A goal says which field may take a secret, so one with a secret is not reworded."""
    if PLACEHOLDER.search(goal):
        return []

    def with_all_quotations(reply: _Parts) -> list[str]:
        parts = [as_plain_text(part.strip()) for part in reply.parts if part.strip()]
        if lost := [text for text in _quotations(goal) if not any(text in part for part in parts)]:
            raise InputError(f"no part has {quoted(lost[0])}")
        return parts if len(parts) <= _MOST_PARTS else []

    try:
        return ask_for(llm, Message(Prompt("split").render(goal=goal), _MOST_TOKENS), _Parts, with_all_quotations)[0]
    except NoValidReply:
        return []


def with_composed_texts(llm: LanguageModel, path: PagePath, sureness: float) -> tuple[Action, ...]:
    steps = zip(path.states, path.actions, strict=False)
    return tuple(_composed(llm, state, action, sureness) or action for state, action in steps)


def _composed(llm: LanguageModel, state: State, action: Action, sureness: float) -> Action | None:
    field, text = state.observation.element(action.target), action.value or ""
    if action.kind != "type" or field is None or field.tag == "input" or field.role != "textbox":
        return None
    if text not in state.goal or text in _quotations(state.goal) or PLACEHOLDER.search(text):
        return None
    given = {"goal": state.goal, "field": field.label, "text": text}
    if llm.choose(Prompt("is_given").render(**given), "AB")[1] < sureness:
        return None
    prompt = Prompt("compose").render(**given, page=cut_to(state.observation.text, _LONGEST_PAGE))
    try:
        written, _ = ask_for(llm, Message(prompt, _MOST_TOKENS), _Text, lambda reply: reply.text)
    except (NoValidReply, OutOfTokens) as error:
        raise NotComposed(f"a text was to be written for {quoted(field.label)}, and {error}") from error
    if not written.strip():
        raise NotComposed(f"the model wrote no text for {quoted(field.label)}")
    return replace(action, value=as_plain_text(written))


def _quotations(goal: str) -> list[str]:
    return [goal[start:end] for start, end in quoted_spans(goal)]
