"""Date pickers: the way from the month that one shows to the day that the goal names."""

import re
from datetime import date, datetime
from typing import NamedTuple

from parser_agent.action_space import dates
from parser_agent.baselines.word_rules.goal import read_goal
from parser_agent.baselines.word_rules.rules import Rules
from parser_agent.core.observation import Element
from parser_agent.core.state import State
from parser_agent.support.dates import MONTH
from parser_agent.support.words import terms

_MONTH_SHOWN = re.compile(rf"^{MONTH}\s\d{{4}}$", re.IGNORECASE | re.MULTILINE)


class Calendar(NamedTuple):
    wanted: date
    source: frozenset[str]
    """The goal's terms for that date."""
    months_away: int
    rules: Rules

    def owns(self, element: Element) -> bool:
        """Whether it is one of the picker's days, or turns its page."""
        turns = self.rules.words.earlier | self.rules.words.later
        return element.name.isdecimal() or not terms(f"{element.name} {element.hint}").isdisjoint(turns)

    def closeness(self, element: Element) -> float:
        """How much of the date a click on `element` would settle, from 0 to 1."""
        if self.months_away == 0:
            return float(element.name == str(self.wanted.day))
        words, w = self.rules.words, self.rules.weights.intent
        turns = terms(f"{element.name} {element.hint}") & (words.later if self.months_away > 0 else words.earlier)
        return w.month_turn - w.month_distance * min(abs(self.months_away), 10) if turns else 0.0


def open_calendar(state: State, rules: Rules) -> Calendar | None:
    """Use it through `state.derive`."""
    values = [value for value in read_goal(state.goal, rules).values if value.shape == "date"]
    shown = _MONTH_SHOWN.search(state.observation.text) if values else None
    if shown is None or not any(element.name == "28" for element in state.elements):
        return None
    entered = " ".join(element.value for element in state.elements)
    value = next((value for value in values if value.text not in entered), values[-1])
    wanted, month = (dates.rewrite(text, "%Y-%m-%d") for text in (value.text, shown[0]))
    if not wanted or not month:
        return None
    day, first = (datetime.fromisoformat(readings[0]).date() for readings in (wanted, month))
    return Calendar(day, terms(value.text), 12 * (day.year - first.year) + day.month - first.month, rules)
