"""Goals that point by position: "the 3rd row", "the last word"."""

from collections import defaultdict

from parser_agent.baselines.word_rules.rules import Rules
from parser_agent.core.state import State
from parser_agent.support.english import ordinals
from parser_agent.support.words import terms


def by_position(state: State, rules: Rules) -> dict[int, dict[str, float]]:
    """For each control that stands at such a position among its like: credit for the goal's terms."""
    if not (asked := ordinals(state.goal)):
        return {}
    alike: defaultdict[tuple[str, str, str], list[int]] = defaultdict(list)
    for at, element in enumerate(state.elements):
        if element.operable and "navigation" not in element.states:
            alike[element.role, element.tag, element.hint].append(at)
    w = rules.weights.intent
    credits: dict[int, dict[str, float]] = {}
    for (role, tag, hint), members in alike.items():
        for ordinal in asked:
            if len(members) > max(1, ordinal.place):
                named = ordinal.noun & terms(f"{role} {tag} {hint}")
                credit = dict.fromkeys((ordinal.term, *named), w.position_named if named else w.position_only)
                credits[members[ordinal.place]] = credits.get(members[ordinal.place], {}) | credit
    return credits
