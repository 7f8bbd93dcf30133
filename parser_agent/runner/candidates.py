"""From an agent's actions and weights to a planner's candidates."""

import math
from collections.abc import Mapping, Sequence

from parser_agent.action_space.generator import ActionGenerator
from parser_agent.core.action import Action
from parser_agent.core.errors import InputError
from parser_agent.core.scoring import PriorPolicy
from parser_agent.core.search import Candidate
from parser_agent.core.state import State, with_proposals

_MOST_MACRO_ACTIONS = 40
"""For one state. A trace holds them all."""


def on_offer(state: State, generator: ActionGenerator, proposed: Sequence[Action]) -> list[Action]:
    return generator.generate(with_proposals(state, proposed) if proposed else state)


def macro_actions(
    prior: PriorPolicy, state: State, weights: Mapping[Action, float]
) -> Sequence[Candidate[tuple[Action, ...]]]:
    """The prior's own, the best first. If its `weights` are chances, the single actions are among them."""
    if not prior.gives_chances:
        return prior.ways(state)
    # Stopping is no choice of a search over whole paths: any path may be the last.
    single = [
        Candidate[tuple[Action, ...]]((action,), weight, action.kind == "stop")
        for action, weight in weights.items()
        if action != Action("stop")
    ]
    return sorted([*single, *prior.ways(state)], key=lambda macro: -macro.prior)[:_MOST_MACRO_ACTIONS]


def rank(actions: Sequence[Action], weights: Sequence[float]) -> list[Candidate[Action]]:
    """Candidates in the order of their priors, which sum to 1."""
    if len(weights) != len(actions) or not all(0 <= weight < math.inf for weight in weights) or not any(weights):
        raise InputError(f"a prior must give {len(actions)} finite weights of at least 0 here, and not all 0")
    total = math.fsum(weights)
    priors = [float(f"{weight / total:.6g}") for weight in weights]
    return sorted(
        (Candidate(a, p, a.kind == "stop") for a, p in zip(actions, priors, strict=True)), key=lambda c: -c.prior
    )
