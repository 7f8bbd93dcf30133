"""Values that a page shows, which the goal may want entered somewhere."""

import re

from parser_agent.baselines.word_rules.goal import read_goal
from parser_agent.baselines.word_rules.goal_values import SHAPES, Value, shape_of
from parser_agent.baselines.word_rules.rules import Rules
from parser_agent.core.state import State
from parser_agent.support.words import fold, terms

_MOST_LINES = 400
_MOST_KEPT = 40
_KEYED_LINE = re.compile(r"(.{2,60}?)(?:: \||:| \|| is| =) ([^|]{1,80})")
_TOKEN = re.compile(r"\b(?=[\w-]*\d)[\w-]{3,}\b")


def page_values(state: State, rules: Rules) -> list[Value]:
    """From this page or an earlier one: after a key, or in the shape of a code. Use it through `state.derive`."""
    goal, lines = read_goal(state.goal, rules), state.observation.text.split("\n")[:_MOST_LINES]
    w = rules.weights.values
    copies = not rules.words.copies.isdisjoint(terms(goal.text))
    names = {element.name for element in state.elements if "guessed" not in element.states}
    fields = {terms(element.label) for element in state.elements if "editable" in element.states}
    lines = [line for line in lines if line not in names and fold(line) not in fold(goal.text)]
    enters = not rules.words.enters.isdisjoint(terms(goal.text))
    found = {value.text: value for value in (state.previous.derive(page_values, rules) if state.previous else ())}

    def offer(text: str, key: str) -> None:
        asked = enters and terms(key) & goal.weights.keys() - rules.words.interface
        if (
            fold(text) not in fold(goal.text)
            and text not in names
            and (asked or copies or (key and terms(key) in fields))
        ):
            alone = all(value.confidence < w.sure for value in goal.values)
            if asked and alone:
                confidence = w.page_asked
            elif copies or alone:
                confidence = w.page_likely
            else:
                confidence = w.page_unlikely
            found[text] = Value(text, confidence, shape_of(text), dict.fromkeys(terms(key), 1.0))

    for line in lines:
        if keyed := _KEYED_LINE.fullmatch(line):
            offer(keyed[2].rstrip("."), keyed[1])
        elif copies and len(line) <= 200:
            offer(line, "")
        for token in (*_TOKEN.finditer(line), *SHAPES["email"].finditer(line)):
            offer(token[0], line[max(0, token.start() - 40) : token.start()])
    typed = {action.value for action in state.history}
    filled = [
        element.value
        for element in state.elements
        if element.tag in ("input", "textarea")
        and element.value
        and element.value not in typed
        and not element.is_password
    ]
    found |= {text: Value(text, w.page_field) for text in (filled if copies else ())}
    return list(found.values())[-_MOST_KEPT:]
