"""The taught agent, which is the default on a site with a server, and the effects agent, which has only the judge."""

from typing import Any

from parser_agent.action_space.generator import PageGenerator
from parser_agent.agents.agent import Agent
from parser_agent.agents.effects.prior import EffectsPrior
from parser_agent.agents.effects.ranked_prior import RankedPrior
from parser_agent.agents.effects.reviewed_reward import ReviewedReward
from parser_agent.agents.effects.reward import EffectsReward
from parser_agent.agents.planner import EffectsPlanner
from parser_agent.runner.commit_rule import CommitSettings
from parser_agent.search.macros import MacroSettings


def taught_agent(**parts: Any) -> Agent:
    return Agent(PageGenerator(), RankedPrior(), ReviewedReward(), EffectsPlanner()).with_parts(**parts)


def effects_agent(**parts: Any) -> Agent:
    planner = EffectsPlanner(
        search="best_first",
        macros=MacroSettings(least_chance=0.01, tolerance=0.03),
        commit=CommitSettings(stage_share=1.0),
        reads_goals=False,
    )
    return Agent(PageGenerator(), EffectsPrior(), EffectsReward(), planner).with_parts(**parts)
