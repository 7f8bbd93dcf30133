"""The effects agent, which is the default on a site with a server, and the taught one."""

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


def effects_agent(**parts: Any) -> Agent:
    return Agent(PageGenerator(), EffectsPrior(), EffectsReward(), EffectsPlanner()).with_parts(**parts)


def taught_agent(**parts: Any) -> Agent:
    macros = MacroSettings(least_chance=0.0002, tolerance=0.06)
    planner = EffectsPlanner(macros=macros, commit=CommitSettings(on_its_way=0.27, stage_share=0.5), reads_goals=True)
    return Agent(PageGenerator(), RankedPrior(), ReviewedReward(), planner).with_parts(**parts)
