"""The effects agent, which is the default on a site with a server."""

from typing import Any

from parser_agent.action_space.generator import PageGenerator
from parser_agent.agents.agent import Agent
from parser_agent.agents.effects.prior import EffectsPrior
from parser_agent.agents.effects.reward import EffectsReward
from parser_agent.agents.planner import EffectsPlanner


def effects_agent(**parts: Any) -> Agent:
    return Agent(PageGenerator(), EffectsPrior(), EffectsReward(), EffectsPlanner()).with_parts(**parts)
