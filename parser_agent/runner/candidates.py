"""From an agent's actions and weights to a planner's candidates."""

import math
from collections.abc import Sequence

from parser_agent.core.action import PLACEHOLDER, Action
from parser_agent.core.errors import InputError
from parser_agent.core.search import Candidate
from parser_agent.core.state import State


def with_proposals(state: State, generated: list[Action], proposed: Sequence[Action]) -> list[Action]:
    """A prior may add text for a field, and never an action of its own."""
    typed = [
        action
        for action in proposed
        if action.kind == "type"
        and not PLACEHOLDER.search(action.value or "")
        and (field := state.observation.element(action.target))
        and field.operable
        and "editable" in field.states
        and not state.observation.terminated
    ]
    return list(dict.fromkeys([*generated, *typed])) if typed else generated


def rank(actions: Sequence[Action], weights: Sequence[float]) -> list[Candidate[Action]]:
    """Candidates in the order of their priors, which sum to 1."""
    if len(weights) != len(actions) or not all(0 <= weight < math.inf for weight in weights) or not any(weights):
        raise InputError(f"a prior must give {len(actions)} finite weights of at least 0 here, and not all 0")
    total = math.fsum(weights)
    priors = [float(f"{weight / total:.6g}") for weight in weights]
    return sorted(
        (Candidate(a, p, a.kind == "stop") for a, p in zip(actions, priors, strict=True)), key=lambda c: -c.prior
    )
