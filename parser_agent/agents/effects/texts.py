"""Texts to type: the spans of the goal that the reviewer picks for each field."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from parser_agent.action_space.dates import dates_in, field_format
from parser_agent.action_space.ranking import Macro, relevance, takes_a_number
from parser_agent.agents.effects.goal_parts import numbers_in
from parser_agent.agents.effects.reviewing_judge import ReviewingJudge
from parser_agent.agents.effects.settings import Reading
from parser_agent.core.action import Action, secret_in
from parser_agent.core.quotes import quoted_spans
from parser_agent.core.site_map import Move
from parser_agent.core.state import State
from parser_agent.dom_encoder.moves import controls_of, wordings_of

_NUMBER = re.compile(r"(?<!\w)-?\d+(?:\.\d+)?")


def _picked_texts(judge: ReviewingJudge, state: State, reading: Reading) -> Iterator[Action]:
    """For this page's fields."""
    page, goal, wordings = state.observation, state.goal, state.derive(wordings_of)
    fields = [at for at, element in enumerate(page.elements) if element.operable and "editable" in element.states]
    if len(fields) > reading.fields:
        macros = [Macro((), (Move("type", *wordings[at]),)) for at in fields]
        ranked = sorted(zip(relevance(state, macros, goal, goal, reading.ranking), fields, strict=True), reverse=True)
        fields = [at for _, at in ranked[: reading.fields]]
    quotations = [goal[start:end] for start, end in quoted_spans(goal)]
    secrets = list(filter(secret_in, quotations))
    for at, values in zip(fields, judge.values_for(goal, [wordings[at] for at in fields]), strict=True):
        field, texts = page.elements[at], [text for text, _ in values]
        if takes_a_number(field):
            texts = list(map(_number_in, texts))
        texts = secrets if secrets and field.is_password else [*texts, *quotations[: reading.quotations], *secrets]
        yield from (Action("type", page.targets[at], text) for text in dict.fromkeys(texts) if text != field.value)


def typing_actions(judge: ReviewingJudge, state: State, reading: Reading) -> list[Action]:
    """The reviewer's picks, and those that a ranker can tell apart: dates in a field's format, and numbers."""
    found, goal = list(_picked_texts(judge, state, reading)), state.goal
    fields = [one for one in state.derive(controls_of) if "editable" in one.element.states]
    for target, field, _ in fields:
        texts: Iterable[str] = ()
        if layout := field_format(field):
            texts = dates_in(goal, layout)
        elif takes_a_number(field):
            texts = numbers_in(goal)
        found += (Action("type", target, text) for text in texts if text != field.value and "{{" not in text)
    return list(dict.fromkeys(found))


def chance_of_date(judge: ReviewingJudge, goal: str, move: Move, layout: str) -> float:
    """That the goal means the move's date or time for the move's field. It is 0 for any other text."""
    if (span := dates_in(goal, layout).get(move.value)) is None:
        return 0
    (values,) = judge.values_for(goal, [(move.label, move.row)])
    source = goal[slice(*span)]
    return sum(share for text, share in values if source in text or text in source)


def filled(judge: ReviewingJudge, goal: str, macro: Macro) -> list[Macro]:
    """One for each text that could be typed at its end. Itself, if it does not end in a field."""
    action, move = macro.actions[-1], macro.moves[-1]
    if action.kind != "type":
        return [macro]
    (values,) = judge.values_for(goal, [(move.label, move.row)])
    texts = dict.fromkeys(_number_in(text) if macro.takes_a_number else text for text, _ in values)
    return [
        Macro((*macro.actions[:-1], replace(action, value=text)), (*macro.moves[:-1], move._replace(value=text)))
        for text in texts
    ]


def chance_of_text(judge: ReviewingJudge, goal: str, move: Move) -> float:
    """That the goal means the move's text for the move's field."""
    (values,) = judge.values_for(goal, [(move.label, move.row)])
    return sum(share for text, share in values if move.value in (text, _number_in(text)))


def _number_in(text: str) -> str:
    """Without its unit or its currency, if it holds one number."""
    numbers: list[str] = _NUMBER.findall(text)
    return numbers[0] if len(numbers) == 1 else text
