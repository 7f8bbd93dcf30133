"""From an agent's actions and weights to a planner's candidates."""

import math
from collections.abc import Sequence

from parser_agent.action_space.generator import ActionGenerator
from parser_agent.action_space.proposals import proposed_in
from parser_agent.core.action import Action
from parser_agent.core.errors import InputError
from parser_agent.core.scoring import PriorPolicy
from parser_agent.core.search import Candidate
from parser_agent.core.state import State
from parser_agent.runner import defaults


def borrows_values(prior: PriorPolicy | None, generator: ActionGenerator) -> bool:
    """A prior written before priors could propose counts on its generator for texts to type, and for answers."""
    proposes = getattr(type(prior), "propose", PriorPolicy.propose) is not PriorPolicy.propose
    return not proposes and getattr(generator, "borrows_values", True)


def proposals_of(prior: PriorPolicy | None, state: State, borrows: bool) -> list[Action]:
    own = prior.propose(state) if prior is not None and hasattr(prior, "propose") else ()
    return [*own, *(defaults.word_rules_proposals(state) if borrows else ())]


def on_offer(state: State, generator: ActionGenerator, proposed: Sequence[Action]) -> list[Action]:
    state.derive(proposed_in)[:] = proposed
    return generator.generate(state)


def rank(actions: Sequence[Action], weights: Sequence[float]) -> list[Candidate[Action]]:
    """Candidates in the order of their priors, which sum to 1."""
    if len(weights) != len(actions) or not all(0 <= weight < math.inf for weight in weights) or not any(weights):
        raise InputError(f"a prior must give {len(actions)} finite weights of at least 0 here, and not all 0")
    total = math.fsum(weights)
    priors = [float(f"{weight / total:.6g}") for weight in weights]
    return sorted(
        (Candidate(a, p, a.kind == "stop") for a, p in zip(actions, priors, strict=True)), key=lambda c: -c.prior
    )
