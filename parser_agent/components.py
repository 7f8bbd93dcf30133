"""The built-in planners, priors and rewards, under the names that configs use. These names outlast any move."""

from typing import Any

from parser_agent.priors.heuristic import HeuristicPrior
from parser_agent.priors.semantic import SemanticPrior
from parser_agent.priors.uniform import UniformPrior
from parser_agent.reward.heuristic import HeuristicReward
from parser_agent.reward.oracle import OracleReward
from parser_agent.search.baselines import BestOfNPlanner, GreedyPlanner
from parser_agent.search.mcts import MCTSConfig, MCTSPlanner

__all__ = [
    "BestOfNPlanner",
    "GreedyPlanner",
    "HeuristicPrior",
    "HeuristicReward",
    "OracleReward",
    "SemanticPrior",
    "UniformPrior",
    "mcts",
]


def mcts(**settings: Any) -> MCTSPlanner:
    """An MCTSPlanner from the fields of MCTSConfig."""
    return MCTSPlanner(MCTSConfig(**settings))
