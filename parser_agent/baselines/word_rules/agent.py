"""The word rules as agents: MCTS over single actions, judged by the page's words."""

from collections.abc import Mapping
from typing import Any

from parser_agent.agents.agent import Agent
from parser_agent.baselines.word_rules.generator import HeuristicGenerator
from parser_agent.baselines.word_rules.prior import HeuristicPrior
from parser_agent.baselines.word_rules.reward import HeuristicReward
from parser_agent.baselines.word_rules.rules import UsesWordRules
from parser_agent.baselines.word_rules.semantic import SemanticPrior
from parser_agent.search.mcts import MCTSPlanner


def word_rules_agent(**parts: Any) -> Agent:
    """Its prior also compares embeddings."""
    return _agent(SemanticPrior, parts)


def heuristic_agent(**parts: Any) -> Agent:
    """It needs no model."""
    return _agent(HeuristicPrior, parts)


def _agent(prior: type[HeuristicPrior], parts: Mapping[str, Any]) -> Agent:
    # The parts that are left out read the goal as those that are given do.
    given = (part.word_rules for part in parts.values() if isinstance(part, UsesWordRules))
    rules: dict[str, Any] = {"word_rules": next(filter(None, given), None)}
    own = Agent(HeuristicGenerator(**rules), prior(**rules), HeuristicReward(**rules), MCTSPlanner())
    return own.with_parts(**parts)
