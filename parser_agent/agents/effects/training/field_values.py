"""The reviewer's pairs that ask which span of the goal goes into a field."""

import random
import re
from collections.abc import Iterator

from parser_agent.action_space.dates import dates_in, field_format
from parser_agent.agents.effects.training.pairs import Pair, Span
from parser_agent.core.observation import Element
from parser_agent.core.quotes import quoted_spans
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.moves import wordings_of
from parser_agent.dom_encoder.summary_text import question_about
from parser_agent.support.words import phrase


def field_pairs(end: State, given: str, rng: random.Random) -> Iterator[Pair]:
    """Two of the fields that the path types into, and one beside them that it leaves alone."""
    goal = _maybe_unquoted(given, rng)
    typing = [state for state in path_to(end) if state.action and state.action.kind == "type"]
    for state in rng.sample(typing, min(2, len(typing))):
        before, action = state.previous, state.action
        at = before.observation.find(action.target) if before and action else None
        if before and action and at is not None and (span := span_of(action.value or "", goal, state.acted_on)):
            yield Pair(goal, question_about(*before.derive(wordings_of)[at]), value=span)
    state, filled = rng.choice(typing or path_to(end)), {one.acted_on.label for one in typing if one.acted_on}
    # A search that the path did without is not wrong, and nor is typing what a field holds already.
    unasked = [
        at
        for at, one in enumerate(state.elements)
        if one.operable and "editable" in one.states and one.label not in filled
        if "search" not in f"{one.role} {one.label} {one.hint}".lower()
        if not one.value or phrase(one.value) not in phrase(goal)
    ]
    if unasked and (typing or rng.random() < 0.3):
        at = rng.choice(unasked)
        yield Pair(goal, question_about(*state.derive(wordings_of)[at]), value=(0, 0))


def _maybe_unquoted(goal: str, rng: random.Random) -> str:
    """A bare value is the harder to cut out."""
    if rng.random() < 0.4:
        for start, end in reversed(quoted_spans(goal)):
            if end - start < 30:
                goal = goal[: start - 1] + goal[start:end] + goal[end + 1 :]
    return goal


def span_of(value: str, goal: str, field: Element | None) -> Span | None:
    for text in filter(None, (value, value.rstrip("."))):
        if found := re.search(rf"(?<!\w){re.escape(text)}(?!\w)", goal, re.IGNORECASE):
            return found.span()
    layout = field and field_format(field)
    return dates_in(goal, layout).get(value) if layout else None
