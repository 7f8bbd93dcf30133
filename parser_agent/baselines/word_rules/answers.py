"""Spans of a page's text that could answer the goal's question."""

import re

from parser_agent.baselines.word_rules.goal import read_goal
from parser_agent.baselines.word_rules.goal_values import SHAPES
from parser_agent.baselines.word_rules.rules import Rules
from parser_agent.core.state import State
from parser_agent.support.words import terms

_MOST = 6
_MOST_LINES = 2000
_AMOUNT = re.compile(r"[$€£¥]\s?\d+(?:[.,]\d+)*|\d+(?:[.,]\d+)*\s?[$€£¥]")
_PARTS = re.compile(r" \| |: | (?:is|are|was|were) ")


def answers(state: State, rules: Rules) -> dict[str, float]:
    """Each with a score from 0 to 1, best first. Use it through `state.derive`."""
    goal, page = read_goal(state.goal, rules), state.observation
    if not goal.asks:
        return {}
    total = sum(goal.weights.values()) or 1.0
    patterns, w = _expected_shapes(goal.text, rules), rules.weights.answers
    controls, headings = {element.name for element in page.elements}, set(page.headings)
    scores: dict[str, float] = {}
    heading, previous = page.title, ""
    columns: list[str] = []
    for line in (*page.text.split("\n")[:_MOST_LINES], *page.notices):
        if line in headings:
            heading = line
        cells = line.split(" | ")
        if len(cells) != len(columns):
            columns = cells
        spans = [
            (part.rstrip("."), w.wrong_shape if patterns else 1.0) for part in _PARTS.split(line) if len(part) <= 200
        ]
        spans += [
            (m[0], 1 - w.second_shape * rank) for rank, pattern in enumerate(patterns) for m in pattern.finditer(line)
        ]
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
                (previous if len(cells) == 1 else "", w.line_before),
                (f"{heading} {page.title}", w.heading),
            )
            credit: dict[str, float] = {}
            for words, closeness in near:
                for term, match in goal.match(terms(words)).items():
                    credit[term] = max(credit.get(term, 0), match * closeness)
            score = shaped * sum(goal.weights[term] * value for term, value in credit.items()) / total
            score *= w.is_a_label if line in controls or line in headings else 1
            if score > scores.get(text, 0):
                scores[text] = score
        previous = line
    return dict(sorted(scores.items(), key=lambda item: -item[1])[:_MOST])


def _expected_shapes(goal: str, rules: Rules) -> tuple[re.Pattern[str], ...]:
    shapes = (
        (rules.patterns.asks_for_amount, (_AMOUNT, SHAPES["number"])),
        (rules.patterns.asks_for_email, (SHAPES["email"],)),
        (rules.patterns.asks_for_time, (SHAPES["date"], SHAPES["time"])),
        (rules.patterns.asks_for_number, (SHAPES["number"],)),
    )
    return next((found for asked, found in shapes if asked.search(goal)), ())
