"""How release 1 searched, so that its traces replay."""

from collections.abc import Mapping
from typing import Any

from parser_agent.core.search import Planner
from parser_agent.search.mcts import MCTSPlanner

_UNNAMED = {
    **dict.fromkeys(("scale_values", "inheritance", "keep_rollouts", "solve", "shorten"), True),
    **dict.fromkeys(("weigh_stopping", "stop_on_prior", "follow_prior"), True),
    "untried_value": "parent",
    "rollout_policy": "prior",
    "line_value": "best_point",
    "choose": "value",
    "margin": 0.02,
    "margin_unit": "absolute",
}


def as_recorded(kind: type[Planner], settings: Mapping[str, Any]) -> tuple[type[Planner], dict[str, Any]]:
    """The planner and settings that behave as a trace's did: what it does not name means the behaviour of its time."""
    if not issubclass(kind, MCTSPlanner) or not kind.__module__.startswith("parser_agent."):
        return kind, dict(settings)
    return kind, _UNNAMED | dict(settings)
