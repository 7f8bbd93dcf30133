"""Stretches of a page's text that could answer the goal's question."""

import re

from parser_agent.action_space.goal import read_goal
from parser_agent.action_space.values import SHAPES
from parser_agent.core.state import State
from parser_agent.core.words import terms

_MOST = 6
_MOST_LINES = 2000
_AMOUNT = re.compile(r"[$€£¥]\s?\d+(?:[.,]\d+)*|\d+(?:[.,]\d+)*\s?[$€£¥]")
_EXPECTED = (
    (re.compile(r"how much|price|cost|total", re.I), (_AMOUNT, SHAPES["number"])),
    (re.compile(r"e-?mail", re.I), (SHAPES["email"],)),
    (re.compile(r"\bwhen\b|date|what time", re.I), (SHAPES["date"], SHAPES["time"])),
    (re.compile(r"how (?:many|long|old)|number|year", re.I), (SHAPES["number"],)),
)
_PARTS = re.compile(r" \| |: | (?:is|are|was|were) ")


def answers(state: State) -> dict[str, float]:
    """Each with a score from 0 to 1, best first. Use it through `state.derive`."""
    goal, page = read_goal(state.goal), state.observation
    if not goal.asks:
        return {}
    total = sum(goal.weights.values()) or 1.0
    patterns = next((found for asked, found in _EXPECTED if asked.search(goal.text)), ())
    controls, headings = {element.name for element in page.elements}, set(page.headings)
    scores: dict[str, float] = {}
    heading, previous = page.title, ""
    columns: list[str] = []
    for line in page.text.split("\n")[:_MOST_LINES]:
        if line in headings:
            heading = line
        cells = line.split(" | ")
        if len(cells) != len(columns):
            columns = cells
        spans = [(part.rstrip("."), 0.6 if patterns else 1.0) for part in _PARTS.split(line) if len(part) <= 200]
        spans += [(m[0], 1 - 0.1 * rank) for rank, pattern in enumerate(patterns) for m in pattern.finditer(line)]
        for text, shaped in spans:
            if not text or (terms(text) and terms(text) <= goal.weights.keys()):
                continue
            column = (
                next((name for name, cell in zip(columns, cells, strict=True) if text in cell), "")
                if len(cells) > 2
                else ""
            )
            near = (
                (line.replace(text, " ") + " " + column, 1.0),
                (previous if len(cells) == 1 else "", 0.6),
                (f"{heading} {page.title}", 0.5),
            )
            credit: dict[str, float] = {}
            for words, closeness in near:
                for term, match in goal.match(terms(words)).items():
                    credit[term] = max(credit.get(term, 0), match * closeness)
            score = shaped * sum(goal.weights[term] * value for term, value in credit.items()) / total
            score *= 0.4 if line in controls or line in headings else 1
            if score > scores.get(text, 0):
                scores[text] = score
        previous = line
    return dict(sorted(scores.items(), key=lambda item: -item[1])[:_MOST])
