"""The built-in parts, under the names that configs use. These names outlast any move."""

from typing import Any

from parser_agent.envs.desktop.env import DesktopEnv
from parser_agent.experiments.miniwob import MiniWoBSuite
from parser_agent.experiments.suites import FileSuite, MockSuite
from parser_agent.models.local_model import LocalModel
from parser_agent.models.openai_model import OpenAIModel
from parser_agent.priors.heuristic import HeuristicPrior
from parser_agent.priors.learned.prior import LearnedPrior
from parser_agent.priors.llm import LLMPrior
from parser_agent.priors.semantic import SemanticPrior
from parser_agent.priors.uniform import UniformPrior
from parser_agent.reward.heuristic import HeuristicReward
from parser_agent.reward.learned import LearnedReward
from parser_agent.reward.llm import LLMReward
from parser_agent.reward.oracle import OracleReward
from parser_agent.search.baselines import BestOfNPlanner, GreedyPlanner, RandomPlanner
from parser_agent.search.best_first import BestFirstPlanner
from parser_agent.search.config import MCTSConfig
from parser_agent.search.gumbel import GumbelPlanner
from parser_agent.search.mcts import MCTSPlanner

__all__ = [
    "BestFirstPlanner",
    "BestOfNPlanner",
    "DesktopEnv",
    "FileSuite",
    "GreedyPlanner",
    "GumbelPlanner",
    "HeuristicPrior",
    "HeuristicReward",
    "LLMPrior",
    "LLMReward",
    "LearnedPrior",
    "LearnedReward",
    "LocalModel",
    "MCTSPlanner",
    "MiniWoBSuite",
    "MockSuite",
    "OpenAIModel",
    "OracleReward",
    "RandomPlanner",
    "SemanticPrior",
    "UniformPrior",
    "mcts",
]


def mcts(**settings: Any) -> MCTSPlanner:
    """An MCTSPlanner from the fields of MCTSConfig."""
    return MCTSPlanner(MCTSConfig(**settings))
