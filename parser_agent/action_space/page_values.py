"""Values that a page shows, which the goal may want entered somewhere."""

import operator
import re
from collections.abc import Iterator

from parser_agent.action_space.goal import read_goal
from parser_agent.action_space.ordinals import ordinals
from parser_agent.action_space.values import SHAPES, Value, shape_of
from parser_agent.action_space.vocabulary import INTERFACE
from parser_agent.core.state import State
from parser_agent.core.words import fold, terms

_MOST_LINES, _MOST_KEPT = 400, 40
_KEYED_LINE = re.compile(r"(.{2,60}?)(?:: \||:| \|| is| =) ([^|]{1,80})")
_TOKEN = re.compile(r"\b(?=[\w-]*\d)[\w-]{3,}\b")
_SUM = re.compile(r"(?<![\w.])(-?\d+) ?([-+*x×]) ?(\d+) ?[=?](?! ?-?\d)")
_GAP = re.compile(r"(?<![\w.])(?:[a-z_?] ?([-+]) ?(\d+)|(\d+) ?([-+]) ?[a-z_?]) ?= ?(-?\d+)(?![\w.])")
_OPERATORS = {"+": operator.add, "-": operator.sub}
_COPIES = terms("copy paste shown displayed below above")
_ENTERS = terms("enter type fill input put use apply redeem submit search look code number value")


def page_values(state: State) -> list[Value]:
    """From this page or an earlier one: after a key, or in the shape of a code. Use it through `state.derive`."""
    goal, lines = read_goal(state.goal), state.observation.text.split("\n")[:_MOST_LINES]
    copies = not _COPIES.isdisjoint(terms(goal.text))
    names = {element.name for element in state.elements if "guessed" not in element.states}
    fields = {terms(element.label) for element in state.elements if "editable" in element.states}
    lines = [line for line in lines if line not in names and fold(line) not in fold(goal.text)]
    enters = not _ENTERS.isdisjoint(terms(goal.text))
    found = {value.text: value for value in (state.previous.derive(page_values) if state.previous else ())}

    def offer(text: str, key: str) -> None:
        asked = enters and terms(key) & goal.weights.keys() - INTERFACE
        if (
            fold(text) not in fold(goal.text)
            and text not in names
            and (asked or copies or (key and terms(key) in fields))
        ):
            alone = all(value.confidence < 0.7 for value in goal.values)
            confidence = 0.9 if asked and alone else 0.6 if copies or alone else 0.3
            found[text] = Value(text, confidence, shape_of(text), dict.fromkeys(terms(key), 1.0))

    for line in lines:
        if (keyed := _KEYED_LINE.fullmatch(line)) and not _GAP.search(line):
            offer(keyed[2].rstrip("."), keyed[1])
        elif copies and len(line) <= 200:
            offer(line.replace(" ", "") if re.fullmatch(r"\S(?: \S)+", line) else line, "")
        for token in (*_TOKEN.finditer(line), *SHAPES["email"].finditer(line)):
            offer(token[0], line[max(0, token.start() - 40) : token.start()])
        found |= {str(result): Value(str(result), 1.0, "number") for result in _solutions(line)}
    typed = {action.value for action in state.history}
    filled = [
        element.value
        for element in state.elements
        if element.tag in ("input", "textarea")
        and element.value
        and element.value not in typed
        and element.attrs.get("type") != "password"
    ]
    found |= {text: Value(text, 0.8) for text in (filled if copies else ())}
    found |= {text: Value(text, 1.0) for text in _by_position(state.goal, lines, filled)}
    return list(found.values())[-_MOST_KEPT:]


def _solutions(line: str) -> Iterator[int]:
    """Forms ask for a small sum, or for the gap in one, to keep scripts out."""
    for left, sign, right in _SUM.findall(line):
        yield _OPERATORS.get(sign, operator.mul)(int(left), int(right))
    for sign_after, after, before, sign_before, total in _GAP.findall(line):
        if "+" in (sign_after, sign_before):
            yield int(total) - int(after or before)
        else:
            yield int(total) + int(after) if after else int(before) - int(total)


def _by_position(goal: str, lines: list[str], filled: list[str]) -> Iterator[str]:
    for ordinal in ordinals(goal):
        pool = filled
        if "word" in ordinal.noun:
            pool = re.findall(r"[\w'-]+", max((*lines, *filled), key=len, default=""))
        if len(pool) > max(1, ordinal.place):
            yield pool[ordinal.place]
