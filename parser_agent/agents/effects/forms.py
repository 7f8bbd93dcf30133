"""Filling a form as one macro-action, which gives the goal's values to its fields together."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from statistics import fmean

from parser_agent.core.action import EDITS, Action
from parser_agent.core.search import Candidate
from parser_agent.core.state import State
from parser_agent.support.words import phrase


def fillings(state: State, chances: Mapping[Action, float], least: float) -> Iterator[Candidate[tuple[Action, ...]]]:
    """One for each form in which several edits have the `least` chance. It has the mean of their chances."""
    page = state.observation
    forms: defaultdict[str, list[Action]] = defaultdict(list)
    for action in sorted(chances, key=lambda one: -chances[one]):
        element = page.element(action.target)
        if element is None or action.kind not in EDITS or chances[action] < least:
            continue
        # A switch outside any form saves at once.
        if action.kind == "check" and not element.form:
            continue
        if not any(_clash(state, action, taken) for taken in forms[element.form]):
            forms[element.form].append(action)
    for edits in forms.values():
        if len(edits) > 1:
            yield Candidate(
                tuple(sorted(edits, key=lambda one: page.find(one.target) or 0)), fmean(chances[one] for one in edits)
            )


def _clash(state: State, one: Action, other: Action) -> bool:
    """A field takes one value, and a span of the goal goes to one field, unless both are for a password."""
    fields = [state.observation.element(action.target) for action in (one, other)]
    # Nothing says which radio buttons make one group.
    if one.target == other.target or all(field and field.role == "radio" for field in fields):
        return True
    if one.kind != "type" or other.kind != "type" or all(field and field.is_password for field in fields):
        return False
    shorter, longer = sorted((one.value or "", other.value or ""), key=len)
    return phrase(shorter) in phrase(longer) and state.goal.count(shorter) < 2
