"""Builds the agent that a config names."""

import inspect
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from parser_agent.action_space.generator import ActionGenerator
from parser_agent.agents.agent import Agent
from parser_agent.agents.oracle import oracles_in
from parser_agent.agents.planner import EffectsPlanner
from parser_agent.cli import config as configs
from parser_agent.cli.config import AROUND_A_SEARCH, Config
from parser_agent.core.scoring import PriorPolicy, RewardModel
from parser_agent.core.search import Planner
from parser_agent.models.language import LanguageModel


def build_agent(config: Config, **given: Any) -> Agent:
    """A part that is given replaces the config's."""
    llm = cache(partial(configs.build, config, "llm", LanguageModel))
    kinds: dict[str, type] = {"generator": ActionGenerator, "prior": PriorPolicy, "reward": RewardModel}
    parts: dict[str, Any] = {role: given.get(role) or configs.build(config, role, kinds[role], llm) for role in kinds}
    for oracle in oracles_in(parts["reward"]):
        oracle.guide = oracle.guide or configs.build(config, "guide", RewardModel, llm)
    agent = Agent(**parts, planner=given.get("planner") or build_planner(config, llm))
    if agent.searches_whole_paths and not isinstance(agent.planner, EffectsPlanner):
        return agent.with_parts(planner=EffectsPlanner(search=agent.planner, **settings_around(config)))
    return agent


def build_planner(config: Config, llm: Callable[[], object]) -> Planner:
    """The config's planner alone, without what may stand around its search."""
    own = {key: value for key, value in config["planner"].items() if key not in settings_around(config)}
    # An agent's config may name the search of planner=effects, and this planner stands in its place.
    if "search" not in keys_taken_by(configs.factory_of(config, "planner")):
        own.pop("search", None)
    return configs.build(config | {"planner": own}, "planner", Planner, llm)


def settings_around(config: Config) -> dict[str, Any]:
    """The keys under `planner` that are not its own, but those of the survey, the macro-actions and the commit rule."""
    taken = keys_taken_by(configs.factory_of(config, "planner"))
    return {key: value for key, value in config["planner"].items() if key in AROUND_A_SEARCH and key not in taken}


def keys_taken_by(planner: Callable[..., object]) -> set[str]:
    """One that takes any keyword is a tree search, which has a `patience` of its own."""
    parameters = inspect.signature(planner).parameters
    takes_any = any(one.kind == one.VAR_KEYWORD for one in parameters.values())
    return {*parameters, "patience"} if takes_any else set(parameters)
